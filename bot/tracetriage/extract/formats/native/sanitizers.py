"""Reports of AddressSanitizer and its relatives."""

import re

from tracetriage.extract.formats.native.stacks import GDB, placed, read_stack
from tracetriage.extract.formats.scanning import PATH, before, format_of, message_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure

# ==29752==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60a0 at pc 0x4aab24 bp 0x7ffc
_REPORT = pattern(r"Sanitizer: (?=[A-Za-z])(?!DEADLYSIGNAL)")
_TOOL = pattern(r"(?P<level>ERROR|WARNING|SUMMARY): (?P<tool>[A-Za-z]+)\Z")
_REGISTERS = pattern(r" \(?(?:at )?pc 0x| \(pid=| #0 ")
_SIGNALS = {"SEGV": "SIGSEGV", "FPE": "SIGFPE", "ILL": "SIGILL", "BUS": "SIGBUS", "ABRT": "SIGABRT"}
# shift.c:4:12: runtime error: shift exponent 40 is too large for 32-bit type 'int'
_UNDEFINED = pattern(r": runtime error: ")
_PLACE = pattern(rf"(?<![^\s`\"\]])({PATH}\.(?:c|cc|cpp|cxx|h|hpp)):(\d{{1,7}}):\d+\Z")
_REPORT_CHARS = 30_000


def _report(text: str, match: re.Match[str]) -> Failure | None:
    head = before(_TOOL, text, match.start(), 40)
    if not head or (head["tool"] == "UndefinedBehavior" and head["level"] == "SUMMARY"):
        return None
    message, end = message_at(text, match.end(), _REGISTERS)
    stack = read_stack(text, end, 600, (GDB,))
    end = stack.end if stack else end
    if head["level"] != "SUMMARY":
        # The stacks between are of where the memory was allocated and freed.
        summary = text.find("SUMMARY: ", end, end + _REPORT_CHARS)
        if summary >= 0 and "ERROR: " not in text[end:summary]:
            end = summary + len("SUMMARY: ") + len(head["tool"]) + len(match[0])
    name = _SIGNALS.get(message.partition(" ")[0], f"{head['tool']}Sanitizer")
    return Failure(name, message, stack.frames if stack else (), start=head.start(), end=end)


def _undefined(text: str, match: re.Match[str]) -> Failure | None:
    place = before(_PLACE, text, match.start())
    if not place:
        return None
    message, end = message_at(text, match.end())
    stack = read_stack(text, end, 40, (GDB,))
    frames, end = placed(stack, place[1], place[2]), stack.end if stack else end
    return Failure("UndefinedBehaviorSanitizer", message, frames, start=place.start(), end=end)


FORMAT = format_of(
    "sanitizer", (("Sanitizer: ", _REPORT, _report), (": runtime error: ", _UNDEFINED, _undefined))
)
