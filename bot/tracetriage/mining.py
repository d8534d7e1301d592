"""Draft a signature from a stored issue, and try it on the repository's past."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

import msgspec
from sqlalchemy import Engine

from tracetriage.diagnose import Signature, draft_signature, dump_signatures, parse_signatures
from tracetriage.diagnose.signature import Examples
from tracetriage.errors import InputError
from tracetriage.model.analysis import Advice
from tracetriage.model.issue import Issue
from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.selftest import example_problems
from tracetriage.store.dashboard.issues import IssueRow, issue_rows
from tracetriage.store.dashboard.unexplained import candidates
from tracetriage.store.issues import load_issue, load_issues
from tracetriage.triage import Profile, analyse_stored

TITLE_PROMPT = "Name the cause in a few words"
CAUSE_PROMPT = "Say what causes this, beyond what the error says."
FIX_PROMPT = "Say what to do about it."
_EXAMPLE_CHARS = 1500
_BATCH = 20
_ALWAYS_CHECKED = 5


@dataclass(frozen=True, slots=True)
class Hit:
    """A past issue that the signature matches, with the diagnosis that it has today."""

    issue: IssueRow
    wins: bool
    """False where another signature is more specific, or the matched failure is not the root."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What a signature would have done."""

    signature: str
    hits: tuple[Hit, ...]
    is_complete: bool
    """False if time ran out."""
    advice: Advice | None
    """Its words on the first issue that it wins."""


def draft(engine: Engine, repository_id: int, profile: Profile, number: int) -> str:
    """The YAML of a signature for this issue's failure, with its words still to be written."""
    with engine.connect() as connection:
        issue = load_issue(connection, repository_id, number)
    analysis = analyse_stored(engine, repository_id, profile, issue)[1] if issue else None
    root = analysis.root_failure if analysis else None
    if analysis is None or root is None:
        raise InputError(f"there is no issue {number} with a failure to draft a signature from")
    name = "-".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", root.short_type)).lower()
    id = f"{name[:40] or 'failure'}-{root.fingerprint[:6]}"
    signature = draft_signature(root, id, CAUSE_PROMPT, title=TITLE_PROMPT, fix=(FIX_PROMPT,))
    library = profile.context.library.adding([signature])
    pasted = analysis.text[analysis.text.rfind("\n", 0, root.start) + 1 : root.end]
    error_line = f"{root.type}: {root.message[:300]}"
    for example in (pasted, error_line, pasted[-_EXAMPLE_CHARS:], pasted[:_EXAMPLE_CHARS]):
        # YAML has no block form for a text with tabs or trailing spaces.
        tidy = "\n".join(line.expandtabs(4).rstrip() for line in example.splitlines())
        tested = msgspec.structs.replace(signature, examples=Examples(match=(tidy,)))
        if len(example) <= _EXAMPLE_CHARS and not any(example_problems(tested, library)):
            return dump_signatures([tested])
    return dump_signatures([signature])


def one_signature(text: str, name: str) -> Signature:
    """The signature in an untrusted text that must hold exactly one."""
    file = parse_signatures(text, name)
    if len(file.signatures) != 1 or file.overrides:
        raise InputError(f"{name}: expected exactly one signature, with `when`")
    return file.signatures[0]


def problems(signature: Signature, profile: Profile) -> list[str]:
    """Why it is not yet fit to answer a reporter."""
    found = list(example_problems(signature, profile.context.library.adding([signature])))
    if signature.id == POSSIBLE_BUG:
        found.append(f"the id `{POSSIBLE_BUG}` is reserved")
    if signature.title == TITLE_PROMPT:
        found.append("write the `title`")
    if signature.cause == CAUSE_PROMPT:
        found.append("write the `cause`")
    if FIX_PROMPT in signature.fix:
        found.append("write the `fix`, or remove it")
    return found


def preview(
    engine: Engine,
    repository_id: int,
    profile: Profile,
    signature: Signature,
    seconds: float = float("inf"),
) -> Preview:
    """Analyse again, with the signature, each issue that has one of its keywords."""
    library = profile.context.library.adding([signature])
    profile = replace(profile, context=replace(profile.context, library=library))
    deadline = time.monotonic() + seconds
    hits: list[Hit] = []
    checked, advice = 0, None
    for numbers in candidates(engine, repository_id, signature.keywords):
        for issue, row in _load(engine, repository_id, numbers):
            if checked >= _ALWAYS_CHECKED and time.monotonic() > deadline:
                return Preview(signature.id, tuple(hits), False, advice)
            checked += 1
            analysis = analyse_stored(engine, repository_id, profile, issue)[1]
            if any(v.matched and v.signature == signature.id for v in analysis.verdicts):
                best = next(iter(analysis.diagnoses), analysis.request)
                won = best if best and best.signature == signature.id else None
                advice = advice or (won.en if won else None)
                hits.append(Hit(row, won is not None))
        if not numbers and time.monotonic() > deadline:
            return Preview(signature.id, tuple(hits), False, advice)
    return Preview(signature.id, tuple(hits), True, advice)


def _load(
    engine: Engine, repository_id: int, numbers: list[int]
) -> Iterator[tuple[Issue, IssueRow]]:
    """Newest first."""
    for start in range(0, len(numbers), _BATCH):
        batch = numbers[start : start + _BATCH]
        with engine.connect() as connection:
            rows = issue_rows(connection, repository_id, batch)
            issues = load_issues(connection, repository_id, batch)
        yield from ((each, rows[each.number]) for each in reversed(issues) if each.number in rows)
