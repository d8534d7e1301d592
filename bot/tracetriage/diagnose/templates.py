"""A signature's text. It can substitute captures, each inside a code span, and nothing else."""

import re
from collections.abc import Mapping

from tracetriage.lazy import pattern

MAX_CAPTURE = 160

# {size} is substituted, {{size}} is the literal text {size}, and ${HOME} is left alone.
_PLACEHOLDER = pattern(
    r"(?<!\$)\{(?:(?P<name>[A-Za-z_]\w*)|(?P<literal>\{+[A-Za-z_]\w*\})(?=\}))\}"
)
# Each of these would let markdown pair the backticks differently than we count them.
_UNSAFE = pattern(r"``|\\[`{]|\n")


def names(template: str) -> set[str]:
    """The captures that a template substitutes."""
    return {found["name"] for found in _PLACEHOLDER.finditer(template) if found["name"]}


def escape(text: str) -> str:
    """A template that renders as `text`."""
    return re.sub(r"(?<![${])\{+[A-Za-z_]\w*\}", r"{\g<0>}", text)


def check(template: str, captures: set[str]) -> None:
    """Raise ValueError, saying why, unless the template can be rendered safely."""
    used = names(template)
    if unknown := used - captures:
        name = min(unknown)
        raise ValueError(
            f"{{{name}}} is not captured by every alternative of a key in `when`;"
            f" write {{{{{name}}}}} for the literal text"
        )
    if used and (template.count("`") % 2 or _UNSAFE.search(template.strip())):
        raise ValueError("text with a capture must be one line, with single backticks in pairs")


def render(template: str, captures: Mapping[str, str]) -> str:
    """The markdown, in which no capture can be anything but code."""

    def substitute(found: re.Match[str]) -> str:
        if found["literal"]:
            return found["literal"]
        value = " ".join(captures.get(found["name"], "").replace("`", "'").split()) or "…"
        if len(value) > MAX_CAPTURE:
            value = value[: MAX_CAPTURE - 1] + "…"
        in_code = template.count("`", 0, found.start()) % 2
        return value if in_code else f"`{value}`"

    return _PLACEHOLDER.sub(substitute, template).strip()
