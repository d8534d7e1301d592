"""What loggers, launchers and CI put before every line, and the streams that it tells apart."""

import re
from collections import Counter
from functools import lru_cache

from tracetriage.extract.literals import holds, watch
from tracetriage.extract.normalise import landmarks
from tracetriage.extract.normalise.streams import Line, untangled
from tracetriage.extract.normalise.text import Text
from tracetriage.lazy import pattern

_LONGEST = 240
_MOST_SHAPES = 12
_MOST_SAMPLES = 2000
_FEWEST_LINES = 3

# Most prefixes are learned from what precedes a frame. These few wrap whatever another program
# prints, so they are also known in logs with no frames, such as a compiler's.
_CARRIER = r"""(?x:
      \d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[.\d]*+(?:Z|[-+]\d\d:?\d\d)(?:\ std(?:out|err)\ [FP])?(?=\s|$)
    | \[(?:rank|default)\d++\]:
    | \([\w.-]++(?:\ [\w.-]++)?\ pid=\d++(?:,\ ip=[\d.]++)?\) | \(pid=\d++(?:,\ ip=[\d.]++)?\)
    | \#\d++\ \d++\.\d++(?=\s|$)
    | [A-Za-z][\w.-]*+(?:(?<=[-_]\d)|(?<=[-_]\d\d))\ ++\|
    | \[\d++,\d++\]<std(?:out|err)>:
    | [A-Z][a-z]{2}\ ++\d++\ \d\d:\d\d:\d\d\ [\w.-]++\ [\w.@-]++\[\d++\]:
)"""
_CARRIED_LINE = pattern(rf"\n{_CARRIER}")
_CARRIERS = pattern(rf"(?:{_CARRIER} ?)++")
_CARRIER_SIGNS = watch(
    *(f"{digit}{after}" for digit in range(10) for after in ("Z ", "]:", " |", "  |")),
    *(":00 ", "pid=", "]<std", "   |", *(f"\n#{digit}" for digit in range(1, 10))),
)
_FIELD = pattern(
    r"""(?x)
    (?P<number>\d++) | (?P<space>\s++)
    | \b(?P<level>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL)\b
    | (?P<other>[^\W\d]++|.)
    """
)
_GENERAL = {"number": r"\d++", "space": r"[ \t]++", "level": r"[A-Z]{4,8}+"}
_NUMBER = pattern(r"\d+")
# The start of a source line, of a listing's row or of an error line is part of the trace.
_PART_OF_TRACE = pattern(
    r"(?:^E|^\d+|^[-=*]+|^Called|Error:?|Exception:?|[(\"'=,]|^\w[\w.]*\(.*\))\Z"
)


def strip(text: Text) -> Text:
    """Prefixes go, and the lines of traces that were printed at the same time are put together."""
    shapes = _learned(text.text)
    if not shapes and not (holds(text.text, _CARRIER_SIGNS) and _CARRIED_LINE.search(text.text)):
        return text
    learned = _matcher(tuple(shapes))
    lines = []
    for at, line in text.lines():
        match = learned.match(line) or _CARRIERS.match(line)
        size = match.end() if match else 0
        lines.append(Line(at + size, line[:size], line[size:]))
    return text.rebuilt(untangled(lines))


def _learned(text: str) -> list[str]:
    """Patterns for what stands before frames and recurs, the longest first."""
    first: dict[int, int] = {}
    for at in landmarks.frames(text):
        if text[at - 3 : at] == "\n  ":
            continue
        start = text.rfind("\n", max(at - _LONGEST, 0), at) + 1
        if (start or at < _LONGEST) and at < first.get(start, at + 1):
            first[start] = at
    samples = [sample for start, at in first.items() if (sample := text[start:at].strip())]
    if not samples:
        return []
    counts = Counter(_NUMBER.sub("0", sample) for sample in samples[:_MOST_SAMPLES])
    shapes = []
    for sample, frames in counts.most_common(_MOST_SHAPES):
        if _PART_OF_TRACE.search(sample) and not (sample == "0" and frames >= _FEWEST_LINES):
            continue
        # Compiling is slow, and most samples are prose or code that occurs once.
        if text.count(max(_NUMBER.split(sample), key=len)) < _FEWEST_LINES - 1:
            continue
        shape = "".join(
            _GENERAL.get(field.lastgroup or "", re.escape(field[0]))
            for field in _FIELD.finditer(sample)
        )
        shape += r"(?=\s|$)" if sample[-1].isalnum() else ""
        if not landmarks.LANDMARK.search(sample) and _recurs(shape, sample, text):
            shapes.append((len(sample), shape))
    return [shape for _, shape in sorted(shapes, reverse=True)]


def _recurs(shape: str, sample: str, text: str) -> bool:
    lines = len(re.findall(rf"\n[ \t]*+{shape}", "\n" + text))
    return lines >= _FEWEST_LINES - (len(sample) > 8 and "0" in sample)


@lru_cache(maxsize=64)
def _matcher(shapes: tuple[str, ...]) -> re.Pattern[str]:
    # The carriers are apart, as they take far longer to compile than any learned shape.
    return re.compile("|".join(rf"[ \t]*+{shape} ?" for shape in shapes) or "(?!)")
