"""Rust's panics as every version has printed them, and rustc's internal errors."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native.stacks import GDB, GLIBC, Layout, Stack, read_stack
from tracetriage.extract.formats.native.symbols import unescaped, without_hash
from tracetriage.extract.formats.scanning import (
    PATH,
    before,
    message_at,
    paragraph_at,
    read_each,
)
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

# thread 'main' panicked at src/vocab.rs:14:46:
_PANIC = pattern(rf"panicked at (?P<file>{PATH}):(?P<line>\d{{1,7}}):\d+:\s*")
# thread 'rustc' panicked at 'no entry found for key', src/libcore/option.rs:332
# task 'rustc' failed at '...', lib.rs:441          rust: upcall fail '...', decoder.rs:93
_FILE = rf"(?:{PATH}|<[\w ]{{1,30}}>)"
_QUOTED = (
    rf"""\s['‘](?:(?P<message>(?s:.){{0,1500}}?)['’],\s+(?P<file>{_FILE}):(?P<line>\d{{1,7}}))?"""
)
_OLD_PANICS = tuple(pattern(verb + _QUOTED) for verb in ("panicked at", "failed at", "upcall fail"))
_THREAD = pattern(r"(?:(?:thread|task) (?:'[^'\n]{0,200}' |<?\w*>? )?(?:\(\d+\) )?|rust: )\Z")
_OVERFLOW = pattern(r"has overflowed its stack")
_ALLOCATION = pattern(r"memory allocation of \d+ bytes failed")
# a.rs:7:19: 7:21 error: internal compiler error: cat_expr Errd
_INTERNAL = pattern(r"error: internal compiler error:? (?:\S+\.rs:\d+(?::\d+)?: )?")
_AFTER = pattern(r"\s(?:note: |(?:thread|task) '|-->|error: |\S{1,200}\.rs:\d+ )")
# These say only that the compiler gave up. The reason is in the error or panic beside them.
_NO_REASON = pattern(
    r"(?:unexpected (?:failure|panic)|Box(?:<(?:dyn )?Any>)?|~Any|explicit failure|killed)\W*$"
)
_CRATE_HASH = pattern(r"\[[0-9a-f]{8,16}\]")
_SYMBOL = pattern(r"(?:[\w:$.{}#]++|<[^\n]{0,400}?>(?=::|[\s.]|$))+")
_GENERICS = pattern(r"(?<=\w)(?:::)?<[^<>]*(?:<[^<>]*>[^<>]*)*>|(?:::\{\{?closure(?:#\d+)?\}\}?)+$")
_BACKTRACE = pattern(r"stack backtrace:")
# Reporters often paste the backtrace in a block of its own, under the compiler's version.
_BEFORE_BACKTRACE = 2500


def _name(printed: str) -> str | None:
    return _bare_name(without_hash(printed[:600].partition("\n")[0]))


@lru_cache(maxsize=4096)
def _bare_name(printed: str) -> str | None:
    printed = unescaped(printed).replace("...", ".").replace("..", "::")
    symbol = _SYMBOL.match(_CRATE_HASH.sub("", printed))
    if not symbol or symbol[0] == "<unknown>" or symbol[0][0].isdigit():
        return None
    return _GENERICS.sub("", without_hash(symbol[0]))


#    4: chunker::vocab::open_vocab          or          7:     0x7f24 - middle::ty::get::h81c2
#              at ./src/vocab.rs:14:5
_LAYOUT = Layout(
    ": ",
    pattern(
        r"(?<!\S)(?P<n>\d{1,4}): +(?:0x[0-9a-f]+(?: - )?"
        r"|(?=[\w<\[\]]{1,100}::|<|\w+\s+(?:at |\d+: )))"
    ),
    located=True,
    name=_name,
)


def _stack(text: str, at: int) -> Stack | None:
    heading = _BACKTRACE.search(text, at, at + _BEFORE_BACKTRACE)
    if heading and "panicked at" not in text[at : heading.start()]:
        return read_stack(text, heading.end(), 100, (_LAYOUT,))
    if near := read_stack(text, at, 400, (_LAYOUT, GLIBC, GDB)):
        return near
    debugger = text.find("(gdb) b", at, at + _BEFORE_BACKTRACE)
    return read_stack(text, debugger, 100, (GDB,)) if debugger >= 0 else None


def _failure(text: str, message: str, start: int, end: int, place: re.Match[str]) -> Failure:
    stack = _stack(text, end)
    frames = tuple(replace(frame, native=False) for frame in stack.frames) if stack else ()
    if not frames and place.groupdict().get("file"):
        frames = (Frame(None, place["file"], int(place["line"])),)
    # The span must not swallow what stands between a panic and a distant backtrace.
    end = stack.end if stack and stack.start - end < 400 else end
    return Failure("panic", message, frames, start=start, end=end)


def _panic(text: str, match: re.Match[str]) -> Failure:
    message, end = paragraph_at(text, match.end(), _AFTER)
    thread = before(_THREAD, text, match.start(), 240)
    return _failure(text, message, (thread or match).start(), end, match)


def _old_panic(text: str, match: re.Match[str]) -> Failure | None:
    thread = before(_THREAD, text, match.start(), 240)
    if not thread and not match["file"]:
        return None
    if match["file"] and " at '" not in match["message"]:
        message, end = match["message"], match.end()
    else:  # The place was not pasted.
        message, end = message_at(text, match.start("message") if match["file"] else match.end())
        message = message.rstrip("',")
        if not match["file"] and not _stack(text, end):
            return Failure(
                "panic", message, (), "", (thread or match).start(), end, evidence=Evidence.LINE
            )
    return _failure(text, message, (thread or match).start(), end, match)


def _abort(text: str, match: re.Match[str]) -> Failure:
    thread = before(_THREAD, text, match.start(), 240)
    start = (thread or match).start()
    return _failure(text, text[start : match.end()], start, match.end(), match)


def _internal(text: str, match: re.Match[str]) -> Failure:
    message, end = message_at(text, match.end(), _AFTER)
    failure = _failure(text, message, match.start(), end, match)
    return replace(failure, end=end)  # The panic that follows is read too.


_READERS = (
    ("panicked at ", _PANIC, _panic),
    ("panicked at", _OLD_PANICS[0], _old_panic),
    ("failed at '", _OLD_PANICS[1], _old_panic),
    ("upcall fail '", _OLD_PANICS[2], _old_panic),
    ("has overflowed its stack", _OVERFLOW, _abort),
    ("memory allocation of ", _ALLOCATION, _abort),
    ("error: internal compiler error", _INTERNAL, _internal),
)


def scan(text: str) -> Iterator[Failure]:
    """Each panic. One that gives no reason lends its backtrace to the one before it that does."""
    found: list[Failure] = []
    silent: list[Failure] = []
    for failure in read_each(text, _READERS):
        if not _NO_REASON.match(failure.message):
            found.append(failure)
        elif not found:
            silent.append(failure)
        elif not _is_named(found[-1]) and _is_named(failure):
            found[-1] = replace(found[-1], frames=failure.frames)
    if not found and silent:
        best = max(silent, key=lambda failure: len(failure.frames))
        found.append(best if _is_named(best) else replace(best, evidence=Evidence.LINE))
    return iter(found or _backtrace_alone(text))


def _backtrace_alone(text: str) -> list[Failure]:
    """Only a panic prints this heading, so it is one even where its message was not pasted."""
    heading = _BACKTRACE.search(text)
    stack = heading and _stack(text, heading.start())
    if not heading or not stack or not stack.frames:
        return []
    failure = _failure(text, "", heading.start(), heading.start(), heading)
    return [replace(failure, evidence=Evidence.LINE)]


def _is_named(failure: Failure) -> bool:
    return any(frame.function for frame in failure.frames)


FORMAT = Format("rust", (*(clue for clue, _, _ in _READERS), "stack backtrace:"), scan)
