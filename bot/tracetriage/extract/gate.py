"""Which formats are worth running on a text: one pass over it for all their trigger literals."""

import importlib
import pkgutil
from functools import cache

from ahocorasick_rs import BytesAhoCorasick, Implementation

from tracetriage.extract import formats
from tracetriage.extract.format import Format

# Matches come back as a list, so a text that is one trigger repeated is searched in pieces.
_PIECE = 1 << 18
_LONGEST_TRIGGER = 256


@cache
def all_formats() -> tuple[Format, ...]:
    """Every format, in order of module name."""
    modules = pkgutil.walk_packages(formats.__path__, f"{formats.__name__}.")
    found = (getattr(importlib.import_module(module.name), "FORMAT", None) for module in modules)
    return tuple(each for each in found if isinstance(each, Format))


@cache
def _automaton() -> tuple[BytesAhoCorasick, tuple[int, ...]]:
    """The automaton, and for each of its literals the index of the format that it triggers."""
    pairs = [(word, i) for i, each in enumerate(all_formats()) for word in each.triggers]
    words = [word.encode() for word, _ in pairs]
    return BytesAhoCorasick(words, implementation=Implementation.DFA), tuple(i for _, i in pairs)


def triggered(text: str) -> list[Format]:
    """The formats that have a trigger in `text`."""
    automaton, owners = _automaton()
    found: set[int] = set()
    for at in range(0, len(text), _PIECE):
        piece = text[at : at + _PIECE + _LONGEST_TRIGGER].encode(errors="replace")
        matches = automaton.find_matches_as_indexes(piece, overlapping=True)
        found.update([owners[match[0]] for match in matches])
    return [all_formats()[i] for i in sorted(found)]
