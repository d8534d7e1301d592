"""The labels that an analysis earns, under the repository's names for them."""

import re

from tracetriage.diagnose.labels import CAUSE_LABELS, FRAMEWORK_LABELS
from tracetriage.judge.symptom import symptom
from tracetriage.model.analysis import Analysis
from tracetriage.reply.statement import UNASKED, Occasion, concerns_us, conclusion
from tracetriage.settings import DEFAULT_SETTINGS, Settings

POSSIBLE_BUG = "possible-bug"

OUR_LABELS: dict[str, tuple[str, str]] = {
    POSSIBLE_BUG: ("d93f0b", "The failure was raised inside this project's own code"),
    **{name: ("fbca04", description) for name, description in CAUSE_LABELS.items()},
    **{name: ("c5def5", f"The failure involves {it}") for name, it in FRAMEWORK_LABELS.items()},
}
"""The colour and description of each."""


def labels_for(
    analysis: Analysis, settings: Settings = DEFAULT_SETTINGS, occasion: Occasion = UNASKED
) -> tuple[str, ...]:
    """The cause's labels or `possible-bug`, or else what the error itself says; then components."""
    diagnosis, suspect = conclusion(analysis, settings, occasion)
    if diagnosis and diagnosis.confidence == "low" and settings.min_confidence != "low":
        diagnosis = None  # a guess that was given on request
    ours = list(diagnosis.labels) if diagnosis else [POSSIBLE_BUG] if suspect else []
    root = analysis.root_failure
    if root and not ours and not occasion.withdrawn and concerns_us(analysis, settings, occasion):
        ours = list(filter(None, [symptom(root)]))
    if occasion.cause_label:
        ours = [occasion.cause_label, *(name for name in ours if name in FRAMEWORK_LABELS)]
    names = [their_name(name, settings) for name in ours if not _is_obvious(name, occasion)]
    if concerns_us(analysis, settings, occasion):
        names += analysis.judgement.components
    return tuple({name.lower(): name for name in names if name}.values())


def their_name(label: str, settings: Settings) -> str | None:
    """What the repository calls one of our labels, or None where it does not want it."""
    mapped = settings.labels.get(label, True)
    return mapped if isinstance(mapped, str) else label if mapped else None


def appearance(name: str, settings: Settings) -> tuple[str, str]:
    """The colour and description with which to create a label."""
    ours = next((label for label in OUR_LABELS if their_name(label, settings) == name), "")
    return OUR_LABELS.get(ours, ("bfdadc", "Given from the traceback in the issue"))


def _is_obvious(label: str, occasion: Occasion) -> bool:
    """A `pytorch` label tells PyTorch's maintainers nothing."""
    if label not in FRAMEWORK_LABELS or occasion.repository is None:
        return False
    return label.replace("-", "") in re.sub(r"[-_.]", "", occasion.repository.full_name.lower())
