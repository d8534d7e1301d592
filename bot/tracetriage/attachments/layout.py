"""From the boxes of text that OCR finds to the lines that the program printed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from tracetriage.extract.normalise.landmarks import LANDMARK

_NARROWEST_TERMINAL = 40
# The engine takes the underscores and descenders of the line above for accents.
_MARKED_LETTER = re.compile("[āēīōūȳḡĀĒĪŌŪȧėȯżġċṁṅṗṙṡṫ]")
_MARKED_SPACE = re.compile("(?<=[a-z])[~¯](?=[a-z])")
_FRAME_END = re.compile(r", in \S+\Z")
_ADDRESS = re.compile(r"\b[0Oo]x[0-9a-flIiOo]{6,16}(?=p?\b)")
_HEXADECIMAL = str.maketrans("lIiOo", "11100")
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class Piece:
    """A run of text and its box, in pixels."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> float:
        """Halfway between its top and bottom."""
        return (self.top + self.bottom) / 2


def lay_out(pieces: Iterable[Piece]) -> str:
    """The text, with its blank lines, and with the lines that the window wrapped made whole."""
    rows = _rows(pieces)
    text = "".join(row.text + gap for row, gap in zip(rows, _gaps(rows), strict=False))
    text = _ADDRESS.sub(lambda address: address[0].translate(_HEXADECIMAL), text)
    text = _MARKED_SPACE.sub(" ", text)
    return _MARKED_LETTER.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)


def _rows(pieces: Iterable[Piece]) -> list[Piece]:
    """The engine splits a line at wide gaps, so pieces that stand side by side are joined."""
    rows: list[list[Piece]] = []
    for piece in sorted((each for each in pieces if each.text), key=lambda each: each.middle):
        if rows and _beside(rows[-1][0], piece):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [_joined(sorted(row, key=lambda piece: piece.left)) for row in rows]


def _beside(one: Piece, other: Piece) -> bool:
    height = min(one.bottom - one.top, other.bottom - other.top)
    return abs(one.middle - other.middle) < height / 2


def _joined(row: Sequence[Piece]) -> Piece:
    text = " ".join(piece.text for piece in row)
    return Piece(text, row[0].left, row[0].top, row[-1].right, row[0].bottom)


def _gaps(rows: Sequence[Piece]) -> list[str]:
    """What stands after each row."""
    if len(rows) < 2:
        return [""]
    pitch = median(below.middle - row.middle for row, below in pairwise(rows))
    pitch = min(pitch, 1.5 * median(row.bottom - row.top for row in rows))
    cell = median((row.right - row.left) / len(row.text) for row in rows)
    margin, edge = min(row.left for row in rows), max(row.right for row in rows)
    # A space at the wrap leaves its cell empty, on one side or the other.
    slack = 1.6 * cell
    full = [row for row in rows if edge - row.right < slack]
    # One line is always the longest, but two different ones seldom end together by chance.
    wraps = len({_DIGITS.sub("", row.text) for row in full}) > 1

    def gap(row: Piece, below: Piece) -> str:
        if below.middle - row.middle > 1.6 * pitch:
            return "\n\n"
        reaches = edge - row.right < slack and edge - margin >= _NARROWEST_TERMINAL * cell
        goes_on = below.left - margin < slack and (wraps or below.text[0].islower())
        if not reaches or not goes_on or _are_apart(row.text, below.text):
            return "\n"
        return " " if max(edge - row.right, below.left - margin) > 0.7 * cell else ""

    return [*(gap(row, below) for row, below in pairwise(rows)), ""]


def _are_apart(line: str, following: str) -> bool:
    """Whether the words show two lines, of which the first merely ends in the last column."""
    if _DIGITS.sub("", line)[:8] == _DIGITS.sub("", following)[:8]:
        return True
    if _FRAME_END.search(line) and not following.isidentifier():
        return True
    # The rest of a dotted name may look like an error line.
    return not following[0].islower() and line[-1] != "." and bool(LANDMARK.match(following))
