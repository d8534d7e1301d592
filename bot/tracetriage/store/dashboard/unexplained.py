"""Failures that no signature explains, and the issues that a new signature might match."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, and_, case, func, or_, select, true

from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.dashboard.issues import issue_rows
from tracetriage.store.dashboard.reviewed import HAS_FAILURE, is_diagnosed, reviewed
from tracetriage.store.dashboard.windows import Window
from tracetriage.store.tables import findings, issues

_SOLVED_SHOWN = 3
# A database refuses a condition with too many parts. Fewer parts only let more issues through.
_KEYWORDS, _WORDS = 20, 6


@dataclass(frozen=True, slots=True)
class Group:
    """The issues that share a fingerprint, described by the newest."""

    fingerprint: str
    count: int
    open: int
    endings: dict[str, int]
    """How the closed ones ended, commonest first."""
    solved: tuple[int, ...]
    """The newest few that were fixed or answered."""
    possible_bug: bool
    type: str | None
    message: str | None
    function: str | None
    latest: int
    latest_at: datetime | None


def count_groups(connection: Connection, repository_id: int, window: Window | None) -> int:
    """How many different failures are unexplained."""
    rows = reviewed(repository_id, HAS_FAILURE, window.holds() if window else true())
    query = select(func.count(rows.c.fingerprint.distinct())).where(~is_diagnosed(rows))
    return connection.execute(query).scalar_one()


def find_groups(
    connection: Connection, repository_id: int, window: Window | None, limit: int, offset: int = 0
) -> list[Group]:
    """Largest first."""
    inside = window.holds() if window else true()
    rows = reviewed(repository_id, HAS_FAILURE, inside)
    largest = (
        select(rows.c.fingerprint)
        .where(~is_diagnosed(rows))
        .group_by(rows.c.fingerprint)
        .order_by(func.count().desc(), func.max(rows.c.number).desc())
    )
    fingerprints = connection.scalars(largest.limit(limit).offset(offset)).all()
    rows = reviewed(repository_id, findings.c.fingerprint.in_(fingerprints), inside)
    ending = select(issues.c.ending["kind"].as_string()).where(
        issues.c.repository_id == repository_id, issues.c.number == rows.c.number
    )
    outcome = func.coalesce(ending.scalar_subquery(), rows.c.state)
    members: defaultdict[str, dict[int, str]] = defaultdict(dict)
    query = select(rows.c.fingerprint, rows.c.number, outcome).where(~is_diagnosed(rows))
    for fingerprint, number, kind in connection.execute(query):
        members[fingerprint][number] = kind
    samples = issue_rows(connection, repository_id, [max(each) for each in members.values()])
    groups = []
    for sample in samples.values():
        outcomes = members[sample.fingerprint or ""]
        endings = Counter(sorted(outcomes.values()))
        solved = [number for number, kind in outcomes.items() if kind in ("fixed", "answered")]
        group = Group(
            fingerprint=sample.fingerprint or "",
            count=len(outcomes),
            open=endings.pop("open", 0),
            endings=dict(endings.most_common()),
            solved=tuple(sorted(solved, reverse=True)[:_SOLVED_SHOWN]),
            possible_bug=sample.signature == POSSIBLE_BUG,
            type=sample.type,
            message=sample.message,
            function=sample.function,
            latest=sample.number,
            latest_at=sample.created_at,
        )
        groups.append(group)
    return sorted(groups, key=lambda group: (-group.count, -group.latest))


def candidates(connection: Connection, repository_id: int, keywords: Sequence[str]) -> list[int]:
    """The failures whose report has one of the keywords: first those that have it in the error."""
    f = findings.c
    in_error = _mentions(f.root_type + ": " + f.root_message, keywords)
    in_body = select(_mentions(issues.c.body, keywords)).where(
        issues.c.repository_id == repository_id, issues.c.number == f.number
    )
    query = (
        select(f.number)
        .where(f.repository_id == repository_id, HAS_FAILURE)
        .where(in_error | in_body.scalar_subquery())
        .order_by(case((in_error, 0), else_=1), f.number.desc())
    )
    return list(connection.scalars(query))


def _mentions(text: ColumnElement[str], keywords: Sequence[str]) -> ColumnElement[bool]:
    """Word by word, since a paste may break the line anywhere."""
    if not 0 < len(keywords) <= _KEYWORDS:
        return true()
    rarest_first = (sorted(each.split(), key=len, reverse=True)[:_WORDS] for each in keywords)
    return or_(
        *(
            and_(true(), *(text.icontains(word, autoescape=True) for word in words))
            for words in rarest_first
        )
    )
