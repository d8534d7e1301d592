"""A text under repair, which remembers where each of its characters was pasted."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Piece = tuple[int, str]
"""A run of the new text, with the offset in the old text that it comes from."""


@dataclass(frozen=True, slots=True)
class Text:
    """One step in the repair of a pasted text."""

    text: str
    parent: "Text | None" = None
    starts: tuple[int, ...] = ()
    origins: tuple[int, ...] = ()

    def rebuilt(self, pieces: Iterable[Piece]) -> "Text":
        """The text made of `pieces`."""
        parts, starts, origins, size = [], [], [], 0
        for origin, part in pieces:
            parts.append(part)
            starts.append(size)
            origins.append(origin)
            size += len(part)
        return Text("".join(parts), self, tuple(starts), tuple(origins))

    def sub(self, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str]) -> "Text":
        """Like `pattern.sub`."""
        pieces, at = [], 0
        for match in pattern.finditer(self.text):
            pieces += [(at, self.text[at : match.start()]), (match.start(), new(match))]
            at = match.end()
        return self.rebuilt([*pieces, (at, self.text[at:])]) if pieces else self

    def pasted(self, offset: int) -> int:
        """Where the character at `offset` stands in the pasted text."""
        if self.parent is None:
            return min(offset, len(self.text))
        i = bisect_right(self.starts, offset) - 1
        return self.parent.pasted(self.origins[i] + offset - self.starts[i])

    def pasted_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the pasted text."""
        first = self.pasted(start)
        return first, max(first, self.pasted(end - 1) + 1) if end > start else first
