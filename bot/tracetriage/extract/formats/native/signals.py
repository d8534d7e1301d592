"""The names of the signals that end a process, from the ways in which tools report them."""

_BY_NUMBER = {
    4: "SIGILL",
    5: "SIGTRAP",
    6: "SIGABRT",
    7: "SIGBUS",
    8: "SIGFPE",
    9: "SIGKILL",
    11: "SIGSEGV",
}
# Windows has no signals. These are the ones that the same faults raise elsewhere.
_BY_WINDOWS_STATUS = {
    0xC0000005: "SIGSEGV",
    0xC00000FD: "SIGSEGV",
    0xC0000006: "SIGBUS",
    0xC000001D: "SIGILL",
    0xC0000094: "SIGFPE",
    0xC0000374: "SIGABRT",
    0xC0000409: "SIGABRT",
    0xC0000135: "LoaderError",
    0xC0000139: "LoaderError",
    0xC000007B: "LoaderError",
    0xC06D007E: "LoaderError",
    0xC06D007F: "LoaderError",
}
_BY_WORDS = {
    "SIGSEGV": ("segmentation", "segfault", "段错误", "access_violation", "bad_access", "overflow"),
    "SIGILL": ("illegal", "非法指令", "bad_instruction"),
    "SIGBUS": ("bus error", "总线错误", "undefined portion"),
    "SIGFPE": ("floating point", "浮点", "arithmetic", "divide_by_zero"),
    "SIGABRT": ("abort", "iot instruction", "已放弃", "已中止", "exc_crash"),
    "SIGKILL": ("killed", "已杀死", "exc_resource"),
    "SIGTRAP": ("trace/b", "exc_breakpoint"),
    "SIGTERM": ("termination",),
}
FATAL = r"SIG(?:SEGV|ABRT|ILL|BUS|FPE|KILL|TRAP|SYS)"
"""The pattern of a signal that is a crash, and not someone's request to stop."""


def numbered(number: int) -> str | None:
    """The fatal signal with this number on Linux."""
    return _BY_NUMBER.get(number)


def from_exit_code(code: int) -> str | None:
    """What ended a process, from Python's -N, a shell's 128 + N, or a Windows status."""
    return (
        _BY_NUMBER.get(-code)
        or _BY_NUMBER.get(code - 128)
        or _BY_WINDOWS_STATUS.get(code & 0xFFFFFFFF)
    )


def described(words: str) -> str | None:
    """The signal that a shell or a crash report describes with these words."""
    words = words.lower()
    return next((name for name, clues in _BY_WORDS.items() if any(c in words for c in clues)), None)
