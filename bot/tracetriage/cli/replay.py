"""`tracetriage replay`: what the bot would have said over a repository's history."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.progress import track

from tracetriage.cli._files import library_with, settings_in
from tracetriage.cli._summary import show
from tracetriage.history import History, read_history
from tracetriage.model.issue import Repository
from tracetriage.parallel import workers_for
from tracetriage.replay import Outcome, replay
from tracetriage.replay.summary import Summary

_PATH = click.Path(path_type=Path)
_REPOSITORY = re.compile(r"[A-Za-z0-9][\w-]*/[\w.-]+")
_FILE_ENDINGS = (".json", ".jsonl", ".ndjson", ".gz")


@click.command()
@click.argument("source")
@click.option("--json", "json_lines", is_flag=True, help="Print one line of JSON for each issue.")
@click.option("--save", is_flag=True, help="Also store the history, for the dashboard.")
@click.option(
    "--samples", type=click.IntRange(0), default=3, show_default=True, help="Comments to show."
)
@click.option("--settings", "settings_file", type=_PATH, help="A tracetriage.yml to apply.")
@click.option("--signatures", multiple=True, type=_PATH, help="A file or folder of your own.")
def command(
    source: str,
    json_lines: bool,
    save: bool,
    samples: int,
    settings_file: Path | None,
    signatures: tuple[Path, ...],
) -> None:
    """Show what the bot would have said over a history. Writes nothing to GitHub.

    SOURCE is OWNER/REPO, or a file: JSON Lines, gzipped or not, or the output of
    `gh issue list --json`.
    """
    settings, library = settings_in(settings_file), library_with(signatures)
    history = history_from(source)
    outcomes: Iterable[Outcome] = replay(
        history, settings, library, workers_for(history.count or 0)
    )
    if save:
        outcomes = _saved(history.repository, outcomes)
    if json_lines:
        for outcome in outcomes:
            click.echo(msgspec.json.encode(outcome.as_json()))
    else:
        summary, console = Summary(samples), Console(stderr=True)
        if console.is_terminal:
            outcomes = track(outcomes, "Replaying", history.count, console=console, transient=True)
        for outcome in outcomes:
            summary.add(outcome)
        show(history.repository, summary)
    if save:
        click.echo("Saved. `tracetriage serve` shows it in the dashboard.", err=True)


def history_from(source: str) -> History:
    """A mistyped file name must not be sent to GitHub as the name of a repository."""
    if (
        Path(source).is_file()
        or source.endswith(_FILE_ENDINGS)
        or not _REPOSITORY.fullmatch(source)
    ):
        return read_history(source)
    # Imported here, like the database below, so that replaying a file does not wait for them.
    from tracetriage.cli import _github

    repository, issues = _github.read_history(source)
    return History(repository, iter(issues), len(issues))


def _saved(repository: Repository, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    from tracetriage.config import load_config
    from tracetriage.replay.saving import saved
    from tracetriage.store.engine import open_database

    engine = open_database(load_config().database_url)
    try:
        yield from saved(engine, repository, outcomes)
    finally:
        engine.dispose()
