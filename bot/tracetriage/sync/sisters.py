"""Keeps the history of the public repositories that a repository's settings name as sisters.

They are read with that repository's credentials, and stored as offline, so never written to.
"""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import Engine, Row

from tracetriage.errors import InputError
from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone
from tracetriage.model.issue import Repository
from tracetriage.store import repositories
from tracetriage.store.columns import now
from tracetriage.sync.backfill import backfill_page
from tracetriage.sync.catch_up import catch_up
from tracetriage.sync.endings import store_ending
from tracetriage.sync.events import Task

_REFRESH_AFTER = timedelta(minutes=30)

logger = logging.getLogger(__name__)


def advance_sisters(
    engine: Engine, gh: GitHub, home: Repository, names: Iterable[str]
) -> Repository | None:
    """Read some more of one sister and return it, or None once all are complete and current."""
    for name in names:
        with engine.connect() as connection:
            known = repositories.find_repository(connection, name)
            row = repositories.repository_row(connection, known.id) if known else None
        if not _is_due(row):
            continue
        try:
            sister = _find(engine, gh, home, name, row)
            if sister and _advance(engine, gh, sister):
                return sister
        except (Forbidden, InputError) as error:
            logger.warning("%s: cannot read its sister %s: %s", home.full_name, name, error)
    return None


def drop_former_sisters(engine: Engine, names: Iterable[str]) -> None:
    """In a database that serves one repository, delete every other that it does not name."""
    named = {name.lower() for name in names}
    with engine.begin() as connection:
        for row in repositories.repository_rows(connection):
            if row.offline and row.full_name.lower() not in named:
                repositories.delete_repository(connection, row.id)


def _is_due(row: Row[Any] | None) -> bool:
    """One that we serve looks after itself."""
    if row is None:
        return True
    is_current = (
        row.backfilled_at and row.caught_up_at and now() - row.caught_up_at < _REFRESH_AFTER
    )
    return bool(row.offline and not is_current)


def _find(
    engine: Engine, gh: GitHub, home: Repository, name: str, row: Row[Any] | None
) -> Repository | None:
    """The sister, if it is public. If it is so no longer, what we read of it is deleted."""
    gh.on(home).keep_reserve("core")
    found = None
    with suppress(Gone):
        found = gh.read_repository(name, home.installation_id)
    if found and not found.private:
        if found.full_name.lower() != name.lower():
            raise InputError(f"it is now called {found.full_name}")
        return found
    # A replayed file of the same name, or a private history that was asked for, stays.
    if row and row.backfill_total is not None and not row.private:
        with engine.begin() as connection:
            repositories.delete_repository(connection, row.id)
    return None


def _advance(engine: Engine, gh: GitHub, sister: Repository) -> bool:
    def keep_endings(task: Task) -> None:
        if task.kind == "ending" and task.number:
            gh.on(sister).keep_reserve("graphql")
            store_ending(engine, gh, sister, task.number)

    with engine.begin() as connection:
        row = repositories.repository_row(connection, sister.id)
        if row and not row.offline:
            return False
        stored = replace(sister, installation_id=None)
        repositories.save_repository(connection, stored, offline=True)
    if backfill_page(engine, gh, sister):
        catch_up(engine, gh, sister, keep_endings, keep_reserve=True)
    return True
