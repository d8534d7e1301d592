"""Stores a replay, so that the dashboard can be tried without GitHub."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import batched

from sqlalchemy import Engine

from tracetriage.errors import InputError
from tracetriage.findings import finding_of
from tracetriage.model.issue import Repository
from tracetriage.replay import Outcome
from tracetriage.similar import ending_of
from tracetriage.store.findings import Finding, save_findings
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import repository_row, save_repository

_BATCH = 200


def saved(engine: Engine, repository: Repository, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """Pass the outcomes on, each once it is stored. Saving a history again updates it."""
    with engine.begin() as connection:
        row = repository_row(connection, repository.id)
        if row and not row.offline:
            raise InputError(
                f"the bot already serves {repository.full_name}, and --save would overwrite its "
                "record; load its history with `tracetriage backfill`"
            )
        save_repository(connection, repository, offline=True)
    for batch in batched(outcomes, _BATCH, strict=False):
        issues = [replace(outcome.issue, ending=ending_of(outcome.issue)) for outcome in batch]
        findings = {outcome.issue.number: _finding(outcome) for outcome in batch}
        with engine.begin() as connection:
            taken = save_issues(connection, repository.id, issues)
            save_findings(connection, repository.id, [findings[number] for number in taken])
        yield from batch


def _finding(outcome: Outcome) -> Finding:
    finding = finding_of(outcome.issue, outcome.report, outcome.analysis)
    return replace(finding, columns=finding.columns | {"linked": bool(outcome.shown)})
