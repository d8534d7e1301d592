"""Which language to answer a report in."""

import re
from collections.abc import Iterable

from tracetriage.lazy import pattern
from tracetriage.model.analysis import Language

PROSE_CHARS = 20_000

_HAN = pattern(r"[\u4e00-\u9fff]")
_KANA = pattern(r"[\u3040-\u30ff]")
# What a reporter did not write: code, and the headings, hints and check boxes of an issue form.
_NOT_PROSE = pattern(
    r"""
    ^```.*?(?:^```|\Z) | <!--.*?(?:-->|\Z)
    | ^[ \t]*(?:\#|[-*]\ \[)[^\n]*
    | (?<!\S)[!-~]*[/\\]\S*
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# Words of a person talking. Logs are full of English, but seldom of these.
_CONVERSATION = pattern(
    r"\b(?:I|I'm|[Mm]y|me|[Ww]e|[Hh]ow|[Ww]hy|[Tt]hanks?|[Hh]i|[Hh]ello|anyone|tried|happens|after)\b"
)


def language_of(title: str, body: str, traces: Iterable[tuple[int, int]]) -> Language:
    """Chinese if the reporter's own words are. `traces` are the spans of `body` to pass over."""
    if all(text.isascii() or not _HAN.search(text) for text in (title, body)):
        return "en"
    pieces, position = [], 0
    for start, end in sorted(traces):
        pieces.append(body[position:start])
        position = max(position, end)
    prose = _NOT_PROSE.sub(" ", "\n".join([*pieces, body[position:]])[:PROSE_CHARS])
    if _KANA.search(title + prose):
        return "en"
    if len(_HAN.findall(title)) >= 2:
        return "zh"
    return "zh" if len(_HAN.findall(prose)) >= 2 + 8 * len(_CONVERSATION.findall(prose)) else "en"
