"""How often each signature matched, and how often maintainers agreed with it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from tracetriage.store.dashboard.reviewed import BOT_SIGNATURE, HAS_FAILURE
from tracetriage.store.decisions import VERDICTS
from tracetriage.store.tables import decisions, findings


@dataclass(frozen=True, slots=True)
class Score:
    """`right` and `wrong` count issues. Anyone can give a thumb, so those are kept apart."""

    signature: str
    hits: int
    right: int
    wrong: int
    precision: float | None
    thumbs_up: int
    thumbs_down: int


def scores(connection: Connection, repository_id: int, also: Iterable[str] = ()) -> list[Score]:
    """Of each signature that matched or was judged, and of those in `also`. Worst first."""
    matched = select(BOT_SIGNATURE, func.count()).group_by(BOT_SIGNATURE)
    matched = matched.where(findings.c.repository_id == repository_id, HAS_FAILURE)
    hits = {signature: count for signature, count in connection.execute(matched) if signature}
    votes = _votes(connection, repository_id)
    found = []
    for name in {*hits, *also, *(signature for signature, _ in votes)}:
        right, wrong, up, down = (votes[name, vote] for vote in ("right", "wrong", "+1", "-1"))
        precision = right / (right + wrong) if right or wrong else None
        found.append(Score(name, hits.get(name, 0), right, wrong, precision, up, down))
    return sorted(
        found, key=lambda s: (s.precision if s.wrong else 1, -s.wrong, -s.hits, s.signature)
    )


def _votes(connection: Connection, repository_id: int) -> Counter[tuple[str, str]]:
    """An issue has one vote on a signature: the last verdict, or else a removal of our work."""
    d = decisions.c
    query = (
        select(d.number, d.signature, d.kind, d.subject)
        .where(d.repository_id == repository_id, d.signature.is_not(None))
        .order_by(d.created_at, d.id)
    )
    thumbs: Counter[tuple[str, str]] = Counter()
    by_issue: dict[tuple[int, str], str] = {}
    for number, signature, kind, subject in connection.execute(query):
        if kind == "reaction":
            thumbs[signature, subject] += 1
        elif kind in VERDICTS:
            by_issue[number, signature] = "right" if kind == "confirmed" else "wrong"
        elif kind in ("label_removed", "comment_deleted"):
            by_issue.setdefault((number, signature), "wrong")
    return thumbs + Counter((signature, vote) for (_, signature), vote in by_issue.items())
