"""pytest's reports, long and short, whose error lines are marked with an E."""

import re
from collections.abc import Iterator

from tracetriage.extract.format import Format, Raised
from tracetriage.extract.formats.python.tokens import MODULE, function_name, word_before
from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure, Frame

# E   ValueError: numpy.dtype size changed
_ERROR = pattern(
    r"""(?x)
    E(?<!\SE)\ ++
    (?: (?=assert\ )
      | (?P<name>(?:\w{1,80}+\.){0,12}+_?[A-Z]\w{0,80}[a-z]\w{0,80}+|cv2\.error) (?:\([\w.]+\))?
        (?: :(?!:) | (?=\n) ) )
    """
)
_EXCEPTION = pattern(r"(?:Error|Exception|NotMet|Failed|Exit|Interrupt|Warning)\Z|\.")
_MARKED_LINES = pattern(r"[^\n]{0,8000}+(?:\n *+E(?: [^\n]*+|(?=\n))){0,400}+")
_MARK = pattern(r"\n *E(?: +|(?=\n))| E (?=\S)")
_MESSAGE_END = pattern(
    r"(?:Original )?Traceback \(most|\s(?:[=_!-]{5,200}+ |\S{1,300}\.pyx?:\d+: \w+(?:\s|$))"
)
# tests/test_ledger.py:3: in <module>        a short entry, before its source line
# tests/test_resume.py:31:                   a long entry, after its function's listing
_LOCATION = pattern(
    r"""(?x)
    (?:\.pyx?|\.pxi|>) :(?P<line>\d{1,9}):
    (?: \ (?P<short>in\b) \ ?(?P<function>[\w<>.]+(?=\s))?
      | (?:\ (?P<name>[A-Z]\w+))? (?=\ *(?:\n|$|[_=-]\ ?[_=-]) | \ [A-Z]) )
    """
)
_DEFINITION = pattern(r"def (?P<function>\w+)\(")
_POINTED = pattern(r"\n>? +(?P<source>[^\n]+)")
_SECTION = pattern(r"___ \S|During handling of the above|direct cause of the following")
_LONGEST_REPORT = 100_000


def scan(text: str) -> Iterator[Raised]:
    """Each marked error, with the entries since its section began."""
    at, count = 0, 0
    while error := _ERROR.search(text, at):
        name = error["name"] or "AssertionError"
        marked = _MARKED_LINES.match(text, error.end())
        if not marked or not _EXCEPTION.search(name):
            at = error.end()
            continue
        cut = _MESSAGE_END.search(text, error.end(), marked.end())
        end = cut.start() if cut else marked.end()
        said = _MARK.sub("\n", text[error.end() : end]).strip()
        if cut and not said and cut[0].endswith("(most"):
            at = error.end()  # The traceback that is its message says it all.
            continue
        start = max(at, error.start() - _LONGEST_REPORT)
        sections = list(_SECTION.finditer(text, start, error.start()))
        start = sections[-1].end() if sections else start
        # A long report names the place of the failure after the error.
        closing = _LOCATION.search(text, end, end + 400)
        closes = closing and closing["name"] and name.endswith(closing["name"])
        at = closing.end() if closing and closes else end
        entries = list(_entries(text, start, error.start(), closing if closes else None))
        chained = count and sections and not sections[-1][0].startswith("_")
        failure = Failure(
            name, said, tuple(frame for _, frame in entries), "",
            entries[0][0] if entries else error.start(), at, cause=count - 1 if chained else None,
        )  # fmt: skip
        count += 1
        yield Raised(failure, error.end(), error.end() + len(said.partition("\n")[0]), end)


def _entries(
    text: str, start: int, stop: int, closing: re.Match[str] | None
) -> Iterator[tuple[int, Frame]]:
    """Each frame, with where it starts."""
    for location in (*_LOCATION.finditer(text, start, stop), *([closing] if closing else [])):
        file, line = word_before(text, location.start("line") - 1), int(location["line"])
        if location["short"]:
            source = _POINTED.match(text, location.end())
            function = function_name(location["function"] or MODULE)
            yield (
                location.start("line") - 1 - len(file),
                Frame(function, file, line, source and source["source"]),
            )
        else:
            yield from _long_entry(text, start, min(location.start(), stop), file, line)
        start = location.end()


def _long_entry(
    text: str, start: int, stop: int, file: str | None, line: int
) -> Iterator[tuple[int, Frame]]:
    definition = _DEFINITION.search(text, start, stop)
    pointer = text.rfind("\n>", start, stop)
    source = _POINTED.match(text, pointer) if pointer >= 0 else None
    if definition or source:
        function = definition["function"] if definition else None
        yield (
            min(definition.start() if definition else stop, pointer if source else stop),
            Frame(function, file, line, source and source["source"]),
        )
    else:
        yield stop, Frame(None, file, line)


FORMAT = Format("pytest", ("\nE ", " E ", "E   "), scan)
