"""What a history says about which label goes with which part of the code."""

from collections.abc import Iterable, Iterator

from tracetriage.analysis import analyse
from tracetriage.judge.components import Suggestion, suggest
from tracetriage.judge.projects import own_project
from tracetriage.model.analysis import Report
from tracetriage.model.failure import Failure
from tracetriage.model.issue import Issue, Repository
from tracetriage.redact import redact
from tracetriage.settings import DEFAULT_SETTINGS, Settings

Labelled = tuple[Failure, tuple[str, ...]]


def labelled_failures(issues: Iterable[Issue]) -> Iterator[Labelled]:
    """The root failure and the labels of each issue that has both a stack and a label."""
    for issue in issues:
        root = analyse(Report(redact(issue.body))).root_failure if issue.labels else None
        if root and root.frames:
            yield root, issue.labels


def suggestions(
    past: Iterable[Labelled], repository: Repository, settings: Settings = DEFAULT_SETTINGS
) -> list[Suggestion]:
    """The entries to propose for `components`."""
    project = own_project(repository.full_name, settings.packages)
    return suggest(past, project) if project else []
