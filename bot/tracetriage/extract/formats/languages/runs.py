"""For languages that print the error first and then its frames, from the innermost."""

import re
from collections.abc import Iterator
from itertools import islice

_MAX_FRAMES = 200_000


def runs(
    frame: re.Pattern[str], text: str, breaks: re.Pattern[str]
) -> Iterator[list[re.Match[str]]]:
    """The frames of each stack, which ends at a long gap, or where `breaks` finds an error."""
    run: list[re.Match[str]] = []
    for match in islice(frame.finditer(text), _MAX_FRAMES):
        if run:
            start, end = run[-1].end(), match.start()
            if end - start > 400 or (end - start > 8 and breaks.search(text, start, end)):
                yield run
                run = []
        run.append(match)
    if run:
        yield run


def head_above(head: re.Pattern[str], text: str, floor: int, at: int) -> re.Match[str] | None:
    """The error that the frames at `at` belong to: the first one on the nearest line with any."""
    found = None
    for match in head.finditer(text, max(floor, at - 3000), at):
        # In flattened text, one that is far from the last is a new line's.
        if (
            not found
            or match.start() - found.end() > 400
            or "\n" in text[found.start() : match.start()]
        ):
            found = match
    return found
