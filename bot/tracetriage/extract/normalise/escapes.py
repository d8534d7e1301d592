"""A trace inside a string literal, as JSON loggers and `repr` write it."""

import re
from collections.abc import Iterator

from tracetriage.extract.literals import holds, watch
from tracetriage.extract.normalise.text import Text
from tracetriage.lazy import pattern

# "exc_info": "RuntimeError: no \"Half\" kernel"
_VALUE = pattern(
    r"""(?x)
    :(?<=["']:)\ ?b?
    (?: "(?P<double>(?:[^"\\\n]++|\\.)++)" | '(?P<single>(?:[^'\\\n]++|\\.)++)' )
    (?=\s*[,}])
    """
)
# {"log":"  File \"app.py\", line 3, in main\n","stream":"stderr"}
_RECORD = pattern(
    r"""(?x)
    \{(?<![^\n]\{) [^\n]{0,300}? "(?:log|msg|message|text|textPayload|MESSAGE)":\ ?
    "(?P<line>(?:[^"\\\n]++|\\.)*+)" [^\n]*+
    """
)
_FRAME_LINE = pattern(r'(?: |\\t)++(?:File \\"|at \w)')
_WORTH_READING = pattern(
    r"(?:[Ee]rror|ERROR|Exception|failed): |\\n(?:[^\\]++|\\[^n])*+\\n[^\\]*+\\|\\n\Z"
)
_BROKEN_TRACE = pattern(
    r"""(?x)
    \\n (?: [ ]*+File\ \\*" | (?:\\+t|[ ]++)at\ [\w$]++[. ] | frame\ \#\d | Traceback\ \(most
          | goroutine\ \d | stack\ backtrace: | \#0\ +0x
          | [\w.]{1,150}(?:Error|Exception):\  )
    """
)
_SIGNS = watch("\\n", '": "', '":"', "': '", "': \"", "': b")
_ESCAPE = pattern(r"\\(?:u[0-9a-fA-F]{4}|x1b|[nrt\\/\"'])")
# No message goes on after two blank lines.
_PARTING = "\n\n\n"
_MEANING = {"n": "\n", "r": "\r", "t": "\t"}
_CLOSING = {
    quote: pattern(rf"(?:[^{quote}\\\n]++|\\.)*+{quote}(?=[,)}}\]]|\n|$)") for quote in "\"'"
}


def unescape(text: Text) -> Text:
    """Such strings are unescaped and put on lines of their own."""
    if not holds(text.text, _SIGNS):
        return text
    text = text.edited(_records(text.text))
    # A logged response body is a string within a string.
    for _ in range(2):
        before = text
        text = text.edited(_values(text.text))
        text = text.edited(_loose_lines(text.text))
        if text is before:
            break
    return text


def _records(text: str) -> Iterator[tuple[int, int, str]]:
    """Where a logger made a record of each line of output, only the lines are kept."""
    records = list(_RECORD.finditer(text))
    if not any(_FRAME_LINE.match(text, record.start("line")) for record in records):
        return
    for record in records:
        start, end = record.span("line")
        end -= 2 * text.endswith("\\n", start, end)
        yield record.start(), start, ""
        yield from _escapes(text, start, end)
        yield end, record.end(), ""


def _values(text: str) -> Iterator[tuple[int, int, str]]:
    for value in _VALUE.finditer(text):
        start, end = value.span(value.lastgroup or 0)
        if _WORTH_READING.search(text, start, end):
            yield start - 1, start, "\n"
            yield from _escapes(text, start, end)
            yield end, end + 1, _PARTING


def _loose_lines(text: str) -> Iterator[tuple[int, int, str]]:
    """Lines that plainly hold an escaped trace, though not as the value of a key."""
    at = 0
    while sign := _BROKEN_TRACE.search(text, at):
        start = max(at, text.rfind("\n", at, sign.start()) + 1)
        end = text.find("\n", sign.end())
        at = end = len(text) if end < 0 else end
        quote = '"' if text.find('\\"', start, end) >= 0 else "'"
        closing = _CLOSING[quote].match(text, sign.start(), end)
        if closing:
            yield from _escapes(text, start, closing.end() - 1)
            yield closing.end() - 1, closing.end(), _PARTING
            start = closing.end()
        yield from _escapes(text, start, end)


def _escapes(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    for escape in _ESCAPE.finditer(text, start, end):
        yield escape.start(), escape.end(), _meaning(escape)


def _meaning(escape: re.Match[str]) -> str:
    letter, digits = escape[0][1], escape[0][2:]
    if not digits:
        return _MEANING.get(letter, letter)
    # Half of a surrogate pair could not be encoded later.
    return "\ufffd" if 0xD800 <= int(digits, 16) <= 0xDFFF else chr(int(digits, 16))
