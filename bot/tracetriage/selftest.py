"""Running a signature's examples through the whole analysis."""

from collections.abc import Callable, Iterator

from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import Library, Signature
from tracetriage.model.analysis import Analysis, Report


def example_problems(
    signature: Signature, library: Library, damage: Callable[[str], str] = str
) -> Iterator[str]:
    """What is wrong: a `match` example that it loses, or a `no_match` one that it matches."""
    context = Context(library)
    for number, example in enumerate(signature.examples.match, 1):
        if problem := _why_not_won(signature, analyse(Report(damage(example)), context)):
            yield f"match example {number}: {problem}"
    for number, example in enumerate(signature.examples.no_match, 1):
        verdicts = analyse(Report(damage(example)), context).verdicts
        if any(verdict.matched and verdict.signature == signature.id for verdict in verdicts):
            yield f"no_match example {number}: it matches"


def _why_not_won(signature: Signature, analysis: Analysis) -> str | None:
    if not analysis.failures:
        return "no failure was found in it"
    verdicts = [verdict for verdict in analysis.verdicts if verdict.signature == signature.id]
    if signature.role == "cause":
        won = bool(analysis.diagnoses) and analysis.diagnoses[0].signature == signature.id
    else:
        won = any(v.matched and analysis.roles[v.failure] == signature.role for v in verdicts)
    if won:
        return None
    failure = analysis.failures[verdicts[0].failure if verdicts else analysis.root or 0]
    reason = verdicts[0].reason if verdicts else "none of its keywords occurs"
    return f"{reason} (the failure is {failure.type}: {failure.message[:120]!r})"
