"""Tools whose errors are one line in a known form."""

import re
from collections.abc import Iterator

from tracetriage.extract.format import Format
from tracetriage.extract.formats.lines import any_tool, known_messages
from tracetriage.extract.formats.scanning import (
    PATH,
    before,
    matches,
    message_at,
    paragraph_at,
    read_each,
)
from tracetriage.extract.literals import holds, watch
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
# Maven's summary: "  TideTest.testRise:88 expected:<3> but was:<4>"
_MAVEN_SIGNS = ("Failed tests:", "Tests in error:", "Tests run: ")
_MAVEN_TEST = pattern(
    r"""(?xm) ^(?:\[ERROR\])?\ {0,8}+ (?P<class>(?=\w{0,100}?Test)[A-Z]\w{1,100}+)
    \.(?P<method>\w{1,100}+):(?P<line>\d{1,7}+)(?:->\S{1,300}+)?\ (?:»\ )?"""
)
# * What went wrong:
# Execution failed for task ':app:dex'.
# > Could not resolve all files
_GRADLE = pattern(
    r"What went wrong:\s++(?P<said>(?:Execution failed|A problem|Could not)[^\n]{1,500}+"
    r"(?:\n *+[^\s*`][^\n]{1,500}+){0,4})"
)
# Paddle's message, as an application prints it: "(NotFound) No such file. (at ../io.cc:31)"
_PADDLE_KINDS = {
    "InvalidArgument": "ValueError",
    "Unimplemented": "NotImplementedError",
    "ResourceExhausted": "MemoryError",
    "External": "OSError",
    **dict.fromkeys(("NotFound", "PreconditionNotMet", "Unavailable"), "RuntimeError"),
}
_PADDLE = pattern(rf"\((?P<kind>{'|'.join(_PADDLE_KINDS)})\) ")
_PADDLE_REST = pattern(r"[^`]{1,1000}?\(at [^()\n]{1,300}:\d{1,7}\)")
#   × No solution found when resolving dependencies:
#   ╰─▶ Because tides depends on ...
_UV = pattern(r"No solution found when resolving [^\n]{1,200}?\s*+╰─▶ ")
# Makefile:46: *** missing separator.  Stop.
_MAKEFILE = pattern(r": \*\*\* (?<=\d: \*\*\* )(?P<said>[^\n*]{1,300}?)\.  ?Stop\.")
# An editor's dialog: "Exception has occurred: ValueError", and the message on the next line.
_DIALOG = pattern(r"Exception has occurred: (?P<name>[\w.]{1,200}+)[` ]*+\n[\s`]{0,9}+(?=\S)")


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


def _maven_test(text: str, match: re.Match[str]) -> Failure:
    message, end = message_at(text, match.end())
    frames = (Frame(f"{match['class']}.{match['method']}", None, int(match["line"])),)
    return _failure("TestFailure", message, match.start("class"), end, frames)


def _gradle(text: str, match: re.Match[str]) -> Failure:
    return _failure("GradleError", match["said"].rstrip(), *match.span("said"))


def _paddle(text: str, match: re.Match[str]) -> Failure | None:
    rest = _PADDLE_REST.match(text, match.end())
    name = _PADDLE_KINDS[match["kind"]]
    return rest and _failure(name, match[0] + rest[0], match.start(), rest.end())


def _uv(text: str, match: re.Match[str]) -> Failure:
    message, end = paragraph_at(text, match.end())
    return _failure("NoSolutionError", " ".join(message.split()), match.start(), end)


def _makefile(text: str, match: re.Match[str]) -> Failure:
    return _failure("MakeError", match["said"], *match.span("said"))


def _dialog(text: str, match: re.Match[str]) -> Failure:
    message, end = paragraph_at(text, match.end())
    return _failure(match["name"], message, match.start(), end)


_READERS = (
    *((f"{digit}{gap} error", _OLD_RUSTC, _old_rustc) for digit in range(10) for gap in ("", ":")),
    *((f"npm {word} code", _NPM, _npm) for word in ("ERR!", "error")),
    ("FAILED  ]", _FAILED_TEST, _failed_test),
    ("FAILED ]", _FAILED_TEST, _failed_test),
    *((clue, _MAVEN_TEST, _maven_test) for clue in _MAVEN_SIGNS),
    ("What went wrong:", _GRADLE, _gradle),
    *((f"({kind}) ", _PADDLE, _paddle) for kind in _PADDLE_KINDS),
    ("No solution found when", _UV, _uv),
    (" Stop.", _MAKEFILE, _makefile),
    ("Exception has occurred: ", _DIALOG, _dialog),
    *known_messages.READERS,
)
_CLUES = watch(*(clue for clue, _, _ in _READERS))
_OLD_RUSTC_SIGNS = watch(*(clue for clue, one, _ in _READERS if one is _OLD_RUSTC))
_QUOTED_CHARS = 24
_QUOTED_WITHIN = 10_000


def _quoted_first(text: str, first: Failure) -> Failure:
    """Of a compiler's several errors, the one that the reporter singled out above them."""
    above = text[max(first.start - _QUOTED_WITHIN, 0) : first.start]
    if "error: " not in above or not holds(text, _OLD_RUSTC_SIGNS):
        return first
    errors = filter(None, (_old_rustc(text, match) for match in matches(text, _OLD_RUSTC)))
    return next((e for e in errors if f"error: {e.message[:_QUOTED_CHARS]}" in above), first)


def scan(text: str) -> Iterator[Failure]:
    """The first line of a tool that is known, or else the first of any."""
    known = next(read_each(text, _READERS), None) if holds(text, _CLUES) else None
    return iter([_quoted_first(text, known)]) if known else any_tool.scan(text)


FORMAT = Format("error-line", tuple(sorted(_CLUES | any_tool.SIGNS)), scan, last_resort=True)
