"""Which of a report's failures a maintainer would look at."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from tracetriage.lazy import pattern
from tracetriage.model.analysis import Role
from tracetriage.model.failure import Failure

# What code catches in order to try another way.
_MISS = pattern(
    r"(?:Type|Value|Import|Decode|NotFound|NotImplemented|Initialization)Error\Z|NoSuch"
)
# A handler that calls one of these is tidying up or telling of the error, and not trying again.
_AFTERMATH = pattern(
    r"""(?xi) clean | close | shutdown | exit | stop | kill | terminate | final | finish | tear
    | destroy | release | abort | join | flush | save | remove | delete | log | print | show
    | report | raise | err | exc | fail | warn | trace | interrupt | (?:\b|_)end\b"""
)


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
        if chain and roles[i] == "cause" and standing[i] == _Standing.CAUSE:
            handled = failures[chain[0]]
            if _fills_in(failures[i], handled) or _tried_instead(failures[i], handled):
                standing[chain[0]] = _Standing.EXPLAINED
    origins = [
        i
        for i, chain in enumerate(chains)
        if not any(standing[j] <= standing[i] and i not in chains[j] for j in chain)
    ]

    def rank(i: int) -> tuple[int, int, bool, int]:
        # Whoever runs Valgrind is reporting the bad access that it found.
        return standing[i], -failures[i].evidence, failures[i].type != "Valgrind", i

    return min(origins, key=rank, default=None)


def _explains(later: Failure, standing: _Standing, probe: Failure) -> bool:
    """Whether `later` says more than the failed look-up that led to it."""
    if standing == _Standing.WRAPPER:
        # An empty queue says less than "the worker exited". A worker's own `KeyError` says more.
        return not probe.message and not later.relays
    return standing == _Standing.CAUSE


def _fills_in(later: Failure, handled: Failure) -> bool:
    """Whether `later` is the same error, raised again with the message that it lacked."""
    return later.type == handled.type and bool(later.message) and not handled.message


def _tried_instead(later: Failure, handled: Failure) -> bool:
    """Whether the function that caught `handled` went on to another way, where `later` arose."""
    if later.format != "python" or not handled.frames or not _MISS.search(handled.short_type):
        return False
    # A handled exception's frames begin at the function that caught it.
    catcher = handled.frames[0]
    if catcher.function in ("<module>", "main") or handled.message[:30] in later.message:
        return False
    called: list[str] = []
    for frame in reversed(later.frames):
        if (frame.file, frame.function) == (catcher.file, catcher.function):
            return len(called) > 1 and not any(map(_AFTERMATH.search, called[-2:]))
        called.append(frame.function or "")
    return False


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
