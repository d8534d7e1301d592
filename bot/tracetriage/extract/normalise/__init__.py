"""Undo what happened to a trace between the terminal and the issue."""

from tracetriage.extract.format import pattern
from tracetriage.extract.normalise.text import Text

_NOISE = pattern(r"\r(?=\n)|\x1b\[[0-9;]*[A-Za-z]")


def normalise(pasted: str) -> Text:
    """The text with its damage undone."""
    return Text(pasted).sub(_NOISE, lambda _: "")
