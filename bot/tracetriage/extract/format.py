"""The one interface of a trace format.

A format is a module anywhere under `extract/formats/` that sets `FORMAT`. It is given text whose
damage is already undone (see `extract/normalise/`), except that it may be flattened to one line and
that markdown may have eaten its indentation, `<...>`, `__` and `*`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tracetriage.model.failure import Failure

MESSAGE_CHARS = 4000
"""Longer messages are cut."""


@dataclass(frozen=True, slots=True)
class Raised:
    """A Python exception, whose message may hold another program's report."""

    failure: Failure
    message_start: int
    headline_end: int
    """Failures that other formats find past here stand on their own."""
    stop: int
    """Where the next traceback begins."""


Scan = Callable[[str], Iterable[Failure | Raised]]
Refine = Callable[[Failure, str, int, int], Failure | None]


@dataclass(frozen=True, slots=True)
class Format:
    """How to find one kind of failure."""

    name: str
    triggers: tuple[str, ...]
    """Case-sensitive literals. Nothing below runs on a text that holds none of them."""
    scan: Scan | None = None
    """Yields each failure in the text, with `start` and `end` as offsets into it, and `cause` as
    an index among those that it yields. Copies are folded and fingerprinted later.

    A failure that starts inside the span of another format's is dropped, unless it has more
    `evidence`. So a span should cover all the lines that belong to the failure, and no more.
    """
    refine: Refine | None = None
    """`refine(failure, text, start, stop)` reads the native part of a Python exception's message.

    `text[start:stop]` runs from the start of the message to the next Python traceback, so it may go
    on past the message. Returns the failure with native frames appended, a better message or type,
    and `end` moved past what was read; or None if there is no such part.
    """
    last_resort: bool = False
    """Whether it runs only on a text in which the other formats found nothing."""
