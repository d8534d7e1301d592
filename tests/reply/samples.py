"""Values to speak about, so that these tests do not depend on the signature library."""

from dataclasses import replace

from tracetriage.model.analysis import Advice, Analysis, Diagnosis, Judgement
from tracetriage.model.failure import Failure, Frame
from tracetriage.model.issue import Repository
from tracetriage.model.link import Link

HOME = Repository(1, "acme/widgets", "https://github.com/acme/widgets")
FRAME = Frame("spin", "/site-packages/widgets/core.py", 12)
FAILURE = Failure("RuntimeError", "the tank is empty", (Frame("main", "run.py", 1), FRAME))
DIAGNOSIS = Diagnosis(
    "empty-tank",
    "high",
    ("out-of-memory",),
    en=Advice("The tank is empty", "Nothing is left.", ("Fill it.", "Use less.")),
    zh=Advice("油箱空了", "什么都不剩。", ("加满。",)),
)
UNKNOWN = Analysis("the report", failures=(FAILURE,), roles=("cause",), root=0)
KNOWN = replace(UNKNOWN, diagnoses=(DIAGNOSIS,))
SUSPECT = Judgement(suspect=FRAME, source_path="widgets/core.py")


def link(number=7, **changes):
    return replace(Link(HOME, number, "Empty tank", "closed", 0.9, True, "same_error"), **changes)


def at_confidence(confidence, **changes):
    return replace(UNKNOWN, diagnoses=(replace(DIAGNOSIS, confidence=confidence),), **changes)
