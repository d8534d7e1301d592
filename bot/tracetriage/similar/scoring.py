"""Compares a new issue with its candidates, field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tracetriage.model.link import Reason
from tracetriage.similar.counts import Counts, Floats, terms_of
from tracetriage.similar.features import FULL_WEIGHT, HASH_BITS, Features, Field

_FIELDS = len(Field)
_WEIGHTS = np.array([0.2, 0.15, 0.2, 0.15, 0.3])


@dataclass(frozen=True, slots=True)
class Match:
    """A candidate, and how alike it is."""

    number: int
    score: float
    reason: Reason
    """Anything but `similar_text` says that this is the same failure."""


def importance(features: Features, counts: Counts) -> Floats:
    """How much of the score each of its terms stands for."""
    fields = terms_of(features) >> HASH_BITS
    squares = _vector(features, counts) ** 2
    shares: Floats = squares / (np.bincount(fields, squares, _FIELDS)[fields] + 1e-9)
    return shares * _WEIGHTS[fields]


def _vector(features: Features, counts: Counts) -> Floats:
    weights = np.frombuffer(features.weights, np.uint8) / FULL_WEIGHT
    return weights * counts.rarity(terms_of(features))


def cosines(new: Features, others: Sequence[Features], counts: Counts) -> Floats:
    """A row for each of the others, with a column for each field."""
    mine, vector = terms_of(new), _vector(new, counts)
    joined = Features(b"".join(f.terms for f in others), b"".join(f.weights for f in others))
    theirs, vectors = terms_of(joined), _vector(joined, counts)
    rows = np.repeat(np.arange(len(others)), [len(f.weights) for f in others])
    cells, size = rows * _FIELDS + (theirs >> HASH_BITS), len(others) * _FIELDS
    at = np.minimum(np.searchsorted(mine, theirs), len(mine) - 1)
    products = np.bincount(cells, vectors * vector[at] * (mine[at] == theirs), size)
    their_squares = np.bincount(cells, vectors**2, size).reshape(-1, _FIELDS)
    my_squares = np.bincount(mine >> HASH_BITS, vector**2, _FIELDS)
    return products.reshape(-1, _FIELDS) / (np.sqrt(their_squares * my_squares) + 1e-9)


def compare(new: Features, candidates: Mapping[int, Features], counts: Counts) -> list[Match]:
    """The candidates, best first."""
    if not candidates:
        return []
    table = cosines(new, list(candidates.values()), counts)
    matches = [
        Match(number, score, _reason(new, other, row))
        for (number, other), score, row in zip(
            candidates.items(), (table @ _WEIGHTS).tolist(), table.tolist(), strict=True
        )
    ]
    return sorted(matches, key=lambda match: (-match.score, -match.number))


def _reason(new: Features, other: Features, row: Sequence[float]) -> Reason:
    if not new.error or new.error != other.error or row[Field.MESSAGE] < 0.7:
        return "similar_text"
    if new.function and new.function == other.function:
        return "same_error_same_function"
    return "same_error" if row[Field.MESSAGE] > 0.9 else "similar_text"
