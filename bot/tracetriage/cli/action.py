"""`tracetriage action`: what `action.yml` runs."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

import click
import msgspec

from tracetriage.cli import _github
from tracetriage.config import load_config
from tracetriage.errors import InputError
from tracetriage.github.client import ACTIONS_LOGIN
from tracetriage.github.payloads import Json, repository_from
from tracetriage.model.github import Identity
from tracetriage.sync import action_summary
from tracetriage.sync.action import ISSUE_EVENTS, Run
from tracetriage.sync.action_cache import open_cache

_EVENT_HISTORY_SECONDS = 20
_SCHEDULED_HISTORY_SECONDS = 300
# A runner is billed by the minute, and other issues wait for their turn.
_LONGEST_WAIT = 90


@click.command()
@click.option(
    "--history-seconds",
    type=click.FloatRange(0),
    help=f"Time for loading past issues: {_EVENT_HISTORY_SECONDS} s before answering an issue,"
    f" {_SCHEDULED_HISTORY_SECONDS} s in any other run.",
)
@click.option(
    "--workflow-token",
    is_flag=True,
    envvar="TRACETRIAGE_WORKFLOW_TOKEN",
    help="GITHUB_TOKEN is the workflow's own, so there is no need to ask whose it is.",
)
def command(history_seconds: float | None, workflow_token: bool) -> None:
    """Handle the event of a GitHub Actions run. This is what action.yml runs."""
    name, payload = _event()
    is_on_issue = name in ISSUE_EVENTS
    if history_seconds is None:
        history_seconds = _EVENT_HISTORY_SECONDS if is_on_issue else _SCHEDULED_HISTORY_SECONDS
    config = load_config()
    gh = _github.sign_in(config, Identity(ACTIONS_LOGIN, "actions") if workflow_token else None)
    with _github.plain_errors():
        if is_on_issue and not config.app:
            repository = repository_from(payload.get("repository") or {})
        else:
            repository = _github.find_repository(gh, config, _variable("GITHUB_REPOSITORY"))
    with _commands_off(), open_cache(config, click.echo, will_be_saved=not is_on_issue) as cache:
        engine, search = cache
        patience = _github.patience(config, _LONGEST_WAIT)
        run = Run(engine, gh, search, repository, patience, history_seconds)
        result = run.on_event(name, payload) if is_on_issue else run.on_schedule()
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(action_summary.summary(result, repository))
    for line in action_summary.lines(result):
        click.echo(_inert(line))
    for level, problems in (("warning", result.warnings), ("error", result.errors)):
        for problem in problems:
            click.echo(f"::{level} title=tracetriage::{_inert(problem).replace('%', '%25')}")
    if result.errors:
        raise SystemExit(1)


def _variable(name: str) -> str:
    if not os.environ.get(name):
        raise InputError(f"{name} is not set; this command is for a step of GitHub Actions")
    return os.environ[name]


def _event() -> tuple[str, Json]:
    name, path = _variable("GITHUB_EVENT_NAME"), _variable("GITHUB_EVENT_PATH")
    try:
        return name, msgspec.json.decode(Path(path).read_bytes(), type=Json)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"cannot read the event in {path}: {error}") from error


@contextmanager
def _commands_off() -> Iterator[None]:
    """The runner would obey commands in the log, where an error may quote what a reporter wrote."""
    key = secrets.token_hex()
    click.echo(f"::stop-commands::{key}")
    # It reads the two streams apart, so only one has an order.
    try:
        with redirect_stderr(sys.stdout):
            yield
    finally:
        click.echo(f"::{key}::")


def _inert(text: str) -> str:
    """The runner obeys `::command` at the start of a line, and `##[command]` anywhere in one."""
    return " ".join(text.split()).replace("##[", "## [")
