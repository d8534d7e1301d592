"""PaddlePaddle's reports, alone or as the message of a Python or C++ exception.

Up to 1.5 the message comes first, then "PaddlePaddle Call Stacks". From 1.6 a C++ stack comes
first, then "Error Message Summary". That stack runs from the innermost frame until 2.0, and from
the outermost since.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native import signals
from tracetriage.extract.formats.native.machinery import meaningful
from tracetriage.extract.formats.native.stacks import PADDLE_1, Layout, read_stack, stack_from
from tracetriage.extract.formats.scanning import line_end, line_start, matches, paragraph_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

_OLD_HEADING = "PaddlePaddle Call Stacks:"
_HEADINGS = (
    pattern(r"C\+\+ (?:Call Stacks \(More useful|(?P<outermost_first>Traceback) \(most recent)"),
    pattern(r"Error Message Summary: ?[-\s]*"),
    pattern(_OLD_HEADING),
)
_STACK_HEADING, _SUMMARY_HEADING, _ = _HEADINGS
# 4   paddle::AnalysisPredictor::LoadProgramDesc()
_NUMBERED = Layout("", pattern(r"(?<!\S)(?P<n>\d{1,3}) +(?=[A-Za-z_])"))
_QUALIFIED_FRAME = pattern(r"(?<!\S)(?P<n>\d{1,3}) +(?=(?:[\w*]+ )?\w+::)")
_ABOVE_CHARS = 4000
_PYTHON_HEADING = "Python Call Stacks"
_RAISED = pattern(r"(?:EnforceNotMet|what\(\)): *")
_DEFINED_AT = "C++ Callstacks:"
_TYPE = pattern(r"(?P<type>\w{0,40}Error):\s*")
# A message ends with its place in the source; a signal's with who sent it.
_MESSAGE_END = pattern(
    r"""(?x) (?: \(at\ [^()\n]{1,300}:\d+\) | \bat\ [(\[][^\n]{1,300}?:\d+[)\]] )
             (?:\s*\[operator\ <?[\w\ ]{0,80}>?\ ?error\])?
      (?:\s*\[TimeInfo:[^\]]{0,300}\]\s*\[SignalInfo:[^\]]{0,300}\])?
    | \[SignalInfo:[^\]]{0,300}\]"""
)
_SIGNAL = pattern(r"(?P<words>[^\n]{1,90}) is detected by the operating system")
_SIGNAL_ALONE = pattern(r"FatalError: ?[^\n]{1,70} is detected by the operating system")
_SIGNAL_NAME = pattern(r"SIG[A-Z]{3,4}\b")
_NOT_THE_SUMMARY = pattern(r"```|Traceback \(most|Error Message Summary|terminate called")
_SUMMARY_CHARS = 3000
_REPORT_CHARS = 60_000
_RULE = "-\n\t "


@dataclass(frozen=True, slots=True)
class Report:
    """What Paddle printed of one error."""

    message: str
    """Empty if the paste ends before it."""
    frames: tuple[Frame, ...]
    end: int

    @property
    def signal(self) -> str | None:
        """The signal that it reports, if it is no exception."""
        found = _SIGNAL.match(self.message)
        if not found:
            return None
        name = _SIGNAL_NAME.search(self.message)
        return name[0] if name else signals.described(found["words"])


def read(text: str, start: int, near: int, stop: int) -> Report | None:
    """The report in the message that starts at `start`, if its first heading comes by `near`."""
    found = [m for heading in _HEADINGS if (m := heading.search(text, start, min(near, stop)))]
    if not found:
        return None
    heading = min(found, key=lambda match: match.start())
    if heading[0] == _OLD_HEADING:
        stack = read_stack(text, heading.end(), 80, (PADDLE_1,))
        message = text[start : heading.start()].rpartition(_DEFINED_AT)[2].strip()
        return Report(message, stack.frames if stack else (), stack.end if stack else heading.end())
    stop = min(stop, heading.start() + _REPORT_CHARS)
    if following := _STACK_HEADING.search(text, heading.end(), stop):
        stop = following.start()
    summary = _SUMMARY_HEADING.search(text, heading.start(), stop)
    frames: tuple[Frame, ...] = ()
    end = heading.end()
    if heading.re.groups:
        limit = summary.start() if summary else stop
        frames, end = _stack(text, end, limit, bool(heading["outermost_first"]))
    if not summary:
        return Report("", frames, end)
    message, end = _summary(text, summary.end())
    return Report(message, frames, end)


def _stack(text: str, at: int, stop: int, outermost_first: bool) -> tuple[tuple[Frame, ...], int]:
    if (python := text.find(_PYTHON_HEADING, at, stop)) >= 0:
        stop = python
    first = _NUMBERED.mark.search(text, at, min(stop, at + 200))
    if not first:
        return (), at
    stack = stack_from(text, first, _NUMBERED, stop)
    return meaningful(stack.printed[::-1] if outermost_first else stack.printed), stack.end


def _stack_above(text: str, floor: int, at: int) -> tuple[Frame, ...]:
    """The end of a stack whose heading was not pasted. Its order is then taken to be today's."""
    first = _QUALIFIED_FRAME.search(text, floor, at)
    stack = first and stack_from(text, first, _NUMBERED, at)
    if not stack or text[stack.end : at].strip(_RULE):
        return ()
    return meaningful(stack.printed[::-1])


def _summary(text: str, start: int) -> tuple[str, int]:
    # In a flattened log, the logger's prefixes stand between the heading and the message.
    if kind := _TYPE.search(text, start, line_end(text, start, 200)):
        start = kind.start()
    # Out-of-memory reports have blank lines inside, so the place is the surer end.
    other = _NOT_THE_SUMMARY.search(text, start, start + _SUMMARY_CHARS)
    if last := _MESSAGE_END.search(text, start, other.start() if other else start + _SUMMARY_CHARS):
        return text[start : last.end()], last.end()
    _, end = paragraph_at(text, kind.end() if kind else start)
    return text[start:end].strip(), end


def scan(text: str) -> Iterator[Failure]:
    """Reports that stand alone: signals, and exceptions whose first lines were not pasted."""
    end = 0
    for heading in matches(text, *_HEADINGS, _SIGNAL_ALONE):
        if heading.start() < end:
            continue
        start = heading.start()
        if heading[0].startswith("FatalError"):
            message, end = _summary(text, start)
            yield _alone(Report(message, (), end), start)
            continue
        if heading[0] == _OLD_HEADING:
            above = text[max(0, start - 8) : start]
            start = line_start(text, start - len(above) + len(above.rstrip()))
            if raised := _RAISED.search(text, start, heading.start()):
                start = raised.end()
        report = read(text, start, heading.end() + 1, len(text))
        if report and heading.re.pattern == _SUMMARY_HEADING.pattern:
            report = replace(
                report, frames=_stack_above(text, max(end, start - _ABOVE_CHARS), start)
            )
        if report and (report.message or report.frames):
            end = report.end
            yield _alone(report, start)


def _alone(report: Report, start: int) -> Failure:
    kind = _TYPE.match(report.message)
    message = report.message[kind.end() :] if kind else report.message
    name = report.signal or (kind and kind["type"]) or "EnforceNotMet"
    # A launcher sends SIGTERM to the other workers once one has failed.
    evidence = Evidence.EXIT if name == "SIGTERM" else Evidence.TRACE
    return Failure(
        name,
        message,
        report.frames,
        start=start,
        end=report.end,
        evidence=evidence,
        cut=not report.message,
    )


def refine(failure: Failure, text: str, start: int, stop: int) -> Failure | None:
    """A Python exception whose message is Paddle's report."""
    # After the user's own stack, the message may have been found already, but not the C++ stack.
    if "Error Message Summary" in text[max(failure.start, start - 80) : start]:
        heading = _STACK_HEADING.search(text, failure.start, start)
        start = heading.start() if heading else start
    # With these the real message comes after a Python stack, which has no bound of its own.
    defers = text[start : start + 200].lstrip(_RULE).startswith(("Invoke operator", "In user code"))
    report = read(text, start, stop if defers else failure.end + 200, stop)
    if not report or report.signal:
        return None
    return replace(
        failure,
        message=report.message,
        frames=failure.frames + report.frames,
        end=report.end,
        evidence=Evidence.TRACE,
        cut=not report.message,
    )


FORMAT = Format(
    "paddle",
    (
        "C++ Call Stacks",
        "C++ Traceback",
        "Error Message Summary",
        "detected by the op",
        _OLD_HEADING,
    ),
    scan,
    refine,
)
