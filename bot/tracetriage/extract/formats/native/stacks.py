"""Read a native stack, in whichever layout it was printed.

A layout is the mark that starts each frame. The symbol follows the mark, so a stack reads the same
with its line breaks and without.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tracetriage.extract.formats.native.machinery import is_reporting, meaningful
from tracetriage.extract.formats.native.symbols import function_name
from tracetriage.extract.formats.scanning import PATH, line_end, message_between
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

_FRAME_CHARS = 6000
_BETWEEN_FRAMES = 500
_MAX_FRAMES = 200
_STACK_CHARS = 20_000


@dataclass(frozen=True, slots=True)
class Layout:
    """How one tool starts a frame. A group `n` in `mark` is the frame's number."""

    clue: str
    """A literal in every mark, to save searching for it."""
    mark: re.Pattern[str]
    located: bool = False
    """Whether a source file and line may follow the symbol."""
    name: Callable[[str], str | None] = function_name


@dataclass(frozen=True, slots=True)
class Stack:
    """The frames as they were printed, and where they stand."""

    printed: tuple[Frame, ...]
    start: int
    end: int

    @property
    def frames(self) -> tuple[Frame, ...]:
        """Those worth keeping, from the outermost, of a stack printed from the innermost."""
        return meaningful(self.printed)

    @property
    def reports(self) -> bool:
        """Whether the program was reporting a failure: a throw, a panic or a failed check."""
        return any(is_reporting(frame.function) for frame in self.printed[:3] if frame.function)

    @property
    def aborts(self) -> bool:
        """Whether the program stopped itself."""
        return any((frame.function or "").endswith("abort") for frame in self.printed)


#     @     0x7f20b1553b23  hl_stream_synchronize()          (absl puts a frame size between)
GLOG = Layout(
    "@",
    pattern(r"@(?<!PC: @) +(?:0x[0-9a-f]+|\(nil\)|[0-9A-F]{16})(?: +\d+ | +\(unknown\)  )? *"),
)
# #2  0x00007ffff7fe437a in call_init (argc=2) at dl-init.c:72          (also sanitizers and LLVM)
GDB = Layout(
    "#",
    pattern(
        r"""(?x) \#(?<![\w&]\#)(?P<n>\d{1,6})\ +
        (?: 0x[0-9a-f]+\ +(?:in\s+)?
          | <(?=signal) | (?=[\w.$]{1,200}(?:::|<|\ \(\w*[=)]|\ \S{1,300}\.\w{1,3}:\d)) )"""
    ),
    located=True,
    name=lambda s: "signal handler called" if s.startswith("signal handler") else function_name(s),
)
# frame #1: c10::cuda::CUDAStream::query() + 0x64 (0x7fa41be6836b in libc10.so)
# frame #0: 0x00000001f37d864c libsystem.dylib`memmove + 76 at copy.c:12:3
FRAME = Layout(
    "frame #",
    pattern(r"frame #(?P<n>\d{1,6}): ?(?:0x[0-9a-f]+ ?(?:[^\s`]{1,99}`)?)?"),
    located=True,
)
# [bt] (2) /lib/libmxnet.so(mxnet::op::Take(int)+0x5b) [0x7f740cb6231b]
DMLC = Layout("[bt]", pattern(r"\[bt\] \((?P<n>\d{1,3})\) (?:\d+ +\S+ +0x\w+ |[^\s(]{0,400}\(?)"))
# 3   libunity.dylib    0x000000010f4d8f3b png_combine_row + 2875
DARWIN = Layout(
    "0x", pattern(r"(?<!\S)(?P<n>\d{1,3}) +[A-Za-z_?]\S{0,99}(?: \w+)?[ \t]+0x[0-9a-f]{6,16} ")
)
# /lib/libc.so.6(abort+0x16a)[0x7fae9e3b7b8b]          (Ray adds the name after the address)
_NAME_AFTER = pattern(r"[^\]\n]*+\] (?=[\w:~<>]+\(\))")
GLIBC = Layout(
    "[0x",
    pattern(r"\((?<=[^\s(]\()(?=[\w.$]{0,2000}+(?:[+-]0x[0-9a-f]+)?\) ?\[0x[0-9a-f])"),
    name=lambda s: function_name(s[found.end() :] if (found := _NAME_AFTER.match(s)) else s),
)
# #01 pc 00086767  /data/app/libdemo.so (Java_demo_convert+142)
ANDROID = Layout(
    " pc ",
    pattern(r"#(?P<n>\d\d) +pc [0-9a-f]+ +\S+(?: \(offset \w+\))?(?: \((?!BuildId|deleted))?"),
)
# 1       0x7f3a1cf12b40p paddle::operators::LookupTableKernel<float>::Compute() + 2848
PADDLE_1 = Layout("p ", pattern(r"(?<!\S)(?P<n>\d{1,3}) +0x[0-9a-f]+p *(?!\d+ +0x)"))
# 00007FFB1A2B10C0 c10.dll!c10::Error::Error [<unknown file> @ <unknown line number>]
WINDOWS = Layout("!", pattern(r"\.(?:dll|pyd|exe)!"))

_UNMISTAKABLE = (GLOG, FRAME, ANDROID, GDB, DMLC, PADDLE_1, DARWIN, GLIBC, WINDOWS)
# TensorFlow prints a name on each line, with no mark.
_BARE_NAMES = pattern(
    r"Begin stack trace \*+(?P<lines>(?:\n[^\n]*+)+?)(?=\s*(?:\*+ End stack|```|\Z))"
)
_LOCATION = pattern(rf"\s(?P<file>{PATH}\.\w{{1,4}}):(?P<line>\d{{1,7}})(?![\d\]])")
_CONTINUED = pattern(r"\n[ \t]*(?:at|from) \S")
# Without debug symbols the nearest exported one is printed, however far away it is.
_FAR_FROM_SYMBOL = pattern(r"\w+ \+ \d{6}")


def read_stack(
    text: str, at: int, within: int = 600, layouts: Sequence[Layout] = _UNMISTAKABLE
) -> Stack | None:
    """The stack that starts in the `within` characters after `at`, before any Python traceback."""
    near = text[at : at + within].partition("Traceback (most")[0]
    if "Begin stack trace" in near and (names := _BARE_NAMES.search(text, at, at + _STACK_CHARS)):
        lines = names["lines"].split("\n")[:_MAX_FRAMES]
        return Stack(
            tuple(Frame(function_name(s.strip()), native=True) for s in lines), *names.span()
        )
    firsts = [
        (mark, layout)
        for layout in layouts
        if layout.clue in near and (mark := layout.mark.search(text, at, at + len(near) + 200))
        if mark.start() < at + len(near)
    ]
    if not firsts:
        return None
    first, layout = min(firsts, key=lambda pair: pair[0].start())
    return stack_from(text, first, layout, len(text))


def stack_from(text: str, first: re.Match[str], layout: Layout, stop: int) -> Stack:
    """The stack whose first mark is `first`, and that ends by `stop`."""
    frames: list[Frame] = []
    start = end = first.end()
    for mark, end in _marks(text, first, layout, stop):
        start = mark.end()
        if _number(mark) == 0:
            frames.clear()  # A debugger shows frame 0 when it stops, and again for `bt`.
        if len(frames) < _MAX_FRAMES:
            frames.append(_frame(text[start:end], layout))
    return Stack(tuple(frames), first.start(), message_between(text, start, end)[1])


def _marks(
    text: str, mark: re.Match[str], layout: Layout, stop: int
) -> Iterator[tuple[re.Match[str], int]]:
    """Each frame's mark, with the end of the text that belongs to it."""
    while True:
        end = min(stop, line_end(text, mark.end(), _FRAME_CHARS))
        after = max(mark.end(), mark.start() + 1)  # A mark may be empty.
        following = layout.mark.search(text, after, min(stop, end + _BETWEEN_FRAMES))
        if _CONTINUED.match(text, end):
            end = line_end(text, end + 1)
        yield mark, min(end, following.start()) if following else end
        if not following or not _follows(text, mark, following):
            return
        mark = following


def _follows(text: str, mark: re.Match[str], following: re.Match[str]) -> bool:
    between = text[mark.end() : following.start()]
    if "Traceback (most" in between or "stack trace:" in between:
        return False
    number, next_number = _number(mark), _number(following)
    return number is None or next_number is None or next_number > number or number == 0


def _number(mark: re.Match[str]) -> int | None:
    return int(mark["n"]) if "n" in mark.re.groupindex else None


def _frame(printed: str, layout: Layout) -> Frame:
    name = None if _FAR_FROM_SYMBOL.match(printed) else layout.name(printed)
    place = _LOCATION.search(printed) if layout.located and name and ":" in printed else None
    if place:
        return Frame(name, place["file"], int(place["line"]), native=True)
    return Frame(name, native=True)


def placed(
    stack: Stack | None, file: str | None, line: str | None, function: str | None = None
) -> tuple[Frame, ...]:
    """A stack's frames, ending at the place that the failure's own message names."""
    frames = stack.frames if stack else ()
    name = function_name(function) if function else None
    number = int(line) if line else None
    if frames and name and _last_word(frames[-1].function) == _last_word(name):
        frames, name = frames[:-1], frames[-1].function
    if name or (file and not frames):
        return (*frames, Frame(name, file, number, native=True))
    return frames


def _last_word(name: str | None) -> str:
    return (name or "").rpartition("::")[2]
