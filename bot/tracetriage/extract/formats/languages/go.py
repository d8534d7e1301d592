"""Go's panics and fatal errors."""

import re

from tracetriage.extract.formats.scanning import format_of, message_between, paragraph_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

_PANIC = pattern(r"panic(?:: |ked: (?=runtime error)| serving \S{1,60}: )")
_FATAL = pattern(r"fatal error: (?<!: fatal error: )")
# SIGSEGV: segmentation violation          (in C code, called through cgo)
# PC=0x7f82afedd860 m=8 sigcode=1
_SIGNAL = pattern(r"(?P<signal>SIG[A-Z]{3,4}): (?=[a-z -]{1,40}\sPC=0x)")
_GOROUTINE = pattern(r"goroutine \d+ (?:gp=\S+ m=\S+ (?:mp=\S+ )?)?\[(?!idle)[^\]\n]{1,80}\]:")
_AFTER = pattern(
    r"\s(?:\[recovered|\[signal |goroutine \d|panic: |PC=0x|runtime stack:|\{\"|exit status)"
)
# example.org/pool.(*Planner).replicas(0xc0004a1e60, {0x1c7e9d8, 0x2})
#     /src/pool/planner.go:88 +0x24
_FRAME = pattern(
    r"""(?x) \s+ (?P<function>[^\s()]{1,300}(?:\(\*?[^\s()]{1,200}\)\.[^\s()]{1,200})?)
    \([^()]{0,600}\)
    \s+ (?P<file>[^\n]{1,300}?\.(?:go|s|c)):(?P<line>\d{1,7})
    (?:\ \+0x\w+)? (?:\ (?:fp|sp|pc)=0x\w+)*"""
)
_RAISES = pattern(r"panic$|runtime\.(?:gopanic|sigpanic|throw|fatal\w*)$")
_MACHINERY = pattern(r"runtime[./]|internal/runtime|log\.(?:\(\*?Logger\)\.)?Panic")
_OTHER_LINE = pattern(r" *\n(?!goroutine |created by |```)[^\n]{1,1000}")
_LINES_BETWEEN = 2
_BEFORE_GOROUTINE = 4000


def _panic(text: str, match: re.Match[str]) -> Failure | None:
    goroutine = _GOROUTINE.search(text, match.end(), match.end() + _BEFORE_GOROUTINE)
    # Without a goroutine, the words may be anyone's.
    if not goroutine and not text.startswith("runtime error: ", match.end()):
        return None
    message, end = paragraph_at(text, match.end(), _AFTER)
    if not goroutine:
        message, end = message_between(text, match.end(), match.end() + len(message.split("\n")[0]))
    frames, end = _stack(text, goroutine.end()) if goroutine else ((), end)
    name = match.groupdict().get("signal") or "panic"
    return Failure(name, message, frames, start=match.start(), end=end)


def _stack(text: str, at: int) -> tuple[tuple[Frame, ...], int]:
    frames: list[Frame] = []
    while match := _next_frame(text, at):
        at = match.end()
        if _RAISES.match(match["function"]):
            frames.clear()  # Those were deferred calls that ran, and perhaps panicked, afterwards.
        elif not _MACHINERY.match(match["function"]):
            frames.append(Frame(match["function"], match["file"], int(match["line"])))
    return tuple(reversed(frames)), at


def _next_frame(text: str, at: int) -> re.Match[str] | None:
    """Other goroutines may log a line or two between frames. A blank line ends the stack."""
    for _ in range(_LINES_BETWEEN + 1):
        if frame := _FRAME.match(text, at, at + 2000):
            return frame
        other = _OTHER_LINE.match(text, at)
        if not other:
            break
        at = other.end()
    return None


FORMAT = format_of(
    "go",
    (("panic", _PANIC, _panic), ("fatal error: ", _FATAL, _panic), ("PC=0x", _SIGNAL, _panic)),
    ("goroutine ", "panic: runtime error"),
)
