"""Failed expectations of GoogleTest and Boost.Test."""

import re
from collections.abc import Iterator
from itertools import islice

from tracetriage.extract.format import Format
from tracetriage.extract.formats.scanning import (
    PATH,
    before,
    message_at,
    message_between,
    read_each,
)
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure, Frame

_PLACE = pattern(
    rf"""(?x) (?<![^\s`*>]) (?P<file>{PATH}\.(?:cc|cpp|cxx|cu|c|h|hpp|mm))
    [:(](?P<line>\d{{1,7}})\)? :\ (?:fatal\ )? \Z"""
)
# net_test.cc:74: Failure          On Windows, net_test.cc(74): error: Value of: net.ok()
# Value of: net.ok()
_GOOGLE = pattern(r"Failure(?<=\d: Failure)\s++")
_GOOGLE_ON_WINDOWS = pattern(r"error: (?<=\d\): error: )(?=Value of:|Expected|The difference|Fail)")
# net_test.cpp:41: error: in "layers": check net.size() == 25 has failed [24 != 25]
_BOOST = pattern(r'error:? in "[^"\n]{1,200}": ')
_NEXT = pattern(
    r"""(?x) \n[ \t]*\n | \[\ +(?:FAILED|OK|RUN)\ +\] | \[-{10}\] | Google\ Test\ trace:
    | \s\S{1,300}[:(]\d{1,7}\)?:\ (?:Failure|error|fatal|last\ checkpoint) | \*\*\*\ \d+\ failure"""
)
_MESSAGE_CHARS = 600
_FAILURES_KEPT = 3


def _expectation(text: str, match: re.Match[str]) -> Failure | None:
    place = before(_PLACE, text, match.start())
    if not place:
        return None
    if match.re.pattern == _BOOST.pattern:
        message, end = message_at(text, match.end(), _NEXT)
    else:
        stop = min(len(text), match.end() + _MESSAGE_CHARS)
        message, end = message_between(text, match.end(), stop, _NEXT)
    end = text.find(message, match.end()) + len(message)
    frames = (Frame(None, place["file"], int(place["line"]), native=True),)
    # A test run goes on, and a crash later in it is then what is reported.
    return Failure("TestFailure", message, frames, "", place.start(), end, evidence=Evidence.LINE)


_READERS = (
    (": Failure", _GOOGLE, _expectation),
    ("): error: ", _GOOGLE_ON_WINDOWS, _expectation),
    *((clue, _BOOST, _expectation) for clue in ('error: in "', 'error in "')),
)


def scan(text: str) -> Iterator[Failure]:
    """The first few: one fault fails many tests."""
    return islice(read_each(text, _READERS), _FAILURES_KEPT)


FORMAT = Format("unit-test", tuple(clue for clue, _, _ in _READERS), scan)
