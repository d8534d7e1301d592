"""What the commands that talk to GitHub share: signing in, waiting, and showing progress."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from tracetriage.config import Config, load_config
from tracetriage.errors import InputError
from tracetriage.github.client import GitHub
from tracetriage.github.errors import GitHubError, Gone
from tracetriage.github.patience import Patience
from tracetriage.model.github import Identity
from tracetriage.model.issue import Issue, Repository


def sign_in(config: Config, identity: Identity | None = None) -> GitHub:
    if not config.has_credentials:
        raise InputError("set GITHUB_TOKEN, or GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY")
    return GitHub(config.credentials, identity=identity)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report GitHub's refusals in one line, like any other bad input."""
    try:
        yield
    except GitHubError as error:
        raise InputError(f"GitHub: {error}") from error


def patience(config: Config, longest_wait: float = math.inf) -> Patience:
    return Patience(config.retry_seconds, longest_wait, _say)


def _say(line: str) -> None:
    Console(stderr=True).print(line, markup=False, highlight=False)


def find_repository(gh: GitHub, config: Config, full_name: str) -> Repository:
    try:
        return patience(config).call(gh.find_repository, full_name)
    except Gone as error:
        why = "the App is not installed on it" if config.app else "the token may not read it"
        raise InputError(f"{full_name} does not exist, or {why}") from error


def progress_bar() -> Progress:
    """On standard error, and only in a terminal."""
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def read_history(full_name: str, limit: int | None = None) -> tuple[Repository, list[Issue]]:
    """A repository's issues, or its newest `limit`, in order of number. Nothing is stored."""
    config = load_config()
    gh = sign_in(config)
    issues: list[Issue] = []
    with plain_errors(), progress_bar() as progress:
        repository = find_repository(gh, config, full_name)
        history, bar = gh.on(repository).history, progress.add_task("Reading issues", total=None)
        cursor = None
        while True:
            page = patience(config).call(history.page, cursor)
            issues += page.issues
            progress.update(bar, completed=len(issues), total=min(page.total, limit or page.total))
            if (cursor := page.cursor) is None or (limit and len(issues) >= limit):
                return repository, sorted(issues[:limit], key=lambda issue: issue.number)
