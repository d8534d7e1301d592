"""What broke in a window, and how much of it the bot could answer."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from statistics import median
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Subquery, case, func, select

from tracetriage.store.dashboard.issues import IssueRow, issue_rows
from tracetriage.store.dashboard.reviewed import HAS_FAILURE, is_diagnosed, reviewed
from tracetriage.store.dashboard.windows import Window
from tracetriage.store.tables import comments, findings, issues, threads

Grouping = Literal["label", "signature", "failure"]
"""A `failure` is a signature where one explains it, and a fingerprint otherwise."""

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


def totals(connection: Connection, repository_id: int, window: Window) -> Totals:
    """The window's counts."""
    everything = select(func.count()).where(findings.c.repository_id == repository_id)
    rows, count = reviewed(repository_id, HAS_FAILURE, window.holds()), func.count()
    failures = select(count, count.filter(is_diagnosed(rows)), count.filter(rows.c.linked))
    return Totals(
        connection.execute(everything.where(window.holds())).scalar_one(),
        *connection.execute(failures).one(),
    )


def counts_by(
    connection: Connection, repository_id: int, window: Window, by: Grouping
) -> dict[str | None, int]:
    """The window's failures in each group, largest first."""
    key = _key(reviewed(repository_id, HAS_FAILURE, window.holds()), by)
    query = select(key, func.count()).group_by(key)
    counts = [(name, count) for name, count in connection.execute(query)]
    return dict(sorted(counts, key=lambda pair: (-pair[1], pair[0] or "")))


def bars_by(
    connection: Connection,
    repository_id: int,
    window: Window,
    by: Grouping,
    only: Collection[str] | None = None,
) -> defaultdict[str | None, list[int]]:
    """Each group's failures in each of the window's bars."""
    rows = reviewed(repository_id, HAS_FAILURE, window.places(), bar=window.bar())
    key = _key(rows, by)
    query = select(key, rows.c.bar, func.count()).group_by(key, rows.c.bar)
    bars: defaultdict[str | None, list[int]] = defaultdict(lambda: [0] * window.bars)
    for name, bar, count in connection.execute(
        query if only is None else query.where(key.in_(only))
    ):
        bars[name][bar] = count
    return bars


def trends(connection: Connection, repository_id: int, window: Window, limit: int) -> list[Trend]:
    """The failures that gained most on the window before."""
    rows = reviewed(
        repository_id, HAS_FAILURE, inside=window.places(), before=window.previous.places()
    )
    key = _key(rows, "failure")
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
    bars = bars_by(connection, repository_id, window, "failure", [row[0] for row in found])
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


def _key(rows: Subquery, by: Grouping) -> ColumnElement[Any]:
    if by == "failure":
        return case((is_diagnosed(rows), rows.c.signature), else_=rows.c.fingerprint)
    return rows.c[by]
