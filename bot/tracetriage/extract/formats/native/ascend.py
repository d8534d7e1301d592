"""Huawei Ascend: CANN's error codes, and the sections of MindSpore's messages."""

from collections.abc import Iterator
from dataclasses import replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.scanning import matches, paragraph_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

# EZ1001: [PID: 154523] 2025-02-14-20:17:36.716.067 self not implemented for DT_BFLOAT16
_CODE = r"E(?<![A-Za-z0-9]E)[A-Z0-9]\d{4}"
_STAMP = r"(?:\[PID: ?\d+\]:? *)?(?:\d{4}-\d\d-\d\d-[\d:.]{8,20} *(?:\(E\w{5}\): *)?)?"
_ERROR = pattern(
    rf"(?P<code>{_CODE})(?:\)?: *|(?=\[PID)| +(?=\[)|  ?(?=[A-Z\d])|  (?=\S))"
    rf"{_STAMP}(?=[A-Za-z\[(])"
)
_REPEATED_CODE = pattern(rf"{_CODE}:? *{_STAMP}")
_SOURCE = pattern(r"\[FUNC:\w*\]\[FILE:[^\]]*\]\[LINE:\d+\](?:\[THREAD:\d+\])?")
_AFTER = pattern(
    r"\n(?![ \t]|E[A-Z0-9]\d{4}|TraceBack|Solution|Possible Cause|[^\n]{0,600}\[FUNC:)"
)
# What tells a CANN code from a linter's or a part number.
_CANN_WORDS = pattern(
    r"Inner Error|\[FUNC:|TraceBack \(|Solution:|Possible Cause:|\d-\d\d:[\d:]+\.\d+\."
)
_ONLY_HEADING = pattern(r"Inner Error[^\n]{0,40}\Z")
_BOILERPLATE = pattern(r"^Inner Error(?:!|, Please contact support engineer!)\s*(?=\S)")

# - C++ Call Stack: (For framework developers)
# ----------------------------------------------------
# mindspore/core/utils/ms_context.cc:327 SetDeviceTargetFromInner
_CPP_STACK = "C++ Call Stack: (For framework developers)"
_CPP_FRAME = pattern(
    r"[-\s]*(?P<file>\S{1,300}\.\w{1,3}):(?P<line>\d{1,7}) (?P<function>[\w~]+(?:\(\))?)"
)
# Markdown turns the rules and the dash into a heading, of which only the words are copied.
_SECTION = pattern(
    r"-{20}\s+- [A-Z]|[Ee]rror(?: [Mm]essage)?:\s|Traceback of Net|C\+\+ Call Stack:"
)
_RULE = pattern(r"\s*-{20,}\s*")
_MESSAGE_CHARS = 20_000


def scan(text: str) -> Iterator[Failure]:
    """CANN's reports. One that a Python exception carries is part of that exception's message."""
    end = 0
    for match in matches(text, _ERROR):
        if match.start() < end:
            continue
        message, stop = paragraph_at(text, match.end(), _AFTER)
        # The line under "Inner Error!" says what it was.
        if _ONLY_HEADING.match(message) and _ERROR.search(text, stop, stop + 200):
            continue
        if not _CANN_WORDS.search(text, match.start(), stop):
            continue
        end = stop
        message = _BOILERPLATE.sub("", _SOURCE.sub("", _REPEATED_CODE.sub("", message)))
        yield Failure(match["code"], message, start=match.start(), end=end, evidence=Evidence.LINE)


def refine(failure: Failure, text: str, start: int, stop: int) -> Failure | None:
    """MindSpore's message goes on in sections under rules, the last of which is the C++ stack."""
    stop = min(stop, start + _MESSAGE_CHARS)
    heading = text.find(_CPP_STACK, start, stop)
    if heading < 0 or not _SECTION.search(text, start, max(failure.end, start) + 600):
        return None
    frames, end = [], heading + len(_CPP_STACK)
    while frame := _CPP_FRAME.match(text, end, stop):
        frames.append(Frame(frame["function"], frame["file"], int(frame["line"]), native=True))
        end = frame.end()
    message = _RULE.sub("\n", text[start:heading]).strip("-\n ")
    return replace(
        failure,
        message=message,
        frames=(*failure.frames, *reversed(frames)),
        end=end,
        evidence=Evidence.TRACE,
    )


FORMAT = Format(
    "ascend",
    (
        *("Inner Error", "[FUNC:", "[PID: ", "TraceBack (", "Possible Cause:", "  Solution:"),
        _CPP_STACK,
    ),
    scan,
    refine,
)
