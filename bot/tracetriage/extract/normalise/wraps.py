"""Lines that a terminal broke at its last column."""

from collections import Counter
from collections.abc import Iterator

from tracetriage.extract.normalise.landmarks import LANDMARK
from tracetriage.extract.normalise.text import Text
from tracetriage.lazy import pattern

_NARROWEST, _WIDEST = 40, 320
_USUAL_WIDTHS = (80, 100, 120, 132)
_CANDIDATES = 4
_MOST_SAMPLES = 200

_DOUBLE_WIDTH = pattern(r"[\u2e80-\ua4cf\uac00-\ud7a3]")
_DIGITS = pattern(r"\d+")
_DRAWING = pattern(r"(?:[|│╮╯┐┘+]|[-=_*~^#─]{4}|_ _ _ ?)\Z")
_WHOLE_FRAME = pattern(r'", line \d+(?:, column \d+)?(?:, in [\w<>.]*| in \w+|, in)?\s*\Z')
_OPEN_FRAME = pattern(r'File "[^"]*(?:"(?:,(?: (?:l(?:i(?:ne? ?)?)?)?)?)?|", line \d+, ?i?)?\Z')
_LOG_LINE = pattern(r"\[?\d{4}-\d\d-\d\d[ T]\d|[IWEF]\d{4} \d\d:|\[rank\d")
_MID_WORD = pattern(r"[a-z_./](?<!Error)\n[a-z_./]|\w\n [a-z(]")


def unwrap(text: Text) -> Text:
    """Finds the column from the lines that end exactly there, and joins them to the next."""
    lines = text.text.split("\n")
    lengths = list(map(len, lines))
    width = _width(lines, lengths)
    if not text.text.isascii() and _DOUBLE_WIDTH.search(text.text):
        # Terminals count columns, where programs that wrap count characters.
        columns = [len(line) if line.isascii() else _columns(line) for line in lines]
        other = _width(lines, columns)
        if other and columns.count(other) >= lengths.count(width or -1):
            width, lengths = other, columns
    return text if width is None else text.edited(_joins(text, lines, lengths, width))


def _columns(line: str) -> int:
    return len(line) + len(_DOUBLE_WIDTH.findall(line, 0, _WIDEST))


def _width(lines: list[str], lengths: list[int]) -> int | None:
    counts = Counter(lengths)
    widths = sorted([width for width in counts if _NARROWEST <= width <= _WIDEST])
    repeated = [width for width in widths if counts[width] > 1 or width in _USUAL_WIDTHS]
    commonest = sorted(repeated, key=counts.__getitem__)[-_CANDIDATES:]
    for width in sorted({*commonest, *widths[-3:]}, reverse=True):
        first, count = lengths.index(width), counts[width]
        if count == 1 and width not in _USUAL_WIDTHS and 'File "' not in lines[first]:
            continue
        # A wrapped paste has no longer lines, but for prose between its parts.
        full, longer = [], 0
        for i in range(max(first - 1, 0), len(lines)):
            if lengths[i] == width:
                full.append(i)
            longer += lengths[i] > width
            if longer > count // 4 or (len(full) == count and i > full[-1] + 1):
                break
        if longer <= count // 4 and _are_wrapped(lines, full[:_MOST_SAMPLES], width):
            return width
    return None


def _are_wrapped(lines: list[str], full: list[int], width: int) -> bool:
    """Whether these lines of equal length are so by more than chance."""
    shapes = set()
    # A log repeats its lines, and each different one is evidence only once.
    for line, following in {lines[i]: lines[i + 1] for i in full if i + 1 < len(lines)}.items():
        if following[:2] in ("", "  ") or line.endswith("  ") or not _continues(line, following):
            continue
        if _OPEN_FRAME.search(line):
            return True
        if _WHOLE_FRAME.search(line):
            if line[:1] == " " and following[:1] != " ":
                return True
        else:
            if width in _USUAL_WIDTHS and _MID_WORD.search(f"{line[-5:]}\n{following[:2]}"):
                return True
            shapes.add(_DIGITS.sub("", line))
    # Lines that are padded to the same width show that it is the terminal's.
    return len(shapes) + any(lines[i].endswith("   ") for i in full) >= 2


def _continues(line: str, following: str) -> bool:
    """Whether `following` may be the rest of `line`."""
    if not following.strip() or _DRAWING.search(line[-6:]) or _LOG_LINE.match(following):
        return False
    alike = line[:1] == following[:1] or following[:1].isdigit()
    if alike and _shape(line) == _shape(following) != " " * 8:
        return False
    # What looks like an error line may be the end of a long dotted name.
    return not LANDMARK.match(following.lstrip()) or " " not in line.strip()


def _shape(line: str) -> str:
    return _DIGITS.sub("0", line[:24])[:8]


def _joins(
    text: Text, lines: list[str], lengths: list[int], width: int
) -> Iterator[tuple[int, int, str]]:
    full = [line for line, size in zip(lines, lengths, strict=True) if size == width]
    padded = sum(line.endswith("   ") for line in full) > len(full) // 5
    # Copying may drop a space that fell in the last column, and then no full line ends in one.
    trimmed = len(full) > 2 and not any(line.endswith(" ") for line in full)
    for i, (at, line) in enumerate(text.lines()):
        end, following = at + len(line), lines[i + 1] if i + 1 < len(lines) else ""
        if lengths[i] == width and padded and line.endswith("  "):
            yield at + len(line.rstrip()), end, ""
        elif lengths[i] == width and _continues(line, following):
            if not (_WHOLE_FRAME.search(line) and following.startswith("  ")):
                yield end, end + 1, ""
        elif lengths[i] == width - 1 and trimmed and _continues(line, following):
            is_open = following[0] != " " and not line.endswith((".", ":"))
            yield end, end + 1, " " if is_open else "\n"
