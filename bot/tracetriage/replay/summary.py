"""A replay in a few figures and sample comments."""

import heapq
from collections import Counter
from dataclasses import dataclass, field
from zlib import crc32

from tracetriage.replay import Outcome


@dataclass(frozen=True, order=True, slots=True)
class Sample:
    """A comment that the bot would have posted."""

    lot: int
    number: int
    title: str
    comment: str


@dataclass
class Summary:
    """Counts of issues. It grows with the number of causes, not with the history."""

    most_samples: int = 3
    issues: int = 0
    with_failure: int = 0
    answered: int = 0
    with_cause: int = 0
    with_link: int = 0
    with_request: int = 0
    possible_bugs: int = 0
    with_version: int = 0
    not_problems: int = 0
    causes: Counter[str] = field(default_factory=Counter)
    """By the signature's title."""
    labels: Counter[str] = field(default_factory=Counter)
    samples: list[Sample] = field(default_factory=list)
    """Drawn by lot, the same on every run, to show typical comments rather than the best."""

    def add(self, outcome: Outcome) -> None:
        """Count one issue."""
        analysis, issue = outcome.analysis, outcome.issue
        self.issues += 1
        self.labels.update(outcome.labels)
        if analysis.failures:
            self.with_failure += 1
            self.with_version += analysis.judgement.version is not None
            self.not_problems += not analysis.judgement.is_problem_report
        if outcome.comment is None:
            return
        causes = [each.en.title for each in outcome.diagnoses if each in analysis.diagnoses]
        self.answered += 1
        self.causes.update(causes)
        self.with_cause += bool(causes)
        self.with_request += analysis.request in outcome.diagnoses
        self.with_link += bool(outcome.shown)
        self.possible_bugs += outcome.suspects_a_bug
        sample = Sample(crc32(b"%d" % issue.number), issue.number, issue.title, outcome.comment)
        self.samples = heapq.nsmallest(self.most_samples, [*self.samples, sample])
