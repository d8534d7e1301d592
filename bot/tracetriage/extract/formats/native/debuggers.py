"""Crashes under gdb and lldb."""

import re
from collections.abc import Iterator

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native import signals
from tracetriage.extract.formats.native.stacks import FRAME, GDB, Layout, read_stack
from tracetriage.extract.formats.scanning import read_each
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

# Thread 1 "python3" received signal SIGILL, Illegal instruction.
# Program terminated with signal 11, Segmentation fault.
_WORDS = rf"(?:{signals.FATAL}|EXC_[A-Z_]+|\d\d?), (?P<words>[A-Z][\w /]{{2,40}})"
_GDB_LIVE = pattern(rf"received signal (?P<message>{_WORDS})")
_GDB_CORE = pattern(rf"terminated with signal (?P<message>{_WORDS})")
# * thread #1, queue = 'main', stop reason = EXC_BAD_ACCESS (code=1, address=0x18)
_LLDB = pattern(
    rf"stop reason = (?P<message>(?:signal {signals.FATAL}|EXC_(?!BREAK)[A-Z_]+)"
    rf"(?: \(code[^)]{{1,80}}\))?)"
)
# 0x00007fffd91c4a50 in nsync::nsync_mu_init(nsync::nsync_mu_s_*) () from libtensorflow.so
_STOPPED_IN = Layout(
    " (",
    pattern(r"(?m)0x[0-9a-f]{6,16} in |^(?=[\w:~]{1,200}(?:<.{0,300}>)? \(\w+=)"),
    located=True,
)
_SIGNAL = pattern(signals.FATAL)
_FIRST_FRAME = pattern(r"#0(?: +0x[0-9a-f]+ in |: 0x|  [\w:]+ \()")
_SEGFAULT = pattern(r"(?i)seg(?:mentation)?[ -]?fault|sigsegv|段错误")
_CRASH = pattern(r"(?i)\bcrash|core ?dump|崩溃")
# Reporters look at registers and source before they ask for the backtrace.
_BEFORE_BACKTRACE = 3000


def _stopped(text: str, match: re.Match[str]) -> Failure | None:
    message = match["message"].strip()
    named = _SIGNAL.search(message)
    name = named[0] if named else signals.described(message)
    if not name:
        return None
    stack = read_stack(text, match.end(), _BEFORE_BACKTRACE, (GDB, FRAME))
    if stack and len(stack.printed) == 1:  # lldb shows one frame, then code, then all the frames
        stack = read_stack(text, stack.end, _BEFORE_BACKTRACE, (GDB, FRAME)) or stack
    stack = stack or read_stack(text, match.end(), 200, (_STOPPED_IN,))
    frames, end = (stack.frames, stack.end) if stack else ((), match.end())
    return Failure(name, message, frames, start=match.start(), end=end)


_READERS = (
    ("received signal ", _GDB_LIVE, _stopped),
    ("terminated with signal ", _GDB_CORE, _stopped),
    ("stop reason = ", _LLDB, _stopped),
)


def scan(text: str) -> Iterator[Failure]:
    """Each stop on a signal with its backtrace, or else a backtrace that was pasted alone."""
    found = False
    for failure in read_each(text, _READERS):
        found = True
        yield failure
    if not found and (alone := _backtrace_alone(text)):
        yield alone


def _backtrace_alone(text: str) -> Failure | None:
    """It could as well be of a hang or a breakpoint, so something else must show a crash."""
    first = _FIRST_FRAME.search(text)
    stack = first and read_stack(text, max(0, first.start() - 6), 20, (FRAME, GDB))
    if not stack or not stack.frames:
        return None
    if stack.aborts:
        name, message = "SIGABRT", "SIGABRT, Aborted"  # as gdb words it
    elif _SEGFAULT.search(text, max(0, stack.start - 20_000), stack.end + 2000):
        name, message = "SIGSEGV", "SIGSEGV, Segmentation fault"
    elif stack.reports or _CRASH.search(text, max(0, stack.start - 600), stack.start):
        name, message = "Crash", ""
    else:
        return None
    start, end = stack.start, stack.end
    return Failure(name, message, stack.frames, start=start, end=end, evidence=Evidence.LINE)


FORMAT = Format("debugger", (*(clue for clue, _, _ in _READERS), "#0  ", "#0 0x", "#0: 0x"), scan)
