"""A first signature for a failure that has none."""

import re

import regex

from tracetriage.diagnose import templates
from tracetriage.diagnose.signature import Conditions, Examples, Signature
from tracetriage.lazy import pattern
from tracetriage.model.analysis import Confidence
from tracetriage.model.failure import Failure

MESSAGE_WORDS = 16
# Below this, a message such as "list index out of range" needs the function to mean one failure.
TELLING_WORDS = 9
# A shorter keyword, such as "in", would let most reports through the gate.
KEYWORD_CHARS = 6

# What differs between two reports of one failure: paths, addresses, ids, sizes and shapes.
# Error codes (EZ1001, E0308) and names with digits (float16) stay.
_VARIABLE = pattern(
    r"""
    \S*[/\\]\S*
    | [\[(] -?\d [\d,\ -]* [\])]
    | \b0x[0-9a-fA-F]+
    | \b (?=[a-f-]*\d) [0-9a-f]{8,} (?:-[0-9a-f]{4,})* \b
    | (?<![\w.]) \d [\d.]* (?:\ [KMGT]i?B\b)?
    """,
    re.VERBOSE,
)


def draft_signature(
    failure: Failure,
    id: str,
    cause: str = "Say what causes this, and what the error line does not tell.",
    *,
    title: str | None = None,
    fix: tuple[str, ...] = (),
    labels: tuple[str, ...] = (),
    confidence: Confidence = "medium",
    example: str | None = None,
) -> Signature:
    """A signature that matches other reports of this failure. The texts are taken literally."""
    first_line = failure.message.strip().partition("\n")[0]
    start = " ".join(first_line.split()[:MESSAGE_WORDS])[:240]
    literals = _VARIABLE.split(start)
    message = ".{1,200}?".join(regex.escape(text, literal_spaces=True) for text in literals)
    function = failure.frames[-1].function if failure.frames else None
    telling = len(" ".join(literals).split()) >= TELLING_WORDS
    frame = f":{regex.escape(function[:200], literal_spaces=True)}" if function else ""
    frame += "$" if function and len(function) <= 200 else ""
    keyword = max((text.strip() for text in literals), key=len)[:60].strip()
    if len(keyword) < KEYWORD_CHARS:
        keyword = max(
            keyword, failure.short_type, "" if telling else (function or "")[:60], key=len
        )
    return Signature(
        id=id,
        title=templates.escape(title or f"A known `{failure.short_type.replace('`', '')[:80]}`"),
        keywords=(keyword,) if keyword else (),
        when=Conditions(
            type=regex.escape(failure.short_type, literal_spaces=True) or (),
            message=message or (),
            frame=() if telling else frame or (),
        ),
        cause=templates.escape(cause),
        fix=tuple(map(templates.escape, fix)),
        labels=labels,
        confidence=confidence,
        examples=Examples(match=(example,) if example else ()),
    )
