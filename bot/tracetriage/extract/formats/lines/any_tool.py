"""A line that says "error:", or that the reporter presents as the error."""

import re
from collections.abc import Iterator

from tracetriage.extract.formats.builds.steps import said_at
from tracetriage.extract.formats.python.errorline import builtin_exceptions
from tracetriage.extract.formats.scanning import closing_mark, line_end, line_start, matches
from tracetriage.extract.literals import holds, watch
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

# ERROR: Unrecognized option: --fast          train.py: error: unrecognized arguments: --fast
_LABELS = (
    pattern(r"rror(?<=[Ee]rror)(?<!\w[Ee]rror)(?P<noun>\ message)?\ ?:(?!:)(?:_(?=\s))?[* ]*+"),
    pattern(r"RROR(?<=ERROR)(?<!\wERROR)(?P<noun>):(?P<logger>[\w.]++:)?[* ]*+"),
    pattern(r"xception(?<= exception)(?<!one exception)(?P<noun>) ?:[* ]*+"),
    # "this is the error I was shown:", "it gives an error like this"
    pattern(
        r"rror(?<= error)(?P<noun>s? (?:like (?:this|below):?|as (?:below|follows):?"
        r"|[Ii] [\w ']{0,30}+\*{0,2}:))[*_ ]*+(?=\n)"
    ),
    pattern(r"atal(?<=fatal)(?<![^\n`]fatal)(?P<noun>): "),
)
SIGNS = watch(
    *(f"{lead}error:" for lead in " \n`\"'*>:(“"),
    *("Error:", "ERROR:", "rror :", "rror message:", "\nfatal: ", "`fatal: "),
    *(" exception:", " exception :", " error like ", " error as below", " error as follows"),
    *(" error I ", " error i "),
)
# What stands earlier on the line, where that makes it source code, a warning or a wish.
_NOT_PRINTED = pattern(
    r"""(?x)
      <!-- | \b(?:WARN(?:ING)?|[Ww]arning:|INFO|DEBUG) | ^W\d{4} | <\Z
    | (?: \w!?\( | [,=] | << | \breturn ) \s*+[frb]?["'][^"']*\Z | ^\s++["'][^"']*\Z
    | \b(?:should|could|would|expect|e\.g|something\ like|instead\ of|no)\b(?!\ not)[^.:]*\Z
    | (?:[{(]|\b(?:type|let|var|const|pub|val))\ \Z | \w\(\Z
    """
)
_IN_A_SENTENCE = pattern(
    r"""(?xi) \b(?: the|this|that|an?|my|following|same|below|gets?|got|getting|gives?|me|of|first
                  | second|another|similar|one|throws?|raises?|shows? )
    \ (?:[\w-]++\ )?\Z"""
)
_BLOCK = pattern(r"\s*+(?:`{3,}+(?:[\w+ ]{0,20}+\n)?|<pre>)\s*+")
_FAILS = pattern(
    r"""(?xi) \b(?: fail(?:ed|ure|s)? | cannot | can[ ']?n?o?t | could\ ?n[o']t | unable | invalid
                  | not | no\ (?!error|problem)\w+
                  | un(?:known|defined|supported|recogni[sz]ed|expected)
                  | missing | denied | refused | must | expected | mismatch\w* | error\ \w+ing
                  | exhausted | lacking | too\ (?:few|many) | (?:is|are)\ (?:needed|required)
                  | died | timed\ out | exceeded | out\ of )\b"""
)
_NOT_A_FAILURE = pattern(
    r"""(?x)
      [-+]?[\d.]++(?:e-?\d++)?%?(?:[\s,;]*\Z|[,;]|\s++[\w ]{1,20}[:=]) | !?\[[^\]]*\]\(
    | https?://\S++\s*\Z | [#$%] | \{(?!\{function_node) | raise\ \w++\(
    | <(?!\w+>:|class\ ') | [\w:<>&]++[,;)] | \w+\([^ ]*\ ?\w*[,;)]*\Z
    | (?:[IW]\d{4}|WARN|INFO|[-\d]{10}\ [\d:.]++\ [IW]\ )
    # A web page's status.
    | (?:404\W{0,3})?(?:Page\ )?Not\ Found(?:\ [A-Z]|\Z)
    # These only follow the error.
    | aborting\ due\ to | ld\ returned | some\ tests\ have | Command\ errored\ out
    | Operation\ cancelled | linker\ command\ failed
    # pip says these after an install that succeeded.
    | pip's\ dependency\ resolver | After\ October\ 2020
    | \S++\ \S++\ (?:has\ requirement|requires\ [\w.-]++(?:[<>=~!]|,\ which))
    | .*?(?: \\n" | Warning: | (?:^|\ )(?:I|I'm|[Mm]y)\ [a-z]
           | \b(?i:retrying|will\ retry|falling\ back|ignored|ignoring|continuing)\b )
    """
)
_HARMLESS = pattern(
    r"""(?x) \b(?: harmless | (?:can|safe\ to|safely)\ (?:i\ |be\ |we\ )?ignored? | no\ errors\b
                 | (?:silence|suppress|hide)\ (?:it|th[eio]\w*) )
    | 可以忽略 | 不影响"""
)
_HARMLESS_SIGNS = ("harmless", "ignore", "no errors", "silence", "suppress", "hide", "忽略", "影响")
# After a colon, the next lines say what was found.
_DETAIL = pattern(r"(?:\n(?!```|ERROR|\S*\ ?(?:error|note):)[^\n]{1,300}+){1,3}")
_WORD_BEFORE = pattern(r"(\w++) \Z")
_MARKS = "\"`'"
_FEWEST_LETTERS = 10
_BLOCK_LINES = 12
_NEARBY = 1000


def scan(text: str) -> Iterator[Failure]:
    """The first labelled line, or else the first that is introduced as an error."""
    if not holds(text, SIGNS):
        return
    introduced = None
    for label in matches(text, *_LABELS):
        start = label.start() - 1
        lead = text[line_start(text, start, 200) : start]
        if lead and _NOT_PRINTED.search(lead):
            continue
        ends_line = text[label.end() : label.end() + 1] in ("\n", "")
        in_prose = text[start] == "e" and _IN_A_SENTENCE.search(lead[-40:])
        if ends_line or in_prose or label["noun"]:
            introduced = introduced or _introduced(text, label)
        elif _may_be_no_error(text, label) and not _FAILS.search(message_from(text, label.end())):
            continue
        elif labelled := _failure(text, start, label.end(), _name(lead, text[start])):
            introduced = labelled
            break
    if introduced and not is_harmless(text, introduced):
        yield introduced


def message_from(text: str, at: int) -> str:
    """The rest of the line, and what it leads in to."""
    message, end = said_at(text, at)
    detail = _DETAIL.match(text, end) if message.endswith(":") else None
    return text[at : detail.end()].rstrip() if detail else message


def _may_be_no_error(text: str, label: re.Match[str]) -> bool:
    """Programs log much at this level, and a title may start with "Error:" as with "Bug:"."""
    return bool(label.groupdict().get("logger")) or (label.start() == 1 and "\n" not in text)


def _name(lead: str, initial: str) -> str:
    """Reporters who retype an exception write "Value Error"."""
    word = _WORD_BEFORE.search(lead[-30:]) if initial == "E" else None
    name = f"{word[1]}Error" if word else "Error"
    return name if name in builtin_exceptions().values() else "Error"


def _introduced(text: str, label: re.Match[str]) -> Failure | None:
    """What follows "I get this error:", where it has the words of one."""
    block = _BLOCK.match(text, label.end(), label.end() + 60)
    at = block.end() if block else label.end()
    # Outside a code block, a question is the reporter's.
    endings = ("error:",) if block else ("?", "error:")
    for _ in range(_BLOCK_LINES if block else 5):
        end = line_end(text, at)
        line = text[at:end].lstrip(" \t*>")
        if line.startswith("```"):
            break
        at = end - len(line)
        says = _FAILS.search(line, 0, 300) and not line.rstrip().endswith(endings)
        if says and (found := _failure(text, at, at, "Error")):
            return found
        if line and not block:
            break
        at = end + 1
    return None


def _failure(text: str, start: int, at: int, name: str) -> Failure | None:
    lead = text[line_start(text, start, 200) : start]
    mark = next((m for m in _MARKS if lead.count(m) % 2 and (m != "'" or lead.endswith(m))), None)
    # A message may also just begin with a name in quotation marks.
    if not mark and text.startswith(('"', "`"), at):
        quoted = text[at + 1 : line_end(text, at)]
        closing = closing_mark(quoted, text[at])
        if closing < 0 or " " in quoted[:closing]:
            mark, at = text[at], at + 1
    at += len(text[at : at + 40]) - len(text[at : at + 40].lstrip())
    message = message_from(text, at)
    if mark and (closing := closing_mark(message, mark)) >= 0:
        message = message[:closing].rstrip()
    if len(message) < _FEWEST_LETTERS or _NOT_A_FAILURE.match(message):
        return None
    return Failure(name, message, start=start, end=at + len(message), evidence=Evidence.LOGGED)


def is_harmless(text: str, failure: Failure) -> bool:
    """Whether the reporter, or the program, says nearby that nothing is wrong."""
    nearby = text[max(failure.start - _NEARBY, 0) : failure.end + _NEARBY].lower()
    return any(map(nearby.__contains__, _HARMLESS_SIGNS)) and bool(_HARMLESS.search(nearby))
