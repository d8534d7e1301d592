"""Things that programs print at the start of a line.

They are all that the normalisers know of traces: whatever stands before a landmark on its line was
put there by something else, and a line break just before one is real.
"""

from collections.abc import Iterator

from tracetriage.extract.format import pattern

# Each starts with a literal and is searched for alone, which is far faster than one alternation.
_FRAMES = (
    r"""File "[^"\n]{1,400}", line \d""",
    r"at (?<![\w.]at )(?:[\w$/]++\.[\w$.<>/]++ ?\(|(?:new|async) \w)",
    r"frame #\d+: ",
    r"@ ++0x[0-9a-f]{4}",
    r"#\d++ ++0x[0-9a-f]{4}",
    r"-(?<!--)-*+> \d++ ",
    r"what\(\):",
    r"goroutine \d+ \[",
    r"E(?<!\SE) {3,}+[\w.]+(?:Error|Exception):",
    r"│ (?:[/~]|[A-Z]:\\)",
)
_OPENINGS = (
    r"Traceback \(most",
    r"During handling of",
    r"The above exception",
    r"terminate called",
    r"Caused by: ",
    r"[A-Za-z_][\w.]{0,150}(?:Error|Exception|NotMet)(?::|$)",
    r"```",
)
_EACH_FRAME = tuple(pattern(source) for source in _FRAMES)

FRAME = pattern("|".join(_FRAMES))
LANDMARK = pattern("|".join((*_FRAMES, *_OPENINGS)))


def frames(text: str) -> Iterator[int]:
    """The offset of each thing that looks like the start of a frame, in no particular order."""
    for each in _EACH_FRAME:
        for match in each.finditer(text):
            yield match.start()
