"""What the interpreter prints as it dies: faulthandler's dump, innermost frame first."""

from collections.abc import Iterator

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native.machinery import meaningful
from tracetriage.extract.formats.native.symbols import function_name
from tracetriage.extract.formats.python.tokens import MODULE
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

_DUMP_BEGINS = r" Current thread| Thread 0x| Stack \(| Python runtime"
_FATAL = tuple(
    pattern(rf"{lead}: ?(?P<message>(?:(?!{_DUMP_BEGINS})[^\n`]){{1,300}})")
    for lead in ("Fatal Python error", "Windows fatal exception")
)
_SIGNALS = {
    "Segmentation fault": "SIGSEGV",
    "access violation": "SIGSEGV",
    "stack overflow": "SIGSEGV",
    "Aborted": "SIGABRT",
    "Bus error": "SIGBUS",
    "Illegal instruction": "SIGILL",
    "Floating point exception": "SIGFPE",
    "Floating-point exception": "SIGFPE",
}
# Since 3.14 a thread's name follows its number, in brackets.
_HEADING = r"(?!'s\ C)[^\n(\[]{0,60}(?:\[[^\n\]]{0,64}\]\ )?\(most\ recent\ call\ first"
# Current thread 0x00000001f2c1bac0 [python] (most recent call first):
#   File "/Users/ola/similar.py", line 33 in nearest
_TOKEN = pattern(
    rf"""(?x)
    \s*+
    (?: (?P<thread> (?P<current>Current\ thread|Stack) | (?:Main\ )?[Tt]hread )
        {_HEADING}\):
      | File\ "(?P<file>[^"\n]{{0,400}})",\ line\ (?P<line>\d{{1,9}}|\?+),?\ in
        (?:\ (?!File\ |Thread\ 0x|Current\ t) (?P<function>[\w<>]+))?
      | \.\.\. | Garbage-collecting | <no\ Python\ frame>
      | Python\ runtime\ state:\ \w+(?:\ \([^)\n]*\))? )
    """
)
_FIRST_THREAD = pattern(rf"(?:Current thread|Thread|Stack){_HEADING}")
_C_STACK = pattern(r"\s*+Current thread's C stack trace \(most recent call first\):")
#   Binary file "/env/libtides.so", at _ZN5tides4riseEv+0x1d [0x7f3a1cf12b40]
_C_FRAME = pattern(
    r"""(?x) \s*+ Binary\ file\ ["'](?P<file>[^"\n]{0,400}?)["']
    (?:,\ at\ (?P<symbol>[^\s+]{0,2000}+)[+-]0x[0-9a-f]++)? \ \[0x[0-9a-f]++\]"""
)
_INTERPRETER = pattern(r"(?:^|/)(?:lib)?[Pp]ython[\w.]*\Z")
_SYSTEM = pattern(r"(?:^|/)lib(?:c|ffi|pthread|system_\w+)[.-][^/]*\Z")


def scan(text: str) -> Iterator[Failure]:
    """Each fatal error, with the frames of the thread that caused it."""
    for fatal_pattern in _FATAL:
        at = 0
        while fatal := fatal_pattern.search(text, at):
            said = fatal["message"].strip()
            signal = next((start for start in _SIGNALS if said.startswith(start)), None)
            dump = _FIRST_THREAD.search(text, fatal.end(), fatal.end() + 300)
            frames, at = _dump(text, dump.start()) if dump else ((), fatal.end())
            native, at = _c_stack(text, max(at, fatal.end()))
            name = _SIGNALS[signal] if signal else "FatalError"
            yield Failure(name, signal or said, frames + native, start=fatal.start(), end=at)


def _dump(text: str, at: int) -> tuple[tuple[Frame, ...], int]:
    threads: list[list[Frame]] = []
    current = None
    while token := _TOKEN.match(text, at):
        at = token.end()
        if token["thread"]:
            threads.append([])
            current = threads[-1] if token["current"] and current is None else current
        elif token["line"] and threads:
            line = int(token["line"]) if token["line"].isdigit() else None
            threads[-1].append(Frame(token["function"] or MODULE, token["file"], line))
    # Where a native thread crashed, none is current. A sole Python thread is its caller.
    if current is None and len(threads) == 1:
        current = threads[0]
    return tuple(reversed(current or [])), at


def _c_stack(text: str, at: int) -> tuple[tuple[Frame, ...], int]:
    """The compiled functions between the interpreter's last call and its signal handler."""
    heading = _C_STACK.match(text, at)
    if not heading:
        return (), at
    at, frames, in_handler, in_caller = heading.end(), [], True, False
    while frame := _C_FRAME.match(text, at):
        at = frame.end()
        if _INTERPRETER.search(frame["file"]):
            in_caller = not in_handler
            continue
        in_handler = False
        if frame["symbol"] and not in_caller and not _SYSTEM.search(frame["file"]):
            frames.append(Frame(function_name(frame["symbol"]), native=True))
    return meaningful(frames), at


FORMAT = Format("faulthandler", ("Fatal Python error", "Windows fatal exception"), scan)
