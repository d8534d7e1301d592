"""C++ and Objective-C exceptions that nothing caught."""

import re

from tracetriage.extract.formats.native import c10, paddle
from tracetriage.extract.formats.native.stacks import read_stack
from tracetriage.extract.formats.scanning import format_of, message_at, paragraph_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

# terminate called after throwing an instance of 'std::bad_alloc'
#   what():  std::bad_alloc
_LIBSTDCXX = pattern(
    r"terminate called after throwing an instance of\s['‘’\"]?"
    r"(?P<type>[\w:]{1,200})(?:[^'\n]{0,300}')?"
)
_WHAT = pattern(r"what ?\( ?\) ?:\s*")
# libc++abi: terminating due to uncaught exception of type std::out_of_range: vector
_LIBCXX = pattern(
    r"terminating (?:with|due to) uncaught exception of type (?P<type>\w+(?:::\w+)*)(?P<says>: )?"
)
# *** Terminating app due to uncaught exception 'NSRangeException', reason: 'index 3 beyond bounds'
_COCOA = pattern(r"Terminating app due to uncaught exception '(?P<type>\w+)', (?P<says>reason: )")
# Unhandled exception at 0x7FFA in a.exe: Microsoft C++ exception: cv::Exception at memory location
_MSVC = pattern(r"Microsoft C\+\+ exception: (?P<type>\w+(?:::\w+)*)")
_NO_EXCEPTION = pattern(r"terminate called (?:without an active exception|recursively)")
_AFTER_WHAT = pattern(r"\n(?:Aborted|\S{0,80}: line \d+:|\[\d+\] +\d+ )|what\(\):")
_INDENTED = pattern(r"(?:\n(?:[ \t]+\S|> )[^\n]{0,500}){0,12}")
_OTHER_THREADS = 600


def _libstdcxx(text: str, match: re.Match[str]) -> Failure:
    what = _WHAT.search(text, match.end(), match.end() + _OTHER_THREADS)
    if what and "Traceback (most" not in text[match.end() : what.start()]:
        # The spaces after it may reach past the window.
        return _thrown(text, match, (_WHAT.match(text, what.start()) or what).end())
    return _thrown(text, match, None)


def _with_message(text: str, match: re.Match[str]) -> Failure:
    return _thrown(text, match, match.end() if match["says"] else None)


def _thrown(text: str, head: re.Match[str], at: int | None) -> Failure:
    """The exception that `head` names, whose message starts at `at`."""
    kind, start = head["type"], head.start()
    message, end = ("", head.end()) if at is None else paragraph_at(text, at, _AFTER_WHAT)
    at = head.end() if at is None else at
    report = paddle.read(text, at, end + 200, len(text))
    if report and not report.signal:
        return Failure(kind, report.message, report.frames, start=start, end=report.end)
    if found := c10.read(text, at, end + 40):
        return Failure(kind, c10.without_relay(message), found[0], start=start, end=found[2])
    stack = read_stack(text, end)
    if message and not (stack and text.startswith("[bt]", stack.start)):
        # With no stack to close it, only indentation tells more of the message from other output.
        more = _INDENTED.match(text, message_at(text, at)[1], end)
        end = more.end() if more else end
        message = message[: end - at].rstrip()
    frames = stack.frames if stack else ()
    end = stack.end if stack else end
    return Failure(kind, c10.without_relay(message), frames, start=start, end=end)


def _msvc(text: str, match: re.Match[str]) -> Failure:
    # The debugger also prints this for exceptions that are then caught.
    return Failure(match["type"], "", start=match.start(), end=match.end(), evidence=Evidence.EXIT)


def _no_exception(text: str, match: re.Match[str]) -> Failure:
    stack = read_stack(text, match.end())
    frames, end = (stack.frames, stack.end) if stack else ((), match.end())
    # Usually threads being destroyed after the real error.
    return Failure(
        "SIGABRT", match[0], frames, start=match.start(), end=end, evidence=Evidence.LINE
    )


FORMAT = format_of(
    "terminate",
    (
        ("terminate called", _LIBSTDCXX, _libstdcxx),
        ("terminate called", _NO_EXCEPTION, _no_exception),
        ("uncaught exception of type", _LIBCXX, _with_message),
        ("Terminating app due to", _COCOA, _with_message),
        ("Microsoft C++ e", _MSVC, _msvc),
    ),
)
