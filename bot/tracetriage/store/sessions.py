"""Who is signed in to the dashboard, and the links that let a browser in.

A secret is never stored, only its hash, so a copy of the database opens no session.
"""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, delete, select, update

from tracetriage.store.columns import now
from tracetriage.store.engine import insert, upsert
from tracetriage.store.tables import sessions, shared_values


@dataclass(frozen=True, slots=True)
class Session:
    """A browser that was let in."""

    login: str
    """Empty for one that came by the link."""
    data: dict[str, Any]


def cookie_key(connection: Connection) -> str:
    """The key with which every process signs cookies. The first to ask makes it."""
    row = {"name": "cookie_key", "value": secrets.token_hex(32)}
    connection.execute(insert(connection, shared_values).on_conflict_do_nothing(), row)
    return str(_shared(connection, "cookie_key"))


def new_link_key(connection: Connection) -> str:
    """The secret of a new link, which replaces the last one and ends the sessions it opened."""
    connection.execute(delete(sessions).where(sessions.c.login == ""))
    key = secrets.token_urlsafe(32)
    upsert(connection, shared_values, name="dashboard_link", value=_hash(key))
    return key


def use_link_key(connection: Connection, key: str, *, once: bool) -> bool:
    """Whether this is the current link's secret. With `once`, only one caller ever hears yes."""
    if _shared(connection, "dashboard_link") != _hash(key):
        return False
    spend = delete(shared_values).where(shared_values.c.name == "dashboard_link")
    return not once or connection.execute(spend).rowcount == 1


def open_session(connection: Connection, secret: str, session: Session, life: timedelta) -> None:
    """Start a session, and clear away those that have run out."""
    connection.execute(delete(sessions).where(sessions.c.expires_at < now()))
    row = {"login": session.login, "data": session.data, "expires_at": now() + life}
    connection.execute(sessions.insert(), {"id": _hash(secret), **row})


def load_session(connection: Connection, secret: str) -> Session | None:
    """The session, unless it has ended."""
    alive = (sessions.c.id == _hash(secret)) & (sessions.c.expires_at > now())
    row = connection.execute(select(sessions.c.login, sessions.c.data).where(alive)).first()
    return Session(*row) if row else None


def update_session(connection: Connection, secret: str, data: dict[str, Any]) -> None:
    """Replace its data. It ends when it would have."""
    connection.execute(update(sessions).where(sessions.c.id == _hash(secret)).values(data=data))


def close_session(connection: Connection, secret: str) -> None:
    """End it, for every copy of its cookie."""
    connection.execute(delete(sessions).where(sessions.c.id == _hash(secret)))


def _shared(connection: Connection, name: str) -> object:
    return connection.scalar(select(shared_values.c.value).where(shared_values.c.name == name))


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
