"""What extraction finds in a text."""

from dataclasses import dataclass
from enum import IntEnum


class Evidence(IntEnum):
    """How much of a failure was pasted. The root is chosen among those with the most."""

    LOGGED = -1
    """A tool's line that says "error", which counts only for want of anything else."""
    EXIT = 0
    """Only how a process ended: "Segmentation fault", "exit code -9"."""
    LINE = 1
    """A line that is often a quotation or an echo of a fuller report nearby."""
    TRACE = 2
    """A runtime's or compiler's own report, whether or not it has frames."""


@dataclass(frozen=True, slots=True)
class Frame:
    """One call in a stack."""

    function: str | None
    file: str | None = None
    line: int | None = None
    source: str | None = None
    """The line of code that was printed with the frame."""
    native: bool = False
    """Whether this is compiled C, C++ or CUDA code."""


@dataclass(frozen=True, slots=True)
class Failure:
    """One exception, signal, failed check, panic or build error."""

    type: str
    """The exception's class as printed, a signal's name, `CheckFailed` or `panic`."""
    message: str
    frames: tuple[Frame, ...] = ()
    """From the outermost call to where it failed."""
    format: str = ""
    """The name of the trace format that found it."""
    start: int = 0
    end: int = 0
    """With `start`, where its first copy stands in the pasted text."""
    count: int = 1
    """How many copies were folded into it, as when every rank prints the same trace."""
    fingerprint: str = ""
    cause: int | None = None
    """The index of the failure that was being handled or re-raised when this one was raised."""
    cut: bool = False
    """Whether the paste ends before the line that names the error."""
    evidence: Evidence = Evidence.TRACE
    ignored: bool = False
    """Whether the runtime said that it went on regardless, as for an exception in `__del__`."""
    relays: bool = False
    """Whether it only carries `cause` out of a worker, a compiler or a task group."""

    @property
    def short_type(self) -> str:
        """The type without its module or namespace."""
        return self.type.rpartition(".")[2].rpartition("::")[2]


@dataclass(frozen=True, slots=True)
class Extraction:
    """Every failure in a text, in order of first appearance."""

    text: str
    """The text with its damage undone."""
    failures: tuple[Failure, ...]
