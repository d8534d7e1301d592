"""From matching issues to the links that a comment may show."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tracetriage.model.issue import Ending, Repository
from tracetriage.model.link import Link, State
from tracetriage.similar.features import Features
from tracetriage.similar.scoring import Match

_LISTED = 5
_SHOWN = 3
_CONSIDERED = 20
_LONGEST_CHAIN = 8
_GROUP_SHARE = 0.1
"""How much a second matching member of a group of duplicates adds to the best one."""
_WORTH = {"fixed": 1.0, "answered": 1.0, "stale": 0.9, "not_planned": 0.93}
_USUAL_WORTH = 0.96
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
    links.sort(key=lambda link: (not link.shown, -link.score, -link.number))
    same = [link for link in links if link.shown]
    shown = same[:_SHOWN]
    still_open = next((link for link in same if link.state == "open"), None)
    if still_open and still_open not in shown:
        shown[-1] = still_open
    rest = sorted(
        (replace(link, shown=False) for link in links if link not in shown),
        key=lambda link: -link.score,
    )
    return tuple(sorted([*shown, *rest][:_LISTED], key=lambda link: -link.score))


def _cited(features: Features, repository: Repository, at_home: bool) -> set[int]:
    names = {repository.full_name.lower(), *([""] if at_home else [])}
    citations = (citation.partition("#") for citation in features.cites)
    return {int(number) for name, _, number in citations if name in names}


def _originals(source: Source, cited: set[int], itself: int | None) -> Iterator[Link]:
    """One link for each group of duplicates, to its original, scored by its best members."""
    matches = source.matches[:_CONSIDERED]
    standings = _with_originals(source.look_up, {match.number for match in matches} | cited)
    known = cited | {_original(number, standings) for number in cited if number in standings}
    groups: dict[int, list[Match]] = {}
    for match in matches:
        if match.number in standings:
            groups.setdefault(_original(match.number, standings), []).append(match)
    for number, (best, *others) in groups.items():
        if number == itself:
            continue
        standing = standings[number]
        score = best.score + (1 - best.score) * _GROUP_SHARE * (others[0].score if others else 0)
        worth = _WORTH.get(standing.ending.kind if standing.ending else "", _USUAL_WORTH)
        same = next((m for m in (best, *others) if m.reason != "similar_text"), None)
        yield Link(
            source.repository,
            number,
            standing.title,
            standing.state,
            score=round(score * worth, 4),
            shown=same is not None and number not in known,
            reason=(same or best).reason,
            ending=standing.ending,
        )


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
