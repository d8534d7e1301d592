"""Asks GitHub which repositories we serve, since the webhook that said so may never have come."""

import logging

from sqlalchemy import Connection, Engine

from tracetriage.github.client import GitHub
from tracetriage.github.errors import GitHubError
from tracetriage.model.github import Installation
from tracetriage.model.issue import Repository
from tracetriage.store import installations, repositories
from tracetriage.store.columns import now

logger = logging.getLogger(__name__)


def discover_installations(engine: Engine, gh: GitHub, accounts: frozenset[str] | None) -> None:
    """Store the App's repositories, and mark as missing those that it has left.

    They are not deleted here: starting once with another App's keys must not erase what was taught.
    """
    with engine.connect() as connection:
        stored = [row for row in repositories.repository_rows(connection) if not row.offline]
    found: set[int] = set()
    for installation in gh.installations():
        with engine.connect() as connection:
            if not installations.is_served(
                connection, installation.id, installation.account, accounts
            ):
                continue
        listed = _list(gh, installation)
        with engine.begin() as connection:
            _store(connection, installation, listed)
        held = (row.id for row in stored if row.installation_id == installation.id)
        found.update(held if listed is None else (repository.id for repository in listed))
    with engine.begin() as connection:
        for row in stored:
            if (row.id in found) == bool(row.missing_since):
                since = None if row.id in found else now()
                repositories.update_repository(connection, row.id, missing_since=since)


def follow_repository(engine: Engine, gh: GitHub, full_name: str) -> None:
    """Start to serve a repository that was named in the environment."""
    with engine.connect() as connection:
        known = repositories.find_repository(connection, full_name)
        row = repositories.repository_row(connection, known.id) if known else None
    if row is None or row.offline:
        repository = gh.find_repository(full_name)
        with engine.begin() as connection:
            repositories.save_repository(connection, repository)


def _list(gh: GitHub, installation: Installation) -> list[Repository] | None:
    """None where GitHub will not say, which must not hold up the other installations."""
    try:
        return None if installation.suspended else gh.repositories(installation.id)
    except GitHubError as error:
        logger.warning("cannot list the repositories of %s: %s", installation.account, error)
        return None


def _store(
    connection: Connection, installation: Installation, listed: list[Repository] | None
) -> None:
    known = installations.installation_row(connection, installation.id)
    if known and known.removed_at:
        return
    if listed is None and not installation.suspended:
        return
    installations.save_installation(connection, installation)
    # GitHub does not say when a repository joined an installation that we already knew.
    since = None if known else installation.created_at
    for repository in listed or ():
        repositories.save_repository(connection, repository, installed_at=since)
