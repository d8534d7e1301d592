"""The state of the machinery, cut down to the repositories that someone may see."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, select

from tracetriage.model.github import RateLimit
from tracetriage.model.issue import Repository
from tracetriage.store.tables import failed_jobs, rate_limits, repositories

_TOKEN = 0


@dataclass(frozen=True, slots=True)
class FailedJob:
    """A job that used up its attempts. The server's own jobs have no repository."""

    id: str
    repository: str | None
    number: int | None
    kind: str
    attempts: int
    failed_at: datetime
    error: str


@dataclass(frozen=True, slots=True)
class Quota:
    """What GitHub last said is left of one rate limit."""

    account: str
    resource: str
    limit: int | None
    remaining: int | None
    resets_at: datetime | None
    blocked_until: datetime | None


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a repository's history is loaded, and what is wrong with its files."""

    offline: bool
    missing_since: datetime | None
    backfill_done: int
    backfill_total: int | None
    backfilled_at: datetime | None
    caught_up_at: datetime | None
    settings_error: str | None
    signature_errors: list[str]


def count_failed(connection: Connection, owners: Collection[int | None]) -> int:
    """Of the repositories with these ids. None stands for the server itself."""
    return connection.execute(select(func.count()).where(_owned(owners))).scalar_one()


def find_failed(
    connection: Connection, owners: Collection[int | None], limit: int | None
) -> list[FailedJob]:
    """Newest first."""
    j = failed_jobs.c
    columns = (j.id, repositories.c.full_name, j.number, j.kind, j.attempts, j.failed_at, j.error)
    query = select(*columns).select_from(failed_jobs.outerjoin(repositories))
    query = query.where(_owned(owners)).order_by(j.failed_at.desc()).limit(limit)
    return [FailedJob(*row) for row in connection.execute(query)]


def quotas(
    connection: Connection,
    visible: Collection[Repository],
    seen: Mapping[int | None, Iterable[RateLimit]],
) -> list[Quota]:
    """Of the credentials that serve these repositories.

    What is stored is as old as the last round, so what this process has `seen` may be newer.
    """
    accounts = {
        each.installation_id or _TOKEN: each.full_name.partition("/")[0]
        if each.installation_id
        else "token"
        for each in visible
    }
    r = rate_limits.c
    query = select(r.installation_id, *(r[name] for name in Quota.__slots__[1:]))
    query = query.where(r.installation_id.in_(accounts))
    found = {
        (row[0], row[1]): Quota(accounts[row[0]], *row[1:]) for row in connection.execute(query)
    }
    for id, account in accounts.items():
        for it in seen.get(id or None, ()):
            old = found.get((id, it.resource), Quota(account, it.resource, None, None, None, None))
            if not old.resets_at or (it.reset, old.remaining or 0) > (old.resets_at, it.remaining):
                new = replace(old, limit=it.limit, remaining=it.remaining, resets_at=it.reset)
                found[id, it.resource] = new
    return [found[key] for key in sorted(found)]


def progress(connection: Connection, ids: Collection[int]) -> dict[int, Progress]:
    """By repository id."""
    query = select(repositories.c.id, *(repositories.c[name] for name in Progress.__slots__))
    rows = connection.execute(query.where(repositories.c.id.in_(ids)))
    return {row[0]: Progress(*row[1:]) for row in rows}


def _owned(owners: Collection[int | None]) -> ColumnElement[bool]:
    owner = failed_jobs.c.repository_id
    theirs = owner.in_([each for each in owners if each is not None])
    return theirs | owner.is_(None) if None in owners else theirs
