"""From matches to answers: each failure's role, and the root's diagnoses, best first."""

from collections.abc import Sequence

from tracetriage.diagnose import templates
from tracetriage.diagnose.matcher import Match
from tracetriage.diagnose.signature import Signature, Translation
from tracetriage.model.analysis import CONFIDENCE_RANK, Advice, Diagnosis, Role, Verdict
from tracetriage.model.failure import Failure


def roles_of(matches: Sequence[Match], failures: int) -> tuple[Role, ...]:
    """A wrapper, noise or probe stays one, whatever else matches it, unless it is superseded."""
    by_failure: list[list[Match]] = [[] for _ in range(failures)]
    for each in matches:
        by_failure[each.failure].append(each)
    roles: list[Role] = []
    for group in by_failure:
        superseded = _superseded(group)
        found = {m.signature.role for m in group if m.signature.id not in superseded}
        order: tuple[Role, ...] = ("noise", "wrapper", "probe")
        roles.append(next((role for role in order if role in found), "cause"))
    return tuple(roles)


def answers(
    matches: Sequence[Match], failures: Sequence[Failure], roles: Sequence[Role], root: int | None
) -> tuple[tuple[Diagnosis, ...], Diagnosis | None, list[Verdict]]:
    """The root's diagnoses, the request that stands in for them, and each match's fate."""
    chain = _raised_from(root, failures)
    rivals = sorted((m for m in matches if m.failure in chain), key=lambda m: _rank(m, root))
    superseded = _superseded(rivals)
    causes: dict[str, Match] = {}
    request = None
    verdicts = []
    for each in [*rivals, *(m for m in matches if m.failure not in chain)]:
        id, role = each.signature.id, each.signature.role
        if each.failure in chain and id in superseded:
            reason = f"superseded by `{superseded[id]}`"
        elif role != "cause":
            reason = f"marks this failure as {'noise' if role == 'noise' else f'a {role}'}"
            if role == "wrapper" and each.failure == root and roles[root] == "wrapper":
                request = request or _diagnosis(each)
        elif each.failure not in chain:
            reason = "matches a failure that is not the root"
        elif roles[each.failure] in ("wrapper", "noise") and not each.own:
            reason = f"matches a failure that is marked as {roles[each.failure]}"
        else:
            best = next(iter(causes), id)
            reason = "the most specific match" if best == id else f"less specific than `{best}`"
            causes.setdefault(id, each)
        verdicts.append(Verdict(id, each.failure, True, reason))
    return tuple(map(_diagnosis, causes.values())), request, verdicts


def _raised_from(root: int | None, failures: Sequence[Failure]) -> set[int]:
    """The root, and what was raised from it: a library often re-raises with the telling words."""
    raised: dict[int | None, list[int]] = {}
    for index, failure in enumerate(failures):
        raised.setdefault(failure.cause, []).append(index)
    chain = [] if root is None else [root]
    for index in chain:
        chain.extend(raised.pop(index, ()))
    return set(chain)


def _superseded(rivals: Sequence[Match]) -> dict[str, str]:
    """For each id that one of them supersedes, the id of that one."""
    return {id: rival.signature.id for rival in rivals for id in rival.signature.supersedes}


def _rank(each: Match, root: int | None) -> tuple[bool, bool, bool, int, int, str]:
    confidence = each.signature.confidence
    return (
        confidence == "low",
        not each.own,
        each.failure != root,
        -each.specificity,
        -CONFIDENCE_RANK[confidence],
        each.signature.id,
    )


def _diagnosis(each: Match) -> Diagnosis:
    def advice(words: Signature | Translation) -> Advice:
        title, cause, *fix = (
            templates.render(text, each.captures) for text in (words.title, words.cause, *words.fix)
        )
        return Advice(title, cause, tuple(fix))

    signature = each.signature
    return Diagnosis(
        signature.id,
        signature.confidence,
        signature.labels,
        en=advice(signature),
        zh=advice(signature.zh) if signature.zh else None,
        references=signature.references,
    )
