"""The server's own records: deliveries heard, jobs that failed, and GitHub's rate limits."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, func, select

from tracetriage.model.github import RateLimit
from tracetriage.store.columns import now
from tracetriage.store.engine import insert, prepared, upsert
from tracetriage.store.repositories import load_repository
from tracetriage.store.tables import (
    deliveries,
    departures,
    failed_jobs,
    rate_limits,
    repositories,
    sessions,
)

_TOKEN = 0


def save_delivery(connection: Connection, delivery_id: str, event: str) -> bool:
    """Record it, and say whether this is the first time."""
    row = {"id": delivery_id, "event": event}
    return connection.scalar(_new_delivery(connection), row) is not None


def save_failed_job(
    connection: Connection, job_id: str, repository_id: int | None, **columns: Any
) -> None:
    """Show a job on the health page, unless its repository was deleted meanwhile."""
    if repository_id is None or load_repository(connection, repository_id):
        row = {"id": job_id, "repository_id": repository_id, "failed_at": now(), **columns}
        upsert(connection, failed_jobs, **row)


def take_failed_job(connection: Connection, job_id: str) -> dict[str, Any] | None:
    """Remove a job from those that failed, and return it if it was among them."""
    mine = failed_jobs.c.id == job_id
    # Nearly always there is none, and a read needs no lock.
    job: dict[str, Any] | None = connection.scalar(select(failed_jobs.c.job).where(mine))
    if job is not None:
        connection.execute(delete(failed_jobs).where(mine))
    return job


def count_failed_jobs(connection: Connection) -> int:
    """How many wait for someone to look at them."""
    return connection.execute(select(func.count()).select_from(failed_jobs)).scalar_one()


def save_quota(connection: Connection, installation_id: int | None, quota: RateLimit) -> None:
    """Note what GitHub last said is left."""
    _save_limit(
        connection,
        installation_id,
        quota.resource,
        limit=quota.limit,
        remaining=quota.remaining,
        resets_at=quota.reset,
    )


def save_block(
    connection: Connection, installation_id: int | None, resource: str, until: datetime
) -> None:
    """Note that jobs are waiting for a rate limit to end."""
    _save_limit(connection, installation_id, resource, blocked_until=until)


def prune(connection: Connection, heard_before: datetime, missing_before: datetime) -> None:
    """Delete old deliveries, expired sign-ins, and repositories that the App has long left."""
    connection.execute(delete(deliveries).where(deliveries.c.received_at < heard_before))
    connection.execute(delete(departures).where(departures.c.left_at < heard_before))
    connection.execute(delete(sessions).where(sessions.c.expires_at < now()))
    connection.execute(delete(repositories).where(repositories.c.missing_since < missing_before))


@prepared
def _new_delivery(connection: Connection) -> Any:
    return insert(connection, deliveries).on_conflict_do_nothing().returning(deliveries.c.id)


def _save_limit(
    connection: Connection, installation_id: int | None, resource: str, **columns: Any
) -> None:
    key = {"installation_id": installation_id or _TOKEN, "resource": resource}
    upsert(connection, rate_limits, **key, updated_at=now(), **columns)
