"""The crash reports of macOS, Android and the Java virtual machine."""

import re

from tracetriage.extract.formats.native import signals
from tracetriage.extract.formats.native.stacks import ANDROID, DARWIN, Layout, read_stack
from tracetriage.extract.formats.scanning import format_of, message_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

# Exception Type:        EXC_BAD_ACCESS (SIGSEGV)
_MACOS = pattern(
    r"Exception Type:\s+"
    r"(?P<message>(?:EXC_[A-Z_]+ ?\(?)?(?P<signal>SIG[A-Z]+)(?:[^\n)]{0,40}\))?|EXC_[A-Z_]+)"
)
_MACOS_DETAIL = pattern(
    r"Exception (?:Codes|Subtype):\s+(?P<detail>(?:KERN|EXC)_\w+(?: at 0x\w+)?)"
)
_CRASHED_THREAD = pattern(r"Thread \d+ Crashed:")
# A/libc: Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x28 in tid 20012
_ANDROID = pattern(
    rf"signal \d+ \((?P<signal>{signals.FATAL})\)"
    rf"(?:, code -?\d+(?: \(\w+\))?(?:, fault addr \w+)?| at 0x\w+)"
)
_ABORT_MESSAGE = pattern(r"Abort message: '(?P<message>[^\n]{1,600}?)(?:'\s|\n)")
# #  SIGSEGV (0xb) at pc=0x00007f86f33181ff, pid=130947, tid=0x00007f8839009700
_JVM = pattern(r" \(0x[0-9a-f]{1,8}\) at pc=0x[0-9a-f]+")
_JVM_SIGNAL = pattern(r"(?:SIG[A-Z]+|EXCEPTION_[A-Z_]+)\Z")
# C  [libopenblas.so.0+0x10a61ff]  sgemm_kernel_direct+0x126f
# j  org.nd4j.Blas.sgemm(IIF)V+0
_JVM_FRAME = Layout(
    " ", pattern(r"(?<!\S)(?:[CV] +\[[^\]\s]{1,200}\] {0,2}|j  ?(?=\w+\.)|J \d+(?: [cC]\d)? +)")
)
_JVM_MEMORY = pattern(
    r"There is insufficient memory for the Java Runtime Environment to continue\."
)
_JVM_ALLOCATION = pattern(r"[\s#]*(?=Native memory|Cannot create)")
_REPORT_CHARS = 12_000


def _macos(text: str, match: re.Match[str]) -> Failure | None:
    name = match["signal"] or signals.described(match["message"])
    if not name:
        return None
    detail = _MACOS_DETAIL.search(text, match.end(), match.end() + 200)
    message = f"{match['message']} {detail['detail']}" if detail else match["message"]
    # The threads that did not crash may be listed first.
    thread = _CRASHED_THREAD.search(text, match.end(), match.end() + 5 * _REPORT_CHARS)
    stack = read_stack(text, thread.end(), 200, (DARWIN,)) if thread else None
    frames, end = (stack.frames, stack.end) if stack else ((), match.end())
    return Failure(name, message, frames, start=match.start(), end=end)


def _macos_thread(text: str, match: re.Match[str]) -> Failure | None:
    """The crashed thread, pasted without the head that names the signal."""
    stack = read_stack(text, match.end(), 200, (DARWIN,))
    if not stack:
        return None
    name = "SIGABRT" if stack.aborts else "SIGSEGV"
    return Failure(
        name, "Crashed", stack.frames, "", match.start(), stack.end, evidence=Evidence.LINE
    )


def _android(text: str, match: re.Match[str]) -> Failure:
    stack = read_stack(text, match.end(), _REPORT_CHARS, (ANDROID,))
    frames, end = (stack.frames, stack.end) if stack else ((), match.end())
    reason = _ABORT_MESSAGE.search(text, match.end(), max(end, match.end() + 1500))
    message = reason["message"] if reason else match[0]
    return Failure(match["signal"], message, frames, start=match.start(), end=end)


def _jvm(text: str, match: re.Match[str]) -> Failure | None:
    printed = _JVM_SIGNAL.search(text, max(0, match.start() - 40), match.start())
    name = printed and (printed[0] if printed[0][0] == "S" else signals.described(printed[0]))
    if not printed or not name:
        return None
    stack = read_stack(text, match.end(), 900, (_JVM_FRAME,))
    if (whole := text.find("Native frames:", match.end(), match.end() + _REPORT_CHARS)) >= 0:
        stack = read_stack(text, whole, 400, (_JVM_FRAME,)) or stack
    frames, end = (stack.frames, stack.end) if stack else ((), match.end())
    return Failure(name, printed[0] + match[0], frames, start=printed.start(), end=end)


def _jvm_memory(text: str, match: re.Match[str]) -> Failure:
    more = _JVM_ALLOCATION.match(text, match.end(), match.end() + 40)
    detail, end = message_at(text, more.end()) if more else ("", match.end())
    return Failure("FatalError", f"{match[0]} {detail}".strip(), start=match.start(), end=end)


FORMAT = format_of(
    "crash-report",
    (
        ("Exception Type:", _MACOS, _macos),
        (" Crashed:", _CRASHED_THREAD, _macos_thread),
        (" (SIG", _ANDROID, _android),
        (") at pc=0x", _JVM, _jvm),
        ("insufficient memory for the Java", _JVM_MEMORY, _jvm_memory),
    ),
)
