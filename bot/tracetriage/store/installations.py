"""The accounts that installed the App."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, select, update

from tracetriage.model.github import Installation
from tracetriage.store.columns import now
from tracetriage.store.engine import insert, upsert
from tracetriage.store.tables import installations, rate_limits, repositories

_EVERYTHING = select(installations).where(installations.c.id == bindparam("id"))


def installation_row(connection: Connection, installation_id: int) -> Row[Any] | None:
    """Its account as first seen, and whether it is suspended or was removed."""
    return connection.execute(_EVERYTHING, {"id": installation_id}).first()


def is_served(
    connection: Connection, installation_id: int, account: str, accounts: frozenset[str] | None
) -> bool:
    """Whether it is still installed, by one of `accounts` (lower case; None is anyone)."""
    row = installation_row(connection, installation_id)
    if row and row.removed_at:
        return False
    names = {account.lower(), row.account.lower() if row else ""}
    return accounts is None or not accounts.isdisjoint(names)


def save_installation(connection: Connection, installation: Installation) -> None:
    """Record it. The account keeps the name that it was admitted under, if it is renamed."""
    row = {"id": installation.id, "account": installation.account}
    statement = insert(connection, installations).values(
        **row, suspended=installation.suspended, created_at=installation.created_at or now()
    )
    changes = {"suspended": installation.suspended}
    connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=changes))


def remove_installation(connection: Connection, installation_id: int) -> None:
    """Delete its repositories and all their data, and remember only that it is gone."""
    upsert(connection, installations, id=installation_id, account="", removed_at=now())
    for table in (repositories, rate_limits):
        connection.execute(delete(table).where(table.c.installation_id == installation_id))


def rename_account(connection: Connection, installation_id: int, login: str) -> None:
    """Give each of its repositories the owner's new name."""
    owned = select(repositories.c.id, repositories.c.full_name, repositories.c.html_url)
    owned = owned.where(repositories.c.installation_id == installation_id)
    for row in connection.execute(owned).all():
        full_name = f"{login}/{row.full_name.partition('/')[2]}"
        html_url = row.html_url.removesuffix(row.full_name) + full_name
        renamed = update(repositories).where(repositories.c.id == row.id)
        connection.execute(renamed.values(full_name=full_name, html_url=html_url))
