"""A repository's component labels, from where in its code a failure happened."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tracetriage.judge.ownership import own_path, owner
from tracetriage.judge.projects import Project
from tracetriage.model.failure import Failure

MIN_ISSUES = 3
MIN_SHARE = 0.6
MAX_DEPTH = 5

# Labels for an issue's kind, state, priority or version, which say nothing of whose it is.
_NOT_A_COMPONENT = re.compile(
    r"""(?xi)
    \b(?: bug | stale | unstale | triaged? | duplicate | question | invalid | wontfix | help | usage
        | good\ first | enhancement | feature | priority | waiting | awaiting | needs? | regression
        | installation | misc | skipped | flaky )\b
    | ^(?: stat | status | type | subtype | kind | [CEIP] )[:/-] | ^P\d$ | \d\.\d
    """
)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Of `issues` past failures in `place`, `labelled` were given `label`."""

    place: str
    label: str
    labelled: int
    issues: int


def components(failure: Failure, places: Mapping[str, str], project: Project) -> tuple[str, ...]:
    """The label of the innermost frame that the map covers; of its longest entry, if several do."""
    keys = sorted(((_steps(key.rstrip("*")), label) for key, label in places.items()), reverse=True)
    for frame in reversed(failure.frames if keys else ()):
        if owner(frame, project) == "own" or not (frame.file or "").count("-packages"):
            where = _steps(frame.file or "") + _steps(frame.function or "")
            if found := [(len(key), label) for key, label in keys if key in where]:
                return (max(found)[1],)
    return ()


def suggest(past: Iterable[tuple[Failure, Sequence[str]]], project: Project) -> list[Suggestion]:
    """Places whose failures mostly got one label, and far more often than other failures did."""
    issues: Counter[str] = Counter()
    overall: Counter[str] = Counter()
    labelled: defaultdict[str, Counter[str]] = defaultdict(Counter)
    total = 0
    for failure, all_labels in past:
        labels = [label for label in all_labels if not _NOT_A_COMPONENT.search(label)]
        total += 1
        overall.update(labels)
        for place in set(_places(failure, project)):
            issues[place] += 1
            labelled[place].update(labels)
    chosen: dict[str, Suggestion] = {}
    for place in sorted(labelled):
        for label, count in labelled[place].most_common(1):
            # The added 1 keeps three lucky issues from counting as much as thirty.
            share = count / (issues[place] + 1)
            if count < MIN_ISSUES or share < max(MIN_SHARE, 2 * overall[label] / total):
                continue
            if not any(s.label == label and _steps(p) in _steps(place) for p, s in chosen.items()):
                chosen[place] = Suggestion(place, label, count, issues[place])
    return list(chosen.values())


def _steps(name: str) -> str:
    """A path or a namespace as /a/b/, so that one holds another only at a boundary."""
    return "/" + "/".join(re.findall(r"[\w-]+", name)) + "/"


def _places(failure: Failure, project: Project) -> Iterator[str]:
    """The folders, files and namespaces of the repository's own frames."""
    for frame in failure.frames:
        if path := own_path(frame, project):
            separator, steps = "/", path.split("/")
        elif owner(frame, project) == "own":
            name = re.split(r"[<(]", frame.function or "")[0]
            separator = "::" if "::" in name else "."
            steps = name.split(separator)[:-1]
        else:
            continue
        for depth in range(2, min(len(steps), MAX_DEPTH) + 1):
            yield separator.join(steps[:depth])
