"""Analyses a history's issues as they stood when they were opened."""

from collections.abc import Iterator
from functools import partial
from itertools import tee

from tracetriage.analysis import Context, analyse
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Issue
from tracetriage.parallel import in_parallel
from tracetriage.redact import redact
from tracetriage.similar import Features, features_of

Analysed = tuple[Report, Analysis, Features]


def analysed(
    issues: Iterator[Issue], context: Context, workers: int
) -> Iterator[tuple[Issue, Analysed]]:
    """Each issue in order, with its redacted report and what is made of that."""
    issues, ahead = tee(issues)
    # Their labels and comments came later.
    reports = (Report(issue.body, issue.title, number=issue.number) for issue in ahead)
    return zip(issues, in_parallel(partial(_analyse, context), reports, workers), strict=True)


def _analyse(context: Context, written: Report) -> Analysed:
    report = Report(redact(written.body), redact(written.title), number=written.number)
    analysis = analyse(report, context)
    return report, analysis, features_of(report, analysis)
