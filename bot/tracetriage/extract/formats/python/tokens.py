"""What each dialect of traceback is read into."""

from typing import NamedTuple

from tracetriage.model.failure import Frame

MODULE = "<module>"
_LONGEST_PATH = 300


class Token(NamedTuple):
    """A frame, or with no `frame` the header that opens a traceback."""

    start: int
    end: int
    frame: Frame | None = None
    announces: str | None = None
    """The exception's name, which IPython prints in the header too."""


def function_name(printed: str) -> str:
    """The name as the interpreter prints it: IPython and Cython qualify it."""
    return MODULE if printed.startswith("<cell line") else printed.rpartition(".")[2] or MODULE


def word_before(text: str, end: int, earliest: int = 0) -> str:
    """The path or other run without spaces that ends at `end`."""
    before = text[max(earliest, end - _LONGEST_PATH) : end]
    return before.rsplit(None, 1)[-1] if before[-1:].strip() else ""
