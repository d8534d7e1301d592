"""Stacks that a program's own handler prints on a signal: glog, absl, MXNet, Open MPI, UCX, TVM."""

import re
from dataclasses import replace

from tracetriage.extract.formats.native import signals
from tracetriage.extract.formats.native.machinery import meaningful
from tracetriage.extract.formats.native.stacks import Layout, read_stack, stack_from
from tracetriage.extract.formats.native.symbols import function_name
from tracetriage.extract.formats.scanning import format_of, line_end
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

# *** SIGSEGV (@0x18) received by PID 20417 (TID 0x7f6d3bfff700) from PID 24; stack trace: ***
# *** SIGSEGV received at time=1700000000 on cpu 3 ***
_GLOG = pattern(
    r"""(?x) (?P<signal>SIG[A-Z]{3,4})\ (?:\(@\w{1,20}\),?\ )?(?:see\ \S+\ )?received
    \ (?: by\ PID\ \d+ (?:\ \(TID\ [^)]{1,40}\))? (?:\ on\ cpu\ \d+)? (?:\ from\ PID\ \d+)?
        | at\ time=\d+ (?:\ on\ cpu\ \d+)? )"""
)
# PC: @     0x7f6e21b7d4e2  (unknown)  raise
_PC = pattern(r"PC: @ +0x[0-9a-f]+ +(?:\(unknown\) +(?=[\w:<>~]+\(|\w+\n))?")
# *** Received signal 11 ***          Caught signal 11 (Segmentation fault: address not mapped)
# [node:123] Signal: Segmentation fault (11)
_NUMBERED = (
    pattern(r"Received signal (?P<number>\d{1,2}) \*"),
    pattern(r"Caught signal (?P<number>\d{1,2}) \([^)\n]{1,120}\)"),
    pattern(r"Signal: [A-Z][a-z ]{1,30}(?:: \d+)? \((?P<number>\d{1,2})\)"),
)
# Segmentation fault: 11
# Stack trace returned 10 entries:
_MXNET = pattern(r"Segmentation fault(?:: 11)?(?=\s+Stack trace)")
#  2 0x000000000004f8a1 ncclCommInitRank()  init.cc:210
_UCX = Layout(" 0x0", pattern(r"(?<!\S)(?P<n>\d{1,3}) 0x[0-9a-f]{16} "), located=True)
# vLLM loads TVM's handler, which prints native frames in Python's form but from the innermost.
# !!!!!!! Segfault encountered !!!!!!!
#   File "<unknown>", line 0, in cuMemCreate
_TVM = pattern(r"!!!!!!! (?P<said>Segfault encountered) !!!!!!!(?!`(?!``))")
_TVM_FRAME = Layout('File "', pattern(r'File "[^"\n]{0,400}+", line \d{1,9}+, in ?'))
_PYTHON_FRAME = pattern(r'File "[^"\n]{0,400}\.py"|Traceback \(most')
_TVM_CHARS = 50_000


def _glog(text: str, match: re.Match[str]) -> Failure:
    stack = read_stack(text, match.end(), 400)
    printed = list(stack.printed) if stack else []
    end = stack.end if stack else match.end()
    # The frame that faulted has its own line, and the stack sometimes lacks it.
    if counter := _PC.search(text, max(0, match.start() - 200), match.end() + 200):
        name = function_name(text[counter.end() : line_end(text, counter.end())].partition("@")[0])
        if name and all(frame.function != name for frame in printed):
            printed.insert(0, Frame(name, native=True))
    failure = Failure(match["signal"], match[0], meaningful(printed), start=match.start(), end=end)
    # Someone else stopped it, normally because of a failure elsewhere.
    stopped = not re.fullmatch(signals.FATAL, match["signal"])
    return replace(failure, evidence=Evidence.EXIT) if stopped else failure


def _numbered(text: str, match: re.Match[str]) -> Failure | None:
    name = signals.numbered(int(match["number"]))
    if not name:
        return None
    first = _UCX.mark.search(text, match.end(), match.end() + 400)
    stack = stack_from(text, first, _UCX, len(text)) if first else read_stack(text, match.end())
    frames, end = (stack.frames, stack.end) if stack else ((), match.end())
    return Failure(name, match[0].rstrip("* "), frames, start=match.start(), end=end)


def _mxnet(text: str, match: re.Match[str]) -> Failure | None:
    stack = read_stack(text, match.end())
    if not stack:
        return None
    return Failure("SIGSEGV", match[0], stack.frames, start=match.start(), end=stack.end)


def _tvm(text: str, match: re.Match[str]) -> Failure:
    failure = Failure("SIGSEGV", match["said"], start=match.start(), end=match.end())
    python = _PYTHON_FRAME.search(text, match.end(), match.end() + _TVM_CHARS)
    stop = python.start() if python else min(len(text), match.end() + _TVM_CHARS)
    first = _TVM_FRAME.mark.search(text, match.end(), min(stop, match.end() + 600))
    if not first:
        return replace(failure, evidence=Evidence.EXIT)
    stack = stack_from(text, first, _TVM_FRAME, stop)
    return replace(failure, frames=stack.frames, end=stack.end)


FORMAT = format_of(
    "signal",
    (
        (" received ", _GLOG, _glog),
        ("Received signal ", _NUMBERED[0], _numbered),
        ("Caught signal ", _NUMBERED[1], _numbered),
        ("] Signal: ", _NUMBERED[2], _numbered),
        ("[bt] (", _MXNET, _mxnet),
        ("! Segfault encountered", _TVM, _tvm),
    ),
    (
        "received by PID",
        "received at time=",
        "Received signal ",
        "Caught signal ",
        "] Signal: ",
        "[bt] (",
        "! Segfault encountered",
    ),
)
