"""How a comment names a frame, so that a maintainer knows the code at a glance."""

import re
from itertools import pairwise

from tracetriage.model.failure import Failure, Frame

NAME_CHARS = 60

# Every other module has one of these, so the name alone says nothing.
_COMMONPLACE = (
    r"__\w+__|_?(?:forward|backward|call|get|set|run|build|load|save|apply|update|step|fit|train"
    r"|main|init|setup|start|close|read|write|add|wrapper|wrapped|inner|func|fn|f)"
)
_RAISES = r"raise\b|(?:six\.)?(?:raise_from|reraise)\("


def name_of(frame: Frame, root: Failure) -> str | None:
    """Its function, or else its file. None for a minified bundle or a line that only raises."""
    file = (frame.file or "").replace("\\", "/").rpartition("/")[2]
    if file.endswith(".min.js") or re.match(_RAISES, frame.source or ""):
        return None
    name = frame.function or ""
    if name.endswith(("comp>", "<genexpr>")):  # part of its caller
        name = next((a.function or "" for a, b in pairwise(root.frames) if b == frame), "")
    if not name or name.startswith("<"):
        return file or None
    if file.endswith(".py") and re.fullmatch(_COMMONPLACE, name):
        module = place_of(frame).rpartition(".py")[0].removesuffix("/__init__").rpartition("/")[2]
        return f"{module}.{name}"
    if file.endswith((".java", ".scala", ".kt")) or len(name) > NAME_CHARS:
        separator = "::" if "::" in name else "."
        return separator.join(re.split(r"(?<!\.)[<(]", name)[0].split(separator)[-2:])
    return name


def place_of(frame: Frame, path: str | None = None) -> str:
    """Its file and line. Without `path`, the file is given with its folder only."""
    path = path or "/".join((frame.file or "").replace("\\", "/").split("/")[-2:])
    return f"{path}:{frame.line}" if path and frame.line else path
