"""The stretch of a repository's history that a page is about.

It is measured in days, or in issue numbers where most issues have no date. It ends today, or at
the newest issue if that is over a week old, so that an old history does not look empty.
"""

import math
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Connection, cast, extract, func, select, true

from tracetriage.errors import InputError
from tracetriage.store.columns import now
from tracetriage.store.tables import findings

DAY = 86_400
ALL = "all"
_BY_DATE = {"7d": 7 * DAY, "30d": 30 * DAY, "90d": 90 * DAY, "1y": 364 * DAY}
_BY_NUMBER = {"100": 100, "500": 500, "2000": 2000, "10000": 10_000}
_MOST_BARS = 60
_ENOUGH_ISSUES = 30


@dataclass(frozen=True, slots=True)
class Window:
    """From `start` up to but not including `end`, in seconds since 1970 or in issue numbers."""

    name: str
    dated: bool
    start: int
    end: int

    @property
    def step(self) -> int:
        """The width of one bar."""
        size = self.end - self.start
        if not self.dated:
            return math.ceil(size / 25)
        if size <= 90 * DAY:
            return DAY
        return 7 * DAY * math.ceil(size / (7 * DAY * _MOST_BARS))

    @property
    def bars(self) -> int:
        """How many bars cover it. Only the first may be cut short."""
        return math.ceil((self.end - self.start) / self.step)

    @property
    def previous(self) -> Window:
        """The stretch of the same length just before."""
        return replace(self, name="previous", start=2 * self.start - self.end, end=self.start)

    @property
    def first_day(self) -> datetime | None:
        """None where it is measured in issue numbers."""
        return _time(self.start) if self.dated else None

    @property
    def last_day(self) -> datetime | None:
        """None where it is measured in issue numbers."""
        return _time(self.end - DAY) if self.dated else None

    def bar_starts(self) -> list[datetime | int]:
        """The first day or number of each bar."""
        starts = [max(self.start, self.end - n * self.step) for n in range(self.bars, 0, -1)]
        return [_time(start) if self.dated else max(start, 1) for start in starts]

    def holds(self) -> ColumnElement[bool]:
        """Whether a finding is inside. The whole history also holds issues with no date."""
        return true() if self.name == ALL else self.places()

    def places(self) -> ColumnElement[bool]:
        """Whether a finding falls in one of the bars."""
        if not self.dated:
            return findings.c.number.between(self.start, self.end - 1)
        created = findings.c.created_at
        return (created >= _time(self.start)) & (created < _time(self.end))

    def bar(self) -> ColumnElement[Any]:
        """The index of a finding's bar."""
        place = extract("epoch", findings.c.created_at) if self.dated else findings.c.number
        return (cast(place, BigInteger) - (self.end - self.bars * self.step)) // self.step


@dataclass(frozen=True, slots=True)
class Timeline:
    """The windows that a repository offers, shortest first, ending with the whole history."""

    windows: dict[str, Window]
    issues: int
    undated: int

    def window(self, name: str) -> Window:
        """The window of that name."""
        if name not in self.windows:
            raise InputError(f"period must be one of {', '.join(self.windows)}")
        return self.windows[name]

    def recent(self, window: Window) -> Window:
        """What to compare with the time before it. Nothing comes before the whole history."""
        if window.name != ALL:
            return window
        *bounded, _ = self.windows.values()
        halves = [w for w in bounded if w.previous.start >= window.start]
        return halves[-1] if halves else bounded[0]


def load_timeline(connection: Connection, repository_id: int) -> Timeline:
    """Look at the repository's dates and choose how to measure it."""
    c = findings.c
    spread = select(
        func.count(),
        func.count(c.created_at),
        func.min(c.created_at),
        func.max(c.created_at),
    ).where(c.repository_id == repository_id)
    issues, with_date, oldest, newest = connection.execute(spread).one()
    dated = 2 * with_date >= issues
    if dated:
        last = newest if newest and not timedelta(0) < now() - newest < timedelta(7) else now()
        start, end = _midnight(oldest or last), _midnight(last) + DAY
    else:
        numbers = select(c.number).where(c.repository_id == repository_id).limit(1)
        start = connection.execute(numbers.order_by(c.number)).scalar_one()
        end = connection.execute(numbers.order_by(c.number.desc())).scalar_one() + 1
    sizes = (_BY_DATE if dated else _BY_NUMBER) | {ALL: end - start}
    windows = {name: Window(name, dated, end - size, end) for name, size in sizes.items()}
    return Timeline(windows, issues, issues - with_date)


def default_window(connection: Connection, repository_id: int, timeline: Timeline) -> Window:
    """The shortest that has enough failures to chart, from a month up."""
    whole = timeline.windows[ALL]
    for window in list(timeline.windows.values())[1:-1]:
        mine = (findings.c.repository_id == repository_id) & findings.c.fingerprint.is_not(None)
        count = connection.execute(select(func.count()).where(mine, window.holds())).scalar_one()
        if count >= _ENOUGH_ISSUES or window.start <= whole.start:
            return window
    return whole


def _midnight(time: datetime) -> int:
    return int(time.timestamp()) // DAY * DAY


def _time(seconds: int) -> datetime:
    return datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)
