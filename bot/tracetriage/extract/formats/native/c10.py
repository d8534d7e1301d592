"""PyTorch's C++ exceptions, and the reports of its NCCL and HCCL watchdogs."""

import re
from dataclasses import replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native.stacks import FRAME, WINDOWS, placed, read_stack
from tracetriage.extract.formats.scanning import (
    line_start,
    message_at,
    paragraph_at,
    read_each,
)
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

# Exception raised from valid at ../caffe2/inline_container.cc:177 (most recent call first):
_RAISED_FROM = pattern(
    r"""(?x) Exception\ raised\ from\ (?P<function>\S{1,200})\ at\s
    (?P<file>[^\n]{1,300}?):(?P<line>\d{1,7})
    (?:\s\(most\ recent\ call\ first\):)?"""
)
_FIRST_FRAME = pattern(r"frame #0: (?!0x)")
# [PG ID 0 PG GUID 0(default_pg) Rank 2] Process group watchdog thread terminated with exception:
_RELAYED = pattern(r"watchdog thread terminated with exception: (?:\[Rank \d+\] )?")
_TIMEOUT = pattern(r"Watchdog caught collective operation timeout")
_TIMEOUT_END = pattern(r"(?<=before timing out\.)")
_RANK = pattern(r"\[Rank \d+\] ")
_PAST_MESSAGE = 300
"""The advice that ends some messages may have been taken for other output."""
_TYPE = "c10::DistBackendError"


def read(text: str, start: int, near: int) -> tuple[tuple[Frame, ...], int, int] | None:
    """The frames of a stack that starts between `start` and `near`, and its start and end."""
    near = start + len(text[start:near].partition("Traceback (most")[0])
    if raised := _RAISED_FROM.search(text, start, near + 400):
        if raised.start() > near:
            return None
        stack = read_stack(text, raised.end(), 200, (FRAME, WINDOWS))
        frames = placed(stack, raised["file"], raised["line"], raised["function"])
        return frames, raised.start(), stack.end if stack else raised.end()
    first = _FIRST_FRAME.search(text, start, near)  # Before 1.6 no line named the function.
    stack = read_stack(text, first.start(), 20, (FRAME,)) if first else None
    return (stack.frames, stack.start, stack.end) if stack else None


def without_relay(message: str) -> str:
    """The error itself, without the words of the watchdog that passed it on."""
    found = _RELAYED.search(message, 0, 200) or _RANK.match(message)
    return message[found.end() :] if found else message


def _watchdog(text: str, match: re.Match[str]) -> Failure:
    """Logged before the exception is thrown, and often the only line that is pasted."""
    if match[0].startswith("Watchdog"):
        message, end = message_at(text, match.start(), _TIMEOUT_END)
    else:
        message, end = paragraph_at(text, match.end(), _TIMEOUT_END)
    if found := read(text, end, end + 40):
        return Failure(_TYPE, message, found[0], start=match.start(), end=found[2])
    return Failure(_TYPE, message, start=match.start(), end=end, evidence=Evidence.LINE)


def _headless(text: str, match: re.Match[str]) -> Failure | None:
    """A stack under a message whose type was caught or not pasted."""
    found = read(text, match.start(), match.end())
    above = max(0, match.start() - 400)
    above += len(text[above : match.start()].rstrip())
    start = line_start(text, above)
    if not found:
        return None
    message = text[start:above].strip()
    return Failure(
        "c10::Error", message, found[0], start=start, end=found[2], evidence=Evidence.LINE
    )


def refine(failure: Failure, text: str, start: int, stop: int) -> Failure | None:
    """A Python exception whose message ends in the C++ stack."""
    found = read(text, start, min(stop, failure.end + _PAST_MESSAGE))
    if not found:
        return None
    frames, _, end = found
    message = failure.message.partition("Exception raised from")[0].partition("frame #0")[0]
    return replace(
        failure,
        message=message.rstrip(),
        frames=failure.frames + frames,
        end=max(end, failure.end),
        evidence=Evidence.TRACE,
    )


_READERS = (
    ("watchdog thread terminated", _RELAYED, _watchdog),
    ("Watchdog caught", _TIMEOUT, _watchdog),
    ("Exception raised from", _RAISED_FROM, _headless),
)

FORMAT = Format(
    "c10",
    (*(clue for clue, _, _ in _READERS), "frame #0: c10"),
    lambda text: read_each(text, _READERS),
    refine,
)
