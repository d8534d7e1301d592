"""What people decided about one issue."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from tracetriage.store.tables import decisions
from tracetriage.store.threads import Place


@dataclass(frozen=True, slots=True)
class Decision:
    """A row of `decisions`, whose kinds `store/decisions.py` lists."""

    kind: str
    actor: str
    subject: str | None
    created_at: datetime
    right_signature: str | None


def decisions_on(connection: Connection, place: Place) -> list[Decision]:
    """Oldest first."""
    d = decisions.c
    right = d.detail["right_signature"].as_string()
    query = select(d.kind, d.actor, d.subject, d.created_at, right).where(place.within(decisions))
    return [Decision(*row) for row in connection.execute(query.order_by(d.created_at, d.id))]
