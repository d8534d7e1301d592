"""What the bot remembers of each issue, and the log of what it did there."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import msgspec
from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, func, select, update

from tracetriage.model.issue import Issue
from tracetriage.model.thread import Record
from tracetriage.store.columns import now
from tracetriage.store.engine import upsert
from tracetriage.store.tables import actions, issues, threads

Status = Literal["pending", "done", "dry-run", "failed", "refused"]


@dataclass(frozen=True, slots=True)
class Place:
    """One issue of one repository."""

    repository_id: int
    number: int

    def within(self, table: Table) -> ColumnElement[bool]:
        """The condition for its rows."""
        return (table.c.repository_id == self.repository_id) & (table.c.number == self.number)

    @property
    def columns(self) -> dict[str, int]:
        return {"repository_id": self.repository_id, "number": self.number}


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the action log."""

    key: str
    kind: str
    """`comment`, `edit`, `label`, `unlabel`, `reply`, `reaction` or `command`."""
    status: Status
    created_at: datetime
    done_at: datetime | None
    detail: dict[str, Any]


def at_place(table: Table) -> ColumnElement[bool]:
    """For a query that is built once, which costs more than running it with `Place.columns`."""
    return and_(*(table.c[name] == bindparam(name) for name in ("repository_id", "number")))


_STORED = select(issues.c.number).where(at_place(issues))
_RECORD = select(threads.c.state).where(at_place(threads))
_LOG = select(*actions.c[Entry.__slots__]).where(at_place(actions)).order_by(actions.c.id)
# With the number among the conditions, SQLite would walk every earlier issue by its key.
_EARLIER = select(func.count().filter(issues.c.number < bindparam("number"))).where(
    issues.c.repository_id == bindparam("repository_id"),
    issues.c.author == bindparam("author"),
    issues.c.created_at >= bindparam("since"),
)


def is_stored(connection: Connection, place: Place) -> bool:
    """False once the issue is deleted, when nothing more can be recorded about it."""
    return connection.scalar(_STORED, place.columns) is not None


def load_record(connection: Connection, place: Place) -> Record | None:
    """None where we have never followed the issue, or our record of it is lost."""
    state = connection.scalar(_RECORD, place.columns)
    return None if state is None else msgspec.convert(state, Record)


def save_record(connection: Connection, place: Place, record: Record, **columns: Any) -> None:
    """Store the record, and the `signature` that we show if it is given."""
    if is_stored(connection, place):
        state = msgspec.to_builtins(record)
        columns |= {"comment_id": record.comment_id, "state": state}
        upsert(connection, threads, **place.columns, **columns)


def mark_answered(connection: Connection, place: Place, at: datetime) -> None:
    """Note the time of our first comment."""
    unanswered = update(threads).where(place.within(threads), threads.c.answered_at.is_(None))
    connection.execute(unanswered.values(answered_at=at))


def shown_cause(connection: Connection, place: Place) -> str | None:
    """The signature, or `possible-bug`, that our comment or labels stand for."""
    cause: str | None = connection.scalar(select(threads.c.signature).where(place.within(threads)))
    return cause


def answered_since(
    connection: Connection, repository_id: int, since: datetime
) -> list[tuple[int, int]]:
    """The issues that we have commented on since then, each with our comment's id."""
    query = select(threads.c.number, threads.c.comment_id).where(
        threads.c.repository_id == repository_id, threads.c.answered_at >= since
    )
    return [(number, id_) for number, id_ in connection.execute(query.order_by(threads.c.number))]


def earlier_issues(
    connection: Connection, repository_id: int, issue: Issue, since: datetime
) -> int:
    """How many issues its author opened between `since` and this one."""
    values = {"author": issue.author.login, "since": since}
    return (
        connection.scalar(_EARLIER, {**Place(repository_id, issue.number).columns, **values}) or 0
    )


def action_log(connection: Connection, place: Place) -> list[Entry]:
    """Everything that we did or tried on the issue, oldest first."""
    return [Entry(*row) for row in connection.execute(_LOG, place.columns)]


def log_action(
    connection: Connection, place: Place, key: str, kind: str, status: Status, **detail: Any
) -> None:
    """Add a line, or move the line with that key to a new status."""
    values: dict[str, Any] = {"status": status, "done_at": None if status == "pending" else now()}
    values |= {"detail": detail} if detail else {}
    known = update(actions).where(place.within(actions), actions.c.key == key)
    if not connection.execute(known.values(values)).rowcount and is_stored(connection, place):
        connection.execute(actions.insert(), {**place.columns, "key": key, "kind": kind, **values})


def commands_since(connection: Connection, repository_id: int, actor: str, since: datetime) -> int:
    """How many of one person's commands we have obeyed in the repository."""
    query = select(func.count()).where(
        actions.c.repository_id == repository_id,
        actions.c.kind == "command",
        actions.c.created_at >= since,
        actions.c.status != "refused",
        actions.c.detail["actor"].as_string() == actor,
    )
    return connection.scalar(query) or 0
