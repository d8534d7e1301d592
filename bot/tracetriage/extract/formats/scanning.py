"""What the formats of compiled code, builds and other languages share.

Each finds a literal, reads a bounded stretch around it, and so stays linear in the text.
"""

import heapq
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from tracetriage.extract.format import Format
from tracetriage.extract.literals import among, watch
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure

MAX_HITS = 2000
"""Matches of one pattern that are looked at. A log with more is repeating itself."""
LINE_CHARS = 1000

PATH = r"""(?:[A-Za-z]:)?[^\s:"'`()\[\]<>]{1,300}"""
"""A file's path, as tools print it before a line number."""

# What follows a message. In flattened text nothing else shows where one ends.
_NEXT_THING = pattern(
    r"""(?x)
    (?=[`~<\[*@\#\dACEFIPSTWfnst已])  # saves trying each alternative at most characters
    (?: ``` | ~~~(?<!~~~~)(?<=\n~~~)\s*\n | </(?:details|pre|code)>
    | Traceback\ \(most | Fatal\ Python\ error | terminate\ called | Exception\ raised\ from
    | \[?[IWEF]\d{4}(?:\d{4})?\ \d\d:\d\d: | \d{4}-\d\d-\d\d\ \d\d:\d\d:\d\d\.\d+:\ [IWEF]\b
    | \[rank\d+\]:
    | \*{1,3}\ (?:Check\ failure|Aborted\ at|SIG[A-Z]|Begin\ stack|StackTrace)
    | Check\ failure\ stack | Aborted\ at\ \d | Stack\ trace(?::|\ returned) | Stack\ dump:
    | [Ss]tack\ backtrace: | \[bt\] | frame\ \#0 | @\ +0x[0-9a-f]{4} | \#0\ +0x
    | note:\ (?:[Rr]un\ with|the\ compiler|we\ would|try\ running|Some\ details)
    | (?:Aborted|Segmentation\ fault)\ \(core | Aborted(?<=\)\ Aborted)\s*+\Z
    | Abort\ trap | Process\ finished\ with
    | (?:Program|Thread\ \d+\ "[^"]{1,40}")\ received\ signal | 已放弃 )
    """
)
# The last backtick, where it ends the reporter's code span and does not open a GNU `quotation'.
_CLOSES_CODE = pattern(r"`(?=[\s.,;)]|[^\x00-\x7f]|\Z)(?=[^`]*+\Z)")
_BLANK_LINE = pattern(r"\n[ \t]*\n")
_RAISED = pattern(r"(?:Error|Exception|NotMet|\.error):\s*\Z")


def matches(text: str, *patterns: re.Pattern[str]) -> Iterator[re.Match[str]]:
    """The matches of several patterns, in text order.

    Patterns that each start with a literal are searched far faster than their alternation.
    """
    each = [islice(one.finditer(text), MAX_HITS) for one in patterns]
    return each[0] if len(each) == 1 else heapq.merge(*each, key=re.Match.start)


Reader = tuple[str, re.Pattern[str], Callable[[str, re.Match[str]], Failure | None]]
"""A literal without which the pattern cannot match, the pattern, and what reads a match."""


def read_each(text: str, readers: Sequence[Reader]) -> Iterator[Failure]:
    """What the readers make of their matches, skipping those inside the last failure read."""
    present = among(text, [clue for clue, _, _ in readers])
    active = {one.pattern: (one, read) for clue, one, read in readers if clue in present}
    end = 0
    for match in matches(text, *(one for one, _ in active.values())):
        if match.start() >= end and (failure := active[match.re.pattern][1](text, match)):
            end = failure.end
            yield failure


def format_of(name: str, readers: Sequence[Reader], triggers: tuple[str, ...] = ()) -> Format:
    """The format that these readers make up. By default their literals are its triggers."""
    watch(*(clue for clue, _, _ in readers))
    triggers = triggers or tuple(clue for clue, _, _ in readers)
    return Format(name, triggers, lambda text: read_each(text, readers))


def line_start(text: str, at: int, reach: int = 400) -> int:
    """Where the line that holds `at` starts, but no further back than `reach`."""
    floor = max(0, at - reach)
    return text.rfind("\n", floor, at) + 1 or floor


def line_end(text: str, at: int, reach: int = LINE_CHARS) -> int:
    """Where the line that holds `at` ends, but no further on than `reach`."""
    end = text.find("\n", at, at + reach)
    return min(len(text), at + reach) if end < 0 else end


def before(ending: re.Pattern[str], text: str, at: int, reach: int = 400) -> re.Match[str] | None:
    r"""The match of a pattern that ends in `\Z`, on the same line and just before `at`."""
    return ending.search(text, line_start(text, at, reach), at)


def is_raised(text: str, at: int) -> bool:
    """Whether `at` starts the message of an exception, which is then the failure to report."""
    return bool(_RAISED.search(text, max(0, at - 16), at))


def message_at(text: str, start: int, until: re.Pattern[str] | None = None) -> tuple[str, int]:
    """A one-line message and its end. `until` finds what else may follow it in this format."""
    return message_between(text, start, line_end(text, start), until)


def paragraph_at(text: str, start: int, until: re.Pattern[str] | None = None) -> tuple[str, int]:
    """A message that runs to a blank line, and its end."""
    stop = min(len(text), start + 2 * LINE_CHARS)
    blank = _BLANK_LINE.search(text, start, stop)
    return message_between(text, start, blank.start() if blank else stop, until)


def message_between(
    text: str, start: int, stop: int, until: re.Pattern[str] | None = None
) -> tuple[str, int]:
    """The message that starts at `start` and ends by `stop`, and its end."""
    for ending in (until, _NEXT_THING):
        if ending and (found := ending.search(text, start + 1, stop)):
            stop = found.start()
    if text.count("`", start, stop) % 2 and (closing := _CLOSES_CODE.search(text, start, stop)):
        stop = closing.start()
    return text[start:stop].strip(), stop


def closing_mark(quoted: str, mark: str) -> int:
    """Where a quotation that `mark` opened closes, or -1."""
    # It may hold pairs of the mark. One that opens follows a space.
    at = quoted.find(mark)
    while at >= 0 and (at == 0 or quoted[at - 1] in " (=[:"):
        pair = quoted.find(mark, at + 1)
        if pair < 0:
            break
        at = quoted.find(mark, pair + 1)
    return at
