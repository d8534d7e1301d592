"""A report in lower case, searched once for the words that every report is asked about."""

import re
from functools import cache

from ahocorasick_rs import BytesAhoCorasick

from tracetriage.lazy import pattern

# Versions stand near the start or the end of a report, however long the log between them is.
EDGE_CHARS = 100_000

_HTML_COMMENT = pattern(r"<!--.*?(?:-->|\Z)", re.DOTALL)


class Lowered:
    """`usual` are the words that one pass looks for. Any other costs a search of its own."""

    def __init__(self, text: str, usual: frozenset[str] = frozenset()) -> None:
        if len(text) > 2 * EDGE_CHARS:
            text = f"{text[:EDGE_CHARS]}\n{text[-EDGE_CHARS:]}"
        self.text = "\n" + _HTML_COMMENT.sub("", text).lower()
        search, words = _search(usual)
        found = search.find_matches_as_indexes(self.text.encode(errors="replace"), True)
        self._usual, self._found = usual, {words[index] for index, _, _ in found}

    def holds(self, word: str) -> bool:
        return word in (self._found if word in self._usual else self.text)


@cache
def _search(usual: frozenset[str]) -> tuple[BytesAhoCorasick, list[str]]:
    words = list(usual)
    return BytesAhoCorasick([word.encode() for word in words]), words
