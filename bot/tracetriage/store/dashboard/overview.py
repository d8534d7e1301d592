"""What broke in a window, and how much of it the bot could answer."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from statistics import median
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Subquery, case, func, select

from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.dashboard.issues import IssueRow, issue_rows
from tracetriage.store.dashboard.reviewed import HAS_FAILURE, is_diagnosed, reviewed
from tracetriage.store.dashboard.windows import Window
from tracetriage.store.tables import comments, findings, issues, threads

Grouping = Literal["label", "signature"]
Bars = dict[str | None, list[int]]
"""Each group's failures in each of a window's bars."""

TIMED_ISSUES = 500
_RISING_FROM = 3


@dataclass(frozen=True, slots=True)
class Totals:
    """Counts of issues. `diagnosed` and `linked` are among those with a failure."""

    issues: int
    failures: int
    diagnosed: int
    linked: int


@dataclass(frozen=True, slots=True)
class Tally:
    """A window's failures, counted three ways."""

    totals: Totals
    causes: dict[str, int]
    """By signature, largest first."""
    bars: Bars


@dataclass(frozen=True, slots=True)
class Waits:
    """Median seconds until a report of a failure was first answered."""

    bot: float | None
    people: float | None


@dataclass(frozen=True, slots=True)
class Trend:
    """A failure that is new, or at least twice as common as in the window before."""

    kind: Literal["new", "rising"]
    count: int
    before: int
    signature: str | None
    latest: IssueRow
    bars: list[int]


def tally(connection: Connection, repository_id: int, window: Window, by: Grouping) -> Tally:
    """All from one pass over the window's failures."""
    rows = reviewed(repository_id, HAS_FAILURE, window.holds(), bar=window.bar())
    key = rows.c.signature, rows.c.label, rows.c.bar
    query = select(*key, func.count(), func.count().filter(rows.c.linked)).group_by(*key)
    causes: Counter[str] = Counter()
    bars = _no_bars(window)
    failures = linked = 0
    for signature, label, bar, count, with_link in connection.execute(query).all():
        failures, linked = failures + count, linked + with_link
        if signature not in (None, POSSIBLE_BUG):
            causes[signature] += count
        if bar in range(window.bars):  # not if it has no date, or came a moment ago
            bars[label if by == "label" else signature][bar] += count
    issues = _count(connection, repository_id, window.holds())
    ranked = dict(sorted(causes.items(), key=lambda pair: (-pair[1], pair[0])))
    return Tally(Totals(issues, failures, causes.total(), linked), ranked, dict(bars))


def failures_before(connection: Connection, repository_id: int, window: Window) -> int | None:
    """In the window before this one, or None if that had no issues at all."""
    before = window.previous.places()
    if not _count(connection, repository_id, before):
        return None
    return _count(connection, repository_id, before & HAS_FAILURE)


def trends(connection: Connection, repository_id: int, window: Window, limit: int) -> list[Trend]:
    """The failures that gained most on the window before."""
    rows = reviewed(
        repository_id, HAS_FAILURE, inside=window.places(), before=window.previous.places()
    )
    key = _failure(rows)
    count, before = func.count().filter(rows.c.inside), func.count().filter(rows.c.before)
    is_new, latest = count == func.count(), func.max(rows.c.number)
    query = (
        select(key, is_new, count, before, latest)
        .group_by(key)
        .having(is_new | ((count >= _RISING_FROM) & (count >= 2 * before)))
        .order_by((count - before).desc(), latest.desc())
        .limit(limit)
    )
    found = connection.execute(query).all()
    samples = issue_rows(connection, repository_id, [row[-1] for row in found])
    bars = _bars_of(connection, repository_id, window, [row[0] for row in found])
    return [
        Trend(
            "new" if new else "rising",
            now,
            then,
            name if name == samples[number].signature else None,
            samples[number],
            bars[name],
        )
        for name, new, now, then, number in found
        if number in samples
    ]


def waits(connection: Connection, repository_id: int, window: Window) -> Waits:
    """Over the window's newest failures, of those that were answered at all."""
    f, c = findings.c, comments.c
    newest = (
        select(f.number)
        .where(f.repository_id == repository_id, HAS_FAILURE, window.holds())
        .where(f.created_at.is_not(None))
        .order_by(f.created_at.desc())
        .limit(TIMED_ISSUES)
    )
    ours = (threads.c.repository_id == repository_id) & (threads.c.number == issues.c.number)
    first_reply = select(func.min(c.created_at)).where(
        c.repository_id == repository_id,
        c.number == issues.c.number,
        ~c.author_is_bot,
        # On a maintainer's token, our comment carries a person's name.
        c.id.is_distinct_from(threads.c.comment_id),
        (c.author != issues.c.author) | (c.author == ""),
    )
    query = (
        select(issues.c.created_at, threads.c.answered_at, first_reply.scalar_subquery())
        .select_from(issues.outerjoin(threads, ours))
        .where(issues.c.repository_id == repository_id, issues.c.number.in_(newest))
    )
    times = connection.execute(query).all()
    bot, people = (
        [max(0, (row[who] - row[0]).total_seconds()) for row in times if row[0] and row[who]]
        for who in (1, 2)
    )
    return Waits(median(bot) if bot else None, median(people) if people else None)


def _bars_of(
    connection: Connection, repository_id: int, window: Window, failures: Collection[str]
) -> Bars:
    rows = reviewed(repository_id, HAS_FAILURE, window.places(), bar=window.bar())
    key, bars = _failure(rows), _no_bars(window)
    query = select(key, rows.c.bar, func.count()).where(key.in_(failures))
    for name, bar, count in connection.execute(query.group_by(key, rows.c.bar)):
        bars[name][bar] = count
    return bars


def _no_bars(window: Window) -> Bars:
    return defaultdict(lambda: [0] * window.bars)


def _failure(rows: Subquery) -> ColumnElement[Any]:
    """A signature where one explains it, and a fingerprint otherwise."""
    return case((is_diagnosed(rows), rows.c.signature), else_=rows.c.fingerprint)


def _count(connection: Connection, repository_id: int, where: ColumnElement[bool]) -> int:
    query = select(func.count()).where(findings.c.repository_id == repository_id, where)
    return connection.execute(query).scalar_one()
