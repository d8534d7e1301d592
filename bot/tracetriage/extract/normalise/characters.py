"""Damage to single characters: line breaks, colours, entities, markup and full-width forms."""

import html
import re

from tracetriage.extract.literals import holds, watch
from tracetriage.extract.normalise.text import Text
from tracetriage.lazy import pattern

_CARRIAGE_RETURN = pattern(r"\r\r*+\n?")
_SHOWN_RETURN = pattern(r"\^M(?=\n)")
_ENTITY = pattern(r"&(?:amp;)?(?:[lg]t|quot|apos|amp|nbsp|e[mn]sp|#\d{2,5}|#x[0-9a-fA-F]{2,4});")
_ENTITY_SIGNS = watch("&lt;", "&gt;", "&quot;", "&apos;", "&amp;", "sp;", "&#")
_ESCAPE_SEQUENCE = pattern(r"\x1b(?:\[[0-9;?]{0,40}[A-Za-z]|\][^\x07\x1b\n]{0,400}\x07?|\(B)?")
# [1;36m, with its ESC byte lost or shown as something else.
_COLOUR_REMNANT = pattern(r"\[(?:\d{1,3}(?:;\d{1,3}){0,9}m|[012]K)(?!\])")
_COLOUR_SIGNS = watch(*(f"{digit}m" for digit in range(10)), "[0K", "[1K", "[2K")
_SHOWN_ESCAPE = pattern(r"(?:[\ufffd␛←]|\^\[|\\(?:x1[bB]|033|e|u001[bB])|#033|<0x1b>|ESC)\Z")
_LINK_TARGET = pattern(r"\]\((?:https?|file|vscode[\w-]*|command):[^\s()]{0,2000}+\)")
# The tags of a folded section stay, unless one is glued to the end of the output.
_TAG = pattern(r"<(?:br ?/?|/?(?:pre|code|p|b|strong)|(?<=[^\s>]<)/details)>")
_ESCAPED_DUNDER = pattern(r"\\_\\_")
_MARKUP_SIGNS = watch("](", "\\_\\_", "<br", "b>", "p>", "pre>", "code>", "/details>", "strong>")
# What tools turn into links is a file, a cell or an address. Other links are the reporter's own.
_MACHINE_MADE = pattern(r"\w\.\w|[/\\<]|Cell|Input")

_NARROW = {
    **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict(zip("“”‘’〈〉〈〉\xa0\u2002\u2003\u3000", "\"\"''<><>    ", strict=True)),
    **dict.fromkeys("\u200b\ufeff", ""),
}
_WIDE = pattern(f"[{''.join(_NARROW)}]")
# A full-width colon or comma holds the space that would follow a narrow one.
_HOLDS_A_SPACE = pattern(
    r"(?<!：)(?<![ (（]node)：(?![\s：\\/]|\d++[：)）])"
    r"(?!(?:(?<=\d：)|(?<=\.\w：)|(?<=\.\w\w：)|(?<=\.\w{3}：))\d)|，(?!\s)"
)


def line_breaks(text: Text) -> Text:
    """CRLF, and the lone CR with which a progress bar redraws itself, become LF."""
    if "^" in text.text:
        text = text.sub(_SHOWN_RETURN, "")
    if "\r" not in text.text:
        return text
    # A browser sends every line with a CRLF, so this is worth doing without a pattern.
    text = text.replaced("\r\n", "\n")
    return text.sub(_CARRIAGE_RETURN, "\n") if "\r" in text.text else text


def entities(text: Text) -> Text:
    """`&quot;` and the like, also where they were escaped twice."""
    if not holds(text.text, _ENTITY_SIGNS):
        return text
    return text.sub(_ENTITY, lambda match: html.unescape(html.unescape(match[0])))


def colours(text: Text) -> Text:
    """Terminal escape sequences go, with or without their ESC byte."""
    if "\x1b" in text.text:
        text = text.sub(_ESCAPE_SEQUENCE, "")
    if not holds(text.text, _COLOUR_SIGNS):
        return text
    edits, at, marked = [], 0, None
    for match in _COLOUR_REMNANT.finditer(text.text):
        # A question mark stands for ESC before every colour or none: "Did you mean 'x'?[0m".
        asks = text.text.endswith("?", at, match.start())
        marked = asks if marked is None else marked
        shown = _SHOWN_ESCAPE.search(text.text, max(at, match.start() - 6), match.start())
        edits.append(((shown or match).start() - (asks and marked), match.end(), ""))
        at = match.end()
    return text.edited(edits)


def markup(text: Text) -> Text:
    """Links give way to their text, and the HTML that people wrap logs in goes."""
    if not holds(text.text, _MARKUP_SIGNS):
        return text
    edits, at = [], 0
    for target in _LINK_TARGET.finditer(text.text):
        opening = text.text.rfind("[", max(at, target.start() - 400), target.start())
        if text.text.endswith("]", 0, text.text.find(",", opening, target.start())):
            # [Cell In[3], line 2](vscode-notebook-cell:...)
            opening = text.text.rfind("[", max(at, opening - 10), max(opening, 0))
        if opening < 0 or not _may_be_in_trace(text.text, opening, target.start()):
            continue
        if opening > at and text.text[opening - 1] == "!":  # An image's text is only its name.
            edits.append((opening - 1, target.end(), "\n\n\n"))
            at = target.end()
        else:
            edits += [(opening, opening + 1, ""), (target.start(), target.end(), "")]
            at = target.end()
    text = text.edited(edits).sub(_ESCAPED_DUNDER, "__")
    return text.sub(_TAG, lambda tag: "" if tag[0].strip("</>") in ("b", "strong") else "\n")


def _may_be_in_trace(text: str, start: int, end: int) -> bool:
    """Most links are in prose, and a text that needs no repair is read faster."""
    before = text[max(start - 400, 0) : start]
    if before.endswith("!"):
        return "rror" in before or "xception" in before
    return "rror" in before.rpartition("\n")[2] or bool(_MACHINE_MADE.search(text, start, end))


def wide_forms(text: Text) -> Text:
    """Full-width and typographic punctuation, as OCR and input methods write it, becomes ASCII."""

    def narrow(match: re.Match[str]) -> str:
        space = " " if _HOLDS_A_SPACE.match(match.string, match.start()) else ""
        return _NARROW[match[0]] + space

    return text if text.text.isascii() else text.sub(_WIDE, narrow)
