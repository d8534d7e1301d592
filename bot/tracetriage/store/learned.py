"""What maintainers taught: answers and tracking issues by command, signatures in the dashboard."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, delete, func, select

from tracetriage.store.columns import now
from tracetriage.store.engine import upsert
from tracetriage.store.tables import learned


@dataclass(frozen=True, slots=True)
class Lesson:
    """One thing that was taught."""

    id: str
    kind: Literal["answer", "same", "signature"]
    actor: str
    text: str | None = None
    """The answer, or the signature's YAML."""
    target: int | None = None
    """The issue that tracks this failure."""
    number: int | None = None
    fingerprint: str | None = None
    example: str | None = None
    detail: dict[str, Any] = field(default_factory=dict)
    created_at: datetime = field(default_factory=now)


def save_lesson(connection: Connection, repository_id: int, lesson: Lesson) -> None:
    """Store it, in place of any with that id."""
    upsert(connection, learned, repository_id=repository_id, **asdict(lesson))


def load_lessons(connection: Connection, repository_id: int) -> list[Lesson]:
    """All of a repository's, oldest first."""
    query = select(*(learned.c[name] for name in Lesson.__slots__))
    query = query.where(learned.c.repository_id == repository_id).order_by(learned.c.created_at)
    return [Lesson(*row) for row in connection.execute(query)]


def delete_lessons(connection: Connection, repository_id: int, ids: Collection[str]) -> int:
    """Returns how many there were."""
    chosen = delete(learned).where(learned.c.repository_id == repository_id, learned.c.id.in_(ids))
    return connection.execute(chosen).rowcount


def lessons_edition(connection: Connection, repository_id: int) -> tuple[object, ...]:
    """A value that changes whenever the lessons do."""
    query = select(func.count(), func.max(learned.c.created_at))
    return tuple(connection.execute(query.where(learned.c.repository_id == repository_id)).one())
