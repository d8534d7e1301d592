"""A repository's past, kept in memory, as it stood at any moment."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import datetime

from tracetriage.model.issue import Issue, Repository
from tracetriage.model.link import Link
from tracetriage.similar.endings import AFTERWORD, ending_of
from tracetriage.similar.features import Features
from tracetriage.similar.index import Index
from tracetriage.similar.links import Source, Standing, links_for

_MOST_AFTERWORDS = 5


class Memory:
    """Add issues in order of number, and ask for each one's links before adding it."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._index = Index()
        self._unknown: dict[int, Standing] = {}
        self._timelines: dict[int, tuple[Standing, list[tuple[datetime, Standing]]]] = {}

    def add(self, issue: Issue, features: Features) -> None:
        """Remember an issue, which must be redacted already."""
        self._index.put(issue.number, features)
        self._unknown[issue.number] = Standing(issue.title, "unknown")
        if issue.closed_at or (issue.state == "open" and issue.created_at):
            self._timelines[issue.number] = Standing(issue.title, "open"), list(_closings(issue))

    def links(self, issue: Issue, features: Features) -> tuple[Link, ...]:
        """The links for an issue on the day that it was opened, knowing nothing that came later."""
        if not features.has_failure:
            return ()

        def look_up(numbers: Collection[int]) -> dict[int, Standing]:
            return {n: self._standing(n, issue.created_at) for n in numbers if n in self._unknown}

        source = Source(self._repository, self._index.matches(features), look_up)
        return links_for(self._repository, issue.number, features, [source])

    def _standing(self, number: int, at: datetime | None) -> Standing:
        if at is None or number not in self._timelines:
            return self._unknown[number]
        opened, closings = self._timelines[number]
        return next((standing for since, standing in reversed(closings) if since < at), opened)


def _closings(issue: Issue) -> Iterator[tuple[datetime, Standing]]:
    """How it stood when it was closed, and after each comment that may have explained why."""
    closed = issue.closed_at
    if closed is None or issue.state != "closed":
        return
    dated = [(c.created_at, c) for c in issue.comments if c.created_at]
    later = sorted({time for time, _ in dated if closed < time <= closed + AFTERWORD})
    # Labels, votes and releases carry no date here, and mostly come afterwards.
    known = replace(issue.ending, release=None) if issue.ending else None
    for moment in [closed, *later[:_MOST_AFTERWORDS]]:
        said = tuple(replace(c, thumbs_up=0, thumbs_down=0) for time, c in dated if time <= moment)
        ending = ending_of(replace(issue, comments=said, labels=(), ending=known))
        yield moment, Standing(issue.title, "closed", ending)
