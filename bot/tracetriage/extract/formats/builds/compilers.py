"""Errors of gcc, clang, nvcc, MSVC, rustc, javac and Cython."""

import re

from tracetriage.extract.formats.builds.steps import said_at
from tracetriage.extract.formats.scanning import PATH, Reader, before
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

_TYPE = "CompileError"
_SOURCE = (
    r"\.(?:c|cc|cpp|cxx|cu|cuh|h|hh|hpp|hxx|inl|inc|ipp|tcc|m|mm|[sS]|f90|java|swift|metal|cl|src)"
)
# src/a.cc:12:5: error: 'size' was not declared in this scope
# kernel.cu(273): error: identifier "out" is undefined
# OpenCV's errors at run time go on with "(-215)", and OpenSSL's with a number.
_ERROR = r":\ ?(?!\(-\d|[0-9A-F]{8}:)(?:\n\ {4,8}+)?(?=\S)"
_PLACE = pattern(
    rf"""(?x) (?<![^\s`'"*>:(\]]) (?P<file>{PATH}(?:{_SOURCE}|/[\w+-]{{1,80}}(?=:\d+:\d)))
    (?: :(?P<line>\d{{1,7}})(?::\d+)? | \((?P<nvcc_line>\d{{1,7}})(?:,\d+)?\)\ ? )
    :\ ?(?:fatal\ |catastrophic\ |internal\ compiler\ |致命)? \Z"""
)
# gcc: error: unrecognized command line option '-std=c++17'
_DRIVER = pattern(
    r"""(?x) (?<![\w.+-]) [\w.-]{0,40}?(?:gcc|[gc]\+\+|cc|clang(?:\+\+)?|cc1(?:plus)?|gfortran)
    (?:-[\d.]+)?(?:\.exe)?
    :\ (?:fatal\ |internal\ compiler\ )? \Z"""
)
_RELAYS = pattern(r"(?:linker|\w+ frontend|assembler) command failed")
# GoogleTest reports in the same way on Windows, with a capital, and Boost.Test with `in "case"`.
_SENTENCE = pattern(r"[A-Z][a-z]+:? ")
# a.cpp(115): error C2512: 'Net': no appropriate default constructor available [D:\build\a.vcxproj]
_MSVC = pattern(r"error (?P<code>(?:C|D|CS|RC)\d{4}) ?: *")
_MSVC_PLACE = pattern(
    r"(?P<file>(?:[A-Za-z]:)?[^\s:>`\"*]{1,300})\((?P<line>\d{1,7})(?:,\d+)?\) ?: (?:fatal )?\Z"
)
# nvcc fatal   : Unsupported gpu architecture 'compute_89'
_CUDA_TOOL = pattern(r"nvcc (?:fatal|error) +: +")
_PTXAS = pattern(r"ptxas (?:[^\n;]{1,300}; )?(?:fatal|error) +: +")
# error[E0308]: mismatched types
#  --> src/main.rs:26:28
_RUSTC = pattern(
    r"error(?:\[(?P<code>E\d{4})\]: |: (?=[^\n]{1,300}?\s{1,80}+--> \S{1,300}\.rs:\d))"
)
_RUSTC_PLACE = pattern(rf"\s*--> (?P<file>{PATH}):(?P<line>\d{{1,7}})")
# Error compiling Cython file: (a listing)  fast.pyx:12:4: 'np' is not a type identifier
_CYTHON = pattern(r"Error compiling Cython file:")
_CYTHON_PLACE = pattern(rf"(?<!\S)(?P<file>{PATH}\.p(?:yx|xd|xi)):(?P<line>\d{{1,7}}):\d+: ")


def _failure(
    message: str, start: int, end: int, file: str | None = None, line: str | None = None
) -> Failure:
    if not file or not line:
        return Failure(_TYPE, message, start=start, end=end, evidence=Evidence.LINE)
    return Failure(_TYPE, message, (Frame(None, file, int(line), native=True),), "", start, end)


def _gnu(text: str, match: re.Match[str]) -> Failure | None:
    lead = text[max(0, match.start() - 24) : match.start()]
    if ":" not in lead:
        return None
    if place := before(_PLACE, text, match.start()):
        tested = place["nvcc_line"] and _SENTENCE.match(text, match.end())
        if tested or text.startswith('in "', match.end()):
            return None
        message, end = said_at(text, match.end())
        line = place["line"] or place["nvcc_line"]
        return _failure(_crash(lead) + message, place.start(), end, place["file"], line)
    driver = before(_DRIVER, text, match.start(), 90)
    if not driver or _RELAYS.match(text, match.end()):
        return None
    message, end = said_at(text, match.end())
    return Failure(_TYPE, _crash(lead) + message, start=driver.start(), end=end)


def _crash(lead: str) -> str:
    return "internal compiler error: " if lead.endswith("compiler ") else ""


def _msvc(text: str, match: re.Match[str]) -> Failure:
    said, end = said_at(text, match.end())
    message = f"{match['code']}: {said}"
    if place := before(_MSVC_PLACE, text, match.start()):
        return _failure(message, place.start(), end, place["file"], place["line"])
    return _failure(message, match.start(), end)


def _cuda_tool(text: str, match: re.Match[str]) -> Failure:
    message, end = said_at(text, match.end())
    return Failure(_TYPE, message, start=match.start(), end=end)


def _rustc(text: str, match: re.Match[str]) -> Failure | None:
    message, end = said_at(text, match.end())
    if message.startswith("internal compiler error"):
        return None
    message = f"{match['code']}: {message}" if match["code"] else message
    place = _RUSTC_PLACE.match(text, end)
    frames = (Frame(None, place["file"], int(place["line"])),) if place else ()
    # A crash of the compiler often follows an ordinary error, and is then what is reported.
    return Failure(_TYPE, message, frames, start=match.start(), end=end, evidence=Evidence.LINE)


def _cython(text: str, match: re.Match[str]) -> Failure | None:
    place = _CYTHON_PLACE.search(text, match.end(), match.end() + 1500)
    if not place:
        return None
    message, end = said_at(text, place.end())
    return _failure(message, match.start(), end, place["file"], place["line"])


READERS: tuple[Reader, ...] = (
    (" error:", pattern(rf"(?x) error{_ERROR}"), _gnu),
    (" error #", pattern(r"error #\d+(?:-D)?: "), _gnu),
    ("错误", pattern(r"错误[:：] ?"), _gnu),
    *((f"error {letter}", _MSVC, _msvc) for letter in ("C", "D8", "RC")),
    ("nvcc ", _CUDA_TOOL, _cuda_tool),
    ("ptxas ", _PTXAS, _cuda_tool),
    ("error[E", _RUSTC, _rustc),
    (".rs:", _RUSTC, _rustc),
    ("Error compiling Cython", _CYTHON, _cython),
)
TRIGGERS = (
    ": error:",
    ": error #",
    "fatal error: ",
    "catastrophic error",
    ": internal compiler error",
    ": 错误",
    "致命错误",
    *(f"error C{digit}" for digit in "1237S"),
    "error D8",
    "error RC",
    "nvcc fatal",
    "nvcc error",
    "ptxas ",
    "error[E",
    " --> src",
    "Error compiling Cython",
)
