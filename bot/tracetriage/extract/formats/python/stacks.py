"""Tokens, grouped into stacks: a header, frames and an error line, any of which may be missing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from heapq import merge
from itertools import islice
from operator import itemgetter

from tracetriage.extract.formats.python import errorline, ipython, plain, rich
from tracetriage.extract.formats.python.errorline import ErrorLine
from tracetriage.extract.formats.python.tokens import MODULE, Token
from tracetriage.extract.literals import holds, watch
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

# More text than this between two frames parts their stacks.
_LONGEST_GAP = 3000
_MOST_FRAMES = 2000
_MOST_HEADERS = 100_000

_PARTING = pattern(
    r"""(?x)
    ``` | During\ handling\ of | The\ above\ exception
    | [sS]tack[^\n(]{0,40}(?:\(most\ recent\ call\ \w+\))?:\s*\Z | defined\ at[^\n]{0,30}:\s*\Z
    """
)
_SHORTEST_ERROR = len("Empty")
_ARROW = pattern(r"->(?<![\w)] ->) \d++ ")
_SPYDER_FRAME = pattern(r'File [^\s"][^"\n]{0,300}?\.py:\d++ in ')
_ARROW_SIGNS = watch(*(f"-> {digit}" for digit in range(1, 10)))
_SPYDER_SIGNS = watch(".py:")
_BOX_SIGNS = watch("│", "- Traceback (")
_SOURCE = pattern(r"[ \n]\s*+(?P<source>[^\n]{1,300}?)[~^\s]*+\Z")
_CALL = pattern(r"\w\(")
_RUNS_A_MODULE = pattern(r"(?i)import|exec|eval|run|load|compile|module|\(\*args")


@dataclass(slots=True)
class Stack:
    """A run of frames."""

    start: int
    end: int
    """The end of its last token."""
    headers: int = 0
    """More than one where processes printed over each other."""
    announced: str | None = None
    frames: list[Frame] = field(default_factory=list)
    error: ErrorLine | None = None
    stop: int = 0
    """Where the next stack starts."""


def stacks(text: str) -> Iterator[Stack]:
    """Every stack in the text, in order."""
    tokens = _tokens(text)
    token, stack = next(tokens, None), None
    while token:
        following = next(tokens, None)
        stop = following.start if following else len(text)
        stack = stack or Stack(token.start, token.end)
        stack.end, stack.stop = token.end, stop
        if token.frame is None:
            stack.headers += 1
            stack.announced = token.announces
        if stop - token.end > _SHORTEST_ERROR:
            ends = _read_gap(text, stack, token, following)
        else:
            ends = following is None
            stack.frames += [token.frame] if token.frame else []
        if len(stack.frames) > 2 * _MOST_FRAMES:
            del stack.frames[:_MOST_FRAMES]
        if ends:
            yield stack
            stack = None
        token = following


def _read_gap(text: str, stack: Stack, token: Token, following: Token | None) -> bool:
    """Takes the token's frame and what follows it into the stack. Returns whether that ends it."""
    start, stop, frame = token.end, stack.stop, token.frame
    blank = stop - start < 40 and text[start:stop].isspace()
    error = None if blank else errorline.after_frame(text, start, stop, stack.announced)
    if error and not frame and not stack.frames and text[start : error.start].count("\n") > 3:
        error = None
    if frame and frame.source is None and not blank:
        source = _SOURCE.match(text, start, min(error.start if error else stop, start + 700))
        frame = Frame(frame.function, frame.file, frame.line, source and source["source"])
    if frame and frame.function == MODULE and text.find("module", token.start, start) < 0:
        frame = _unnamed(frame, stack)
    stack.frames += [frame] if frame else []
    stack.error = error
    if error or following is None or stop - start > _LONGEST_GAP:
        return True
    if blank:
        return False
    if following.frame is None and (following.announces or text.count("\n", start, stop) > 4):
        return True
    return _PARTING.search(text, start, stop) is not None


def _unnamed(frame: Frame, stack: Stack) -> Frame:
    """A frame whose name markdown ate is a module's, unless an ordinary call led to it."""
    caller = stack.frames[-1].source if stack.frames and stack.headers < 2 else None
    if not caller or frame.file is None or not frame.file.endswith(".py"):
        return frame
    if "lambda" in (frame.source or ""):
        return replace(frame, function="<lambda>")
    is_call = _CALL.search(caller) and not _RUNS_A_MODULE.search(caller)
    is_repeat = (frame.file, frame.line) == (stack.frames[0].file, stack.frames[0].line)
    return replace(frame, function=None) if is_call and not is_repeat else frame


def _tokens(text: str) -> Iterator[Token]:
    headers = list(islice(plain.headers(text), _MOST_HEADERS))
    dialects = [iter(headers), plain.frames(text), plain.one_line_frames(text)]
    if (
        any(header.announces for header in headers)
        or (holds(text, _ARROW_SIGNS) and _ARROW.search(text))
        or (holds(text, _SPYDER_SIGNS) and _SPYDER_FRAME.search(text))
    ):
        dialects.append(ipython.frames(text, headers))
    if holds(text, _BOX_SIGNS):
        dialects.append(rich.frames(text))
    at = 0
    for token in merge(*dialects, key=itemgetter(0)):
        if token.start >= at:
            at = token.end
            yield token
