"""Whether a failure is possibly the repository's own bug, and in which function."""

import re

from tracetriage.judge.ownership import is_python, owner
from tracetriage.judge.projects import Project
from tracetriage.model.failure import Failure, Frame

# SIGILL and SIGKILL are left out: they come from the reporter's processor and memory.
_CRASHES = {"SIGSEGV", "SIGABRT", "SIGFPE", "SIGBUS", "CheckFailed", "AssertionFailed", "panic"}
_CRASHES |= {"NullPointerException", "NullReferenceException", "ClassCastException"}
_CRASHES |= {"ArrayIndexOutOfBoundsException", "ConcurrentModificationException"}
_SAYS_INTERNAL = re.compile(
    r"(?i)internal (?:assert|compiler error)|please (?:report|file) (?:a|this) bug|this is a bug"
)
_SAYS_MACHINE = re.compile(
    r"(?i)out of memory|alloc\w* fail|bad_alloc|fail\w+ to alloc|cuda|cudnn|cublas|nccl|driver"
    r"|no such file|can ?not open|permission denied|address already|timed? ?out|connect"
)
# What the interpreter itself says when code was not ready for a value. A library that raises the
# same type on purpose uses other words.
_UNGUARDED = {
    "AttributeError": r"(?:type object )?'?[\w.]+'? (?:object )?has no attribute",
    "KeyError": r"\S*$",
    "IndexError": r"\w+ (?:assignment )?index out of range|pop from",
    "TypeError": r"'?\w+'? object (?:is not|cannot|does not)|unsupported operand|unhashable"
    r"|object of type|'[<>=]+' not supported|can(?:not|'t) (?:unpack|pickle)|can only concat"
    r"|argument of type|[\w.]*\(\) (?:got an unexpected|got multiple|missing \d|takes )",
    "ValueError": r"(?:too many|not enough) values to unpack",
    "UnboundLocalError": "",
    "NameError": "",
    "ZeroDivisionError": "",
    "AssertionError": "$",
}
_PASSES_ON = re.compile(r"\*args|\*\*\w*kw|\bgetattr\(")


def suspect(failure: Failure, project: Project) -> Frame | None:
    """The repository's frame in which something went wrong that it did not mean to report."""
    frames = [f for f in failure.frames if f.function not in ("__getattr__", "__getattribute__")]
    if not frames or failure.cut:
        return None
    if _SAYS_INTERNAL.search(failure.message):
        return _innermost_own(frames, project, within=len(frames))
    if failure.short_type in _CRASHES:
        if _SAYS_MACHINE.search(failure.message) or is_python(frames[-1]):
            return None
        # A crash often surfaces a few calls further in, in memcpy or a container.
        return _innermost_own(frames, project, within=4)
    if owner(frames[-1], project) != "own" or not _is_unguarded(failure, frames[-1]):
        return None
    return frames[-1]


def _innermost_own(frames: list[Frame], project: Project, within: int) -> Frame | None:
    return next((f for f in reversed(frames[-within:]) if owner(f, project) == "own"), None)


def _is_unguarded(failure: Failure, frame: Frame) -> bool:
    pattern, source = _UNGUARDED.get(failure.short_type), frame.source or ""
    if pattern is None or not re.match(pattern, failure.message.partition("\n")[0]):
        return False
    # Failing on import is a broken installation far more often than a bug that every user would
    # hit, and a wrapper that passes its arguments on fails for its caller's mistake.
    return not (
        frame.function == "<module>" or source.startswith("raise") or _PASSES_ON.search(source)
    )
