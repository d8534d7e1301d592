"""Traces that several ranks printed at once, told apart by their prefixes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tracetriage.extract.normalise.landmarks import FRAME, LANDMARK
from tracetriage.extract.normalise.text import Piece
from tracetriage.lazy import pattern

# A trace has ended after this many of its own lines with no frame, or this many of other streams.
_LONGEST_MESSAGE = 30
_LONGEST_PAUSE = 400

_CLOCK = pattern(r"\d\d?:\d\d:\d\d(?:[.,:]\d++)?|(?<![\d.])\d++\.\d++(?!\.)")


class Line(NamedTuple):
    """A line, split after its prefix."""

    at: int
    """The offset of `rest`."""
    prefix: str
    rest: str


def untangled(lines: Sequence[Line]) -> Iterator[Piece]:
    """The lines without prefixes. Each trace is whole at the place where it began."""
    streams = _streams(lines)
    following: list[int | None] = [None] * len(lines)
    latest: dict[str, int] = {}
    for i, stream in enumerate(streams):
        if stream in latest:
            following[latest[stream]] = i
        latest[stream] = i
    done = bytearray(len(lines))
    for i, line in enumerate(lines):
        if done[i]:
            continue
        opens = len(latest) > 1 and line.prefix and LANDMARK.match(line.rest.lstrip(" \t|+"))
        last = i
        for last in _trace(lines, following, i) if opens else (i,):
            done[last] = True
            yield lines[last].at, lines[last].rest + "\n"
        # Without its prefix, another stream's next line would read as more of the message.
        if opens and last + 1 < len(lines) and streams[last + 1] != streams[last]:
            yield lines[last].at + len(lines[last].rest), "\n\n"


def _streams(lines: Sequence[Line]) -> list[str]:
    """For each line, who printed it: its prefix without clocks and counters."""
    words = {line.prefix: _CLOCK.sub("", line.prefix).split() for line in lines}
    uses = Counter(word for line in lines for word in words[line.prefix])
    names = {key: " ".join(word for word in words[key] if uses[word] > 1) for key in words}
    streams, stream = [], ""
    for line in lines:
        # A logger marks only the first line of a record.
        stream = names[line.prefix] if line.prefix else stream
        streams.append(stream)
    return streams


def _trace(lines: Sequence[Line], following: Sequence[int | None], i: int) -> Iterator[int]:
    quiet = 0
    while True:
        yield i
        quiet = 0 if FRAME.match(lines[i].rest.lstrip(" \t|")) else quiet + 1
        after = following[i]
        if after is None or after - i > _LONGEST_PAUSE or quiet > _LONGEST_MESSAGE:
            return
        i = after
