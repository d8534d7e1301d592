"""Where an exception's message ends. Nothing marks it, so this goes by what follows."""

import string
from typing import NamedTuple

from tracetriage.extract.format import MESSAGE_CHARS
from tracetriage.extract.formats.scanning import closing_mark
from tracetriage.lazy import pattern

_MOST_LINES = 80
NAME_LETTERS = f"._{string.digits}{string.ascii_letters}"

_LOG_STAMP = r"""
      \[?\d{4}[-/]\d\d[-/]\d\d[ T_]\d\d:\d\d:\d\d | \[?[DIWEF]\d{3,4}\ \d\d:\d\d:\d\d
    | (?:INFO|WARNING|ERROR|DEBUG|CRITICAL)(?::[a-z]|\ \d\d-\d\d)
"""
_SEQUEL = r"""
      ``` | During\ handling\ of\ the | The\ above\ exception\ was | Process\ finished\ with\ exit
    | Exception\ (?:in\ thread|in\ device=|ignored) | Process\ [\w-]{1,40}\d:
    | terminate\ called\ [aw]
    | \#{2,6}\ [^\s#] | Original\s*+\Z | Segmentation\ fault\ \(core | Aborted\ \(core
    | -(?<!--)-{20,200}+\s++\w++\ ++Traceback | \[end\ of\ output\] | Caused\ by\ op\ u?'
    | Task\ exception\ was\ never | Error\ in\ (?:sys\.excepthook|atexit)
    | Original\ exception\ was: | Call\ stack: | ={3,80}+\ (?:short\ test|warnings\ summ|\d+\ fail)
    | -{3,80}+\ >>\ begin\ captured | at\ org\.apache\.spark\.api\.python\.
"""
# A line that is something else's: a log's, a shell's, a progress bar's or the issue template's.
_OTHER_LINE = pattern(
    rf"""(?x)
    [ \t]*+
    (?: {_LOG_STAMP} | {_SEQUEL}
      | \[\d\d[:/]\d\d | \[?(?:INFO|WARN(?:ING)?|DEBUG)\b | [IWE]\ \w++/\S+:\d+\] | (?:wandb|srun):
      | (?:\([\w.-]++\)\ )? (?: \[?[\w.-]*+@[\w.-]++[:\ ] | (?:PS\ )?[A-Z]:\\[^\n>]*+> )
      | (?:\$|>>>|In\ \[\d*\]:)(?:\s|\Z) | \$[a-z] | \S++\ exited\ with\ (?:return\ )?code
      | \^C | Press\ any\ key | \[Finished\ in\ \d | \#\ Accounting: | ~~~\s*$
      | (?:ERROR|FAIL):\ test | ==\ \w[\w ]{{0,40}}\ == | \[[a-z][\w.-]{{0,30}}+\]\ [A-Z]
      | Ran\ \d++\ tests?\ in | FAILED\ \(\w++= | \[\ +(?:FAILED|OK|RUN)\ +\]
      | \S{{1,300}}:\ recipe\ for\ target | NOTE:\ If\ your\ import\ is\ failing
      | Command\ [^\n]{{0,200}}?(?:import\ setuptools|setup\.py\ egg_info)
      | [^\n]{{0,120}}?\d%\| | make(?:\[\d+\])?:\ \* | \S{{1,300}}:\d++:\ \w*Warning:
      | (?:ERROR|error):\ (?:Command|Failed\ (?:build|to\ build)|subprocess-|metadata-
                             |Analysis\ of\ target|Non-zero\ return)
      | [\w ]{{1,30}}\(please\ complete\ the
      | (?:Screenshots|System\ [Ii]nformation|Additional\ [Cc]ontext|Expected\ [Bb]ehaviou?r
          | (?:Steps\ to|To)\ [Rr]eproduce | Environment | Versions | Reproduction):?\s*$
      | Target\ // | \S{{1,300}}\.py:\d++:\ \w++\s*$
      | note:\ This\ error\ originates | Failed\ to\ build\ [\w-]++\s*$
      | </?(?:details|summary)>
      | \*\*\w | `++\s*$ | \"\"\"\s*$ | \+-[-+] | </?[a-z]++>\s*$ | !\[ )
    """
)
# The same within a line, and the reporter's own words.
_OTHER_TEXT = pattern(
    rf"""(?x)
    \s(?<!:\s)(?![b-su-vx-z])
    (?: {_LOG_STAMP} | {_SEQUEL} | :\ (?:\w++\.)+\w+(?:Exception|Error):
      | Desktop\ \(please | \+-{{16}}
      | Thanks?\b | Any\ (?:help|idea|suggestion|one) | (?:I|I'm|I've)\ [a-z] | Please\ help
      | (?:How|What|Why)\ (?:can|do|to|should|is)\b | (?:Can|Could|Does)\ (?:you|any|some)
      | (?:which|when|while|whenever)\ (?:I|makes\ no\ sense)\b | \*\*[A-Z] )
    """
)
_CHINESE_PROSE = pattern(r"(?<=[!-9;-~])(?:,\ ?|\ |。)(?=[\u4e00-\u9fff]{2})")
# The interpreter's own messages that are known to be complete.
_COMPLETE = pattern(
    r"""(?x)
      (?<=KeyError:\ ) (?: '[^'\n]{0,400}+' | "[^"\n]{0,400}+" ) (?!\w)
    | (?: No\ module\ named\ '[\w.]++' | name\ '\w++'\ is\ not\ defined
        | (?:[\w ]{0,30}'[^'\n]{1,120}'(?:\ object)?)\ has\ no\ attribute\ '\w++'
        | '[\w.]++'\ object\ (?: is\ not\ (?:callable|iterable|subscriptable)
                              | cannot\ be\ interpreted\ as\ an\ integer )
        | [\w.<>]++\(\)\ (?: got\ an\ unexpected\ keyword\ argument
                          | missing\ 1\ required\ positional\ argument: )\ '\w++'
        | \[Errno\ \d++\]\ [\w ]{1,60}+:\ '[^'\n]{1,400}'
        | (?:list|tuple|string)\ index\ out\ of\ range | (?:float\ )?division\ by\ zero
        | No\ module\ named\ [\w.]++$
        | cannot\ import\ name\ '?\w++'?(?:\ from\ '[\w.]++'\ \([^()]*\))?$
        | local\ variable\ '\w++'\ referenced\ before\ assignment | Ran\ out\ of\ input
        | invalid\ syntax$ | could\ not\ convert\ string\ to\ float:(?:\ '[^'\n]{0,400}')?\ ?$
        | invalid\ literal\ for\ int\(\)\ with\ base\ \d++:\ b?'[^'\n]{0,400}'
        | [\w.<>]++\(\)\ takes\ [\w ]{1,50}?\ but\ \d++\ (?:was|were)\ given
        | unsupported\ operand\ type\(s\)\ for\ \S++\ '[\w.]++'\ and\ '[\w.]++'
        | maximum\ recursion\ depth\ exceeded[\w ]{0,40}+$
        | (?:too\ many|not\ enough)\ values\ to\ unpack\ \([\w ,]{1,40}\)
      ) (?!;|\.\ Did|\.?\w|\ \(|\ ->|\.\ [A-Z`]|,\ [a-z])
    """
)
_NOTHING_YET = pattern(r"(?:\s|[-=*]{8,}+)*+")
_PROSE_LINE = pattern(
    r"""(?x)
    [\u4e00-\u9fff] | @\w | (?:def|class|import)\ \w
    | (?: I | I'm | I've | i | My | Thanks? | Any | Hi | How | Can | Could\ (?:you|u|any|some)
        | Does | Is | Here | But | So | However | Why | What | To\ [Rr]eproduce | Getting )\b
    | [^\n]{0,300}? (?: \ (?:I|I'm|I've|my)\ [a-z] | ,\ i\ [a-z] )
    | (?:how|why|what|is\ there)\ [^\n]*\? | (?!.*(?:you|mean))[\w ,]{1,40}+\?++\s*$
    | (?i: (?:it|this|that)\ (?:seems|looks?|works|worked|happens) | seems | looks\ like
        | and\ (?:also|then|when|if\ i) | furthermore | maybe | (?:one|a)\ work\ ?around | how\ to
        | tested\ (?:with|on) | same\ (?:error|issue|problem|with|on|for) | please\ help
        | (?:edit|update|p\.?s\.?): ) (?!\w|(?:\ that|\ like)?\ you)  # Libraries guess too.
    | [^\n]{0,300}? \b(?: anyone | (?:same|above|below)\ error(?!\ (?:message|for|was))
                       | (?:[Ii]t|[Tt]his)\ seems\ (?:like\ )?(?!you|that|like|to) )
    | when\ [a-z]++(?<=ing|ied)\b | here\ is | the\ reason\ is | Could\ this | It's\ not\ clear
    | We\ (?:have\ )?tried | (?:Note\ that\ this|It)\ (?:happen|occurr)(?:s|ed)\b
    | Full\ (?:error|log|trace|stack) | OS\ ?: | \(If\ logs\ are\ large
    | Which\ [a-z] | This\ is\ (?:very\ )?(?:similar|weird|strange|odd)
    | (?:When|After)\ (?:not\ )?[a-z]+ing\b
    # No program prints a markdown link.
    | [^\n]{0,300}?\]\(https?:// | https://(?:user-images\.githubusercontent|github\.com/user-att)
    """
)
_RULE = pattern(r"[-=_*#]{4,}+\s*")
_RAY_COUNT = pattern(r" \[repeated \d++x across cluster\](?: \(Ray dedup[^\n]*+)?\Z")
_ITALIC = pattern(r"(?<!\S)_[A-Z]\w*:\Z")
_SOURCE_LINE = pattern(r" {4}\S")
# What follows the error line when pytest quotes a whole traceback.
_MARK = pattern(r"\nE(?: +|(?=\n))")


class Message(NamedTuple):
    """A message and its place in the text."""

    text: str
    headline_end: int
    end: int


def read(
    text: str, start: int, stop: int, *, inline: bool, fenced: bool, echoes: tuple[str, ...] = ()
) -> Message:
    """The message that starts at `start`, and ends by `stop`.

    `inline` says that the error is not at the start of a line, so line breaks were perhaps lost.
    In a code block (`fenced`), what follows a blank line is still the program's output.
    `echoes` are the trace's own lines, which another process may go on printing.
    """
    stop = min(stop, start + 2 * MESSAGE_CHARS)
    nothing = _NOTHING_YET.match(text, start, stop)
    first = nothing.end() if nothing else start
    end = _line_end(text, first, stop)
    line_start = text.rfind("\n", start, first) + 1
    if first == stop or (line_start and _is_other(text[line_start:end], fenced, echoes)):
        return Message("", start, start)
    complete = _COMPLETE.match(text, first, end)
    headline_end = cut = end
    if inline:
        headline_end = cut = complete.end() if complete else _cut(text, first, end)
    closed = not fenced and _closes_code(text[first:end])
    if cut == end and not closed and not (complete and not text[complete.end() : end].strip()):
        cut = _last_line_end(text, end, stop, fenced, echoes)
    message = text[first:cut].rstrip()
    if inline and (closing := _closing_mark(text, start, message)) >= 0:
        message = message[:closing].rstrip()
    elif message.endswith("`") and message.count("`") % 2:
        message = message.rstrip("`")
    if "across cluster]" in message:
        message = _RAY_COUNT.split(message, 1)[0]
    message = _without_emphasis(text, start, message)
    end = first + len(message)
    return Message(_MARK.sub("\n", message), min(headline_end, end), end)


def _closes_code(line: str) -> bool:
    """Whether the line ends the inline code that the whole trace was put in."""
    return line.rstrip().endswith("`") and line.count("`") % 2 == 1


def _without_emphasis(text: str, start: int, message: str) -> str:
    if message.endswith("**") and not message.endswith("***") and message.count("**") % 2:
        return message[:-2].rstrip()
    if message.endswith("_") and _ITALIC.search(text, max(start - 60, 0), start):
        return message[:-1]
    return message


def _line_end(text: str, start: int, stop: int) -> int:
    end = text.find("\n", start, stop)
    return stop if end < 0 else end


def _is_other(line: str, fenced: bool, echoes: tuple[str, ...]) -> bool:
    if _OTHER_LINE.match(line) or (not fenced and _PROSE_LINE.match(line)):
        return True
    return bool(echoes and (line.lstrip().startswith(echoes) or _SOURCE_LINE.match(line)))


def _cut(text: str, start: int, end: int) -> int:
    if other := _OTHER_TEXT.search(text, start, end):
        end = other.start()
    prose = None if text.isascii() else _CHINESE_PROSE.search(text, start, end)
    # A message that is itself in Chinese goes on.
    return (
        prose.start()
        if prose and text[start : prose.start()].isascii() and prose.start() > start + 15
        else end
    )


def _last_line_end(text: str, end: int, stop: int, fenced: bool, echoes: tuple[str, ...]) -> int:
    at, blanks = end + 1, 0
    for _ in range(_MOST_LINES):
        if at >= stop:
            break
        line_end = _line_end(text, at, stop)
        if not text[at:line_end].strip():
            blanks += 1
        elif _is_other(text[at:line_end], fenced, echoes) or (
            blanks and not _resumes(text, end, at, blanks, fenced)
        ):
            break
        elif not fenced and _closes_code(text[at:line_end]):
            return line_end
        else:
            # A rule is the message's only if more of the message follows it.
            end, blanks = end if _RULE.fullmatch(text, at, line_end) else line_end, 0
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
    lead = before.rstrip(": ").rstrip(NAME_LETTERS)
    mark = next((mark for mark in ("`", "**", '"') if lead.endswith(mark)), None)
    if mark is None and lead.rstrip().endswith("`") and lead.count("`") % 2:
        mark = "`"
    if mark is None:
        return -1
    return closing_mark(message.partition("\n\n")[0], mark)


class Fences:
    """Tells whether a place is inside a code block, for places given in any order."""

    def __init__(self, text: str) -> None:
        self._text, self._at, self._inside = text, 0, False

    def enclose(self, at: int) -> bool:
        """Counts the fences since the last place asked about, to stay linear."""
        self._inside ^= bool(self._text.count("```", min(at, self._at), max(at, self._at)) % 2)
        self._at = at
        return self._inside
