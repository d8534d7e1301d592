"""Makes up for missed webhooks, by reading the issues and comments changed since the last time.

Whether to speak is for triage to decide. It stays silent on an issue that is stale or answered,
so everything that happened during an outage is stored before any issue is handed to it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection, Engine

from tracetriage.github.client import GitHub
from tracetriage.github.errors import Gone
from tracetriage.github.repository import RepositoryClient
from tracetriage.model.issue import Comment, Issue, Repository
from tracetriage.store.columns import now
from tracetriage.store.issues import load_issues, save_issues
from tracetriage.store.repositories import repository_row, save_repository, update_repository
from tracetriage.sync.events import Task

# GitHub's lists lag a little behind its events, and our clock may be ahead of its.
_OVERLAP = timedelta(minutes=5)
_BATCH = 200


def catch_up(
    engine: Engine, gh: GitHub, repository: Repository, handle: Callable[[Task], None]
) -> None:
    """Store what changed, give `handle` the work that follows from it, and move the mark.

    The mark moves last, so whatever interrupts this, the next call offers it all again.
    """
    started = now().replace(microsecond=0)
    for task in store_changes(engine, gh, repository):
        handle(task)
    with engine.begin() as connection:
        update_repository(connection, repository.id, caught_up_at=started)


def store_changes(engine: Engine, gh: GitHub, repository: Repository) -> list[Task]:
    """Store what changed since the mark, and return the work for it, oldest issue first."""
    with engine.connect() as connection:
        row = repository_row(connection, repository.id)
    if row is None:
        return []
    mark = row.caught_up_at or row.installed_at
    repository = gh.on(repository).details()
    changed = list(_changes(gh.on(repository), mark - _OVERLAP))
    tasks: list[Task] = []
    for start in range(0, len(changed) or 1, _BATCH):
        with engine.begin() as connection:
            if repository_row(connection, repository.id) is None:
                return []
            save_repository(connection, repository)
            tasks += _store(connection, repository, changed[start : start + _BATCH], mark)
    return tasks


def _changes(client: RepositoryClient, since: datetime) -> Iterator[Issue]:
    """The changed issues in order of number, each with its changed comments."""
    issues = {issue.number: issue for issue in client.issues_since(since)}
    comments: defaultdict[int, list[Comment]] = defaultdict(list)
    for number, comment in client.comments_since(since):
        comments[number].append(comment)
    for number in sorted(issues.keys() | comments.keys()):
        with suppress(Gone):
            issue = issues.get(number) or client.issue(number)
            yield replace(issue, comments=tuple(comments[number]))


def _store(
    connection: Connection, repository: Repository, batch: list[Issue], mark: datetime
) -> list[Task]:
    numbers = [issue.number for issue in batch]
    stored = {issue.number: issue for issue in load_issues(connection, repository.id, numbers)}
    unknown = {i.number for i in batch if not _is_held(i, stored.get(i.number))}
    save_issues(connection, repository.id, [i for i in batch if i.number in unknown])
    tasks = []
    for issue in batch:
        # Being stored does not prove that it was triaged: a backfill stores issues too.
        times = (issue.updated_at, *(comment.updated_at for comment in issue.comments))
        if issue.number in unknown or any(time and time >= mark for time in times):
            tasks.append(Task("triage", repository, issue.number))
            known = stored.get(issue.number)
            if issue.state == "closed" and (
                issue.number in unknown or not (known and known.ending)
            ):
                tasks.append(Task("ending", repository, issue.number))
    return tasks


def _is_held(issue: Issue, stored: Issue | None) -> bool:
    return (
        stored is not None
        and replace(stored, comments=issue.comments, ending=None) == issue
        and set(issue.comments) <= set(stored.comments)
    )
