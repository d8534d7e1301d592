"""Failed checks and fatal log lines of glog, absl, TensorFlow, dmlc, protobuf and Ray."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native.machinery import meaningful
from tracetriage.extract.formats.native.stacks import DMLC, placed, read_stack
from tracetriage.extract.formats.native.symbols import function_name
from tracetriage.extract.formats.scanning import (
    PATH,
    before,
    is_raised,
    matches,
    message_at,
)
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

_SOURCE = r"\.(?:cc|cpp|cxx|cu|cuh|c|h|hpp|mm)"
_CHECK = pattern(r"C(?:heck|HECK) failed: ?(?=\S)")
# The end of a log line's head. Most are not fatal, so the level is looked at next.
_FATAL_HEADS = (
    # F0821 03:29:07.149883 5791 MemoryHandle.cpp:52]      [F1114 09:00:01.5 Group.cpp:1169]
    pattern(
        rf"F(?:\d{{4}}|\d{{8}}) [\d:.]{{8,24}} +(?:\w{{1,16}} +){{0,2}}({PATH}):(\d{{1,7}})\] *"
    ),
    # 2023-01-04 01:34:14.128060: F tensorflow/core/tensor_shape.cc:585]
    pattern(rf"F (?<!\wF )({PATH}{_SOURCE}):(\d{{1,7}})\] *"),
    # [libprotobuf FATAL google/protobuf/stubs/common.cc:61]
    pattern(rf"FATAL ({PATH}{_SOURCE}):(\d{{1,7}})\] *"),
)
# [07:03:59] src/stream_gpu-inl.h:107:
_PLACE = pattern(
    rf"(?:\[[\d:]{{8}}\] |(?<![^\s`\"']))({PATH}{_SOURCE}):(\d{{1,7}})(?:\]| ?:)? *\Z",
)
_OPENING = pattern(r"(?:^|[`\"'\]:>])\s*\Z", re.MULTILINE)
_COPY = pattern(r"Check failed|F\d{4} \d")
# mxnet.base.MXNetError: Traceback (most recent call last):
#   [bt] (0) ...
#   File "src/dot-inl.h", line 1241
# MXNetError: Check failed: ...
_OWN_TRACEBACK = pattern(
    r"\s*Traceback \(most recent call last\):\s+(?=\[bt\]|File \"[^\"]+\.(?:cc|cu|h)\")"
)
_OWN_ERROR = pattern(r'File "[^"\n]{1,300}", line \d+\s+(?:\w{1,40}Error: )?')
_RAISED = pattern(r"\wError: (?:\[[\d:]+\] )?(?:\S+ ?: *)?\Z")
_TRACEBACK_CHARS = 20_000
_SAME_START = 24
_TORN_CHARS = 200


@dataclass(frozen=True, slots=True)
class _Line:
    message: str
    start: int
    end: int
    file: str | None = None
    line: str | None = None


def scan(text: str) -> Iterator[Failure]:
    """One failure for each burst of copies, which threads print together before one stack."""
    burst: list[_Line] = []
    for line in _lines(text):
        if burst and not _is_copy(burst, line):
            yield _failure(text, burst, line.start)
            burst = []
        burst.append(line)
    if burst:
        yield _failure(text, burst, len(text))


def _lines(text: str) -> Iterator[_Line]:
    end = 0
    for match in matches(text, _CHECK, *_FATAL_HEADS):
        if match.start() < end:
            continue
        if match.groups():
            message, end = message_at(text, match.end(), _COPY)
            if message:
                yield _Line(message, match.start(), end, match[1], match[2])
            continue
        place = before(_PLACE, text, match.start())
        start = place.start() if place else match.start()
        # "Health Check failed: ..." is someone else's sentence, and `"Check failed: " <<` is code.
        opens = before(_OPENING, text, start, 8) and text[match.end()] != '"'
        if is_raised(text, start) or not (place or opens):
            continue
        message, end = message_at(text, match.start(), _COPY)
        yield _Line(message, start, end, *(place.groups() if place else ()))


def _is_copy(burst: list[_Line], line: _Line) -> bool:
    """Whether `line` repeats the burst, or is a torn piece of it."""
    first, gap = burst[0].message, line.start - burst[-1].end
    same = line.message[:_SAME_START] == first[:_SAME_START] and line.line in (None, burst[0].line)
    return gap == 0 or (same and gap < _TORN_CHARS)


def _failure(text: str, burst: list[_Line], stop: int) -> Failure:
    first, end = burst[0], burst[-1].end
    message = Counter(line.message for line in burst).most_common(1)[0][0]
    stack = read_stack(text, end, min(900, stop - end))
    whole = (stack or first.file) and not _is_raised_later(text, message, end)
    return Failure(
        "CheckFailed",
        message,
        placed(stack, first.file, first.line),
        start=first.start,
        end=stack.end if stack else end,
        count=len(burst),
        evidence=Evidence.TRACE if whole else Evidence.LINE,
    )


def _is_raised_later(text: str, message: str, at: int) -> bool:
    """dmlc and XLA log a check and then throw it. The exception also has the Python stack."""
    again = text.find(message[:60], at, at + _TRACEBACK_CHARS)
    return again >= 0 and bool(before(_RAISED, text, again))


def refine(failure: Failure, text: str, start: int, stop: int) -> Failure | None:
    """dmlc (MXNet, XGBoost, DGL) puts its stack at the end of the exception's message."""
    if opening := _OWN_TRACEBACK.match(text, start, start + 100):
        return _own_traceback(failure, text, opening.end())
    at = text.find("[bt] (", start, min(stop, failure.end + 200))
    stack = read_stack(text, at, 20) if at >= 0 else None
    if not stack:
        return None
    message = failure.message.partition("[bt] (")[0].partition("Stack trace")[0].rstrip()
    frames = failure.frames + stack.frames
    end = max(failure.end, stack.end)
    return replace(failure, message=message, frames=frames, end=end, evidence=Evidence.TRACE)


def _own_traceback(failure: Failure, text: str, at: int) -> Failure | None:
    """Later versions imitate Python: frames from the outermost, the place, then the message."""
    error = _OWN_ERROR.search(text, at, at + _TRACEBACK_CHARS)
    if not error:
        return None
    marks = list(DMLC.mark.finditer(text, at, error.start()))
    printed = [Frame(function_name(text[m.end() : error.start()]), native=True) for m in marks]
    message, end = message_at(text, error.end())
    frames = failure.frames + meaningful(printed[::-1])
    return replace(failure, message=message, frames=frames, end=end, relays=False, cause=None)


FORMAT = Format(
    "check",
    (
        "Check failed",
        "CHECK failed",
        "[bt] (",
        "StackTrace Information",
        "libprotobuf FATAL",
        ": F ",
        "[F ",
        *(f"F {root}" for root in ("tensorflow/", "./tensorflow/", "external/")),
        # The month and the day's first digit, or the year.
        *(f"F{month:02}{day}" for month in range(1, 13) for day in range(4)),
        "F0000 ",
        "F202",
        "F203",
    ),
    scan,
    refine,
)
