"""The errors of CMake, Bazel, make, ninja and configure themselves."""

import re

from tracetriage.extract.formats.builds.steps import NEXT_LINE, said_at
from tracetriage.extract.formats.scanning import Reader, paragraph_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

# CMake Error at cmake/cuda.cmake:37 (find_package):
#   Could not find CUDA
_CMAKE = pattern(
    r"""(?x) CMake\ Error (?: :\ | \ in\ \S{1,300}:(?=\s)
      | \ at\ (?P<file>[^\n]{1,300}?):(?P<line>\d{1,7})(?:\ \((?P<command>\w+)\))?: ) \s*"""
)
_AFTER_CMAKE = pattern(
    rf"(?x) \s(?:Call\ Stack\ \(|CMake\ (?:Error|Warning)|--\ [A-Z]) "
    rf"| \n(?:[*\#]|[A-Z]\w*\ [a-z]) |{NEXT_LINE}"
)
_PARAGRAPH = pattern(r"\n[ \t]*\n(?P<indent> *)")
_CMAKE_PARAGRAPHS = 3
_COMPILER_FAILED = pattern(r"Error generating")

# ERROR: /src/core/BUILD:16:1: undeclared inclusion(s) in rule '//core:ops':
_BAZEL_PLACE = (
    r"(?P<file>(?:[A-Za-z]:)?[^\n:]{0,300}?(?:BUILD|WORKSPACE|\.bzl|\.bazel))"
    r":(?P<line>\d{1,7}):\d+:\s+"
)
_BAZEL_PHRASES = (
    "An error occurred during the fetch",
    "Analysis of target",
    "no such package",
    "no such target",
    "error loading package",
    "Skipping '",
    "Config value",
    "While resolving toolchains",
    "Error fetching repository",
    "missing input file",
)
_BAZEL_TRACEBACK = pattern(
    r'ERROR: (?=Traceback \(most recent call last\):\s+File "[^"\n]+(?:bzl|BUILD|SPACE)")'
)
_BAZEL = pattern(
    rf"(?x) ERROR:\ ?(?:{_BAZEL_PLACE}|(?={'|'.join(map(re.escape, _BAZEL_PHRASES))}))"
)
# These say that a command or an earlier step failed, which printed its own error.
_BAZEL_RELAYS = pattern(
    r"""(?x) [^\n]{0,400}?\ failed(?=:\ (?!undeclared|missing\ input)|\ \(|;)
    (?:\ \([\w ]{1,30}\)|:\ \([\w ]{1,30}\))?
      | (?:declared\ )?output\ '[^\n]{1,400}?was\ not\ created | not\ all\ outputs\ were\ created
      | (?:C\+\+\ compilation|Linking)\ of\b[^\n]{0,400}
      | Target\ '[^\n]{1,200}?contains\ an\ error"""
)
_STARLARK = "Traceback (most recent call last):"
_STARLARK_FRAME = pattern(
    r"""File "(?P<file>[^"\n]{1,300})", line (?P<line>\d{1,7})"""
    r"""(?:, column \d+)?(?:, in (?P<function>[\w<>]+))?"""
)
_STARLARK_ERROR = pattern(
    r"Error in \w+:\s+|(?<![%\w-])(?=(?:[A-Z][\w-]* )?[\w-]*Configuration Error: )|\n(?=[^\s\n])"
)
_BAZEL_NEXT = rf"\sand\ referenced\ by | \n[ \t]*['/] | {NEXT_LINE}"
_AFTER_BAZEL = pattern(f"(?x){_BAZEL_NEXT}")
_AFTER_HEADLINE = pattern(rf"(?x) \n(?<![:.]\n)(?![a-z]) | {_BAZEL_NEXT}")
# The first of the headers that a rule did not declare.
_INCLUDED = pattern(r"(?<=':)\s*\n[ \t]*'[^'\n]{1,400}'")

# make: *** No rule to make target 'all'.  Stop.
_MAKE = pattern(r"No rule to make target [`'‘\"](?<=\* No rule to make target .)")
_NINJA = pattern(r"ninja: error: ")
_CONFIGURE = pattern(r"configure: error: (?!in `)")


def _cmake(text: str, match: re.Match[str]) -> Failure:
    message, end = paragraph_at(text, match.end(), _AFTER_CMAKE)
    # CMake sets a path or a name off in a paragraph of its own, in mid-sentence.
    for _ in range(_CMAKE_PARAGRAPHS):
        gap = _PARAGRAPH.match(text, end)
        if not gap or message.endswith(".") or not (gap["indent"] or message.endswith(":")):
            break
        more, end = paragraph_at(text, gap.end(), _AFTER_CMAKE)
        message = f"{message} {more}"
    frames = (Frame(match["command"], match["file"], int(match["line"])),) if match["file"] else ()
    evidence = Evidence.EXIT if _COMPILER_FAILED.match(message) else Evidence.TRACE
    message = " ".join(message.split())  # CMake wraps it to the terminal's width.
    return Failure("CMakeError", message, frames, "", match.start(), end, evidence=evidence)


def _bazel(text: str, match: re.Match[str]) -> Failure:
    start = match.start()
    frames: tuple[Frame, ...] = ()
    if match.groupdict().get("file"):
        frames = (Frame(None, match["file"], int(match["line"])),)
    if relay := _BAZEL_RELAYS.match(text, match.end()):
        return Failure(
            "BazelError", relay[0], frames, "", start, relay.end(), evidence=Evidence.EXIT
        )
    message, end = paragraph_at(text, match.end(), _AFTER_HEADLINE)
    if included := _INCLUDED.match(text, end):
        message, end = message + included[0], included.end()
    if text.startswith(_STARLARK, match.end()):
        end = match.end()
    if (at := text.find(_STARLARK, end, end + len(_STARLARK) + 8)) >= 0:
        message, frames, end = _starlark(text, at + len(_STARLARK), message)
    return Failure("BazelError", message, frames, start=start, end=end)


def _starlark(text: str, at: int, heading: str) -> tuple[str, tuple[Frame, ...], int]:
    """Bazel's language prints a traceback like Python's, with no type before the message."""
    frames = []
    while frame := _STARLARK_FRAME.search(text, at, at + 500):
        if _STARLARK in text[at : frame.start()]:
            break
        frame = _STARLARK_FRAME.match(text, frame.start()) or frame  # the window may have cut it
        frames.append(Frame(frame["function"], frame["file"], int(frame["line"])))
        at = frame.end()
    # Where indentation is lost, the first line after the frame is its code.
    errors = list(_STARLARK_ERROR.finditer(text, at, at + 600))
    error = next((each for each in errors if each[0] != "\n"), errors[0] if errors else None)
    if not error:
        return heading, tuple(frames), at
    message, end = paragraph_at(text, error.end(), _AFTER_BAZEL)
    return message or heading, tuple(frames), end


def _make(text: str, match: re.Match[str]) -> Failure:
    message, end = said_at(text, match.start())
    return Failure(
        "MakeError", message.partition(" Stop.")[0].strip(), start=match.start(), end=end
    )


def _prefixed(text: str, match: re.Match[str]) -> Failure:
    message, end = said_at(text, match.end())
    name = "MakeError" if match[0].startswith("ninja") else "ConfigureError"
    return Failure(name, message, start=match.start(), end=end)


READERS: tuple[Reader, ...] = (
    ("CMake Error", _CMAKE, _cmake),
    *((clue, _BAZEL, _bazel) for clue in ("BUILD:", "WORKSPACE:", ".bazel:", ".bzl:")),
    *((f"ERROR: {phrase}", _BAZEL, _bazel) for phrase in _BAZEL_PHRASES),
    ("ERROR: Traceback", _BAZEL_TRACEBACK, _bazel),
    ("No rule to make target", _MAKE, _make),
    ("ninja: error: ", _NINJA, _prefixed),
    ("configure: error: ", _CONFIGURE, _prefixed),
)
TRIGGERS = tuple(clue for clue, _, _ in READERS)
