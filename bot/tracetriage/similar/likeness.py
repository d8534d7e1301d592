"""Measures what a new issue shares with each of its candidates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tracetriage.similar.counts import Counts, Floats, Terms, terms_of
from tracetriage.similar.features import FULL_WEIGHT, HASH_BITS, HASH_MASK, Features, Field

_FIELDS = len(Field)
_SHORT_TITLE = 0.4
"""Added to a title's mass, so that sharing all of "Crash on start" proves little."""
_SEARCHED = np.array([0.15, 0.15, 0.15, 0.15, 0.4])
"""Each field's share of a query."""
_SIEVE = (1 << 16) - 1
_TINY = 1e-9


class Likeness(NamedTuple):
    """Shares from 0 to 1, then masses. A term's mass is 1 at most, for one never seen before."""

    text: float
    titles: float
    """How much of each one's title the other says anywhere."""
    frames: float
    """Frames that only one of them has count against it."""
    message: float
    quoted: float
    """How much of the new one's message stands in any error line of the other."""
    message_mass: float
    """Of what the messages share: about 2 for "list index out of range"."""
    message_words: float
    """About how many words the messages share, however common."""
    frames_mass: float
    """Of what the stacks share."""
    frames_shared: float
    """How many, however common."""
    lesser_message: float
    """The mass of the message that says less."""
    lesser_stack: float


def importance(features: Features, counts: Counts) -> Floats:
    """How much each of its terms should count in a search."""
    terms = terms_of(features)
    fields, masses = terms >> HASH_BITS, _vector(features, counts) ** 2
    shares: Floats = masses * (_SEARCHED / (np.bincount(fields, masses, _FIELDS) + _TINY))[fields]
    return shares + _moved(terms, shares, Field.TITLE, Field.TEXT)


def likenesses(new: Features, others: Sequence[Features], counts: Counts) -> list[Likeness]:
    """One for each of the others, computed for all at once."""
    mine, vector = terms_of(new), _vector(new, counts)
    joined = Features(b"".join(f.terms for f in others), b"".join(f.weights for f in others))
    theirs, vectors = terms_of(joined), _vector(joined, counts)
    size = len(others)
    rows = np.repeat(np.arange(size), [len(f.weights) for f in others])
    fields = theirs >> HASH_BITS
    cells = rows * _FIELDS + fields
    there, here = _shared(theirs, mine)

    def table(at: NDArray[np.intp], masses: Floats) -> Floats:
        return np.bincount(at, masses, size * _FIELDS).reshape(size, _FIELDS).T.astype(float)

    def found(masses: Floats, floor: float) -> Floats:
        """The share of the new one's `masses` that each of the others holds."""
        share: Floats = np.bincount(rows[there], masses[here], size) / (masses.sum() + floor)
        return share

    shared = table(cells[there], vectors[there] * vector[here])
    their_mass = table(cells, vectors**2)
    my_mass = np.bincount(mine >> HASH_BITS, vector**2, _FIELDS)[:, None]
    cosine = shared / (np.sqrt(their_mass * my_mass) + _TINY)
    lesser = np.minimum(their_mass, my_mass)

    my_title = found(
        _moved(mine, np.ones(len(mine)), Field.TITLE, Field.TEXT) * vector**2, _SHORT_TITLE
    )
    in_title = np.flatnonzero(fields == Field.TITLE)
    their_title = _said_by(mine, theirs[in_title], rows[in_title], size, counts)
    phrases = _moved(mine, vector**2, Field.MESSAGE, Field.ERRORS)
    quoted = found(phrases, _TINY)
    columns = (
        cosine[Field.TEXT],
        (my_title + their_title) / 2,
        cosine[Field.FRAMES],
        cosine[Field.MESSAGE],
        quoted,
        np.maximum(shared[Field.MESSAGE], quoted * my_mass[Field.MESSAGE]),
        np.bincount(rows[there], phrases[here] > 0, size) + 1,
        shared[Field.FRAMES],
        np.bincount(cells[there], minlength=size * _FIELDS)[Field.FRAMES :: _FIELDS],
        lesser[Field.MESSAGE],
        lesser[Field.FRAMES],
    )
    return list(map(Likeness._make, np.array(columns).T.tolist()))


def _said_by(
    mine: Terms, words: Terms, rows: NDArray[np.intp], size: int, counts: Counts
) -> Floats:
    """For each row, the share of its title's words that stand in the new one's text."""
    words = _in(Field.TEXT, words)
    masses = counts.rarity(words) ** 2
    said, _ = _shared(words, mine)
    whole = np.bincount(rows, masses, size) + _SHORT_TITLE
    share: Floats = np.bincount(rows[said], masses[said], size) / whole
    return share


def _vector(features: Features, counts: Counts) -> Floats:
    weights = np.frombuffer(features.weights, np.uint8) / FULL_WEIGHT
    return weights * counts.rarity(terms_of(features))


def _in(field: Field, terms: Terms) -> Terms:
    return (terms & HASH_MASK | np.uint32(field << HASH_BITS)).astype(np.uint32, copy=False)


def _moved(terms: Terms, values: Floats, source: Field, target: Field) -> Floats:
    """The values of one field's terms, each put at the same text's term in another field."""
    start = np.flatnonzero(terms >> HASH_BITS == source)
    there, here = _shared(_in(target, terms[start]), terms)
    moved = np.zeros(len(terms))
    moved[here] = values[start[there]]
    return moved


def _shared(terms: Terms, ordered: Terms) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Where the terms that both hold stand in each. A sieve spares most of the searching."""
    sieve = np.zeros(_SIEVE + 1, bool)
    sieve[ordered & _SIEVE] = True
    there = np.flatnonzero(sieve.take(terms & _SIEVE))
    here = np.minimum(ordered.searchsorted(terms[there]), len(ordered) - 1)
    same = ordered[here] == terms[there]
    return there[same], here[same]
