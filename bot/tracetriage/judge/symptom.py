"""The label that an error earns by what it says itself, when its cause is unknown."""

from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure

MESSAGE_CHARS = 300

_BUILD = {"CompileError", "LinkError", "CMakeError", "MakeError", "BazelError", "ConfigureError"}
_NATIVE_CRASH = {"SIGSEGV", "SIGABRT", "SIGFPE", "SIGBUS", "SIGILL"}
_MEMORY = {"MemoryError", "OutOfMemoryError", "bad_alloc"}

# Incompatible shapes: [2,256] vs. [50,256]   Buffer dtype mismatch, expected 'int' but got 'long'
# It takes all three: "Unknown shape type" and "invalid dimensions" need not be about tensors.
_TENSOR_COMPLAINT = (
    pattern(r"(?i)\b(?:shapes?|dimensions?|dtypes?)\b"),
    pattern(
        r"(?i)mis ?match|not match|must match|incompatible|inconsistent|\bexpect|\bthe same\b"
        r"|broadcast|can ?not (?:reshape|squeeze|feed)|requested (?:shape|dtype)"
    ),
    pattern(r"(?i)tensor|dtype|broadcast|[(\[]-?\d+L?, ?[-\d)]|\d+x\d+|\.shape\b"),
)
# Weights that do not fit are a matter of their file, and a test's "Mismatch" is one of values.
_SOMETHING_ELSE = pattern(r"(?i)\bload|checkpoint|tolerance")
_WRONG_CALL = pattern(r"has no member|no matching (?:member )?function|is (?:private|protected)")


def symptom(failure: Failure) -> str | None:
    """A cause label that is true of the failure whoever is at fault."""
    if failure.format == "build":
        return "build" if failure.type in _BUILD and not _is_a_wrong_call(failure) else None
    if failure.type in _NATIVE_CRASH:
        return "native-crash"
    if failure.short_type in _MEMORY:
        return "out-of-memory"
    message = failure.message[:MESSAGE_CHARS]
    complains = all(each.search(message) for each in _TENSOR_COMPLAINT)
    return "shape-or-dtype" if complains and not _SOMETHING_ELSE.search(message) else None


def _is_a_wrong_call(failure: Failure) -> bool:
    """A lone file that misuses the library is a question about its interface, not its build."""
    file = (failure.frames[-1].file or "") if failure.frames else ""
    is_lone = file.endswith((".c", ".cc", ".cpp")) and not {"/", "\\"} & set(file)
    return is_lone and bool(_WRONG_CALL.search(failure.message))
