"""Which of a report's failures a maintainer would look at."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from tracetriage.model.analysis import Role
from tracetriage.model.failure import Failure


class _Standing(IntEnum):
    """From the likeliest root to the least."""

    CAUSE = 0
    CUT = 1
    """The real failure, of which the paste shows too little."""
    WRAPPER = 2
    NOISE = 3
    EXPLAINED = 4
    """Another failure in its chain says it better."""


def choose_root(failures: Sequence[Failure], roles: Sequence[Role]) -> int | None:
    """The index of the root failure, given one role for each failure.

    That is the origin of the first chain that has a cause in it. Failing that it is a wrapper, so
    that the comment can ask for what is missing.
    """
    standing = [_standing(failure, role) for failure, role in zip(failures, roles, strict=True)]
    chains = [list(_chain(failures, i)) for i in range(len(failures))]
    for i, chain in enumerate(chains):
        for earlier in chain:
            if roles[earlier] == "probe" and _explains(failures[i], standing[i], failures[earlier]):
                standing[earlier] = _Standing.EXPLAINED
    origins = [
        i
        for i, chain in enumerate(chains)
        if not any(standing[j] <= standing[i] and i not in chains[j] for j in chain)
    ]
    return min(origins, key=lambda i: (standing[i], -failures[i].evidence, i), default=None)


def _explains(later: Failure, standing: _Standing, probe: Failure) -> bool:
    """Whether `later` says more than the failed look-up that led to it."""
    if standing == _Standing.WRAPPER:
        # An empty queue says less than "the worker exited". A worker's own `KeyError` says more.
        return not probe.message and not later.relays
    return standing == _Standing.CAUSE


def _standing(failure: Failure, role: Role) -> _Standing:
    if failure.ignored or role == "noise":
        return _Standing.NOISE
    if failure.cut:
        return _Standing.CUT
    return _Standing.WRAPPER if failure.relays or role == "wrapper" else _Standing.CAUSE


def _chain(failures: Sequence[Failure], i: int) -> Iterator[int]:
    """The failures that led to this one. Folding copies can close a chain into a loop."""
    seen = {i}
    while (cause := failures[i].cause) is not None and cause not in seen:
        seen.add(i := cause)
        yield cause
