"""Things that programs print at the start of a line.

They are all that the normalisers know of traces: whatever stands before a landmark on its line was
put there by something else, and a line break just before one is real.
"""

import re
from collections.abc import Iterator

from tracetriage.extract.literals import holds, watch
from tracetriage.lazy import pattern

# Each starts with a literal and is searched for alone, which is far faster than one alternation.
# Beside it stand literals, one of which it needs.
_FRAMES = {
    r"""File "[^"\n]{1,400}+", line \d""": ('", line ',),
    r"at (?<![\w.]at )(?:[\w$/]++\.[\w$.<>/]++ ?\(|(?:new|async) \w)": (
        *(".java:", ".kt:", ".scala:", "(Native M", "(Unknown S", "js:", ".ts:", "(node:"),
        *("at System.", "at Microsoft.", ".cs:"),
    ),
    r"frame #\d++: ": ("frame #",),
    r"@ ++0x[0-9a-f]{4}": ("@ 0x", "@  "),
    r"#\d++ ++0x[0-9a-f]{4}": ("#0 ", "#1 "),
    r"-(?<!--)-*+> \d++ ": ("--> ",),
    r"what\(\):": ("what():",),
    r"goroutine \d++ \[": ("goroutine ",),
    r"\[bt\] \(\d": ("[bt] (",),
    r"C\+\+ (?:Traceback|Call Stacks) \(|Error Message Summary:": ("C++ Traceb", "C++ Call St"),
    r"TraceBack \(most": ("TraceBack (",),
    r"stack backtrace:": ("stack backtrace:",),
    r"CMake Error ": ("CMake Error ",),
    r"The conflict is caused by:": ("The conflict is",),
    r"Undefined symbols for ": ("Undefined symbols for",),
    r"Program received signal ": ("Program received",),
    r"\*\*\* Begin stack trace": ("Begin stack trace",),
    r"E(?<!\wE) {3,}+[\w.]+(?:Error|Exception):": ("E   ",),
    r"│ (?:[/~]|[A-Z]:\\)": ("│ ",),
}
_OPENINGS = (
    r"Traceback \(most",
    r"During handling of",
    r"The above exception",
    r"terminate called",
    r"Fatal Python error",
    r"thread '[^'\n]{1,80}' panicked",
    r"Caused by: ",
    r"[A-Za-z_][\w.]{0,150}(?:Error|Exception|NotMet)(?::|$)",
    r"```",
)
_EACH_FRAME = tuple((pattern(source), watch(*signs)) for source, signs in _FRAMES.items())

FRAME = pattern("|".join(_FRAMES))
LANDMARK = pattern("|".join((*_FRAMES, *_OPENINGS)))


def frames(text: str) -> Iterator[int]:
    """The offset of each thing that looks like the start of a frame, in no particular order."""
    for each, signs in _EACH_FRAME:
        if holds(text, signs):
            yield from map(re.Match.start, each.finditer(text))


def has_frame(text: str, start: int, end: int) -> bool:
    """Whether a frame starts in `text[start:end]`."""
    return any(holds(text, signs) and each.search(text, start, end) for each, signs in _EACH_FRAME)
