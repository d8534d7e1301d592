"""Undo what happened to a trace between the terminal and the issue."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from tracetriage.extract.normalise import characters, escapes, layout, prefixes, wraps
from tracetriage.extract.normalise.text import Text

# From the damage done last (by the browser and markdown) to that done first (by the logger).
_REPAIRS = (
    characters.line_breaks,
    characters.entities,
    escapes.unescape,
    characters.line_breaks,
    characters.colours,
    characters.markup,
    characters.wide_forms,
    layout.unquote,
    layout.single_space,
    wraps.unwrap,
    layout.unpad,
    layout.unfuse,
    prefixes.strip,
)

# Repairs hold an object or two a line, so a long text is repaired in blocks to bound memory.
_BLOCK = 1 << 20


class Repaired:
    """A text with its damage undone, and the way back to what was pasted."""

    def __init__(self, pasted: str) -> None:
        blocks = list(_blocks(pasted))
        self._blocks = [_repaired(block) for block in blocks]
        self._origins = [0, *accumulate(map(len, blocks))]
        self._starts = [0, *accumulate(len(block.text) for block in self._blocks[:-1])]
        self.text = "".join(block.text for block in self._blocks)

    def pasted_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the pasted text."""
        first = self._pasted(start)
        last = self._pasted(end - 1) + 1 if end > start else first
        return first, max(first, min(last, self._origins[-1]))

    def _pasted(self, offset: int) -> int:
        i = bisect_right(self._starts, offset) - 1
        return self._origins[i] + self._blocks[i].pasted(offset - self._starts[i])


def _blocks(text: str) -> Iterator[str]:
    at = 0
    while len(text) - at > _BLOCK:
        end = text.rfind("\n", at + _BLOCK // 2, at + _BLOCK) + 1 or at + _BLOCK
        yield text[at:end]
        at = end
    yield text[at:]


def _repaired(block: str) -> Text:
    text = Text(block)
    for repair in _REPAIRS:
        text = repair(text)
    return text
