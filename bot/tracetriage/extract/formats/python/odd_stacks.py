"""Stacks that are torn, cut short, or printed below their message."""

from tracetriage.extract.formats.python import errorline
from tracetriage.extract.formats.python.errorline import ErrorLine
from tracetriage.extract.formats.python.stacks import Stack
from tracetriage.extract.formats.python.tokens import MODULE
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

_MOST_PROCESSES = 16
_LONGEST_MESSAGE_ABOVE = 1200
_MOST_LINES_ABOVE = 8

# Exception has occurred: ValueError
_DEBUGGER = pattern(
    r"""(?x)
    (?:Exception\ has\ occurred|发生异常|Exception\ Type\**): \ ?\**\s*
    (?P<name>[\w.]+) (?:\ +\(note:[^\n]*)?
    """
)
_NAMED = pattern(rf"(?<![\w.])(?P<name>{errorline.STRONG_NAME})\**:")
_INNERMOST_FIRST = pattern(r"Exception has occurred|发生异常|\sAt:\s|most recent call first")
_NOT_AN_EXCEPTION = pattern(r"(?i)(?:stack|thread|warning)[^\n]*\s*\Z")
_AN_EXCEPTION = pattern(r"(?i)(?:error|exception|traceback)(?: message| is)?[*_]*:[\s`*_]*\Z")
# future: <Task finished coro=<poll() done, defined at a.py:4> exception=OSError('no disk')>
_OF_TASK = pattern(
    r"""exception=(?P<name>[\w.]{1,100})\((?P<quote>["'])(?P<message>[^\n]{1,300})"""
    r"""(?P=quote),?\)>\s*\Z"""
)
_WARNED = pattern(r"\.py:(?P<line>\d{1,9}): \w*Warning: ")
_RAISE = pattern(
    r"""raise (?P<name>[A-Za-z_][\w.]*)\((?P<quote>["'])(?P<message>[^\\]+?)(?P=quote)\)\Z"""
)
# Bazel and OCaml print places as Python does.
_OTHER_LANGUAGES = (".bzl", "BUILD", "WORKSPACE", ".bazel", ".ml", ".mli")
_ENTRY_POINTS = (MODULE, "_run_module_as_main", "_bootstrap")


def untorn(stack: Stack) -> tuple[Frame, ...]:
    """The frames, without the repeats from other processes that printed the same at the time."""
    if stack.headers < 2:
        return tuple(stack.frames)
    frames: list[Frame] = []
    followers = [0] * (min(stack.headers, _MOST_PROCESSES) - 1)
    for frame in stack.frames:
        for i, at in enumerate(followers):
            if at < len(frames) and _place(frames[at]) == _place(frame):
                followers[i] += 1
                break
        else:
            frames.append(frame)
    return tuple(frames)


def is_tail_of(frames: tuple[Frame, ...], whole: tuple[Frame, ...]) -> bool:
    """Whether these are the rest of a slower process's copy of `whole`."""
    return set(map(_place, frames)) <= set(map(_place, whole))


def _place(frame: Frame) -> tuple[str | None, int | None]:
    return frame.file, frame.line


def error_above(text: str, earliest: int, stack: Stack) -> ErrorLine | None:
    """The error line of a tool that prints it before the frames."""
    start = max(earliest, stack.start - _LONGEST_MESSAGE_ABOVE)
    start = max(start, text.rfind("```", start, max(stack.start - 12, 0)))
    if debugger := _DEBUGGER.search(text, start, stack.start):
        return ErrorLine(debugger["name"], debugger.start(), debugger.end(), has_message=True)
    for named in reversed(list(_NAMED.finditer(text, start, stack.start))):
        if text.count("\n", named.end(), stack.start) <= _MOST_LINES_ABOVE:
            return ErrorLine(named["name"], named.start(), named.end(), has_message=True)
    return None


def outermost_first(
    text: str, frames: tuple[Frame, ...], stack: Stack, error: ErrorLine
) -> tuple[Frame, ...]:
    """Frames printed below their message come in either order, so this goes by their ends."""
    first, last = frames[0], frames[-1]
    if stack.headers or _is_entry(first) > _is_entry(last) or _raises(last) > _raises(first):
        return frames
    hinted = (
        _INNERMOST_FIRST.search(text, error.start, stack.start)
        or "additional frame(s)" in text[stack.end : stack.end + 300]
    )
    return frames[::-1] if hinted or _is_entry(last) or _raises(first) else frames


def _is_entry(frame: Frame) -> bool:
    return frame.function in _ENTRY_POINTS


def _raises(frame: Frame) -> bool:
    return (frame.source or "").startswith(("raise ", "assert "))


def is_cut(text: str, stack: Stack) -> bool:
    """Whether frames with no error line are a traceback's, rather than a printed stack."""
    # NumPy prints a traceback's header above the stack of an import that only ends in a warning.
    last = stack.frames[-1]
    warned = _WARNED.search(text, stack.end, stack.end + 600)
    if warned and int(warned["line"]) == last.line:
        return False
    if stack.headers:
        return True
    above = text[max(stack.start - 200, 0) : stack.start]
    if len(stack.frames) >= 3:
        return not _NOT_AN_EXCEPTION.search(above)
    # So few frames count only where they are all that the reporter gives as the error.
    after = text[stack.end : stack.end + 400].lstrip(" ").partition("\n\n")[0]
    alone = not after.partition("```")[0].strip()
    return bool(last.source and last.function and alone and _AN_EXCEPTION.search(above))


def error_of_task(intro: str) -> tuple[str, str] | None:
    """The type and message with which an asyncio task ended, which are logged above its trace."""
    task = _OF_TASK.search(intro) if "exception=" in intro else None
    return (task["name"], task["message"]) if task else None


def is_foreign(stack: Stack) -> bool:
    """Whether these frames are not Python's."""
    return any((frame.file or "").endswith(_OTHER_LANGUAGES) for frame in stack.frames[-2:])


def error_in_source(text: str, stack: Stack) -> tuple[ErrorLine, int] | None:
    """The error that the last line of a cut trace spells out, and where its message ends."""
    source = stack.frames[-1].source or ""
    at = text.find(source, max(stack.end - len(source) - 400, stack.start), stack.stop)
    raised = _RAISE.match(text, at, at + len(source)) if source and at >= 0 else None
    if not raised or raised["quote"] in raised["message"]:
        return None
    error = ErrorLine(raised["name"], at, raised.start("message"), has_message=True)
    return error, raised.end("message")
