"""How rare each term is in one repository."""

import math

import numpy as np
from numpy.typing import NDArray

from tracetriage.similar.features import Features

Terms = NDArray[np.uint32]
Floats = NDArray[np.float64]

_SLOTS_PER_ISSUE = 64
_MOST_SLOTS = 1 << 23


def terms_of(features: Features) -> Terms:
    """Its terms as an array, in order."""
    return np.frombuffer(features.terms, "<u4")


class Counts:
    """How many issues hold each term, in a table addressed by the term's hash.

    Reranking asks about some ten thousand terms at once, which is too many to put to the search
    library one by one. Terms that share a slot look a little commoner than they are.
    """

    def __init__(self, expected_issues: int = 0) -> None:
        self.issues = 0
        self._table = np.zeros(self._slots(expected_issues), np.int32)

    @staticmethod
    def _slots(issues: int) -> int:
        return min(_MOST_SLOTS, 1 << (max(issues, 1000) * _SLOTS_PER_ISSUE).bit_length())

    @property
    def outgrown(self) -> bool:
        """Whether it is time to count again, into a larger table."""
        return self._slots(self.issues) > len(self._table)

    def add(self, features: Features, times: int = 1) -> None:
        """Count an issue, or with `times` -1, forget it."""
        self.issues += times
        self._table[terms_of(features) & (len(self._table) - 1)] += times

    def of(self, terms: Terms) -> NDArray[np.int32]:
        """How many issues hold each term, at most."""
        return self._table.take(terms & (len(self._table) - 1))

    def rarity(self, terms: Terms) -> Floats:
        """Near 0 for a term that every issue holds, and 1 for a term that none does."""
        rarity: Floats = 1 - np.log(self.of(terms) + 1.0) / math.log(self.issues + 10)
        return rarity
