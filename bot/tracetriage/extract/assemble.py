"""What the formats found, made into one list: refined, without overlaps, copies folded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tracetriage.extract.fingerprint import fingerprint, gist
from tracetriage.extract.format import MESSAGE_CHARS, Format, Raised, Refine
from tracetriage.extract.normalise import Repaired
from tracetriage.model.failure import Evidence, Failure

MAX_COPIES = 5000
"""How many failures one format may find in a report. The rest of a longer log repeats them."""
MAX_FAILURES = 200
"""How many different failures are kept."""


class _Found(NamedTuple):
    item: Failure | Raised
    failure: Failure
    format: str
    key: tuple[str, int]
    """Its format, and its place among what that found."""


def assemble(clean: Repaired, formats: Sequence[Format]) -> tuple[Failure, ...]:
    """The failures that `formats` find, in the order and with the offsets of the pasted text."""
    found = [
        _Found(item, item.failure if isinstance(item, Raised) else item, each.name, (each.name, i))
        for each in formats
        if each.scan
        for i, item in enumerate(islice(each.scan(clean.text), MAX_COPIES))
    ]
    if not found:
        return ()
    found.sort(key=lambda each: (each.failure.start, -each.failure.evidence))
    refiners = [each.refine for each in formats if each.refine]
    groups = _copies(list(_uncovered(found, clean.text, refiners)))[:MAX_FAILURES]
    place = {each.key: n for n, (_, group) in enumerate(groups) for each in group}
    failures = []
    for n, (digest, group) in enumerate(groups):
        first = group[0].failure
        causes = (
            place.get((each.format, each.failure.cause))
            for each in group
            if each.failure.cause is not None
        )
        cause = next((cause for cause in causes if cause not in (None, n)), None)
        start, end = clean.pasted_span(first.start, first.end)
        failures.append(
            replace(
                first,
                message=first.message[:MESSAGE_CHARS],
                frames=max((each.failure.frames for each in group), key=len),
                format=first.format or group[0].format,
                start=start,
                end=end,
                count=sum(each.failure.count for each in group if not each.failure.relays)
                or len(group),
                fingerprint=digest,
                cause=cause,
                ignored=all(each.failure.ignored for each in group),
                relays=cause is not None and all(each.failure.relays for each in group),
            )
        )
    return tuple(failures)


def _uncovered(found: Sequence[_Found], text: str, refiners: Sequence[Refine]) -> Iterator[_Found]:
    """The failures that do not start inside another format's, refined."""
    reach: dict[tuple[str, Evidence, bool], int] = {}
    for each in found:
        failure = each.failure
        # How a process ended is news even where an exception's message tells it.
        if any(
            end > failure.start and name != each.format and evidence >= failure.evidence
            for (name, evidence, whole), end in reach.items()
            if whole or failure.evidence > Evidence.EXIT
        ):
            continue
        end, whole = failure.end, True
        if isinstance(each.item, Raised):
            for refine in refiners:
                failure = refine(failure, text, each.item.message_start, each.item.stop) or failure
            whole = failure is not each.failure
            end = max(failure.end, each.item.headline_end) if whole else each.item.headline_end
        key = each.format, failure.evidence, whole
        reach[key] = max(reach.get(key, 0), end)
        yield each if failure is each.failure else each._replace(failure=failure)


def _copies(found: Sequence[_Found]) -> list[tuple[str, list[_Found]]]:
    """Groups of copies, with their fingerprint. A line that quotes a fuller report is left out."""
    groups: dict[str, list[_Found]] = {}
    for each in found:
        groups.setdefault(fingerprint(each.failure), []).append(each)
    full: dict[str, list[str]] = {}
    for digest, group in list(groups.items())[: 2 * MAX_FAILURES]:
        best = max(each.failure.evidence for each in group)
        groups[digest] = [each for each in group if each.failure.evidence == best]
        if best == Evidence.TRACE:
            full.setdefault(group[0].failure.short_type, []).append(gist(group[0].failure.message))

    def is_quotation(failure: Failure) -> bool:
        if failure.evidence != Evidence.LINE or failure.short_type not in full:
            return False
        said = gist(failure.message)
        return any(
            said.startswith(other) or other.startswith(said)
            for other in full[failure.short_type]
            if other
        )

    kept = [
        item
        for item in islice(groups.items(), 2 * MAX_FAILURES)
        if not is_quotation(item[1][0].failure)
    ]
    return sorted(kept, key=lambda item: item[1][0].failure.start)
