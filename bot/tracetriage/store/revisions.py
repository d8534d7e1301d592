"""The ordered log of changes that each process's search index follows."""

import secrets
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select

from tracetriage.store.engine import insert, prepared, upsert_of
from tracetriage.store.tables import revisions, search_entries


def publish(
    connection: Connection, repository_id: int, features: Mapping[int, bytes | None]
) -> None:
    """Give each issue's features, by number, a new revision. None takes an issue out.

    Call it last in a transaction: the repository's other publishers wait until the commit.
    """
    if not features:
        return
    first = {"repository_id": repository_id, "epoch": secrets.token_hex(8)}
    count = {"revision": len(features)}
    last = connection.execute(_advance(connection), {**first, **count}).scalar_one()
    connection.execute(
        upsert_of(connection, search_entries, ("revision", "features")),
        [
            {"repository_id": repository_id, "number": number, "revision": at, "features": value}
            for at, (number, value) in enumerate(features.items(), last - len(features) + 1)
        ],
    )


def latest(connection: Connection, repository_id: int) -> tuple[str, int] | None:
    """The repository's epoch and last revision, or None if nothing of it is stored.

    An index with another epoch, or a later revision, was built from a database that is gone.
    """
    query = select(revisions.c.epoch, revisions.c.revision)
    row = connection.execute(query.where(revisions.c.repository_id == repository_id)).first()
    return (row.epoch, row.revision) if row else None


def changes_since(
    connection: Connection, repository_id: int, revision: int, limit: int = 1000
) -> list[tuple[int, int, bytes | None]]:
    """The next `(revision, number, features)`, in order. Features are None for an issue gone."""
    entry = search_entries.c
    rows = connection.execute(
        select(entry.revision, entry.number, entry.features)
        .where(entry.repository_id == repository_id, entry.revision > revision)
        .order_by(entry.revision)
        .limit(limit)
    )
    return [(row.revision, row.number, row.features) for row in rows]


@prepared
def _advance(connection: Connection) -> Any:
    statement = insert(connection, revisions)
    later = {"revision": revisions.c.revision + statement.excluded.revision}
    statement = statement.on_conflict_do_update(index_elements=["repository_id"], set_=later)
    return statement.returning(revisions.c.revision)
