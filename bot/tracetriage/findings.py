"""Keeps what is derived from stored issues: the dashboard's rows and the search index's features.

Triage, backfill, the rebuild after an upgrade and `replay --save` all come through here.
"""

import logging
from collections.abc import Callable, Collection
from dataclasses import replace

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from tracetriage.analysis_version import ANALYSIS_VERSION
from tracetriage.diagnose.labels import CAUSE_LABELS, FRAMEWORK_LABELS
from tracetriage.judge.symptom import symptom
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Issue
from tracetriage.similar import features_of
from tracetriage.store.findings import Finding, save_findings, stale_issues
from tracetriage.store.issues import load_issues

AnalyseIssue = Callable[[Issue], tuple[Report, Analysis]]

_BATCH = 100
_MESSAGE_LENGTH = 300

logger = logging.getLogger(__name__)


def record(
    connection: Connection, repository_id: int, issue: Issue, report: Report, analysis: Analysis
) -> None:
    """Store the findings of a stored issue, from an analysis that has its similar issues."""
    finding = finding_of(issue, report, analysis)
    columns = finding.columns | {"linked": any(link.shown for link in analysis.similar)}
    save_findings(connection, repository_id, [replace(finding, columns=columns)])


def refresh(
    engine: Engine,
    repository_id: int,
    analyse_issue: AnalyseIssue,
    numbers: Collection[int] | None = None,
    limit: int | None = None,
) -> int:
    """Derive what is missing or out of date, newest first, and return for how many issues.

    Whether an issue was linked is a fact about the day that it was opened, and stays as it is.
    """
    with engine.connect() as connection:
        editions = stale_issues(connection, repository_id, ANALYSIS_VERSION, numbers)
    stale = list(editions)[:limit]
    for start in range(0, len(stale), _BATCH):
        with engine.connect() as connection:
            issues = load_issues(connection, repository_id, stale[start : start + _BATCH])
        batch = [replace(_derive(i, analyse_issue), edition=editions[i.number]) for i in issues]
        with engine.begin() as connection:
            save_findings(connection, repository_id, batch)
    return len(stale)


def pass_over(engine: Engine, repository_id: int, number: int) -> None:
    """Index an issue by its title alone, so that only its own job risks a report that may kill."""
    refresh(engine, repository_id, _title_alone, [number])


def finding_of(issue: Issue, report: Report, analysis: Analysis) -> Finding:
    """An issue's row and features. A diagnosis of low confidence explains nothing here."""
    root = analysis.root_failure
    candidates = (*analysis.diagnoses, analysis.request)
    best = next((each for each in candidates if each and each.confidence != "low"), None)
    labels = (*(best.labels if best else ()), symptom(root) if root else None)
    columns = {
        "analysis_version": ANALYSIS_VERSION,
        "state": issue.state,
        "created_at": issue.created_at,
        "title": issue.title,
        "fingerprint": root and root.fingerprint,
        "root_type": root and root.type[:_MESSAGE_LENGTH],
        "root_message": root and root.message[:_MESSAGE_LENGTH],
        "root_function": root.frames[-1].function if root and root.frames else None,
        "signature": best and best.signature,
        "signature_title": best and best.en.title,
        "confidence": best and best.confidence,
        "cause_label": next((label for label in labels if label in CAUSE_LABELS), None),
        "framework": next((label for label in labels if label in FRAMEWORK_LABELS), None),
        "own_bug": analysis.judgement.suspect is not None,
    }
    return Finding(issue.number, columns, features_of(report, analysis).encode())


def _derive(issue: Issue, analyse_issue: AnalyseIssue) -> Finding:
    try:
        return finding_of(issue, *analyse_issue(issue))
    except SQLAlchemyError:
        raise
    except Exception:
        # One report must not hold back a whole history. It is tried again after an upgrade.
        logger.exception("cannot analyse issue %d; it is indexed by its title alone", issue.number)
        return finding_of(issue, *_title_alone(issue))


def _title_alone(issue: Issue) -> tuple[Report, Analysis]:
    return Report("", issue.title, number=issue.number), Analysis("")
