"""Frames as IPython and Jupyter print them, before and since IPython 8."""

import re
from collections.abc import Iterator
from itertools import islice

from tracetriage.extract.formats.python.tokens import MODULE, Token, function_name, word_before
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

_FUNCTION = r"(?P<function><cell\ line:\ \d+>|[^\W\d][\w.<>]*+|<\w+>|(?=\())"
_FRAMES = tuple(
    pattern(source, re.VERBOSE)
    for source in (
        # File ~/venv/lib/jax/core.py:1538, in Tracer.error(self, arg)
        # Spyder leaves out the comma.
        rf"""File\ (?P<file><[^>\n]{{1,80}}>|[^\s"][^"\n]{{0,300}}?\.(?:pyx?|pxi|ipynb))
             :\ ?(?P<line>\d{{1,9}}) (?:,?\ in\ {_FUNCTION})?""",
        # Cell In[5], line 2, in bounce(h)
        rf"Cell\ (?P<file>In\ ?\[\d+\]),\ line\ (?P<line>\d{{1,9}})(?:,\ in\ {_FUNCTION})?",
        # Input In [3], in <cell line: 1>()
        rf"Input\ (?P<file>In\ \[\d+\]),\ in\ ?{_FUNCTION}?",
        # /work/plot.ipynb Cell 4 line 2
        rf"\.ipynb\ (?P<file>Cell\ \d+)'?(?:\ line\ \d+)?(?:\ in\ {_FUNCTION})?",
    )
)
# /usr/lib/python3/dist-packages/torch/nn/module.py in load_state_dict(self, state_dict)
_OLD_FRAME = pattern(
    rf"""(?x)
    \ in(?:(?<=\.py\ in)|(?<=\.py[cx]\ in)|(?<=\.pxi\ in)|(?<=\.so\ in)|(?<=[\da-f]>\ in))
    (?:\ ++{_FUNCTION}(?:(?<=>)|(?=\(|\s*+(?:\d|-+>))) | (?=\s++(?:\d|-+>)))
    """
)
# The same, where markdown ate "<ipython-input-3-5be1c07a9d32>".
_EATEN_FRAME = pattern(rf"(?x)\s*in\b\ ?{_FUNCTION}?(?:\([^()\n]{{0,300}}\))?(?=\s*+(?:\d|-+>))")
_LINE_STARTING_IN = pattern(r"\n ?in\b")
# ----> 3 net.load_state_dict(saved)
_ARROW = pattern(r"->(?<![\w)] ->) ?(?P<line>\d{1,9}) ++(?P<source>[^\n]{0,200})")
_NEXT_ROW = pattern(r" \d+(?: |$)")
_LONGEST_LISTING = 3000
_MOST_FRAMES = 200_000


def frames(text: str, headers: list[Token]) -> Iterator[Token]:
    """Each frame, with the line that the arrow in its listing points to."""
    found = sorted(islice(_heads(text, headers), _MOST_FRAMES), key=lambda token: token.start)
    for i, token in enumerate(found):
        assert token.frame
        stop = found[i + 1].start if i + 1 < len(found) else len(text)
        arrow = _ARROW.search(text, token.end, min(stop, token.end + _LONGEST_LISTING))
        if arrow is None or "Traceback (" in text[token.end : arrow.start()]:
            yield token
            continue
        source = _NEXT_ROW.split(arrow["source"])[0].strip()
        frame = Frame(token.frame.function, token.frame.file, int(arrow["line"]), source)
        yield Token(token.start, arrow.start("source"), frame)


def _heads(text: str, headers: list[Token]) -> Iterator[Token]:
    for frame_pattern in _FRAMES:
        for match in frame_pattern.finditer(text):
            line = match.groupdict().get("line")
            frame = Frame(_name(match), match["file"], int(line) if line else None)
            yield Token(match.start(), match.end(), frame)
    at = 0
    for match in _OLD_FRAME.finditer(text):
        path, at = word_before(text, match.start(), at), match.end()
        yield Token(match.start() - len(path), at, Frame(_name(match), path))
    starts = {header.end for header in headers if header.announces}
    if starts:
        starts.update(line.start() for line in _LINE_STARTING_IN.finditer(text, min(starts)))
    for start in starts:
        if eaten := _EATEN_FRAME.match(text, start):
            yield Token(start, eaten.end(), Frame(_name(eaten)))


def _name(match: re.Match[str]) -> str:
    return function_name(match["function"]) if match["function"] else MODULE
