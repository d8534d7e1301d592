"""Stack traces of Java and the other languages of its virtual machine."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.languages.runs import head_above, runs
from tracetriage.extract.formats.scanning import line_end, message_at, message_between
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

# at java.base/java.util.ArrayList.get(ArrayList.java:427) ~[na:na]
_FRAME = pattern(
    r"""(?x) at\ (?<!\wat\ ) (?:[\w.@$-]{0,80}/){0,2} (?P<function>[\w$]+\.[\w$.<>/-]{0,300})\ ?
    \( (?: (?P<file>[\w$-]{1,100}\.(?:java|scala|kt|groovy|clj|gradle)
    |SourceFile|Unknown\ Source|<console>|)
           (?::(?P<line>\d{1,7}))(?:\ undefined)?
         | Native\ [Mm]ethod | Unknown\ Source | \w{1,100}\.(?:java|scala|kt) ) \)"""
)
_QUALIFIED = r"(?:[a-z][\w$]{0,40}\.){1,12}[A-Z][\w$]{0,100}"
_HEAD = pattern(
    rf"""(?x) (?<![^\W\d])(?<![.$/]) (?:
      (?P<link>Caused\ by:\ |Suppressed:\ |Exception\ in\ thread\ "[^"\n]{{0,200}}"\ )
      (?P<linked>{_QUALIFIED})
    | (?P<type>{_QUALIFIED}(?<=[a-z])(?:(?<=Exception)|(?<=Error)|(?<=Throwable)|(?<=Failure)))
    ) (?![\w$.(]) :?\ ?"""
)
_LINK = pattern(rf"(?P<link>Caused by: |Suppressed: )(?P<linked>{_QUALIFIED})(?P<type>):? ?")
_ELIDED = pattern(r"(?:\.\.\.|…) ?\d+ (?:more|common frames omitted)")
_CARRIES_PYTHON = pattern(r"PythonException:\s+Traceback \(most")
_PASSED_OVER = pattern(r"(?i)\b(?:ignoring|and continuing)\b[^\n]{0,100}\s\Z")
_MAX_FRAMES = 200
_NEAR = 300
_STACK_CHARS = 100_000


def scan(text: str) -> Iterator[Failure]:
    """Each exception. The one after "Caused by" is the cause of the one before it."""
    found: list[Failure] = []
    outer: int | None = None
    suppressed_at: int | None = None
    for head, failure in _exceptions(text):
        link, indent = head["link"] or "", _indent(text, head.start())
        follows = bool(found) and failure.start - found[-1].end < _NEAR
        if link.startswith("Suppressed"):
            suppressed_at = indent
        elif not (follows and link.startswith("Caused") and indent and indent == suppressed_at):
            suppressed_at = None
        if suppressed_at is not None:
            failure = replace(failure, ignored=True)
        else:
            if outer is not None and link.startswith("Caused"):
                found[outer] = replace(found[outer], cause=len(found))
            outer = len(found)
            if _PASSED_OVER.search(text, max(head.start() - 120, 0), head.start()):
                failure = replace(failure, ignored=True)
        found.append(failure)
    return iter(found)


def refine(failure: Failure, text: str, start: int, stop: int) -> Failure | None:
    """Py4J's message goes on with the Java exception, on the same line if the text is flattened."""
    if failure.short_type != "Py4JJavaError":
        return None
    line = text[start : line_end(text, start, _STACK_CHARS)]
    found = [each for each in scan(line[: stop - start]) if not each.ignored]
    if not found:
        return None
    return replace(found[-1], start=failure.start, end=start + found[-1].end)


def _exceptions(text: str) -> Iterator[tuple[re.Match[str], Failure]]:
    floor = 0
    for run in runs(_FRAME, text, _HEAD):
        at = run[0].start()
        links = list(_LINK.finditer(text, max(floor, at - 3000), at))
        # Its message may quote other exceptions, so a link is surer than the nearest name.
        head = links[-1] if links else head_above(_HEAD, text, floor, at)
        yield from _frameless(text, floor, head.start() if head else at)
        floor = run[-1].end()
        # Spark's carrier of a worker's traceback says nothing itself, and must not hide that.
        if head and not _CARRIES_PYTHON.search(text, head.start(), at):
            message, _ = message_between(text, head.end(), at)
            frames = tuple(_frame(match) for match in reversed(run[:_MAX_FRAMES]))
            yield head, Failure(_type(head), message, frames, start=head.start(), end=floor)
    yield from _frameless(text, floor, len(text))


def _frameless(text: str, at: int, stop: int) -> Iterator[tuple[re.Match[str], Failure]]:
    """Causes after a stack whose own frames are all elided, or were not pasted."""
    while at and (link := _LINK.search(text, at, min(stop, at + _NEAR))):
        link = _LINK.match(text, link.start()) or link
        message, at = message_at(text, link.end(), _ELIDED)
        yield link, Failure(_type(link), message, start=link.start(), end=at)


def _type(head: re.Match[str]) -> str:
    return head["linked"] or head["type"]


def _indent(text: str, at: int) -> int:
    lead = text[max(0, at - 40) : at]
    return len(lead) - len(lead.rstrip(" \t")) if "\n" in lead else 0


def _frame(match: re.Match[str]) -> Frame:
    function = match["function"]
    if function.endswith("."):
        function += "<init>"  # eaten by markdown
    return Frame(function, match["file"] or None, int(match["line"]) if match["line"] else None)


FORMAT = Format(
    "java",
    (".java:", ".scala:", ".kt:", "(Native Method)", "(Unknown Source", "(SourceFile:"),
    scan,
    refine,
)
