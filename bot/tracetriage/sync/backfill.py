"""Loads a repository's history, newest first and a page at a time. It never writes to GitHub."""

from functools import partial

from sqlalchemy import Engine

from tracetriage import findings
from tracetriage.github.client import GitHub
from tracetriage.model.issue import Repository
from tracetriage.store.columns import now
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import repository_row, save_repository, update_repository
from tracetriage.triage import Profiles, analyse_stored


def add_for_reading(engine: Engine, repository: Repository) -> None:
    """Store it as offline, unless we serve it: a history alone must not make us comment."""
    with engine.begin() as connection:
        if save_repository(connection, repository, offline=True):
            # If we come to serve it, catching up starts from here.
            update_repository(connection, repository.id, caught_up_at=now())


def backfill_page(engine: Engine, gh: GitHub, repository: Repository) -> bool:
    """Store the next page, and say whether the history is complete.

    A page and the place after it are stored together, so stopping at any moment loses nothing.
    """
    with engine.connect() as connection:
        before = repository_row(connection, repository.id)
    if before is None or before.backfilled_at:
        return True
    client = gh.on(repository)
    client.keep_reserve("graphql")
    page = client.history.page(before.backfill_cursor)
    with engine.begin() as connection:
        # Meanwhile the App may have been removed, or another process may have stored this page.
        row = repository_row(connection, repository.id)
        if row is None or row.backfilled_at:
            return True
        if row.backfill_cursor != before.backfill_cursor:
            return False
        save_issues(connection, repository.id, page.issues)
        update_repository(
            connection,
            repository.id,
            backfill_cursor=page.cursor,
            backfill_done=min(row.backfill_done + len(page.issues), page.total),
            backfill_total=page.total,
            backfilled_at=None if page.cursor else now(),
        )
    return page.cursor is None


def restart_backfill(engine: Engine, repository: Repository) -> None:
    """Make the next page the newest again. What is stored stays."""
    with engine.begin() as connection:
        update_repository(
            connection, repository.id, backfill_cursor=None, backfill_done=0, backfilled_at=None
        )


def analyse_history(engine: Engine, profiles: Profiles, repository: Repository, limit: int) -> int:
    """Analyse and index up to `limit` stored issues that need it, and say how many did."""
    analyse = partial(analyse_stored, engine, repository.id, profiles.get(repository.id))
    return findings.refresh(engine, repository.id, analyse, limit=limit)
