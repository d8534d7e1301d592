"""The line that names an exception, among the text that follows a frame."""

import builtins
import re
from functools import cache
from typing import NamedTuple

from tracetriage.lazy import pattern

_SUFFIX = r"(?:Err[o0O]r|Exception(?:Group)?|NotMet|KeyboardInterrupt|SystemExit|StopIteration)"
STRONG_NAME = rf"(?:[A-Za-z_1][\w.]{{0,200}}?)?{_SUFFIX}(?<![^\w.]Error)(?<!^Error)"
"""A name that is an exception's wherever it stands."""

# ray.exceptions.RayTaskError(ValueError): ...
# **InvalidArgumentError** (see above for traceback): ...
AFTER_NAME = r"(?:(?<=Error)\([\w.]{1,80}\)|\ \(see\ above\ for\ traceback\))?[*`]{0,3}+"
# Before the name may stand a quote, pytest's mark, a tag, or the number that CI gives the line.
_LINE = pattern(
    rf"""(?x)
    [ \t|*`>]*+ (?:E\ {{2,}}+)? (?:\[[\w ]{{1,20}}\]:?\ )? (?:\d{{2,6}}+|\[(?=\w++\.exc))?
    (?P<name> [^\W\d][\w.]{{0,200}}+ (?:<locals>\.\w++)? | 1\w++ ) \]? {AFTER_NAME}
    (?: \ ?(?P<colon>:)(?!:) | \ *+(?=\n|\Z) )
    """
)
_STRONG = pattern(rf"{STRONG_NAME}\Z")
_WEAK = pattern(
    r"""(?x)
    (?: [\w.<>]++(?<=\.error) | [\w.]++(?<=[ih]error) | socket\.timeout
      | [\w.<>]+\._?[A-Z]\w*[a-z]\w*+ | _?[A-Z]+[a-z\d]+[A-Z]\w*+ )\Z
    """
)
_ONE_WORD = frozenset(
    {"Error", "error", "Empty", "Full", "Fail", "Abort", "Timeout", "Warning", "timeout"}
)
_MID_LINE = pattern(
    rf"""(?x)
    (?<![\w./\\]) (?P<name> (?=[\w.]{{0,200}}?(?:[A-Z]|error|timeout)) [^\W\d][\w.]{{2,200}}+ )
    {AFTER_NAME} (?: \ ?(?P<colon>:)(?![:\d]) | (?=\s|\Z) )
    """
)
# Few statements put a colon after a name. A flattened call that is left open does not.
_IN_HEADING = pattern(r"(?:\b(?:except|class|as|if|elif|in|is|or)|->|==) \Z")
_IN_CODE = pattern(
    r"""(?x)
    (?: \b(?:raise|except|class|import|as|from|if|in|is|or|new|throws|def|return)\x20
      | [(,=]\ ? | ->\  )\Z
    """
)
_LISTING_ROW = pattern(
    r"\s*+(?:-*>\s*+)?\d++(?:\s|\Z)|\s*+[~^]++\s*\Z|\s*+\.\.\.|\s*+\(\.\.\.\)|\s*\Z"
)
_NUMBERED_ROW = pattern(r"\n *+\d++ ")
_MISREAD_L = pattern(r"(?<=[A-Za-z])1(?=[a-z])")
_LOOK_ALIKES = str.maketrans("1I0O", "lloo")

_MOST_LINES = 25
_LONGEST_SOURCE = 2500


class ErrorLine(NamedTuple):
    """Where an exception is named."""

    name: str
    start: int
    end: int
    """Past the colon."""
    has_message: bool


def is_strong(name: str) -> bool:
    """Whether `name` can only be an exception's."""
    return _STRONG.match(name) is not None


def after_frame(text: str, start: int, stop: int, announced: str | None) -> ErrorLine | None:
    """The error line in `text[start:stop]`, which follows a frame."""
    line_end = text.find("\n", start, stop)
    line_end = stop if line_end < 0 else line_end
    found = None
    if line_end - start > 7:
        # In a flattened trace the frame's own line goes on. In a listing, it is only code.
        flattened = not _NUMBERED_ROW.match(text, line_end, stop)
        found = within_line(text, start, line_end, announced) if flattened else None
    at, seen = line_end + 1, 0
    while not found and at < stop and seen < _MOST_LINES:
        line_end = text.find("\n", at, stop)
        line_end = stop if line_end < 0 else line_end
        found = _starting_line(text, at, line_end, announced, near=seen < 3)
        listing = _LISTING_ROW.match(text, at, line_end)
        if not found and (not listing or line_end - at > 160):
            found = within_line(text, at, line_end, announced, weak=False)
        seen += not listing
        at = line_end + 1
    return found


def _starting_line(
    text: str, start: int, end: int, announced: str | None, near: bool
) -> ErrorLine | None:
    match = _LINE.match(text, start, end)
    if not match:
        return None
    name = match["name"]
    # Source lines are indented, unless markdown ate that too.
    at_margin = match.start("name") == start or text[start : match.start("name")].strip() != ""
    plausible = _WEAK.match(name) or (name in _ONE_WORD and match["colon"]) or name == "Empty"
    if is_strong(name) or name == announced or (near and at_margin and plausible):
        return _error_line(match)
    return None


def within_line(
    text: str, start: int, end: int, announced: str | None = None, weak: bool = True
) -> ErrorLine | None:
    """The first name in `text[start:end]` that reads as an error line and not as code."""
    for match in _MID_LINE.finditer(text, start, min(end, start + _LONGEST_SOURCE)):
        name = match["name"]
        if match["colon"]:
            named = (
                is_strong(name) or name == announced or (weak and "." in name and _WEAK.match(name))
            )
        else:
            named = weak and (is_strong(name) or name.endswith("queue.Empty"))
            # A listing's comments and docstrings name other exceptions.
            named = named and announced in (None, name)
        code = _IN_HEADING if match["colon"] else _IN_CODE
        if named and not code.search(text, max(start, match.start() - 8), match.start()):
            return _error_line(match)
    return None


def _error_line(match: re.Match[str]) -> ErrorLine:
    return ErrorLine(respelt(match["name"]), match.start("name"), match.end(), bool(match["colon"]))


@cache
def builtin_exceptions() -> dict[str, str]:
    """The built-in exceptions' names, by how OCR might read them."""
    kinds = (kind for kind in vars(builtins).items() if isinstance(kind[1], type))
    return {
        name.translate(_LOOK_ALIKES): name
        for name, kind in kinds
        if issubclass(kind, BaseException)
    }


def respelt(name: str) -> str:
    """`Va1ueError` is `ValueError`."""
    if builtin := builtin_exceptions().get(name.translate(_LOOK_ALIKES)):
        return builtin
    if name[:1] == "_" and name.lstrip("_") in (*builtin_exceptions().values(), "IOError"):
        return name.lstrip("_")  # It was put in italics.
    return _MISREAD_L.sub("l", name) if "1" in name and name.endswith("Error") else name
