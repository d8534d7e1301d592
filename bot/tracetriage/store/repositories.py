"""Repositories, and the installations that they belong to."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, select, update

from tracetriage.model.issue import Repository
from tracetriage.store.columns import now
from tracetriage.store.engine import insert, upsert
from tracetriage.store.tables import departures, repositories

_IDENTITY = select(
    repositories.c.id,
    repositories.c.full_name,
    repositories.c.html_url,
    repositories.c.private,
    repositories.c.installation_id,
)
_EVERYTHING = select(repositories).where(repositories.c.id == bindparam("id"))


def save_repository(
    connection: Connection,
    repository: Repository,
    *,
    installed_at: datetime | None = None,
    offline: bool = False,
) -> bool:
    """Record it, and say whether it is new.

    `installed_at` counts only the first time, and an unknown installation erases no known one.
    """
    values: dict[str, Any] = {
        "full_name": repository.full_name,
        "html_url": repository.html_url,
        "private": repository.private,
    }
    if repository.installation_id is not None:
        values["installation_id"] = repository.installation_id
    first = {"installed_at": installed_at or now().replace(microsecond=0), "offline": offline}
    statement = insert(connection, repositories).on_conflict_do_nothing()
    row = {"id": repository.id, **values, **first}
    if connection.scalar(statement.returning(repositories.c.id), row) is not None:
        return True
    mine = repositories.c.id == repository.id
    stored = connection.execute(_IDENTITY.add_columns(repositories.c.offline).where(mine)).one()
    goes_live = stored.offline and not offline
    # An update would lock the row, and every webhook of the repository would queue behind it.
    if goes_live or any(getattr(stored, name) != value for name, value in values.items()):
        update_repository(connection, repository.id, **values, **(first if goes_live else {}))
    return bool(goes_live)


def update_repository(connection: Connection, repository_id: int, **values: Any) -> None:
    """Set columns of its row, such as `settings_text` or `backfill_cursor`."""
    connection.execute(update(repositories).where(repositories.c.id == repository_id), values)


def load_repository(connection: Connection, repository_id: int) -> Repository | None:
    """The repository with this id."""
    row = connection.execute(_IDENTITY.where(repositories.c.id == repository_id)).first()
    return Repository(*row) if row else None


def find_repository(connection: Connection, full_name: str) -> Repository | None:
    """The repository named `owner/name`, in any case. A live one wins over a replayed history."""
    named = _IDENTITY.where(func.lower(repositories.c.full_name) == full_name.lower())
    order = (repositories.c.offline, repositories.c.installed_at.desc())
    row = connection.execute(named.order_by(*order)).first()
    return Repository(*row) if row else None


def list_repositories(connection: Connection) -> list[Repository]:
    """All of them, by name."""
    rows = connection.execute(_IDENTITY.order_by(repositories.c.full_name))
    return [Repository(*row) for row in rows]


def repository_row(connection: Connection, repository_id: int) -> Row[Any] | None:
    """Every column of its row: settings, progress and the rest."""
    return connection.execute(_EVERYTHING, {"id": repository_id}).first()


def repository_rows(connection: Connection) -> list[Row[Any]]:
    """Every column of every repository."""
    return list(connection.execute(select(repositories)))


def repository_of(row: Row[Any]) -> Repository:
    """The repository that a whole row describes."""
    return Repository(row.id, row.full_name, row.html_url, row.private, row.installation_id)


def delete_repository(connection: Connection, repository_id: int) -> None:
    """Delete it, and everything that is stored about it."""
    connection.execute(delete(repositories).where(repositories.c.id == repository_id))


def leave_repository(connection: Connection, repository: Repository) -> None:
    """Note that its installation has lost it, and delete it unless another has it by now."""
    key = {"id": repository.id, "installation_id": repository.installation_id or 0}
    upsert(connection, departures, **key, left_at=now())
    stored = load_repository(connection, repository.id)
    # A transferred repository leaves one installation and joins another, in either order.
    if stored and repository.installation_id in (None, stored.installation_id):
        delete_repository(connection, repository.id)


def has_left(connection: Connection, repository: Repository) -> bool:
    """Whether its installation lost it lately."""
    query = select(departures).filter_by(
        id=repository.id, installation_id=repository.installation_id or 0
    )
    return connection.execute(query).first() is not None
