"""An analysis as the JSON that `analyze` and `replay` print. Keys may be added, never removed."""

from collections.abc import Iterable
from typing import Any

from tracetriage.model.analysis import Analysis, Diagnosis, Judgement
from tracetriage.model.failure import Failure, Frame


def as_json(analysis: Analysis, comment: str | None, posted: Iterable[Diagnosis]) -> dict[str, Any]:
    """`posted` are the diagnoses that the comment gives."""
    return {
        "failures": [
            {**_failure(failure), "role": role}
            for failure, role in zip(analysis.failures, analysis.roles, strict=True)
        ],
        "root": analysis.root,
        "diagnoses": [_diagnosis(diagnosis) for diagnosis in posted],
        "judgement": _judgement(analysis.judgement),
        "comment": comment,
    }


def _failure(failure: Failure) -> dict[str, Any]:
    return {
        "type": failure.type,
        "message": failure.message,
        "count": failure.count,
        "fingerprint": failure.fingerprint,
        "frames": [_frame(frame) for frame in failure.frames],
        "cause": failure.cause,
    }


def _frame(frame: Frame) -> dict[str, Any]:
    return {"function": frame.function, "file": frame.file, "line": frame.line}


def _diagnosis(diagnosis: Diagnosis) -> dict[str, Any]:
    return {
        "signature": diagnosis.signature,
        "title": diagnosis.en.title,
        "cause": diagnosis.en.cause,
        "fix": list(diagnosis.en.fix),
        "confidence": diagnosis.confidence,
        "labels": list(diagnosis.labels),
    }


def _judgement(judgement: Judgement) -> dict[str, Any]:
    return {
        "problem_report": judgement.is_problem_report,
        "possibly_a_bug_in": _frame(judgement.suspect) if judgement.suspect else None,
        "components": list(judgement.components),
        "version": judgement.version,
        "versions": judgement.versions,
    }
