"""Assertions in C, C++ and CUDA kernels, and ggml's."""

import re
from dataclasses import replace

from tracetriage.extract.formats.native.stacks import placed, read_stack
from tracetriage.extract.formats.scanning import PATH, before, format_of, message_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_PLACE = rf"(?P<file>{PATH}):(?P<line>\d{{1,7}})"
# app: src/a.cc:12: void Net::run(int): Assertion `n > 0' failed.
# Loss.cu:250: nll_loss_kernel: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0` failed.
_GLIBC = pattern(r"Assertion\s[`'‘]?(?!failed)(?:(?!Assertion ).){1,600}?['`’]?\sfailed\b")
_GLIBC_PLACE = pattern(
    rf"""(?x) (?<![^\s`>:"\]]) {_PLACE}:\s (?:(?P<function>(?:(?!:\d+:\s).){{1,1500}}?):\s)?
    (?P<kernel>block:\s\[[\d,]+\],\sthread:\s\[[\d,]+\]\s)? \Z"""
)
# The paste may stop inside a long condition.
_CUT = pattern(r"Assertion [`'][^\n]{1,600}+(?<!failed)(?<!failed\.)(?=\s*(?:```|\Z))")
# Error: kernels/gather.cu.h:67 Assertion `i < n` failed. The index is out of bounds      (a kernel)
_PADDLE_PLACE = pattern(rf"Error: {_PLACE} \Z")
# Assertion failed: (n > 0), function run, file a.cc, line 12.          (macOS; Windows is alike)
_BSD = pattern(
    r"""(?x) (?P<message>Assertion\ failed:\ [^\n]{1,600}?)
    ,\s(?:function\s(?P<function>[^,]{1,200}),\s)?
    file\s(?P<file>[^,\n]{1,300}),\sline\s(?P<line>\d{1,7})"""
)
# GGML_ASSERT: ggml-metal.m:1857: dst_rows <= 2048
_OLD_GGML = pattern(rf"_ASSERT: {_PLACE}: ")
# ggml-cuda.cu:2636: GGML_ASSERT(ok) failed
_GGML = pattern(r"GGML_ASSERT\([^\n]{1,500}?\) failed")
# ggml-quants.c:3279: fatal error          (GGML_ABORT prints any words after the place)
_GGML_ABORT = pattern(
    r"""(?x) ggml[\w/\\-]{0,60}\.(?:c|cpp|cu|cuh|m):(?P<line>\d{1,7}):
    \ (?=fatal\ error(?!:)|[A-Za-z]+\ error(?!:)
       | (?!(?:undefined|multiple|more|first|fatal|required|recipe|void|int|static)\ )
         [a-z-]+\ [a-z])"""
)
_PLACE_BEFORE = pattern(rf"(?<![^\s`>\"\]]){_PLACE}: \Z")
# CUDA error: out of memory
#   current device: 0, in function alloc at ggml-cuda.cu:320
_GGML_DEVICE = pattern(
    rf""" error: [^\n]{{1,200}}?"""
    rf"""(?=\s+current device: -?\d+, in function (?P<function>\w+) at {_PLACE})"""
)
# CUDA error 2 at ggml-cuda.cu:6301: out of memory
# CUDA error at NativeOps.cu:5384 code=77(cudaErrorIllegalAddress) "result"
_CUDA_CALL = pattern(rf"CUDA error (?:\d+ )?at {_PLACE}(?::| (?=code=))")
_WORD_BEFORE = pattern(r"\w{1,20}\Z")
_NEXT_ASSERTION = pattern(r"[A-Z]{1,20}_ASSERT: |\[New (?:LWP|Thread)| Error: \S+:\d")
# ggml attaches a debugger, which first lists every thread.
_DEBUGGER_CHATTER = 3000


def _failure(
    text: str, message: str, start: int, end: int, place: re.Match[str], within: int = 600
) -> Failure:
    parts = place.groupdict()
    stack = read_stack(text, end, within) if within else None
    frames = placed(stack, parts.get("file"), parts["line"], parts.get("function"))
    return Failure("CheckFailed", message, frames, start=start, end=stack.end if stack else end)


def _glibc(text: str, match: re.Match[str]) -> Failure | None:
    if place := before(_PADDLE_PLACE, text, match.start()):
        message, end = message_at(text, match.start(), _NEXT_ASSERTION)
        return replace(
            _failure(text, message, place.start(), end, place, 0), evidence=Evidence.LINE
        )
    place = before(_GLIBC_PLACE, text, match.start(), 1600)
    if not place:
        if not match[0].startswith("Assertion `"):
            return None
        start, end = match.span()
        return Failure("CheckFailed", match[0], start=start, end=end, evidence=Evidence.LINE)
    if place["kernel"]:
        # The host reports it later, in an exception that shows which call launched the kernel.
        failure = _failure(text, match[0], place.start(), match.end(), place, within=0)
        return replace(failure, evidence=Evidence.LINE)
    return _failure(text, match[0], place.start(), match.end(), place)


def _cut(text: str, match: re.Match[str]) -> Failure | None:
    place = before(_GLIBC_PLACE, text, match.start(), 1600)
    return _failure(text, match[0], place.start(), match.end(), place) if place else None


def _bsd(text: str, match: re.Match[str]) -> Failure:
    return _failure(text, match["message"], *match.span(), match)


def _old_ggml(text: str, match: re.Match[str]) -> Failure | None:
    project = before(_WORD_BEFORE, text, match.start(), 20)
    if not project:
        return None
    condition, end = message_at(text, match.end(), _NEXT_ASSERTION)
    message = f"{project[0]}_ASSERT({condition}) failed"  # as newer versions word it
    return _failure(text, message, project.start(), end, match, _DEBUGGER_CHATTER)


def _ggml(text: str, match: re.Match[str]) -> Failure:
    if place := before(_PLACE_BEFORE, text, match.start()):
        return _failure(text, match[0], place.start(), match.end(), place, _DEBUGGER_CHATTER)
    start, end = match.span()
    return Failure("CheckFailed", match[0], start=start, end=end, evidence=Evidence.LINE)


def _ggml_abort(text: str, match: re.Match[str]) -> Failure:
    place = before(_PLACE_BEFORE, text, match.end()) or match
    message, end = message_at(text, match.end(), _NEXT_ASSERTION)
    failure = _failure(text, message, place.start(), end, place, _DEBUGGER_CHATTER)
    # "CUDA error" alone only echoes the report beside it.
    return replace(failure, evidence=Evidence.TRACE if failure.frames[1:] else Evidence.LINE)


def _ggml_device(text: str, match: re.Match[str]) -> Failure | None:
    backend = before(_WORD_BEFORE, text, match.start(), 20)
    if not backend:
        return None
    message, end = backend[0] + match[0], match.end("line")
    return _failure(text, message, backend.start(), end, match, _DEBUGGER_CHATTER)


def _cuda_call(text: str, match: re.Match[str]) -> Failure:
    reason, end = message_at(text, match.end(), _NEXT_ASSERTION)
    return _failure(text, f"CUDA error: {reason}", match.start(), end, match)


_READERS = (
    ("Assertion", _GLIBC, _glibc),
    ("Assertion `", _CUT, _cut),
    ("Assertion failed: ", _BSD, _bsd),
    ("_ASSERT: ", _OLD_GGML, _old_ggml),
    ("GGML_ASSERT(", _GGML, _ggml),
    ("ggml", _GGML_ABORT, _ggml_abort),
    ("current device: ", _GGML_DEVICE, _ggml_device),
    ("CUDA error ", _CUDA_CALL, _cuda_call),
)


_TRIGGERS = (
    "Assertion ",
    "], thread: [",
    "_ASSERT: ",
    "GGML_ASSERT(",
    "current device: ",
    "CUDA error ",
    ": fatal error",
    "ggml_abort",
    *(f"ggml{file}:" for file in (".c", "-alloc.c", "-backend.cpp", "-cpu.c", "-cuda.cu")),
)

FORMAT = format_of("assertion", _READERS, _TRIGGERS)
