"""Doubting a diagnosis of misuse where the repository's own code may be what misuses."""

from collections.abc import Container
from dataclasses import replace

from tracetriage.judge.ownership import owner
from tracetriage.judge.projects import Project
from tracetriage.judge.suspect import MISUSE
from tracetriage.model.analysis import Diagnosis
from tracetriage.model.failure import Failure


def doubted(
    diagnoses: tuple[Diagnosis, ...], root: Failure, project: Project, own_ids: Container[str]
) -> tuple[Diagnosis, ...]:
    """Built-in guesses at misuse become `low` if the last code to act was the repository's."""
    owners = (owner(frame, project) for frame in reversed(root.frames))
    if not diagnoses or next((each for each in owners if each != "dependency"), None) != "own":
        return diagnoses
    return tuple(
        replace(each, confidence="low")
        if each.confidence == "medium"
        and MISUSE & set(each.labels)
        and each.signature not in own_ids
        else each
        for each in diagnoses
    )
