"""A text under repair, which remembers where each of its characters was pasted."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

Piece = tuple[int, str]
"""A run of the new text, with the offset in the old text that it comes from."""


@dataclass(frozen=True, slots=True)
class _Step:
    """One repair: the run at `starts[i]` in the new text was at `origins[i]` in the old."""

    starts: Sequence[int]
    origins: Sequence[int]
    old_size: int

    def before(self, offset: int) -> int:
        i = bisect_right(self.starts, offset) - 1
        return 0 if i < 0 else min(self.origins[i] + offset - self.starts[i], self.old_size)


@dataclass(frozen=True, slots=True)
class Text:
    """A text, and the repairs that led to it."""

    text: str
    steps: tuple[_Step, ...] = ()

    def rebuilt(self, pieces: Iterable[Piece]) -> Text:
        """The text made of `pieces`, which may come in any order."""
        parts, starts, origins, size = [], array("i"), array("i"), 0
        for origin, part in pieces:
            if part:
                parts.append(part)
                starts.append(size)
                origins.append(origin)
                size += len(part)
        return Text("".join(parts), (*self.steps, _Step(starts, origins, len(self.text))))

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> Text:
        """The text with each `(start, end, replacement)` made. The edits are in order."""
        pieces: list[Piece] = []
        at = 0
        for start, end, new in edits:
            pieces += ((at, self.text[at:start]), (start, new))
            at = end
        return self.rebuilt([*pieces, (at, self.text[at:])]) if pieces else self

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> Text:
        """Like `pattern.sub`, but a string is taken as it is."""
        return self.edited(
            (match.start(), match.end(), new if isinstance(new, str) else new(match))
            for match in pattern.finditer(self.text)
        )

    def replaced(self, old: str, new: str) -> Text:
        """Like `str.replace`."""
        parts = self.text.split(old)
        sizes = list(map(len, parts))
        starts = array("i", accumulate(map(len(new).__add__, sizes), initial=0))
        origins = array("i", accumulate(map(len(old).__add__, sizes), initial=0))
        return Text(new.join(parts), (*self.steps, _Step(starts, origins, len(self.text))))

    def lines(self) -> Iterator[Piece]:
        """Each line with its offset and without its line break."""
        at = 0
        for line in self.text.split("\n"):
            yield at, line
            at += len(line) + 1

    def pasted(self, offset: int) -> int:
        """Where the character at `offset` stood before any repair."""
        for step in reversed(self.steps):
            offset = step.before(offset)
        return offset
