"""A repository's component labels, from where in its code a failure happened."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from tracetriage.judge.ownership import own_path, owner
from tracetriage.judge.projects import Project
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure

MIN_ISSUES = 3
MIN_SHARE = 0.6
NAMESAKE_MIN_ISSUES = 2
MAX_DEPTH = 5

# Labels for an issue's kind, state, priority or version, which say nothing of whose it is.
_NOT_A_COMPONENT = pattern(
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


def component_labels(labels: Iterable[str]) -> list[str]:
    """Those that could name a part of the project."""
    return [label for label in labels if not _NOT_A_COMPONENT.search(label)]


def suggest(past: Iterable[tuple[Failure, Sequence[str]]], project: Project) -> list[Suggestion]:
    """Places whose failures mostly got one label, and far more often than other failures did."""
    overall: Counter[str] = Counter()
    by_place: defaultdict[str, list[list[str]]] = defaultdict(list)
    total = 0
    for failure, all_labels in past:
        labels = component_labels(all_labels)
        total += 1
        overall.update(labels)
        for place in set(_places(failure, project)):
            by_place[place].append(labels)
    chosen: list[Suggestion] = []
    for place, issues in sorted(by_place.items()):
        for label, count in Counter(chain(*issues)).most_common():
            # The added 1 keeps three lucky issues from counting as much as thirty.
            share = count / (len(issues) + 1)
            is_usual = count >= MIN_ISSUES and share >= max(MIN_SHARE, 2 * overall[label] / total)
            if is_usual or _is_namesake(place, label, count, issues):
                if not any(s.label == label and _steps(s.place) in _steps(place) for s in chosen):
                    chosen.append(Suggestion(place, label, count, len(issues)))
                break
    return chosen


def _is_namesake(place: str, label: str, count: int, issues: list[list[str]]) -> bool:
    """A place that is named like its label needs less: `spec_decode`, "speculative-decoding".

    Issues that were given no component at all then do not count against it, and one is
    enough where the name holds the label as a whole word.
    """
    subject = re.sub(r"^(?:[A-Z]-|\w+[:/]\s*)", "", label).lower()
    words = re.findall(r"[a-z0-9]+", re.split(r"/|::", place)[-1].lower())
    is_alike = any(word[:4] == subject[:4].strip(" -_.") for word in words)
    is_named = subject in words or (is_alike and count >= NAMESAKE_MIN_ISSUES)
    return is_named and 2 * count > sum(map(bool, issues))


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
        for depth in range(
            2 if steps[:1] == [project.code[0]] else 1, min(len(steps), MAX_DEPTH) + 1
        ):
            yield separator.join(steps[:depth])
