"""From matching issues to the links that a comment may show."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tracetriage.model.issue import Ending, Repository
from tracetriage.model.link import Link, State
from tracetriage.similar.features import Features
from tracetriage.similar.scoring import Match

_LISTED = 5
_SHOWN = 3
_LONGEST_CHAIN = 8
_GROUP_SHARE = 0.1
"""How much a second matching member of a group of duplicates adds to the best one."""
_RECENT = 0.1
_OPEN = 0.08
"""The most that these add to a score. Most duplicates follow soon, while the original is open."""
_BURST = 30
"""Issues within about this many numbers of each other are equally recent."""
_FORGOTTEN = 20_000
_WORTH = {"fixed": 1.0, "answered": 1.0, "stale": 0.94, "not_planned": 0.96}
_USUAL_WORTH = 0.98
"""Among equals, a solved issue comes first and an abandoned one last."""


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a past issue stands."""

    title: str
    state: State
    ending: Ending | None = None


LookUp = Callable[[Collection[int]], Mapping[int, Standing]]
"""Issues by number. One that does not exist is left out."""


@dataclass(frozen=True, slots=True)
class Source:
    """What was found in one repository."""

    repository: Repository
    matches: Sequence[Match]
    look_up: LookUp


def links_for(
    home: Repository, number: int | None, features: Features, sources: Sequence[Source]
) -> tuple[Link, ...]:
    """The best five past issues for issue `number` of `home`, of which at most three are shown."""
    links: list[Link] = []
    for source in sources:
        at_home = source.repository.id == home.id
        if at_home or not source.repository.private:
            known = _cited(features, source.repository, at_home)
            links += _originals(source, known, number if at_home else None)
    best = sorted(links, key=lambda link: (-link.score, -link.number))[:_LISTED]
    same = [link for link in best if link.shown]
    if len(same) <= _SHOWN:
        return tuple(best)
    shown = _chosen(same)
    return tuple(link if link in shown else replace(link, shown=False) for link in best)


def _chosen(same: Sequence[Link]) -> list[Link]:
    """The best, but with a place for one that is solved and one that is still open."""
    solved = [link for link in same if link.ending and link.ending.kind in ("fixed", "answered")]
    still_open = [link for link in same if link.state == "open"]
    return list(dict.fromkeys([*solved[:1], *still_open[:1], *same[:_SHOWN]]))[:_SHOWN]


def _cited(features: Features, repository: Repository, at_home: bool) -> set[int]:
    names = {repository.full_name.lower(), *([""] if at_home else [])}
    citations = (citation.partition("#") for citation in features.cites)
    return {int(number) for name, _, number in citations if name in names}


def _originals(source: Source, cited: set[int], itself: int | None) -> Iterator[Link]:
    """A link for each of the best groups of duplicates, to its original."""
    matches = source.matches
    standings = _with_originals(source.look_up, {match.number for match in matches} | cited)
    known = cited | {_original(number, standings) for number in cited if number in standings}
    groups: dict[int, list[Match]] = {}
    for match in matches:
        if match.number in standings:
            groups.setdefault(_original(match.number, standings), []).append(match)
    groups.pop(itself or 0, None)
    scores = {n: _score(group, n, standings[n], itself) for n, group in groups.items()}
    for number in sorted(scores, key=lambda n: (-scores[n], -n))[:_LISTED]:
        group = groups[number]
        standing = standings[number]
        same = next((m for m in group if m.reason != "similar_text"), None)
        yield Link(
            source.repository,
            number,
            standing.title,
            standing.state,
            score=scores[number],
            shown=same is not None and number not in known,
            reason=(same or group[0]).reason,
            ending=standing.ending,
        )


def _score(group: Sequence[Match], number: int, standing: Standing, itself: int | None) -> float:
    alike = group[0].score
    if len(group) > 1:
        alike += (1 - alike) * _GROUP_SHARE * group[1].score
    score = (1 - _RECENT - _OPEN) * alike + _RECENT * _recency(number, itself)
    if standing.state == "open":
        score += _OPEN
    return round(
        score * _WORTH.get(standing.ending.kind if standing.ending else "", _USUAL_WORTH), 4
    )


def _recency(number: int, itself: int | None) -> float:
    """From 1 for a neighbour down to 0. Numbers stand in for dates, which a history may lack."""
    if itself is None:
        return 0.0
    return max(0.0, 1 - math.log1p(abs(itself - number) / _BURST) / math.log(_FORGOTTEN / _BURST))


def _with_originals(look_up: LookUp, numbers: set[int]) -> dict[int, Standing]:
    standings: dict[int, Standing] = {}
    for _ in range(_LONGEST_CHAIN):
        found = look_up(numbers)
        standings.update(found)
        targets = (s.ending.duplicate_of for s in found.values() if s.ending)
        numbers = {target for target in targets if target and target not in standings}
        if not numbers:
            break
    return standings


def _original(number: int, standings: Mapping[int, Standing]) -> int:
    """The end of a chain of duplicates, or the oldest issue of a chain that runs in a circle."""
    chain = [number]
    while (ending := standings[chain[-1]].ending) and (target := ending.duplicate_of):
        if target not in standings:
            break
        if target in chain:
            return min(chain[chain.index(target) :])
        chain.append(target)
    return chain[-1]
