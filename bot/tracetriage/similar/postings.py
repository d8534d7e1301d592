"""Issues held in memory, searchable by term."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from tracetriage.similar.counts import terms_of
from tracetriage.similar.features import Features

_PLACE_BITS = 31
_PLACE_MASK = (1 << _PLACE_BITS) - 1
_GROWTH = 8


class Postings:
    """Each posting is one number, a term above an issue's place, in one of a few sorted runs."""

    def __init__(self) -> None:
        self.features: dict[int, Features] = {}
        """By number."""
        self._numbers: list[int] = []
        self._places: dict[int, int] = {}
        self._vacated: list[int] = []
        self._runs: list[NDArray[np.int64]] = []
        """Each several times as long as the next."""

    @property
    def places(self) -> int:
        """How many were ever taken."""
        return len(self._numbers)

    def add(self, number: int, features: Features) -> None:
        """Add an issue that is not here."""
        place = self._places[number] = self.places
        self._numbers.append(number)
        self.features[number] = features
        run = terms_of(features).astype(np.int64) << _PLACE_BITS | place
        while self._runs and len(self._runs[-1]) <= _GROWTH * len(run):
            run = np.concatenate([self._runs.pop(), run])
            run.sort(kind="stable")  # which merges sorted stretches in one pass
        self._runs.append(run)

    def remove(self, number: int) -> Features:
        """Forget an issue that is here."""
        self._vacated.append(self._places.pop(number))
        return self.features.pop(number)

    def search(self, query: Mapping[int, int], limit: int) -> list[tuple[float, int]]:
        """The points and the number of the best issues, with all that tie for the last place."""
        if not self._runs or not query:
            return []
        terms = np.array(list(query), np.int64) << _PLACE_BITS
        worth, totals = np.array(list(query.values()), float), np.zeros(self.places)
        for run in self._runs:
            starts = run.searchsorted(terms)
            lengths = run.searchsorted(terms | _PLACE_MASK) - starts
            ends = lengths.cumsum()
            held = run.take(np.arange(ends[-1]) + (starts + lengths - ends).repeat(lengths))
            np.add.at(totals, held & _PLACE_MASK, worth.repeat(lengths))
        totals[self._vacated] = 0
        found = np.flatnonzero(totals > 0)
        if len(found) > limit:
            found = found[totals[found] >= np.partition(totals[found], -limit)[-limit]]
        numbers = map(self._numbers.__getitem__, found.tolist())
        return list(zip(totals[found].tolist(), numbers, strict=True))
