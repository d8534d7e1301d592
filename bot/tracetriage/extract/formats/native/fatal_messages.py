"""The last words of libraries that print one line and stop the process."""

import re
from collections.abc import Callable

from tracetriage.extract.formats.native.stacks import read_stack
from tracetriage.extract.formats.scanning import Reader, closing_mark, format_of, message_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_DECORATION = pattern(r":? 0x[0-9a-f]+ \*|\s\*\*\*|\. Hint|\sOMP: Hint| Aborted| llama_\w+: ")


def _reader(name: str) -> Callable[[str, re.Match[str]], Failure]:
    def read(text: str, match: re.Match[str]) -> Failure:
        message, end = message_at(text, match.start(), _DECORATION)
        if text.endswith('"', 0, match.start()) and (closing := closing_mark(message, '"')) > 0:
            message, end = message[:closing], match.start() + closing
        stack = read_stack(text, end)
        if stack:
            return Failure(name, message, stack.frames, start=match.start(), end=stack.end)
        return Failure(name, message, start=match.start(), end=end, evidence=Evidence.LINE)

    return read


def _line(name: str, literal: str, rest: str = "") -> Reader:
    return literal, pattern(re.escape(literal) + rest), _reader(name)


FORMAT = format_of(
    "fatal-message",
    (
        # The C library's checks of its heap and stack.
        _line("SIGABRT", "double free or corruption", r"(?: \(|: 0x)"),
        _line("SIGABRT", "free(): ", "(?:invalid|double free|corrupted)"),
        _line(
            "SIGABRT", "malloc(): ", "(?:invalid|corrupted|memory corr|unaligned|unsorted|small)"
        ),
        _line("SIGABRT", "realloc(): invalid"),
        _line("SIGABRT", "munmap_chunk(): invalid pointer"),
        _line("SIGABRT", "malloc_consolidate(): "),
        _line("SIGABRT", "corrupted size vs. prev_size"),
        _line("SIGABRT", "corrupted double-linked list"),
        _line("SIGABRT", "stack smashing detected", r" \*"),
        _line("SIGABRT", "buffer overflow detected", r" \*"),
        _line("SIGABRT", "pointer being freed was not allocated"),
        _line("SIGABRT", "pure virtual method called"),
        # Eigen's assertion.
        _line("CheckFailed", "assertion failed: ", r"(?=[^\n]{1,200}? in function \w)"),
        _line("FatalError", "fatal runtime error: ", "(?!stack overflow)"),
        _line("FatalError", "LLVM ERROR: "),
        _line("FatalError", "UNREACHABLE executed", "(?: at |!)"),
        _line("FatalError", "OMP: Error #", r"\d"),
        _line("FatalError", "Intel MKL FATAL ERROR: "),
        _line("FatalError", "error loading model: "),
    ),
)
