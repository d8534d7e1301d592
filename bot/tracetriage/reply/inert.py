"""Quote other people's text in markdown so that it stays text."""

import re

from tracetriage.lazy import pattern

# Line breaks would end a span, and direction overrides would reorder our own words around it.
_UNPRINTABLE = pattern(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_PUNCTUATION = pattern(r"[\\*_\[\]!~|>&]")
# GitHub finds mentions, references, commits, addresses, emoji and formulas after it has undone
# backslash escapes, so only a code span disarms those.
_ACTIVE = pattern(r"[@<$`]|#\w|://|www\.|gh-\d|[0-9a-f]{7}|:[\w+-]+:", re.IGNORECASE)
_CODE_OR_WORD = pattern(r"(?<!\S)`(?P<code>[^`]+)`(?P<stop>[.,:;]?)(?!\S)|\S+")


def one_line(text: str, limit: int) -> str:
    """The text on one line of at most `limit` characters."""
    line = " ".join(_UNPRINTABLE.sub(" ", text[: limit * 8]).split())
    if len(line) <= limit:
        return line
    last_space = line.rfind(" ", limit * 4 // 5, limit)
    return line[: last_space if last_space > 0 else limit - 1] + "…"


def code(text: str, limit: int = 120) -> str:
    """A code span."""
    # Parsers disagree about long runs of backticks, so the span holds none.
    return "`" + (one_line(text, limit).replace("`", "'") or "?") + "`"


def prose(text: str, limit: int = 100) -> str:
    """Words for the middle of a line, such as an issue's title inside a link."""

    def quoted(found: re.Match[str]) -> str:
        if found["code"] or _ACTIVE.search(found[0]):
            return code(found["code"] or found[0], limit) + (found["stop"] or "")
        return _PUNCTUATION.sub(r"\\\g<0>", found[0])

    return _CODE_OR_WORD.sub(quoted, one_line(text, limit))


def block(text: str) -> str:
    """A fenced block."""
    text = _UNPRINTABLE.sub("", text)
    return "```text\n" + text.replace("```", "'''") + "\n```"
