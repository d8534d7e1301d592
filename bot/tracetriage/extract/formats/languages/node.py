"""Stack traces of Node.js and of browsers built on V8, and V8's fatal errors."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.languages.runs import head_above, runs
from tracetriage.extract.formats.scanning import matches, message_at, message_between
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

# at async Object.createHash [as hash] (node:crypto:138:10)          at /ui/run.js:373:3
_FILE = (
    r"(?:node:[\w/]{1,100}|<anonymous>"
    r"|[^()\n]{0,300}?\.(?:[cm]?[jt]sx?|vue|html|bundle)(?:\?[^\s():]{0,100})?)"
)
_NO_EXTENSION = r"(?:https?://[^\s()]{1,300}/)?(?:[\w@-]{1,60}|\(index\))"
_FRAME = pattern(
    rf"""(?x) at\ (?<!\wat\ ) (?:async\ )? (?:new\ )?
    (?: (?P<function>[\w$.<>/\#@-]{{1,200}})(?:\ \[as\ [\w$]+\])?\ \(
        (?: (?P<file>{_FILE}|{_NO_EXTENSION}):(?P<line>\d{{1,7}})(?::\d+)?
          | <anonymous> | native | index\ \d+ ) \)
      | (?=\S{{1,300}}:\d) {_FILE}(?<!\s):\d+:\d+ )"""
)
# TypeError [ERR_INVALID_ARG_TYPE]: ...          Uncaught (in promise) Error: ...
_HEAD = pattern(
    r"""(?x) (?P<link>(?:\[cause\]|cause):\ )? (?<![^\W\d])(?<![.$])
    (?P<type>(?:[A-Z][\w$]{0,60})?(?:Error|Exception))
    (?:\ \[(?P<code>\w{1,60})\])? (?: :\ ? | (?=\s+at\ ) )"""
)
# FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
_FATAL = pattern(r"FATAL ERROR: (?=[^\n]{0,120}(?:Allocation failed|out of memory|v8::))")
_AFTER_FATAL = pattern(r"(?<=out of memory)| 1: ")
_REQUIRE_STACK = pattern(r"\sRequire stack:")
_MACHINERY = pattern(
    r"[A-Z]\w*(?:Error|Exception)$|(?:\w+\.)?_*(?:node_internal_|captureLargerStack|errnoException)"
)
_MAX_FRAMES = 200


def scan(text: str) -> Iterator[Failure]:
    """Each error above a run of frames. One after "[cause]:" is the cause of the one before."""
    found: list[Failure] = []
    floor = 0
    for run in runs(_FRAME, text, _HEAD):
        head = head_above(_HEAD, text, floor, run[0].start())
        floor = run[-1].end()
        if not head:
            continue
        if head["link"] and found:
            found[-1] = replace(found[-1], cause=len(found))
        message, _ = message_between(text, head.end(), run[0].start(), _REQUIRE_STACK)
        if head["code"]:
            message = f"[{head['code']}] {message}"
        named = (match for match in reversed(run[:_MAX_FRAMES]) if match["function"])
        frames = tuple(_frame(match) for match in named if not _MACHINERY.match(match["function"]))
        found.append(Failure(head["type"], message, frames, start=head.start(), end=floor))
    yield from found
    for fatal in matches(text, _FATAL):
        message, end = message_at(text, fatal.end(), _AFTER_FATAL)
        yield Failure("FatalError", message, start=fatal.start(), end=end)


def _frame(match: re.Match[str]) -> Frame:
    function = match["function"]
    if function.endswith("."):
        function += "<anonymous>"  # eaten by markdown
    return Frame(function, match["file"], int(match["line"]) if match["line"] else None)


FORMAT = Format(
    "node",
    (
        ".js:",
        ".mjs:",
        ".cjs:",
        ".ts:",
        ".jsx:",
        ".tsx:",
        ".vue:",
        ".js?",
        "((index):",
        "node:internal",
        " (node:",
        "Uncaught ",
        "FATAL ERROR: ",
    ),
    scan,
)
