"""Stacks, made into exceptions: chained, re-raised from workers, cut short or message first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from tracetriage.extract.format import Format, Raised
from tracetriage.extract.formats.python import bare, errorline, message, odd_stacks
from tracetriage.extract.formats.python.errorline import ErrorLine
from tracetriage.extract.formats.python.stacks import Stack, stacks
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

CUT_TYPE = "Traceback"
"""The type of a failure whose paste ends before the exception is named."""

_LONGEST_INTRO = 400
_CHAIN = pattern(r"During\s+handling\s+of\s+the\s+above|direct\s+cause\s+of\s+the\s+following")
_IGNORED = pattern(
    r"(?:Exception ignored|Error in (?:atexit|sys\.ex)|--- Logging error|== tensorflow import ==)"
    r"[^\n]{0,300}\s*\Z"
)
# Issue templates ask for this script's output, so its own failure is seldom what is reported.
_ENVIRONMENT_SCRIPT = "collect_env.py"
# These stacks show where an operator was defined. They are part of an exception's message.
_DEFINITION = pattern(
    r"""(?x)
    (?: In\ user\ code: | from\ user\ code: | defined\ at(?:\ \(most\ recent\ call\ last\))?:
      | Python\ Call\ ?[sS]tacks[^:\n]{0,40}: | Original\ stack\ trace\ for\ [^\n]{0,300}:
      | Compile | forward\ call\ that\ caused\ the\ error: | Operator\ creation\ traceback:
      | Traceback\ of\ TorchScript[^:\n]{0,60}: | originally\ created\ [^\n]{0,200}:
      | Stack(?<=\sStack)\ \(most\ recent\ call\ last\): | Call\ stack: )
    [-\s]*+ (?:<stack\ traces\ unavailable>\s*+|\[elided[^\n]*+\s*+)? \Z
    """
)
_ONLY_A_LEAD_IN = pattern(
    r"""(?x)
    \s*+ (?: Graph\ execution\ error: | In\ user\ code: | Invoke\ operator\ \w+\ error\.
           | Detected\ at\ node | Python\ Call
           | The\ following\ operation\ failed\ in\ the\ TorchScript | \Z )
    """
)
_REAL_MESSAGE = pattern(r"Node: '[^'\n]*'|C\+\+ Callstacks:|root error\(s\) found\.")
# These stacks are of the exception that the one above carries.
_RELAYED = pattern(
    r"""(?x)
    (?: Original | Exception\ Group | -\ 1\ -++ | (?:in\ (?:user|converted)|In\ transformed)\ code:
      | following\ error: | traceback\ *: | relative\ to\ \S+
      | Uncaught\ in\ the\ interpreter: )[\s|+]*+\Z
    | ray::[^\n]{0,400}\s*+\Z
    """
)
# A child process's output may start with warnings.
_LEADS_IN = pattern(
    r"""(?x)
      (?:[^\n]{0,300}:)? [ \t"']*+ \n{0,2} [ \t]*+
    | [^\n]{0,300}?(?:subprocess|process|stderr):\s (?:(?!```|\n\n)(?s:.)){0,3000}+
    | \ Failed\ to\ import\ test\ module:\ \S++\s*+
    """
)
# vLLM's engine passes on a worker's message without its type.
_ENVELOPE = pattern(
    r"(?s)Worker failed with error '(?P<inner>.+?)\s*(?:', please check the stack trace.*)?\Z"
)
# backend='inductor' raised:
# RuntimeError: Failed to find C compiler.
_NESTED = pattern(
    rf"""(?x)
    (?: [^\n]{{0,200}}?
        (?: raised(?:\ exception)?:?\s++ | :\s*\n\s*+ | \s++[-+]++\ 1\ -++[\s|]++ ) )?
    (?P<name>{errorline.STRONG_NAME}):
    """
)


@dataclass(slots=True)
class _Thrown:
    """An exception whose message may not be complete yet."""

    error: ErrorLine
    frames: tuple[Frame, ...]
    start: int
    message_start: int
    message_stop: int
    stop: int
    cause: int | None = None
    cut: bool = False
    ignored: bool = False
    relays: bool = False
    end: int = 0
    """Past the frames and definition stacks that follow the message, if any."""
    copies: int = 1
    task_error: tuple[str, str] | None = None
    """The type and message that asyncio says the whole chain ends in."""


def scan(text: str) -> Iterator[Raised]:
    """Each exception that has a traceback, and then the error lines between those."""
    gaps, at = [], 0
    for raised in _with_stacks(text):
        gaps.append((at, raised.failure.start))
        at = max(at, raised.headline_end)
        yield raised
    yield from bare.scan(text, [*gaps, (at, len(text))])


def _with_stacks(text: str) -> Iterator[Raised]:
    fences = message.Fences(text)
    last: _Thrown | None = None
    count, previous_end, defining = 0, 0, False
    for stack in stacks(text):
        intro = text[max(previous_end, stack.start - _LONGEST_INTRO) : stack.start]
        earliest, previous_end = previous_end, stack.error.end if stack.error else stack.end
        defining = bool(_DEFINITION.search(intro)) or (
            defining and not stack.headers and "```" not in intro
        )
        if defining and (last or not stack.error):
            if last and earliest >= last.error.end and stack.start - earliest < 50_000:
                _pass_definition(text, last, stack)
                defining = not stack.error
                continue
            if not stack.error:
                continue
        defining = False
        thrown = _thrown(text, stack, earliest, last)
        if thrown is None:
            continue
        script = thrown.frames[0].file or "" if thrown.frames else ""
        thrown.ignored = script.endswith(_ENVIRONMENT_SCRIPT) or bool(_IGNORED.search(intro))
        thrown.task_error = odd_stacks.error_of_task(intro)
        if last:
            _link(text, last, thrown, stack, intro, count)
            for raised in _finished(text, last, count, fences):
                count += 1
                yield raised
            if thrown.cause is not None:
                thrown.cause = count - 1
        last = thrown
    if last:
        yield from _finished(text, last, count, fences)


def _thrown(text: str, stack: Stack, earliest: int, last: _Thrown | None) -> _Thrown | None:
    # IPython announces a pool's carrier of the worker's traceback as if it were an error.
    if odd_stacks.is_foreign(stack) or (stack.announced or "").endswith("RemoteTraceback"):
        return None
    frames = odd_stacks.untorn(stack)
    if error := stack.error:
        copies = stack.headers or 1
        lags = last and not stack.headers and error.name == last.error.name
        if last and lags and odd_stacks.is_tail_of(frames, last.frames):
            # Its header was counted with the copy that it was printed over.
            frames, copies = last.frames, int(last.copies == 1)
        stop = stack.stop
        return _Thrown(error, frames, stack.start, error.end, stop, stop, copies=copies)
    if not frames:
        return None
    if error := odd_stacks.error_above(text, earliest, stack):
        frames = odd_stacks.outermost_first(text, frames, stack, error)
        return _Thrown(
            error, frames, error.start, error.end, stack.start, stack.stop, end=stack.end
        )
    if not odd_stacks.is_cut(text, stack):
        return None
    if spelt := odd_stacks.error_in_source(text, stack):
        error, end = spelt
        return _Thrown(error, frames, stack.start, error.end, end, end, end=stack.end)
    error = ErrorLine(stack.announced or CUT_TYPE, stack.end, stack.end, has_message=False)
    return _Thrown(error, frames, stack.start, stack.end, stack.end, stack.end, cut=True)


def _pass_definition(text: str, thrown: _Thrown, stack: Stack) -> None:
    """Takes a definition stack into the exception, whose real message may come after it."""
    thrown.stop, thrown.end = stack.stop, stack.error.end if stack.error else stack.end
    if not _ONLY_A_LEAD_IN.match(text, thrown.message_start, thrown.message_stop):
        return
    marker = _REAL_MESSAGE.search(text, stack.end, min(stack.stop, stack.end + 1000))
    if marker:
        start = marker.end()
    elif stack.error:
        start = stack.error.end if stack.error.name == thrown.error.name else stack.error.start
    else:
        source = stack.frames[-1].source if stack.frames else None
        found = text.find(f"{source}\n", stack.end, stack.stop) if source else -1
        # With no source lines printed, what was taken for one is the message.
        has_sources = len(stack.frames) > 1 and stack.frames[-2].source
        start = found + len(source or "") if found >= 0 and has_sources else stack.end
    thrown.message_start, thrown.message_stop = start, stack.stop


def _link(text: str, last: _Thrown, thrown: _Thrown, stack: Stack, intro: str, index: int) -> None:
    """Records how `thrown` relates to the exception before it, which will be number `index`."""
    if _CHAIN.search(intro):
        thrown.cause = index
        thrown.ignored = last.ignored
        # A pool or executor raises the worker's exception again in the parent.
        thrown.relays = '"""' in intro and thrown.error.name == last.error.name
        return
    in_message = (
        stack.headers
        and last.error.has_message
        and _LEADS_IN.fullmatch(text, last.error.end, stack.start)
    )
    if not last.cut and not thrown.cut and (in_message or _RELAYED.search(intro)):
        last.relays, last.cause = True, index + 1
        thrown.ignored = last.ignored


def _finished(text: str, thrown: _Thrown, index: int, fences: message.Fences) -> Iterator[Raised]:
    """The exception, and then the one that its message only passes on, if there is one."""
    error, start = thrown.error, thrown.message_start
    end = max(thrown.end, error.end)
    if not error.has_message:
        bare_failure = _failure(thrown, "", end)
        if thrown.cut and thrown.task_error:
            name, said = thrown.task_error
            bare_failure = replace(bare_failure, type=name, message=said, cut=False)
        yield Raised(bare_failure, end, end, end)
        return
    inline = bool(text[max(error.start - 80, 0) : error.start].rpartition("\n")[2].strip(" \t|"))
    echoes: tuple[str, ...] = ()
    if thrown.copies != 1:
        echoes = (error.name, *(frame.source for frame in thrown.frames if frame.source))
    read_from = partial(
        message.read, text, stop=thrown.message_stop, inline=inline,
        fenced=fences.enclose(error.start), echoes=echoes,
    )  # fmt: skip
    read = read_from(start)
    own = _failure(thrown, read.text, max(end, read.end))
    stop = min(thrown.stop, start + 200_000)
    nested = (
        None
        if thrown.relays or start != error.end
        else _NESTED.match(text, start + 1, min(thrown.message_stop, start + 400))
    )
    if nested and thrown.frames:
        outer = replace(own, cause=index + 1, relays=True)
        yield Raised(outer, start, nested.start("name"), nested.start("name"))
        start = nested.end()
        read = read_from(start)
        own = replace(own, type=nested["name"], message=read.text, cause=thrown.cause)
    yield Raised(own, start, max(read.headline_end, end), stop)
    if thrown.task_error and not (nested or thrown.relays or _CHAIN.search(text, start, stop)):
        name, said = thrown.task_error
        if name != own.short_type:  # The paste ends before the rest of the chain.
            last = Failure(name, said, start=own.start, end=own.end, cause=index)
            yield Raised(last, own.end, own.end, own.end)


def _failure(thrown: _Thrown, said: str, end: int) -> Failure:
    if said.startswith("Worker failed") and (envelope := _ENVELOPE.match(said)):
        said = envelope["inner"]
    return Failure(
        thrown.error.name,
        said,
        thrown.frames,
        start=thrown.start,
        end=end,
        count=thrown.copies,
        cause=thrown.cause,
        cut=thrown.cut,
        ignored=thrown.ignored,
        relays=thrown.relays,
    )


_FRAME_TRIGGERS = ('File "', "File “", "File &quot;", 'File \\"', "Fi1e", "FiIe", "--> ", "❱")

FORMAT = Format("python", ("Traceback", *_FRAME_TRIGGERS, *bare.TRIGGERS), scan)
