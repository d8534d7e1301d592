"""What the formats found, made into one list: refined, without overlaps, copies folded."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from tracetriage.extract.fingerprint import fingerprint
from tracetriage.extract.format import MESSAGE_CHARS, Format
from tracetriage.model.failure import Failure

MAX_COPIES = 5000
MAX_FAILURES = 200


def assemble(text: str, formats: Sequence[Format]) -> list[Failure]:
    """The failures that `formats` find in `text`, in order of first appearance."""
    found: list[Failure] = []
    for each in formats:
        base = len(found)
        for failure in islice(each.scan(text) if each.scan else (), MAX_COPIES):
            cause = None if failure.cause is None else failure.cause + base
            failure = replace(failure, format=failure.format or each.name, cause=cause)
            found.append(_refined(failure, text, formats) if each.refinable else failure)
    return _folded(found, _uncovered(found))


def _refined(failure: Failure, text: str, formats: Sequence[Format]) -> Failure:
    start = text.rfind(failure.type, failure.start, failure.end) + len(failure.type) + 1
    stop = text.find("Traceback (most recent call last):\n  File", start, start + 100_000)
    stop = min(len(text), start + 100_000) if stop < 0 else stop
    for each in formats:
        if each.refine:
            failure = each.refine(failure, text, start, stop) or failure
    return failure


def _uncovered(found: Sequence[Failure]) -> list[int]:
    """The indices of the failures that do not start inside another format's, in text order."""
    kept: list[int] = []
    reach: dict[tuple[str, int], int] = {}
    for i in sorted(range(len(found)), key=lambda i: (found[i].start, -found[i].evidence)):
        failure = found[i]
        if not any(
            end > failure.start and name != failure.format and evidence >= failure.evidence
            for (name, evidence), end in reach.items()
        ):
            kept.append(i)
            key = failure.format, failure.evidence
            reach[key] = max(reach.get(key, 0), failure.end)
    return kept


def _folded(found: Sequence[Failure], kept: Sequence[int]) -> list[Failure]:
    copies: dict[str, list[int]] = {}
    for i in kept:
        copies.setdefault(fingerprint(found[i]), []).append(i)
    groups = list(copies.items())[:MAX_FAILURES]
    place = {i: n for n, (_, group) in enumerate(groups) for i in group}
    folded = []
    for n, (digest, group) in enumerate(groups):
        first = found[group[0]]
        cause = None if first.cause is None else place.get(first.cause)
        folded.append(
            replace(
                first,
                message=first.message[:MESSAGE_CHARS],
                count=sum(found[i].count for i in group),
                fingerprint=digest,
                cause=None if cause == n else cause,
            )
        )
    return folded
