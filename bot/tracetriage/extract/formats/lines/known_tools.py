"""Tools whose errors are one line in a known form."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from tracetriage.extract.format import Format
from tracetriage.extract.formats.lines import any_tool
from tracetriage.extract.formats.scanning import (
    PATH,
    before,
    message_at,
    read_each,
)
from tracetriage.extract.literals import watch
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

# Before 1.12, rustc printed "src/lib.rs:13:9: 13:14 error: mismatched types".
_OLD_RUSTC = pattern(r"error(?:(?<=\d error)|(?<=\d: error)):? ")
_OLD_RUSTC_PLACE = pattern(
    rf"(?<![^\s`'\"*>(])(?P<file>{PATH}|<[\w ]{{1,30}}>):(?P<line>\d{{1,7}}):\d+: ?\d+:\d+:? \Z"
)
# npm ERR! code ERESOLVE
# npm ERR! ERESOLVE unable to resolve dependency tree
_NPM = pattern(r"npm (?:ERR!|error) code (?P<code>\w{1,40})")
_NPM_SAYS = pattern(
    r"npm (?:ERR!|error) (?!npm |(?:errno|syscall|path|dest|file|code|command failed)\b)(?=\S)"
)
_NPM_NEXT = pattern(r"\snpm (?:ERR!|error)")
# [  FAILED  ] Resize.Linear (157 ms)
_FAILED_TEST = pattern(r"\[ {1,2}FAILED {1,2}\] (?P<test>[A-Za-z][\w/]{0,200}\.[\w/.]{0,200}\w)")


def _failure(
    name: str, message: str, start: int, end: int, frames: tuple[Frame, ...] = ()
) -> Failure:
    return Failure(name, message, frames, start=start, end=end, evidence=Evidence.LOGGED)


def _old_rustc(text: str, match: re.Match[str]) -> Failure | None:
    place = before(_OLD_RUSTC_PLACE, text, match.start())
    if not place:
        return None
    message = any_tool.message_from(text, match.end())
    message = message.partition(f"{place['file']}:")[0].rstrip()
    if not message:
        return None
    frames = (Frame(None, place["file"], int(place["line"])),)
    return _failure("CompileError", message, place.start(), match.end() + len(message), frames)


def _npm(text: str, match: re.Match[str]) -> Failure:
    says = _NPM_SAYS.search(text, match.end(), match.end() + 1000)
    said, end = message_at(text, says.end(), _NPM_NEXT) if says else ("", match.end())
    message = f"{match['code']}: {said.removeprefix(match['code']).lstrip(': ')}"
    return _failure("NpmError", message.removesuffix(": "), match.start(), end)


def _failed_test(text: str, match: re.Match[str]) -> Failure:
    return _failure("TestFailure", match["test"], *match.span())


_READERS = (
    *((f"{digit}{gap} error", _OLD_RUSTC, _old_rustc) for digit in range(10) for gap in ("", ":")),
    *((f"npm {word} code", _NPM, _npm) for word in ("ERR!", "error")),
    ("FAILED  ]", _FAILED_TEST, _failed_test),
    ("FAILED ]", _FAILED_TEST, _failed_test),
)
_CLUES = watch(*(clue for clue, _, _ in _READERS))


def scan(text: str) -> Iterator[Failure]:
    """The first line of a tool that is known, or else the first of any."""
    return islice(chain(read_each(text, _READERS), any_tool.scan(text)), 1)


FORMAT = Format("error-line", tuple(sorted(_CLUES | any_tool.SIGNS)), scan, last_resort=True)
