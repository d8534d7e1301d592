"""What people decided about an issue, and the feedback that they gave.

| kind | subject | signature |
|---|---|---|
| `wrong` | what we concluded at the time | the one that was shown |
| `confirmed`, `corrected` | the right cause label | the one that was judged |
| `label_removed` | the label | ours, if the label was |
| `comment_deleted` | our comment's id | the one that it showed |
| `reaction` | `+1` or `-1` | the one that was shown |
| `muted`, `unmuted` | | |

A `corrected` row has the right signature, if any, in `detail["right_signature"]`.
"""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, delete, select

from tracetriage.model.issue import Author
from tracetriage.model.thread import Rulings
from tracetriage.store.columns import now
from tracetriage.store.engine import insert
from tracetriage.store.tables import decisions
from tracetriage.store.threads import (
    Place,
    action_log,
    at_place,
    is_stored,
    load_record,
    shown_cause,
)

VERDICTS = ("wrong", "confirmed", "corrected")
_RULINGS = (
    select(decisions)
    .where(at_place(decisions), decisions.c.kind != "reaction")
    .order_by(decisions.c.created_at, decisions.c.id)
)


def decide(
    connection: Connection,
    place: Place,
    key: str,
    kind: str,
    actor: str,
    subject: str | None = None,
    signature: str | None = None,
    **detail: Any,
) -> None:
    """Record a decision, in place of any earlier one with that key."""
    if not is_stored(connection, place):
        return
    values = {"kind": kind, "actor": actor, "subject": subject, "signature": signature}
    changes = {**values, "detail": detail, "created_at": now()}
    statement = insert(connection, decisions).on_conflict_do_update(
        index_elements=["repository_id", "number", "key"], set_=changes
    )
    connection.execute(statement, {**place.columns, "key": key, **changes})


def load_rulings(connection: Connection, place: Place) -> Rulings:
    """The decisions that bind the bot on this issue."""
    rows = connection.execute(_RULINGS, place.columns).all()
    verdicts = [row for row in rows if row.kind in VERDICTS]
    last = verdicts[-1] if verdicts else None
    wrong: set[str | None] = set()
    for row in verdicts:
        right = row.signature if row.kind == "confirmed" else row.detail.get("right_signature")
        wrong |= {row.signature, row.subject if row.kind == "wrong" else None}
        wrong.discard(right)
    return Rulings(
        muted=any(row.kind == "muted" for row in rows),
        wrong=frozenset(filter(None, wrong)),
        signature=last.detail.get("right_signature") if last else None,
        cause_label=last.subject if last and last.kind != "wrong" else None,
        removed_labels=frozenset(r.subject.lower() for r in rows if r.kind == "label_removed"),
        ruled_at=last.created_at.isoformat(timespec="microseconds") if last else "",
    )


def label_removed(connection: Connection, place: Place, label: str, actor: Author) -> None:
    """Note that a label was taken off, unless we did that ourselves."""
    record, name = load_record(connection, place), label.lower()
    is_ours = record is not None and name in map(str.lower, (*record.labels, *record.adding))
    # On a maintainer's token we share their name, so only the log tells our removals from theirs.
    removals = [
        entry
        for entry in action_log(connection, place)
        if entry.kind == "unlabel" and entry.status != "dry-run"
        if entry.detail["name"].lower() == name
    ]
    if removals and (actor.is_bot or not is_ours or removals[-1].status == "pending"):
        return
    cause = shown_cause(connection, place) if is_ours else None
    key = f"label_removed:{name}"
    decide(connection, place, key, "label_removed", actor.login, label, cause, ours=is_ours)


def comment_deleted(connection: Connection, place: Place, comment_id: int, actor: Author) -> None:
    """Note that a comment was deleted, if it was ours."""
    record = load_record(connection, place)
    if record and record.comment_id == comment_id:
        key, cause = f"comment_deleted:{comment_id}", shown_cause(connection, place)
        decide(connection, place, key, "comment_deleted", actor.login, str(comment_id), cause)


def save_reactions(
    connection: Connection, place: Place, reactions: Iterable[tuple[str, str]]
) -> None:
    """Update the thumbs on our comment. Each stays with the cause that it was given to."""
    thumbs = {f"reaction:{by}:{it}": (by, it) for by, it in reactions if it in ("+1", "-1")}
    mine = place.within(decisions) & (decisions.c.kind == "reaction")
    known = set(connection.scalars(select(decisions.c.key).where(mine)))
    if gone := known - thumbs.keys():
        connection.execute(delete(decisions).where(mine, decisions.c.key.in_(gone)))
    for key in thumbs.keys() - known:
        decide(connection, place, key, "reaction", *thumbs[key], shown_cause(connection, place))


def count_reactions(connection: Connection, place: Place) -> tuple[int, int]:
    """How many thumbs up and down we know of."""
    mine = select(decisions.c.subject).where(
        place.within(decisions), decisions.c.kind == "reaction"
    )
    thumbs = list(connection.scalars(mine))
    return thumbs.count("+1"), thumbs.count("-1")
