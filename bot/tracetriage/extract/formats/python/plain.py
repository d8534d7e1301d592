"""The interpreter's own headers and frames, and the one-line frames of TensorFlow and pybind11."""

import keyword
import re
from collections.abc import Iterator

from tracetriage.extract.formats.python.errorline import STRONG_NAME
from tracetriage.extract.formats.python.tokens import MODULE, Token, function_name, word_before
from tracetriage.extract.literals import literals_in, watch
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

# Traceback (most recent call last):
# The classes of letters allow for OCR. CANN's "TraceBack" is a message's text and has no frames.
_HEADER = pattern(r"Traceback\s?\(\s?most\s*recent\s*ca[l1I]{2}\s*[l1I]ast\s?\)(?P<colon>\s?:)?")
# ValueError                                Traceback (most recent call last)
_ANNOUNCED = pattern(r"(?<![\w.])(?:[A-Z_]\w*[a-z]\w*|\w*error|timeout)(?= *\Z)")
_NOT_ANNOUNCED = ("Original", "Group", "Python", "Compile", "Error")

#   File "/opt/app/train.py", line 31, in main
#     loss = step(batch)
#            ^^^^^^^^^^^
_FRAME = pattern(
    r"""(?x)
    F[il1I]{2}e\s*+
    (?: ["'`]{1,2} (?P<file> [^"\n]{0,400}+ | (?:[^"\n]{0,400}+\n){0,2}?[^"\n]{0,400}? ) ["'`]{1,2}
      | (?P<bare>[^\s",]{1,400}+) )
    \s?[,.]?\s*+ \*{0,2}+ [lL1I][il1I]ne\s*+ (?P<line>(?:\d|[lIO](?=[\dlIO]{0,9}+[,\s])){1,9}+)
    (?: \s?[,.]?\s?[i1l]n (?![^\s<]) (?:\ {1,2}(?=_)|\ ?)
        (?P<function> <[\w\ :]{1,30}> | \*\*\w++\*\* | [^\W\d][\w.]{0,200}+ | 1\w++)? )?
    (?: \ *+\n (?P<indent>\ ++|\t) (?!F[il1I]{2}e\ |[~^]) (?P<source>[^\n]++)
        (?:\n\ *+[~^]++\ *+(?=\n))? )?
    """
)
# The paste began in the middle of a frame's path.
_BEHEADED = pattern(r'", line (?P<line>\d{1,9}), in (?P<function>\w++|<\w++>)')
# The usual cases, for speed: another frame follows, with or without indentation.
_NEAT_FRAME = pattern(
    r"""(?x)
    File\ "([^"\n]{1,400}+)",\ line\ (\d{1,9}+),\ in\ (\w++|<\w++>)\n
    (?: \ {4,}+ | (?=[a-z][\w.]*+[ (,\[]) ) (?!F[il1I]{2}e\ ) ([^\n]{1,400}+) (?:\n\ +[~^]++)?
    (?=\n\ *+File\ ")
    """
)
_FRAME_START = pattern(r"F[il1I]{2}e\s*+[\"'`/<.~A-Z]")
_SLIPPED_DIGITS = str.maketrans("lIO", "110")
# "in main(args)": markdown ate "<module>", and what follows is the source line.
_CODE_FOLLOWS = pattern(r"[(\[:]|, ?\w[\w, ]* = | [-+*/]?= ")
_SPLIT_NAME = pattern(r"(?: +\w+){1,6} *(?=\n)")
_STATEMENTS = ("raise", "return", "yield", "pass")
_GLUED = pattern(r"(?:Traceback|File|(?<=[a-z_])[A-Z][A-Za-z]*Error)\Z")
_NOT_SOURCE = pattern(
    rf"(?:[|+] *)?(?:E +)?{STRONG_NAME}(?::|$)|.*?(?:File \"[^\"]*\", line|Traceback \(most)"
)

#     /opt/keras/engine/training.py:805 train_function  *
_AUTOGRAPH_FRAME = pattern(
    r"(?:\.py|-[0-9a-f]{12}>):(?P<line>\d{1,9}) (?!in )(?P<function>[\w<>]+)(?: +\*+)?(?=\s)"
)
_AUTOGRAPH_LEADS = watch("in user code:", "in converted code:", "  *\n")
_PYBIND_LEADS = watch("\nAt:", " At: ")
#   /srv/model.py(12): execute
_PYBIND_FRAME = pattern(r"(?:\.py|>)\((?P<line>\d{1,9})\): (?P<function>[\w<>]+)")


def headers(text: str) -> Iterator[Token]:
    """Each "Traceback (most recent call last)"."""
    for header in _HEADER.finditer(text):
        start, end = header.span()
        name = None if header["colon"] else _ANNOUNCED.search(text, max(start - 120, 0), start)
        if name and name[0] not in _NOT_ANNOUNCED:
            yield Token(name.start(), end, None, name[0])
        elif not text.endswith("C++ ", 0, start):
            yield Token(start, end)


def frames(text: str) -> Iterator[Token]:
    """Each `File "...", line N`."""
    at = 0
    if first := _BEHEADED.search(text):
        before = text[max(first.start() - 800, 0) : first.start()]
        if (
            '"' not in before
            and "File" not in before
            and (path := word_before(text, first.start()))
        ):
            frame = Frame(first["function"], path, int(first["line"]))
            yield Token(first.start() - len(path), first.end(), frame)
    while start := _FRAME_START.search(text, at):
        if neat := _NEAT_FRAME.match(text, start.start()):
            file, line, function, source = neat.groups()
            if 'File "' not in source and "Error:" not in source and "Traceback (" not in source:
                at = neat.end()
                yield Token(neat.start(), at, Frame(function, file, int(line), source))
                continue
        if match := _FRAME.match(text, start.start()):
            token = _token(match)
            at = token.end
            yield token
        else:
            at = start.end()


def _token(match: re.Match[str]) -> Token:
    text, source = match.string, match["source"]
    end = match.end()
    if source and _NOT_SOURCE.match(source):
        source, end = None, match.start("indent") - 1
    function = match["function"]
    if function is None:
        function = MODULE if "n" in text[match.end("line") : match.end("line") + 5] else None
    elif not source:
        function, end = _unsure_function(match, end)
    file = (match["file"] or match["bare"] or "").replace("\n", "")
    line = int(match["line"].translate(_SLIPPED_DIGITS))
    name = function and function_name(function.replace("**", "__"))
    return Token(match.start(), end, Frame(name, file, line, source and source.strip()))


def _unsure_function(match: re.Match[str], end: int) -> tuple[str, int]:
    """The function and the frame's end, where no indented source line shows that it is whole."""
    text, word, (start, stop) = match.string, match["function"], match.span("function")
    if word[0] in "<*":
        return word, end
    if (glued := _GLUED.search(word)) and text.startswith((" (m", ' "', ":"), stop):
        return word[: glued.start()] or MODULE, start + glued.start()
    in_cython = (match["file"] or "").endswith((".pyx", ".pxi", ".pxd"))
    if (
        (keyword.iskeyword(word) and word != "del")  # what markdown leaves of `__del__`
        or _CODE_FOLLOWS.match(text, stop)
        or ("." in word and not in_cython)
    ):
        return MODULE, start
    # OCR reads an underscore as a space.
    if (rest := _SPLIT_NAME.match(text, stop)) and text[match.start() - 1 : match.start()] == "\n":
        words = rest[0].split()
        is_code = keyword.iskeyword(words[0]) and (len(words) > 1 or words[0] in _STATEMENTS)
        if not is_code and not words[-1].endswith("Error"):
            return "_".join([word, *words]), rest.end()
    return word, end


def one_line_frames(text: str) -> Iterator[Token]:
    """The frames that AutoGraph lists after "in user code:" and pybind11 after "At:"."""
    for frame_pattern, leads in (
        (_AUTOGRAPH_FRAME, _AUTOGRAPH_LEADS),
        (_PYBIND_FRAME, _PYBIND_LEADS),
    ):
        found = literals_in(text) & leads
        at = first = min(map(text.find, found), default=len(text))
        for match in frame_pattern.finditer(text, first):
            end = match.start("line") - 1
            path, at = word_before(text, end, at), match.end()
            yield Token(end - len(path), at, Frame(match["function"], path, int(match["line"])))
