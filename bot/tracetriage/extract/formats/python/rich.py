"""Frames in the box that `rich` draws."""

from collections.abc import Iterator
from itertools import groupby

from tracetriage.extract.formats.python.tokens import Token, function_name
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

# A box's rows, up to its bottom edge. The inner box of local variables has a side after its corner.
_BOX = pattern(
    r"""(?x)
    [│|]\ (?:[^\n╰└]++ | \n[ \t]*+(?=[│|\n]) | [╰└]─++[╯┘](?=\ *+│))*+ (?:\s*+[╰└+][─-]++[╯┘+])?
    """
)
_BOX_START = pattern(r"[│|] ")
_BETWEEN_ROWS = pattern(r" ?[│|][ \t]*+\n\s*+[│|] ?| │ │ (?=[^\s│])(?<![\d│] │ │ )| │\s*+[╰└].*")
# │ /Users/noor/haiku/cli.py:44 in compose │
_HEAD = pattern(
    r"(?P<file>(?:[A-Za-z]:)?[^:│]{1,400}):(?P<line>\d{1,9}) ?in ?(?P<function>[\w<>.]*)"
)
# │ ❱ 44 │   out = poet.generate(ids) │
_POINTED = pattern(r"[❱>] *\d+ [│| ]*(?P<source>[^│]*)")
_NOT_A_HEAD = pattern(r"[│ ]*(?:$|[❱>╭╰┌└]|\d++(?: (?!in(?: [\w<>.]+)?$)|$))|│")
# │ in <module>:3 │, where the code is in no file.
_FILELESS_HEAD = pattern(r"in (?P<function>[\w<>.]++):(?P<line>\d{1,9})")
# The row may end anywhere in the frame's head.
_HAS_FRAME = pattern(r":(?:\d++ in |\d*+ *+│)")


def frames(text: str) -> Iterator[Token]:
    """The frames of each box. They all stand where the box does."""
    at = 0
    while sign := _HAS_FRAME.search(text, at):
        line_start = text.rfind("\n", at, sign.start()) + 1 or at
        # A long path is wrapped, so the frame may have begun on the rows above.
        while (above := text.rfind("\n", at, max(line_start - 1, 0)) + 1) and text[above] in "│|":
            line_start = above
        side = _BOX_START.search(text, line_start, sign.start())
        box = side and _BOX.match(text, side.start())
        if not box:
            at = sign.end()
            continue
        at = max(box.end(), sign.end())
        found = list(_read(box[0]))
        for i, frame in enumerate(found):
            yield Token(box.start(), box.end() if i == len(found) - 1 else box.start(), frame)


def _read(box: str) -> Iterator[Frame]:
    rows = [row.strip() for row in _BETWEEN_ROWS.split(box[2:])]
    head = None
    for is_listing, group in groupby(rows, key=lambda row: bool(_NOT_A_HEAD.match(row))):
        if is_listing and head:
            pointed = next(filter(None, map(_POINTED.search, group)), None)
            yield _frame(*head, pointed and pointed["source"].strip())
            head = None
        elif not is_listing:
            row = "".join(group).lstrip("│ ")
            if match := _HEAD.match(row) or _FILELESS_HEAD.match(row):
                head = match.groupdict().get("file"), match["line"], match["function"]
    if head:
        yield _frame(*head, None)


def _frame(file: str | None, line: str, function: str, source: str | None) -> Frame:
    return Frame(function_name(function), file, int(line), source)
