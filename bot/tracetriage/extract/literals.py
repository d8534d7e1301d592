"""One pass over a text for every literal that some pattern depends on.

A pattern's own search costs about as much as this whole pass, and there are hundreds of them.
"""

from collections.abc import Iterable, Set
from functools import cache, lru_cache

from ahocorasick_rs import BytesAhoCorasick, Implementation

# Matches come back as a list, so a text that is one literal repeated is searched in pieces.
_PIECE = 1 << 18
_LONGEST_LITERAL = 256

_watched: set[str] = set()


def watch(*literals: str) -> frozenset[str]:
    """Adds these to what `literals_in` looks for. Call it as a module is imported."""
    if not _watched.issuperset(literals):
        _watched.update(literals)
        _automaton.cache_clear()
        literals_in.cache_clear()
    return frozenset(literals)


def holds(text: str, watched: Set[str]) -> bool:
    """Whether `text` holds any of these watched literals."""
    return not literals_in(text).isdisjoint(watched)


def among(text: str, literals: Iterable[str]) -> set[str]:
    """Those of `literals` that `text` holds. Only the ones that are not watched need a search."""
    sought = set(literals)
    return (sought & literals_in(text)) | {each for each in sought - _watched if each in text}


@lru_cache(maxsize=2)
def literals_in(text: str) -> frozenset[str]:
    """The watched literals that `text` holds. Asking again about the same text is free."""
    automaton, literals = _automaton()
    found: set[str] = set()
    for at in range(0, len(text), _PIECE):
        piece = text[at : at + _PIECE + _LONGEST_LITERAL].encode("utf-8", "replace")
        for index, _, _ in automaton.find_matches_as_indexes(piece, True):
            found.add(literals[index])
    return frozenset(found)


@cache
def _automaton() -> tuple[BytesAhoCorasick, list[str]]:
    literals = sorted(_watched)
    encoded = [literal.encode() for literal in literals]
    # A DFA is faster alone, but fills the processor's cache and so slows the whole analysis.
    return BytesAhoCorasick(encoded, implementation=Implementation.ContiguousNFA), literals
