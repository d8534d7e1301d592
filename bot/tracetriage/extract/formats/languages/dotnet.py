"""Stack traces of .NET, in any of its languages, and of Mono and Unity."""

import re
from collections.abc import Iterator

from tracetriage.extract.format import Format
from tracetriage.extract.formats.scanning import before, matches, message_between
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

# System.DllNotFoundException: ...          System.ComponentModel.Win32Exception (0x80004005): ...
_HEAD = pattern(r"Exception(?:`\d(?:\[[\w.,]+\])?)?(?: \((?:0x[0-9A-F]{8}|\d+)\))?: ?")
_TYPE = pattern(r"(?<![^\W\d])(?<!\.)(?:[A-Z]\w*[.+])*(?:[A-Z]\w*)?\Z")
_AT = "at|在|於|bei|à|en|em|в|w|v|場所|위치:|konum:|a|ved|vid|bij"
_METHOD = r"(?P<function>[A-Za-z_<][\w`+<>\[\],|$]{0,200}[.:][\w`.+<>\[\],|$]{1,300})"
_ARGUMENTS = (
    r"\ ?\((?![^()]{0,400}(?:\.\w+:\d|\.java|Native\ Method|Unknown\ Source))[^()]{0,1000}\)"
)
_SOURCE = r"(?P<file>(?:[A-Za-z]:)?[^\n:]{1,300}?\.(?:cs|vb|fs|cshtml|razor))"
# at Gate.Reader.Open(String file) in D:\src\Reader.cs:line 26          ("at", "in", "line" vary)
_FRAME = pattern(
    rf"""(?x) (?<!\S)(?:(?:{_AT})\ |在){_METHOD}{_ARGUMENTS}
    (?:\ \[0x\w+\])? (?:\ \S{{1,12}}\ {_SOURCE}:(?:[^\d\s]{{1,12}}\ )?(?P<line>\d{{1,7}}))?"""
)
# Brain.DecideAction () (at Assets/Scripts/Brain.cs:241)
_UNITY_FRAME = pattern(
    rf"(?x) (?<!\S){_METHOD}{_ARGUMENTS}\ \(at\ (?:{_SOURCE}|<\w+>|):(?P<line>\d{{1,7}})\)"
)
_INNER = "---> "
# --- End of inner exception stack trace ---          (not "... from previous location")
_END_OF_INNER = pattern(r"-- ?[^\n-]{0,60}(?:[Ii]nner|intern|内部|內部|внутрен|내부)")
_MACHINERY = pattern(
    r"System\.(?:Runtime\.(?:ExceptionServices|CompilerServices)|\w*\.?ThrowHelper)\."
)
_MESSAGE_CHARS = 2000
_BETWEEN_FRAMES = 200


def scan(text: str) -> Iterator[Failure]:
    """Each exception. They are named from the outermost, and their stacks follow in reverse."""
    count = end = 0
    for head in matches(text, _HEAD):
        name = before(_TYPE, text, head.start(), 200) if head.start() >= end else None
        if not name or not (stacks := _stacks(text, head.end())):
            continue
        end = stacks[-1][-1].end()
        chain = _chain(text, name.start(), stacks[0][0].start())
        for depth, (kind, message, start) in enumerate(chain):
            inwards = len(chain) - 1 - depth
            frames = _frames(stacks[inwards]) if inwards < len(stacks) else ()
            cause = count + depth + 1 if inwards else None
            yield Failure(kind, message, frames, start=start, end=end, cause=cause)
        count += len(chain)


def _stacks(text: str, at: int) -> list[list[re.Match[str]]]:
    near = text[at : at + _MESSAGE_CHARS].partition("Traceback (most")[0].partition("```")[0]
    layout = _UNITY_FRAME if ") (at " in near else _FRAME
    frame = layout.search(text, at, at + len(near)) if "(" in near else None
    stacks: list[list[re.Match[str]]] = []
    while frame:
        frame = layout.match(text, frame.start()) or frame  # the window may have cut it
        if not stacks or _END_OF_INNER.search(text, at, frame.start()):
            stacks.append([])
        stacks[-1].append(frame)
        at = frame.end()
        frame = layout.search(text, at, at + _BETWEEN_FRAMES + 1000)
        if frame and (
            frame.start() > at + _BETWEEN_FRAMES or _HEAD.search(text, at, frame.start())
        ):
            break
    return stacks


def _chain(text: str, start: int, stop: int) -> list[tuple[str, str, int]]:
    """The type, message and start of each exception that is named before the frames."""
    chain = []
    for part in text[start:stop].split(_INNER):
        head = _HEAD.search(text, start, start + min(len(part), 240))
        name = head and before(_TYPE, text, head.start(), 200)
        if head and name:
            message, _ = message_between(text, head.end(), start + len(part))
            chain.append((f"{name[0]}Exception", message, name.start()))
        start += len(part) + len(_INNER)
    return chain


def _frames(stack: list[re.Match[str]]) -> tuple[Frame, ...]:
    return tuple(
        Frame(match["function"], match["file"], int(match["line"]) if match["file"] else None)
        for match in reversed(stack[:200])
        if not _MACHINERY.match(match["function"])
    )


FORMAT = Format("dotnet", ("Exception:", "Exception ("), scan)
