"""Turn a failure into something to remember, and what was remembered into a signature.

A lesson keeps the text of its example, so it survives an upgrade that changes fingerprints.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tracetriage.diagnose import Signature, draft_signature, dump_signatures, parse_signatures
from tracetriage.extract import extract
from tracetriage.model.analysis import Analysis
from tracetriage.model.failure import Failure, Frame
from tracetriage.reply.statement import LEARNED
from tracetriage.store.learned import Lesson

MAX_ANSWER_CHARS = 4000
_EXAMPLE_CHARS = 60_000
_MARGINS = (0, 200, 4000)


@dataclass(frozen=True, slots=True)
class Taught:
    """An answer or a tracking issue, as this version recognises its failure."""

    lesson: Lesson
    fingerprint: str
    signature: Signature | None = None


def about(lesson: Lesson, analysis: Analysis, root: Failure) -> Lesson:
    """The lesson, with the shortest piece of the report that still shows its failure."""
    pieces = (
        analysis.text[max(0, root.start - margin) : root.end + margin][-_EXAMPLE_CHARS:]
        for margin in _MARGINS
    )
    shows_it = (
        p for p in pieces if root.fingerprint in [f.fingerprint for f in extract(p).failures]
    )
    example = next(shows_it, analysis.text[root.start : root.end][-_EXAMPLE_CHARS:])
    function = root.frames[-1].function if root.frames else None
    detail = {"type": root.type, "message": root.message[:1000], "function": function}
    return replace(
        lesson, fingerprint=root.fingerprint, example=example, detail=lesson.detail | detail
    )


def answer_id(root: Failure) -> str:
    """The id of the signature that `/triage learn` makes for this failure."""
    return f"{LEARNED}{root.fingerprint}"


def taught_by(lesson: Lesson) -> Taught | None:
    """None for a saved signature, which needs no example."""
    if lesson.kind == "signature":
        return None
    failure = _failure_of(lesson)
    if lesson.kind == "same":
        return Taught(lesson, failure.fingerprint)
    signature = draft_signature(
        failure,
        lesson.id,
        lesson.text or "",
        labels=tuple(lesson.detail.get("labels", ())),
        confidence="high",
        example=lesson.example,
    )
    return Taught(lesson, failure.fingerprint, signature)


def export(lessons: Iterable[Lesson]) -> str:
    """The learned answers and saved signatures, as a file for `.github/tracetriage/`."""
    signatures: list[Signature] = []
    for lesson in lessons:
        if (taught := taught_by(lesson)) is None:
            signatures += parse_signatures(lesson.text or "", lesson.id).signatures
        elif taught.signature:
            signatures.append(taught.signature)
    return dump_signatures(signatures)


def _failure_of(lesson: Lesson) -> Failure:
    """Where the example no longer shows it, the failure as it was first read."""
    detail, found = lesson.detail, extract(lesson.example or "").failures
    frames = (Frame(detail["function"]),) if detail["function"] else ()
    first = Failure(detail["type"], detail["message"], frames, fingerprint=lesson.fingerprint or "")
    candidates = [
        *(each for each in found if each.fingerprint == first.fingerprint),
        *(
            each
            for each in found
            if (each.type, each.message[:40]) == (first.type, first.message[:40])
        ),
    ]
    return next(iter(candidates), first)
