"""Valgrind's reports of a bad access, and of the signal that ended the program."""

import re
from collections.abc import Iterator

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native.machinery import meaningful
from tracetriage.extract.formats.native.symbols import function_name
from tracetriage.extract.formats.scanning import matches
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

# ==4021== Invalid read of size 8
_ACCESS = pattern(
    r"(?P<said>Invalid (?:(?:read|write) of size \d{1,3}|free\(\)[ /\w\[\]()]{0,40}[\])]))"
)
# ==4021== Process terminating with default action of signal 11 (SIGSEGV)
_SIGNAL = pattern(
    r"Process terminating with default action of "
    r"(?P<said>signal \d++ \((?P<signal>SIG(?:SEGV|ABRT|ILL|BUS|FPE))\))"
)
# ==4021==    at 0x53B78C0: tides::Pool::stop() (pool.cc:79)
# ==4021==    by 0x53C1C57: ??? (in /lib/libtides.so)
_FRAME = pattern(
    r"""(?x) (?P<word>at|by)\ 0x[0-9A-F]++:\ (?P<symbol>(?:(?!==\d|\ by\ 0x).){1,3000}?)
    (?: \ \((?:in\ [^)\n]{1,400}|(?P<file>[^\s():]{1,200}):(?P<line>\d{1,7}))\)
      | (?=\ *+(?:\n|==\d|by\ 0x|\Z)) )"""
)
_FRAME_START = pattern(r"\b(?:at|by) 0x[0-9A-F]++: ")
_BETWEEN_FRAMES = 400
_MAX_FRAMES = 200


def scan(text: str) -> Iterator[Failure]:
    """The fatal signal, or else the first bad access. Programs survive many of those."""
    for heading in (_SIGNAL, _ACCESS):
        for match in matches(text, heading):
            if failure := _failure(text, match):
                yield failure
                return


def _failure(text: str, heading: re.Match[str]) -> Failure | None:
    frames: list[Frame] = []
    end = heading.end()
    while len(frames) < _MAX_FRAMES:
        mark = _FRAME_START.search(text, end, end + _BETWEEN_FRAMES)
        frame = mark and _FRAME.match(text, mark.start())
        # The next "at" opens the stack of where the memory was allocated or freed.
        if not frame or frame["word"] != ("by" if frames else "at"):
            break
        line = int(frame["line"]) if frame["line"] else None
        frames.append(Frame(function_name(frame["symbol"]), frame["file"], line, native=True))
        end = frame.end()
    if not frames:
        return None
    if signal := heading.groupdict().get("signal"):
        kept = meaningful(frames)
    else:  # A bad access counts even in code that is reporting another failure.
        kept = tuple(frame for frame in reversed(frames) if frame.function)
    return Failure(signal or "Valgrind", heading["said"], kept, start=heading.start(), end=end)


FORMAT = Format(
    "valgrind",
    ("Invalid read of", "Invalid write of", "Invalid free()", "Process terminating with"),
    scan,
)
