"""Whether a failure is possibly the repository's own bug, and in which function."""

import re
from collections.abc import Iterable

from tracetriage.judge.ownership import is_python, own_path, owner
from tracetriage.judge.projects import TENSOR_LIBRARIES, Project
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
# INTERNAL ASSERT FAILED at "Context.cpp":49, please report a bug to PyTorch.
_ADDRESSEE = (
    r"(?i:(?:report|file) (?:a|this) (?:bug|error) (?:to|against|with)(?: the)?) ([A-Z]\w+)"
)
_SAYS_MACHINE = (
    r"(?i)out of memory|alloc\w* fail|bad_alloc|fail\w+ to alloc|cuda|cudnn|cublas|nccl|driver"
    r"|no such file|can ?not open|permission denied|address already|timed? ?out|connect|\bg?rpc"
    r"|event status|== \w+_success"
)
# Check failed: it != layers.end() Unknown layer fc1
_SPEAKS_TO_THE_USER = (
    r"(?i)\s(?:should|expect(?:s|ed)?|invalid|unknown|unsupported|mismatch|please|requires?"
    r"|can ?not|not (?:supported|registered|found|implemented|match)|only supports?|must"
    r"|duplicated?|does ?n.t support)\s?\b"
)
# A whole sentence after the condition was written for whoever would read it.
_SENTENCE = r"(?:\b[A-Za-z][a-z/-]{0,20},? ){7}[a-z]"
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
    "OverflowError": r"cannot (?:convert|serialize|fit)|.*too large",
    "struct.error": r".*format requires",
    "UnboundLocalError": "",
    "NameError": "",
    "ZeroDivisionError": "",
    "StopIteration": "$",
    "AssertionError": "$",
}
# In a tensor library these end in a fix half of the time or less: the reporter passed a value of
# the wrong kind, or named something that their graph does not have.
_OFTEN_THE_CALLERS = {
    "AttributeError": r"'(?:list|tuple|dict|str|int|float|[\w.]*(?:Tensor|Variable|ndarray))' ",
    "KeyError": "",
    "AssertionError": "",
}
# WidgetsError: [10:40:15] src/pool.cc:23: Check failed: size % 4 == 0
_WRAPPED_CHECK = r"(?P<file>[\w./-]{1,200}):(?P<line>\d+): (?P<check>Check failed: .*)"
MISUSE = {"shape-or-dtype", "api-usage"}
_RAISES_OR_PASSES_ON = r"^raise\b|^[\"'%)]|\*args|\*\*\w*kw|\bgetattr\("
_PASSES_ON = r"\(\*\w*args, \*\*\w*kw\w*\)"
_WRONG_ARGUMENTS = r"[\w.]*\(\) (?:got an unexpected|got multiple|missing \d|takes )"
# Markdown often eats the underscores.
_LOOKUPS = {"getattr", "getattribute"}
_OPERATORS = {"getitem", "iter", "len", "bool", "nonzero", "hash"}


def suspect(failure: Failure, project: Project, labels: Iterable[str] = ()) -> Frame | None:
    """The repository's frame in which something went wrong that it did not mean to report.

    `labels` are those of the failure's likeliest cause.
    """
    if check := _wrapped_check(failure, project):
        return check.frames[0] if _is_bare(check) else None
    frames = [f for f in failure.frames if (f.function or "").strip("_") not in _LOOKUPS]
    if failure.cut or not any(owner(frame, project) == "own" for frame in reversed(frames)):
        return None
    if failure.format == "build":
        return None  # an "internal compiler error" in our file is the compiler's
    if internal := re.search(_SAYS_INTERNAL, failure.message):
        if _explains_itself(failure, internal.start()) or _is_anothers(failure, frames, project):
            return None
        return _innermost_own(frames, project, within=len(frames))
    if failure.short_type in _CRASHES:
        return _crashed_in(failure, frames, project)
    if MISUSE.intersection(labels) and project.package not in TENSOR_LIBRARIES:
        # A dependency rejects a call, so the mistake belongs to whoever made it.
        frames = [frame for frame in frames if owner(frame, project) != "dependency"]
    elif _is_unguarded(failure) and not _is_often_the_callers(failure, project):
        while len(frames) > 1 and _acts_for_its_caller(frames[-1], failure, project):
            frames.pop()
    else:
        return None
    last = frames[-1]
    return last if owner(last, project) == "own" and not _is_excused(last, project) else None


def _crashed_in(failure: Failure, frames: list[Frame], project: Project) -> Frame | None:
    if is_python(frames[-1]) or not _is_bare(failure):
        return None
    # A crash often surfaces a few calls further in, in memcpy or a container.
    frame = _innermost_own(frames, project, within=4)
    # Whatever its folder is called, a `main` is far more often the reporter's than a library's.
    return None if frame is None or frame.function == "main" else frame


def is_compilers_own(failure: Failure, text: str, project: Project) -> bool:
    """Whether the repository is a compiler, and calls this failure its own internal error."""
    return project.compiler and failure.type == "panic" and "internal compiler error" in text


def compiler_place(failure: Failure, project: Project) -> Frame:
    """Where a compiler's internal error arose. It is a bug even if no frame says where."""
    return _innermost_own(list(failure.frames), project, within=4) or Frame(None)


def _wrapped_check(failure: Failure, project: Project) -> Failure | None:
    """The failed check that an exception of the repository's carries out of its native code."""
    is_ours = failure.short_type.lower().startswith(project.code[0])
    found = re.search(_WRAPPED_CHECK, failure.message[:1000]) if is_ours else None
    if not found or "party/" in found["file"] or re.search(_SAYS_MACHINE, failure.message):
        return None
    place = Frame(None, found["file"].replace("/./", "/"), int(found["line"]), native=True)
    return Failure("CheckFailed", found["check"], (place,))


def _is_bare(failure: Failure) -> bool:
    """Whether a crash or a check blames neither the machine nor the input."""
    return not (
        re.search(_SAYS_MACHINE, failure.message) or _explains_itself(failure, len(failure.message))
    )


def _explains_itself(failure: Failure, end: int) -> bool:
    """Whether a failed check rejects input on purpose, going by its message up to `end`."""
    words = failure.message[:end]
    return failure.short_type == "CheckFailed" and bool(
        re.search(_SPEAKS_TO_THE_USER, words) or re.search(_SENTENCE, words)
    )


def _is_anothers(failure: Failure, frames: list[Frame], project: Project) -> bool:
    """Whether the code that asks for a bug report is a dependency's."""
    if named := re.search(_ADDRESSEE, failure.message):
        return named[1].lower() not in (*project.names, *project.code)
    return is_python(frames[-1]) and owner(frames[-1], project) != "own"


def _acts_for_its_caller(frame: Frame, failure: Failure, project: Project) -> bool:
    """A library's `x[i]` fails as a list's would, and a wrapper only hands arguments on."""
    if (frame.function or "").strip("_") in _OPERATORS:
        is_index = failure.short_type == "IndexError" and project.package in TENSOR_LIBRARIES
        return owner(frame, project) in (("dependency", "own") if is_index else ("dependency",))
    return bool(
        re.match(_WRONG_ARGUMENTS, failure.message) and re.search(_PASSES_ON, frame.source or "")
    )


def _innermost_own(frames: list[Frame], project: Project, within: int) -> Frame | None:
    return next((f for f in reversed(frames[-within:]) if owner(f, project) == "own"), None)


def _is_unguarded(failure: Failure) -> bool:
    pattern = _UNGUARDED.get(failure.short_type, _UNGUARDED.get(failure.type))
    return pattern is not None and bool(re.match(pattern, failure.message.partition("\n")[0]))


def _is_often_the_callers(failure: Failure, project: Project) -> bool:
    pattern = _OFTEN_THE_CALLERS.get(failure.short_type)
    is_weak = pattern is not None and re.match(pattern, failure.message)
    return bool(is_weak) and project.package in TENSOR_LIBRARIES


def _is_excused(frame: Frame, project: Project) -> bool:
    """Failing on import is a broken installation far more often than a bug that every user would
    hit, and a wrapper that passes its arguments on fails for its caller's mistake. Whoever reports
    a failing test knows whose it is, and a `__del__` fails for what went wrong before it."""
    is_test = re.search(r"/tests?/", own_path(frame, project) or "")
    is_passed_on = re.search(_RAISES_OR_PASSES_ON, frame.source or "")
    return frame.function in ("<module>", "__del__") or bool(is_test or is_passed_on)
