"""Failures that no signature explains, and the issues that a new signature might match."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Engine, and_, func, or_, select, true

from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.dashboard.issues import issue_rows
from tracetriage.store.dashboard.reviewed import HAS_FAILURE, is_diagnosed, reviewed
from tracetriage.store.dashboard.windows import Window
from tracetriage.store.dashboard.words import has_word
from tracetriage.store.tables import findings, issues

_SOLVED_SHOWN = 3
_READ_AT_ONCE = 500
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


def candidates(engine: Engine, repository_id: int, keywords: Sequence[str]) -> Iterator[list[int]]:
    """The failures whose report has one of the keywords, in batches that may be empty.

    Those that have it in the error come first. Reading every report is slow, so the caller can
    stop between batches.
    """
    f, i = findings.c, issues.c
    failures = select(f.number).where(f.repository_id == repository_id, HAS_FAILURE)
    with engine.connect() as connection:
        in_error = _mentions(connection, f.root_type + ": " + f.root_message, keywords)
        likeliest = sorted(connection.scalars(failures.where(in_error)), reverse=True)
    yield likeliest
    with engine.connect() as connection:
        others = sorted(set(connection.scalars(failures)).difference(likeliest), reverse=True)
    for start in range(0, len(others), _READ_AT_ONCE):
        with engine.connect() as connection:
            in_body = select(i.number).where(
                i.repository_id == repository_id,
                i.number.in_(others[start : start + _READ_AT_ONCE]),
                _mentions(connection, i.body, keywords),
            )
            found = list(connection.scalars(in_body.order_by(i.number.desc())))
        yield found


def _mentions(
    connection: Connection, text: ColumnElement[str], keywords: Sequence[str]
) -> ColumnElement[bool]:
    """Word by word, since a paste may break the line anywhere."""
    if not 0 < len(keywords) <= _KEYWORDS:
        return true()
    rarest_first = (sorted(each.split(), key=len, reverse=True)[:_WORDS] for each in keywords)
    return or_(
        *(and_(true(), *(has_word(connection, text, w) for w in words)) for words in rarest_first)
    )
