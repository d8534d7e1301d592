"""Doubting a diagnosis of misuse where the repository's own code may be what misuses."""

from collections.abc import Container
from dataclasses import replace

from tracetriage.judge.ownership import Owner, owner
from tracetriage.judge.projects import TENSOR_LIBRARIES, Project
from tracetriage.judge.suspect import MISUSE
from tracetriage.model.analysis import Diagnosis
from tracetriage.model.failure import Failure

_BENEATH = {"pytorch", "tensorflow", "keras", "paddle", "jax", "mindspore", "mxnet"}


def doubted(
    diagnoses: tuple[Diagnosis, ...], root: Failure, project: Project, own_ids: Container[str]
) -> tuple[Diagnosis, ...]:
    """Built-in advice on misuse becomes `low` where the call may not be the reporter's."""
    if not diagnoses:
        return diagnoses
    owners = (owner(frame, project) for frame in reversed(root.frames))
    caller = next((each for each in owners if each != "dependency"), None)
    return tuple(
        replace(each, confidence="low")
        if each.signature not in own_ids and _is_doubtful(each, caller, project)
        else each
        for each in diagnoses
    )


def _is_doubtful(diagnosis: Diagnosis, caller: Owner | None, project: Project) -> bool:
    if caller == "reporter" or MISUSE.isdisjoint(diagnosis.labels):
        return False
    # Whoever uses a project that is built on a tensor library seldom calls that library themselves.
    is_beneath = project.package not in TENSOR_LIBRARIES and bool(_BENEATH & set(diagnosis.labels))
    if diagnosis.confidence == "high":
        return caller == "own" and is_beneath
    return caller == "own" or is_beneath
