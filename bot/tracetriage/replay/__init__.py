"""What the bot would have said over a history, knowing only what was written before each issue."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from tracetriage.analysis import Context
from tracetriage.diagnose import Library, builtin_library
from tracetriage.history import History
from tracetriage.model.analysis import Analysis, Diagnosis, Report
from tracetriage.model.issue import Issue
from tracetriage.model.link import Link
from tracetriage.replay.analysing import analysed
from tracetriage.reply import Occasion, comment_for, diagnoses_for, labels_for
from tracetriage.reply.statement import statement_for
from tracetriage.results import as_json
from tracetriage.settings import DEFAULT_SETTINGS, Settings
from tracetriage.similar.memory import Memory


@dataclass(frozen=True, slots=True)
class Outcome:
    """One issue, and what the bot would have done when it was opened."""

    issue: Issue
    """With its title and body redacted."""
    report: Report
    analysis: Analysis
    comment: str | None
    diagnoses: tuple[Diagnosis, ...]
    """Those that the comment gives."""
    labels: tuple[str, ...]
    suspects_a_bug: bool
    """Whether the comment says that this is possibly a bug in the repository's own code."""

    @property
    def shown(self) -> tuple[Link, ...]:
        """The past issues that the comment links."""
        return tuple(link for link in self.analysis.similar if link.shown)

    def as_json(self) -> dict[str, Any]:
        """Its line in `replay --json`."""
        return {
            "number": self.issue.number,
            **as_json(self.analysis, self.comment, self.diagnoses),
            "labels": self.labels,
            "similar": [_link(link) for link in self.analysis.similar],
        }


def replay(
    history: History,
    settings: Settings = DEFAULT_SETTINGS,
    library: Library | None = None,
    workers: int = 1,
) -> Iterator[Outcome]:
    """Each issue's outcome, in order of number. It is the same for any number of `workers`."""
    repository = history.repository
    context = Context(
        library or builtin_library(), repository.full_name, settings.packages, settings.components
    )
    past = Memory(repository)
    for written, (report, analysis, features) in analysed(history.issues, context, workers):
        issue = replace(written, title=report.title, body=report.body)
        analysis = replace(analysis, similar=past.links(issue, features))
        past.add(issue, features)

        occasion = Occasion(repository, by_maintainer=issue.author.is_maintainer)
        statement = statement_for(analysis, settings, occasion)
        if not statement.links and any(link.shown for link in analysis.similar):
            unshown = tuple(replace(link, shown=False) for link in analysis.similar)
            analysis = replace(analysis, similar=unshown)
        yield Outcome(
            issue,
            report,
            analysis,
            comment_for(analysis, settings, occasion),
            diagnoses_for(analysis, settings, occasion),
            tuple(labels_for(analysis, settings, occasion)),
            statement.suspect is not None,
        )


def _link(link: Link) -> dict[str, Any]:
    return {
        "number": link.number,
        "score": link.score,
        "shown": link.shown,
        "reason": link.reason,
        "state": link.state,
        "ending": asdict(link.ending) if link.ending else None,
    }
