"""Periods, for histories with dates and without."""

from datetime import timedelta

from tests.support.reports import OUT_OF_MEMORY
from tracetriage.analysis import analyse, report_of
from tracetriage.findings import refresh
from tracetriage.model.issue import Issue, Repository
from tracetriage.store.columns import now
from tracetriage.store.dashboard.overview import tally
from tracetriage.store.dashboard.windows import load_timeline
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import save_repository


def timeline_of(engine, ages):
    """`ages` are in days by issue number, and None for an issue with no date."""
    issues = [
        Issue(
            number, "T", OUT_OF_MEMORY, created_at=None if age is None else now() - timedelta(age)
        )
        for number, age in ages.items()
    ]
    with engine.begin() as connection:
        save_repository(connection, Repository(1, "acme/widgets", ""))
        save_issues(connection, 1, issues)
    refresh(engine, 1, lambda issue: (report := report_of(issue, False), analyse(report)))
    with engine.connect() as connection:
        windows = load_timeline(connection, 1).windows
        tallies = {name: tally(connection, 1, window, "label") for name, window in windows.items()}
    return {
        name: (it.totals.failures, sum(map(sum, it.bars.values()))) for name, it in tallies.items()
    }


def test_a_period_ends_today_and_only_the_whole_history_counts_undated_issues(engine):
    counted = timeline_of(engine, {1: None, 2: 900, 3: 30, 4: 7, 5: 6, 6: 0})
    assert counted == {"7d": (2, 2), "30d": (3, 3), "90d": (4, 4), "1y": (4, 4), "all": (6, 5)}


def test_a_history_without_dates_is_measured_in_issue_numbers(engine):
    counted = timeline_of(engine, {1: None, 900: None, 901: None, 1000: 3})
    assert (counted["100"], counted["500"], counted["all"]) == ((2, 2), (3, 3), (4, 4))


def test_an_empty_repository_has_empty_periods(engine):
    assert set(timeline_of(engine, {}).values()) == {(0, 0)}
