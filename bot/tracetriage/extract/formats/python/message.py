"""Where an exception's message ends. Nothing marks it, so this goes by what follows."""

from typing import NamedTuple

from tracetriage.extract.format import MESSAGE_CHARS, pattern

_LOG_STAMP = r"""
      \[?\d{4}[-/]\d\d[-/]\d\d[ T_]\d\d:\d\d:\d\d | \[?[IWEF]\d{3,4}\ \d\d:\d\d:\d\d
    | (?:INFO|WARNING|ERROR|DEBUG)(?::[a-z]|\ \d\d-\d\d)
"""
_SEQUEL = r"""
      ``` | During\ handling\ of\ the | The\ above\ exception\ was | Process\ finished\ with\ exit
    | Exception\ (?:in\ thread|ignored) | Process\ [\w-]+\d: | terminate\ called\ after | \#{2,}\ [^\s#]
    | Original\s*+\Z | Segmentation\ fault\ \(core | Aborted\ \(core | -{20,}+\s++\w++\ ++Traceback
"""
# A line that is something else's: a log's, a shell's, a progress bar's or the issue template's.
_OTHER_LINE = pattern(
    rf"""(?x)
    [ \t]*+ (?: {_LOG_STAMP} | {_SEQUEL} | \[\d\d[:/]\d\d | \[?(?:INFO|WARN(?:ING)?|DEBUG)\b
      | (?:\([\w.-]+\)\ )?(?:\[?[\w.-]+@[\w.-]+[:\ ]|(?:PS\ )?[A-Z]:\\[^\n>]*>) | (?:\$|>>>|In\ \[\d*\]:)(?:\s|\Z)
      | \*\*\w | `+\s*$ | \"\"\"\s*$ | [^\n]{{0,60}}?\d%\| | make(?:\[\d+\])?:\ \* | \+-[-+] | </?[a-z]+>\s*$
      | \S+:\d+:\ \w*Warning: )
    """
)
# The same within a line, and the reporter's own words.
_OTHER_TEXT = pattern(
    rf"""(?x)
    \s(?<!:\s)(?: {_LOG_STAMP} | {_SEQUEL}
         | Thanks?\b | Any\ (?:help|idea|suggestion|one) | (?:I|I'm|I've)\ [a-z] | (?:How|What|Why)\ (?:can|do|to|should|is)\b
         | (?:Can|Could|Does)\ (?:you|any|some) | Please\ help | \*\*[A-Z] | :\ (?:\w+\.)+\w+(?:Exception|Error): )
    """
)
_CHINESE_PROSE = pattern(r"(?<=[!-9;-~])(?:,\ ?|\ |。)(?=[\u4e00-\u9fff]{2})")
# The interpreter's own messages that are known to be complete.
_COMPLETE = pattern(
    r"""(?x)
    (?: '[^'\n]{0,200}'(?=\s[^a-z(]|\Z) | No\ module\ named\ '[\w.]+'(?!;) | name\ '\w+'\ is\ not\ defined(?!\.\ Did)
      | [^\n]{0,120}?\ has\ no\ attribute\ '\w+'(?![.\w]|\ \(most) )
    """
)
_NOTHING_YET = pattern(r"(?:\s|[-=*]{8,}+)*+")
_PROSE_LINE = pattern(r"[\u4e00-\u9fff]|(?:I|I'm|I've|My|Thanks?|Any|Hi|How|Can|Could|Does|Is)\b")


class Message(NamedTuple):
    """A message and its place in the text."""

    text: str
    headline_end: int
    end: int


def read(text: str, start: int, stop: int, *, inline: bool, fenced: bool) -> Message:
    """The message that starts at `start`, and ends by `stop`.

    `inline` says that the error is not at the start of a line, so line breaks were perhaps lost.
    In a code block (`fenced`), what follows a blank line is still the program's output.
    """
    stop = min(stop, start + 2 * MESSAGE_CHARS)
    nothing = _NOTHING_YET.match(text, start, stop)
    first = nothing.end() if nothing else start
    line_start = text.rfind("\n", start, first) + 1
    if first == stop or (line_start and _is_other(text, line_start, stop, fenced)):
        return Message("", start, start)
    end = _line_end(text, first, stop)
    cut = _cut(text, first, end) if inline else end
    headline_end = cut
    if cut == end:
        cut = _last_line_end(text, end, stop, fenced)
    message = text[first:cut].rstrip()
    if inline and (closing := _closing_mark(text, start, message)) >= 0:
        message = message[:closing].rstrip()
    elif message.endswith("`") and message.count("`") % 2:
        message = message.rstrip("`")
    end = first + len(message)
    return Message(message, min(headline_end, end), end)


def _line_end(text: str, start: int, stop: int) -> int:
    end = text.find("\n", start, stop)
    return stop if end < 0 else end


def _is_other(text: str, start: int, stop: int, fenced: bool) -> bool:
    end = _line_end(text, start, stop)
    return bool(
        _OTHER_LINE.match(text, start, end) or (not fenced and _PROSE_LINE.match(text, start, end))
    )


def _cut(text: str, start: int, end: int) -> int:
    if complete := _COMPLETE.match(text, start, end):
        return complete.end()
    if other := _OTHER_TEXT.search(text, start, end):
        end = other.start()
    prose = None if text.isascii() else _CHINESE_PROSE.search(text, start, end)
    # A message that is itself in Chinese goes on.
    return (
        prose.start()
        if prose and text[start : prose.start()].isascii() and prose.start() > start + 15
        else end
    )


def _last_line_end(text: str, end: int, stop: int, fenced: bool) -> int:
    at, blanks = end + 1, 0
    while at < stop:
        line_end = _line_end(text, at, stop)
        if not text[at:line_end].strip():
            blanks += 1
        elif _is_other(text, at, stop, fenced) or (
            blanks and not _resumes(text, end, at, blanks, fenced)
        ):
            break
        else:
            end, blanks = line_end, 0
        at = line_end + 1
    return end


def _resumes(text: str, end: int, at: int, blanks: int, fenced: bool) -> bool:
    """Whether the message goes on at `at`, after blank lines."""
    last = text[max(end - 120, 0) : end].rstrip()
    leads_in = last.endswith(":") or "Exception encountered when calling" in last
    return leads_in or (blanks == 1 and (fenced or text[at] in " \t"))


def _closing_mark(text: str, start: int, message: str) -> int:
    """Where the inline code, emphasis or quotation that the error was put in closes, or -1."""
    before = text[max(start - 200, 0) : start].rpartition("\n")[2]
    lead = before.rstrip(": ").rstrip(
        "._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    )
    for mark in ("`", "**", '"'):
        if lead.endswith(mark):
            paragraph = message.partition("\n\n")[0]
            if paragraph.count(mark) % 2:
                # The message may hold pairs of the mark; the closing one follows a word.
                at = paragraph.find(mark)
                while (
                    at > 0
                    and paragraph[at - 1] in " (=["
                    and (pair := paragraph.find(mark, at + 1)) > 0
                ):
                    at = paragraph.find(mark, pair + 1)
                return at
            return (
                paragraph.find(mark)
                if paragraph.count(mark) and paragraph[paragraph.find(mark) - 1] not in " (=[:"
                else -1
            )
    return -1


class Fences:
    """Tells whether a place is inside a code block, for places given in any order."""

    def __init__(self, text: str) -> None:
        self._text, self._at, self._inside = text, 0, False

    def enclose(self, at: int) -> bool:
        """Counts the fences since the last place asked about, to stay linear."""
        self._inside ^= bool(self._text.count("```", min(at, self._at), max(at, self._at)) % 2)
        self._at = at
        return self._inside
