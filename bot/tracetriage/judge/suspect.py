"""Whether a failure is possibly the repository's own bug, and in which function."""

import re

from tracetriage.judge.ownership import is_python, owner
from tracetriage.judge.projects import Project
from tracetriage.model.failure import Failure, Frame

# SIGILL and SIGKILL are left out: they come from the reporter's processor and memory.
_CRASHES = {"SIGSEGV", "SIGABRT", "SIGFPE", "SIGBUS", "CheckFailed", "AssertionFailed", "panic"}
_CRASHES |= {"NullPointerException", "NullReferenceException", "ClassCastException"}
_CRASHES |= {"ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException", "ArithmeticException"}
_CRASHES |= {"ConcurrentModificationException", "IndexOutOfRangeException", "KeyNotFoundException"}

# The patterns below are text, so that only those of the failure's type are ever compiled.
_SAYS_INTERNAL = (
    r"(?i)internal (?:assert|compiler error)|please (?:report|file) (?:a|this) (?:bug|error)"
    r"|this is a bug|should (?:not|never) (?:happen|be reached)"
)
_SAYS_MACHINE = (
    r"(?i)out of memory|alloc\w* fail|bad_alloc|fail\w+ to alloc|cuda|cudnn|cublas|nccl|driver"
    r"|no such file|can ?not open|permission denied|address already|timed? ?out|connect|\bg?rpc"
)
# Check failed: it != layers.end() Unknown layer fc1
_SPEAKS_TO_THE_USER = (
    r"(?i)\s(?:should|expect(?:s|ed)?|invalid|unknown|unsupported|mismatch|please|requires?"
    r"|can ?not|not (?:supported|registered|found|implemented|match)|only supports?)\s?\b"
)
# What the interpreter itself says when code was not ready for a value. A library that raises the
# same type on purpose uses other words.
_UNGUARDED = {
    "AttributeError": r"(?:type object )?'?[\w.]+'? (?:object )?has no attribute",
    "KeyError": r"\S*$",
    "IndexError": r"\w+ (?:assignment )?index out of range|pop from|index -?\d+ is out of bounds"
    r"|too many indices",
    "TypeError": r"'?[\w.]+'? object (?:is not|cannot|does not)|unsupported operand|unhashable"
    r"|object of type|'[<>=]+' not supported|can(?:not|'t) (?:unpack|pickle|concatenate)"
    r"|can only concat|argument of type|\w+ indices must be|a bytes-like object|must be str, not"
    r"|[\w.]*\(\) (?:got an unexpected|got multiple|missing \d|takes |argument must)"
    r"|not (?:all|enough) arguments|Cannot (?:read|set) propert|[\w.]+ is not a function",
    "ValueError": r"(?:too many|not enough) values to unpack|invalid literal for int|.* not in list"
    r"|m(?:ax|in)\(\) (?:arg is an empty|iterable argument is empty)|The truth value of",
    "RuntimeError": r"\w+ changed size during iteration",
    "ReferenceError": r"\w+ is not defined",
    "UnboundLocalError": "",
    "NameError": "",
    "ZeroDivisionError": "",
    "StopIteration": "$",
    "AssertionError": "$",
}
# A tensor library rejects an operation. In a project built on that library, the project wrote it.
_BAD_OPERATION = (
    r"Expected all tensors to be on the same device|shape '.*' is invalid|The size of tensor a"
    r"|mat1 and mat2 (?:shapes|must have)|Sizes of tensors must match|The expanded size of"
    r"|[Ee]xpected (?:scalar type|mat1 and mat2|m1 and m2)|operands could not be broadcast"
    r"|shape mismatch|start \(\d+\) \+ length|view size is not compatible"
)
_PASSES_ON = r"\*args|\*\*\w*kw|\bgetattr\("


def suspect(failure: Failure, project: Project) -> Frame | None:
    """The repository's frame in which something went wrong that it did not mean to report."""
    frames = [f for f in failure.frames if f.function not in ("__getattr__", "__getattribute__")]
    if failure.cut or not any(owner(frame, project) == "own" for frame in reversed(frames)):
        return None
    if re.search(_SAYS_INTERNAL, failure.message):
        return _innermost_own(frames, project, within=len(frames))
    if failure.short_type in _CRASHES:
        return _crashed_in(failure, frames, project)
    if owner(frames[-1], project) != "own" or not _is_unguarded(failure, frames[-1], project):
        return None
    return frames[-1]


def _crashed_in(failure: Failure, frames: list[Frame], project: Project) -> Frame | None:
    if re.search(_SAYS_MACHINE, failure.message) or is_python(frames[-1]):
        return None
    if failure.short_type == "CheckFailed" and re.search(_SPEAKS_TO_THE_USER, failure.message):
        return None
    # A crash often surfaces a few calls further in, in memcpy or a container.
    return _innermost_own(frames, project, within=4)


def _innermost_own(frames: list[Frame], project: Project, within: int) -> Frame | None:
    return next((f for f in reversed(frames[-within:]) if owner(f, project) == "own"), None)


def _is_unguarded(failure: Failure, frame: Frame, project: Project) -> bool:
    pattern, source = _UNGUARDED.get(failure.short_type), frame.source or ""
    message = failure.message.partition("\n")[0]
    is_tensor_library = project.package in ("torch", "tensorflow", "paddle", "jax", "numpy")
    if not (pattern is not None and re.match(pattern, message)) and (
        is_tensor_library or not re.match(_BAD_OPERATION, message)
    ):
        return False
    # Failing on import is a broken installation far more often than a bug that every user would
    # hit, and a wrapper that passes its arguments on fails for its caller's mistake.
    return not (
        frame.function == "<module>" or source.startswith("raise") or re.search(_PASSES_ON, source)
    )
