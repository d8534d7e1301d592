"""An error line with no frames, alone or quoted in a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from tracetriage.extract.format import MESSAGE_CHARS, Raised
from tracetriage.extract.formats.python import errorline, message
from tracetriage.extract.literals import literals_in, watch
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_MOST_CANDIDATES = 20_000
_SHORTEST_MESSAGE = 3

_COLON = rf"{errorline.AFTER_NAME}\ ?:(?![:\w]{{0,200}}:[:\w])[*`]{{0,2}}(?=[\s\w\[(]|'\w)"
# Often quoted, and not named as exceptions usually are.
_UNUSUAL_NAMES = (
    *("cv2.error", "struct.error", "zlib.error", "re.error", "socket.gaierror", "socket.timeout"),
    *("ArrowInvalid", "BadZipFile", "BadGzipFile", "BrokenProcessPool", "RemoteDisconnected"),
    *("VersionConflict", "DistributionNotFound", "InvalidVersion", "TimeoutExpired"),
)
# How an exception's name ends, by the literals that this needs.
_ENDINGS = {
    watch("Error", "Exception", "EnforceNotMet"): pattern(
        rf"E(?:rror|xception(?:Group)?|nforceNotMet){_COLON}"
    ),
    **{watch(name): pattern(rf"{re.escape(name)}{_COLON}") for name in _UNUSUAL_NAMES},
    watch("pybind11_state."): pattern(rf"pybind11_state\.\w{{1,80}}+{_COLON}"),
    watch(".exc.", ".exceptions.", ".errors."): pattern(
        r"\.e(?:xc|xceptions|rrors)\.[A-Z]\w{0,80}[a-z](?<!Error)(?<!Exception)(?<!Warning)"
        + _COLON
    ),
}
TRIGGERS = tuple(trigger for triggers in _ENDINGS for trigger in triggers)
_NAME = pattern(r"[A-Za-z0-9_.]+")
_CLASS = pattern(r"(?:^|\.)(?:_?[A-Z1l]\w*|nccl\w+|error|gaierror|timeout)\Z")
# What stands earlier on the line, where that makes it source code, documentation or a warning.
_NOT_A_FAILURE = pattern(
    r"""(?x)
    (?: \b(?:except|catch|rescue) | ^\s*+(?:class|case|def|elif|if|fn|let|var|const) )\b
    (?:[^.:;!?"]|\.(?=\w)){0,60}\Z
    | (?: :raises? | \b(?:should|could|would|to|not)\ (?:raise|throw)(?:\ an?)? )[ `"']*\Z
    | (?: \b(?:print|printf|println|log|write|format|warn|info|debug|error|exception|Regexp?
              |match|contains|append)!?\ ?[(=]
        | << | == | \bin )\ ?[frb]?["'][^"']*\Z
    | \)\ ?->\ ?\Z | \ *@\w+\ \Z | ::\Z | <!--(?!.*-->)
    | (?<!Rejection)Warning: | \bWARN(?:ING)?\b | ^W\d{4}\ | :\ W\ | ^Cause:\ \Z
    | \bCause:\ converting\ <
    """
)
_DOCUMENTED = pattern(
    r"(?:Raises|Throws|Exceptions)\b(?! [a-z])[*:]*\s*+(?:-+\s*+)?(?:[^\n]+\n){0,12}?[^\n]*\Z"
)
_CONDITION = pattern(r"(?i)(?:if|when|in case|raised|thrown)\b(?!.{0,200}[.,] [A-Z])")
_MEASUREMENT = pattern(r"[-+\d.,eE%\s]*(?:\Z|\n|[a-z]{1,2}\b|[A-Z]\w*+(?: \w++)?: \d)")
_CODE = pattern(
    r"""(?x)
    (?:pass|return|raise|continue|break)\b | print\( | import\ [\w.]++(?!\ [b-z])
    | from\ \w+\ import
    | \# | \{(?!\{(?:function_)?node|['"]) | \w+\ =\x20 | [a-z_][\w.]*+,(?:\n|\Z) | lambda\b
    """
)
_ASSIGNMENT = pattern(r"\w+ = [-\d]")
_NEXT = pattern(r"\n(?:Traceback \(most|```)")


def scan(text: str, gaps: Sequence[tuple[int, int]]) -> Iterator[Raised]:
    """Each such line within these spans, which are what lies between the tracebacks."""
    present = literals_in(text)
    endings = [ending for signs, ending in _ENDINGS.items() if not present.isdisjoint(signs)]
    found = (
        (match, stop)
        for ending in endings
        for start, stop in gaps
        for match in ending.finditer(text, start, stop)
    )
    at = 0
    for match, stop in sorted(islice(found, _MOST_CANDIDATES), key=lambda each: each[0].start()):
        if match.start() >= at and (raised := _read(text, match, stop)):
            at = raised.headline_end
            yield raised


def _read(text: str, ending: re.Match[str], stop: int) -> Raised | None:
    line = text[max(ending.start() - 300, 0) : ending.start()].rpartition("\n")[2]
    before = line.rstrip(message.NAME_LETTERS)
    start = ending.start() - len(line) + len(before)
    named = _NAME.match(text, start, ending.end())
    name = errorline.respelt(named[0]) if named else ""
    name = name.lstrip(".0123456789")  # The end of a progress bar that it was glued to.
    if not _is_exception(name, before) or (before and _NOT_A_FAILURE.search(before)):
        return None
    if name == "Exception" and text.startswith("\n\n", ending.end()):
        return None  # The reporter's heading.
    stop = _latest_end(
        text, ending.end(), stop, name, in_comment="# " in before and "##" not in before
    )
    read = message.read(text, ending.end(), stop, inline=True, fenced=False)
    if not _is_message(name, read.text) or _is_documented(text, start, read.text):
        return None
    failure = Failure(name, read.text, (), "python-line", start, read.end, evidence=Evidence.LINE)
    return Raised(failure, ending.end(), read.headline_end, _stop(text, ending.end()))


def _latest_end(text: str, start: int, stop: int, name: str, *, in_comment: bool) -> int:
    """A message ends before the same error is named again, and with the comment that quotes it."""
    sought = "\n" if in_comment else f"{name}: "
    at = text.find(sought, start + _SHORTEST_MESSAGE, min(stop, start + MESSAGE_CHARS))
    if at < 0 or (not in_comment and text.endswith(": ", 0, at)):  # It passes that one on.
        return stop
    line_break = text.rfind("\n", start + _SHORTEST_MESSAGE, at + 1)
    return at if line_break < 0 else line_break


def _stop(text: str, start: int) -> int:
    limit = min(len(text), start + 20_000)
    following = _NEXT.search(text, start, limit)
    return following.start() if following else limit


def _is_exception(name: str, before: str) -> bool:
    if name == "Exception":
        return not before.strip(" \t`*") or before.endswith(" `")
    return name != "Error" and bool(_CLASS.search(name))


def _is_message(name: str, text: str) -> bool:
    if name == "AssertionError" and _ASSIGNMENT.match(text):
        return True  # Its message is often a value.
    if name == "KeyError":
        return bool(text) and not _CODE.match(text)
    measured = (
        _MEASUREMENT.match(text)
        and not text[:1].isalpha()
        and name not in errorline.builtin_exceptions().values()
    )
    return bool(text) and not measured and not _CODE.match(text)


def _is_documented(text: str, start: int, said: str) -> bool:
    """Whether this is a docstring's "Raises:" entry."""
    above = text[max(start - 600, 0) : start]
    return (("Raises" in above or "Throws" in above) and bool(_DOCUMENTED.search(above))) or (
        said.startswith(("if ", "when ")) and bool(_CONDITION.match(said))
    )
