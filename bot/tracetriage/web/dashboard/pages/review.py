"""A maintainer confirms or corrects one issue or many, and the bot carries it to GitHub."""

from dataclasses import dataclass
from functools import lru_cache

from flask import Blueprint, flash, redirect, request
from flask.typing import ResponseReturnValue

from tracetriage.diagnose import Library
from tracetriage.diagnose.labels import CAUSE_LABELS
from tracetriage.errors import InputError
from tracetriage.jobs.job import Job
from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.dashboard.health import progress
from tracetriage.store.dashboard.issues import IssueRow, issue_rows
from tracetriage.store.threads import Place
from tracetriage.triage.feedback import record_verdict
from tracetriage.web.dashboard.access import require_triage, viewer
from tracetriage.web.dashboard.current import (
    REPOSITORY,
    profile,
    reading,
    repository,
    services,
    whole_number,
)
from tracetriage.web.dashboard.formats import title_of
from tracetriage.web.dashboard.signin import local_path

blueprint = Blueprint("review", __name__)
NO_CAUSE = "-"
_LABELS = (*sorted(CAUSE_LABELS), POSSIBLE_BUG)
_MOST_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class Choices:
    """What the form offers."""

    allowed: bool
    labels: tuple[str, ...]
    signatures: dict[str, list[tuple[str, str]]]
    """Titles and ids, by cause label."""
    held_back: str | None
    """Why a verdict would not reach GitHub."""


def choices() -> Choices:
    """For the repository that is being shown."""
    allowed = repository().id in viewer().changeable
    signatures = _offered(profile().context.library) if allowed else {}
    return Choices(allowed, _LABELS, signatures, _held_back())


@blueprint.post(f"{REPOSITORY}/review")
def save() -> ResponseReturnValue:
    home, form = repository(), request.form
    require_triage(home)
    numbers = {whole_number(each, "number") for each in form.getlist("number")}
    if not 0 < len(numbers) <= _MOST_AT_ONCE:
        raise InputError(f"Select from 1 to {_MOST_AT_ONCE} issues.")
    confirms = form.get("verdict") == "confirm"
    signature, label = ("", "") if confirms else (form.get("signature", ""), form.get("label", ""))
    _check(signature, label)
    with reading() as connection:
        rows = [row for row in issue_rows(connection, home.id, numbers).values() if row.fingerprint]
    verdicts = {row: _corrected(row, signature, label) for row in rows}
    if confirms:
        verdicts = {row: verdict for row, verdict in verdicts.items() if row.signature}
    else:
        verdicts = {row: new for row, new in verdicts.items() if new != (row.signature, row.label)}
    _record(verdicts)
    if verdicts:
        what = (
            f"#{next(iter(verdicts)).number}" if len(verdicts) == 1 else f"{len(verdicts)} issues"
        )
        outcome = _held_back() or "GitHub is being updated."
        flash(f"{'Confirmed' if confirms else 'Corrected'} {what}. {outcome}")
    else:
        flash(
            "There is no diagnosis to confirm." if confirms else "That changes nothing.", "warning"
        )
    return redirect(local_path(form.get("next")))


def _check(signature: str, label: str) -> None:
    if signature not in ("", NO_CAUSE, POSSIBLE_BUG) and not profile().context.library.get(
        signature
    ):
        raise InputError("There is no such signature.")
    if label and label not in _LABELS:
        raise InputError(f"label must be one of {', '.join(_LABELS)}")


def _corrected(row: IssueRow, signature: str, label: str) -> tuple[str | None, str | None]:
    """An empty choice keeps what is there, but a new diagnosis brings its own label."""
    chosen = None if signature == NO_CAUSE else signature or row.signature
    usual = row.label if chosen == row.signature else _label_of(profile().context.library, chosen)
    return chosen, label or usual


def _record(verdicts: dict[IssueRow, tuple[str | None, str | None]]) -> None:
    """With their jobs in the same transaction, so that none can miss GitHub."""
    home, jobs = repository(), [Job.on("triage", repository(), row.number) for row in verdicts]
    with services().engine.begin() as connection:
        for (row, (signature, label)), job in zip(verdicts.items(), jobs, strict=True):
            record_verdict(
                connection,
                Place(home.id, row.number),
                viewer().actor,
                judged=row.bot_signature,
                signature=signature,
                label=label,
            )
            services().jobs.add(connection, job)
    for queue in {job.queue for job in jobs}:
        services().jobs.wake(queue)


def _label_of(library: Library, id: str | None) -> str | None:
    signature = library.get(id or "")
    labels = signature.labels if signature else [id]
    return next((name for name in labels if name in _LABELS), None)


@lru_cache(maxsize=16)
def _offered(library: Library) -> dict[str, list[tuple[str, str]]]:
    groups: dict[str, list[tuple[str, str]]] = {}
    for each in library:
        if each.role == "cause":
            group = groups.setdefault(_label_of(library, each.id) or "other", [])
            group.append((title_of(each), each.id))
    return {label: sorted(group) for label, group in sorted(groups.items())}


def _held_back() -> str | None:
    with reading() as connection:
        state = progress(connection, [repository().id]).get(repository().id)
    if state and state.offline:
        return "This is a replayed history, so nothing goes to GitHub."
    if profile().settings.mode == "dry-run":
        return "The repository is in dry-run mode, so nothing goes to GitHub."
    return None
