"""`tracetriage backfill`: load a repository's past issues, so that new ones can link to them."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import click
from rich.progress import Progress
from sqlalchemy import Engine

from tracetriage.cli import _github
from tracetriage.config import load_config
from tracetriage.github.client import GitHub
from tracetriage.github.errors import RateLimited
from tracetriage.github.patience import Patience
from tracetriage.model.issue import Repository
from tracetriage.store.engine import open_database
from tracetriage.store.repositories import repository_row
from tracetriage.sync.backfill import (
    add_for_reading,
    analyse_history,
    backfill_page,
    restart_backfill,
)
from tracetriage.sync.endings import find_releases
from tracetriage.triage import Profiles

_ANALYSED_AT_A_TIME = 1000


@click.command()
@click.argument("name", metavar="OWNER/REPO")
@click.option("--again", is_flag=True, help="Read it all again, even what was loaded before.")
def command(name: str, again: bool) -> None:
    """Load a repository's past issues. Writes nothing to GitHub.

    Stop it at any time: it goes on from there. It leaves 30% of the rate limit for new issues,
    and may run beside the server.
    """
    config = load_config()
    gh = _github.sign_in(config)
    with _github.plain_errors(), _github.progress_bar() as progress:
        repository = _github.find_repository(gh, config, name)
        engine = open_database(config.database_url)
        try:
            add_for_reading(engine, repository)
            if again:
                restart_backfill(engine, repository)
            count = _load(engine, gh, repository, _github.patience(config), progress)
            # The history is of use already, so this part is not worth an hour's wait.
            with suppress(RateLimited):
                progress.add_task("Finding the releases of fixes", total=None)
                while not _github.patience(config, 60).call(find_releases, engine, gh, repository):
                    pass
            _analyse(engine, repository, progress)
        finally:
            engine.dispose()
    click.echo(f"{repository.full_name}: {count:,} {'issue' if count == 1 else 'issues'} loaded.")


def _load(
    engine: Engine, gh: GitHub, repository: Repository, patience: Patience, progress: Progress
) -> int:
    profiles = Profiles(engine)
    patience.call(profiles.refresh, repository.id, gh.on(repository).files)
    bar = progress.add_task("Reading issues", total=None)
    is_done, count, handed_over = False, 0, 0
    batch: Future[int] | None = None
    # Reading is mostly waiting for GitHub, so what has arrived is analysed meanwhile.
    with ThreadPoolExecutor(1) as analyst:
        while not is_done:
            is_done = patience.call(backfill_page, engine, gh, repository)
            with engine.connect() as connection:
                if row := repository_row(connection, repository.id):
                    count = row.backfill_done
                    progress.update(bar, completed=count, total=row.backfill_total)
            if count - handed_over >= _ANALYSED_AT_A_TIME and (batch is None or batch.done()):
                handed_over += _ANALYSED_AT_A_TIME
                batch = analyst.submit(
                    analyse_history, engine, profiles, repository, _ANALYSED_AT_A_TIME
                )
    # This also does again any batch that failed, and reports why.
    _analyse(engine, repository, progress, count - handed_over)
    return count


def _analyse(
    engine: Engine, repository: Repository, progress: Progress, total: int | None = None
) -> None:
    profiles, bar = Profiles(engine), progress.add_task("Analysing", total=total)
    while analysed := analyse_history(engine, profiles, repository, _ANALYSED_AT_A_TIME):
        progress.advance(bar, analysed)
    progress.remove_task(bar)
