"""Makes up for missed webhooks, by reading the issues and comments changed since the last time.

Whether to speak is for triage to decide. It stays silent on an issue that is stale or answered,
so everything that happened during an outage is stored before any issue is handed to it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Connection, Engine

from tracetriage.github.client import GitHub
from tracetriage.github.errors import GitHubError, Gone
from tracetriage.github.repository import RepositoryClient
from tracetriage.model.issue import Author, Comment, Issue, Repository
from tracetriage.store.backlog import stored_comment_ids
from tracetriage.store.columns import now
from tracetriage.store.decisions import comment_deleted
from tracetriage.store.issues import delete_comment, load_issues, save_issues
from tracetriage.store.repositories import repository_row, save_repository, update_repository
from tracetriage.store.threads import Place
from tracetriage.sync.departures import forget_departed
from tracetriage.sync.events import Task

# GitHub's lists lag a little behind its events, and our clock may be ahead of its.
_OVERLAP = timedelta(minutes=5)
_BATCH = 200


def catch_up(
    engine: Engine,
    gh: GitHub,
    repository: Repository,
    handle: Callable[[Task], None],
    *,
    keep_reserve: bool = False,
) -> None:
    """Store what changed, give `handle` the work that follows from it, and move the mark.

    The mark moves last, so whatever interrupts this, the next call offers it all again.
    """
    started = now().replace(microsecond=0)
    for task in store_changes(engine, gh, repository, keep_reserve=keep_reserve):
        handle(task)
    with engine.begin() as connection:
        update_repository(connection, repository.id, caught_up_at=started)


def store_changes(
    engine: Engine, gh: GitHub, repository: Repository, *, keep_reserve: bool = False
) -> list[Task]:
    """Store what changed since the mark, and return the work for it, oldest issue first.

    With `keep_reserve`, it raises `RateLimited` rather than use up what a new issue needs.
    """
    with engine.connect() as connection:
        row = repository_row(connection, repository.id)
    if row is None:
        return []
    mark, client = row.caught_up_at or row.installed_at, gh.on(repository)
    pause = partial(client.keep_reserve, "core") if keep_reserve else lambda: None
    if not row.offline:
        repository = client.details()
    changed = [
        _without_deleted(engine, client, issue, count, pause)
        for issue, count in _changes(client, mark - _OVERLAP, pause)
    ]
    tasks: list[Task] = []
    for start in range(0, len(changed) or 1, _BATCH):
        with engine.begin() as connection:
            if repository_row(connection, repository.id) is None:
                return []
            if not row.offline:
                save_repository(connection, repository)
            tasks += _store(connection, repository, changed[start : start + _BATCH], mark)
    # New issues must not wait for GraphQL, and the next catch-up looks again.
    with suppress(GitHubError):
        forget_departed(engine, gh, repository)
    return tasks


def _changes(
    client: RepositoryClient, since: datetime, pause: Callable[[], None]
) -> Iterator[tuple[Issue, int | None]]:
    """The changed issues by number, with their changed comments and how many they have in all."""
    issues: dict[int, tuple[Issue, int | None]] = {}
    for issue, count in client.issues_since(since):
        pause()
        issues[issue.number] = issue, count
    comments: defaultdict[int, list[Comment]] = defaultdict(list)
    for number, comment in client.comments_since(since):
        pause()
        comments[number].append(comment)
    for number in sorted(issues.keys() | comments.keys()):
        pause()
        with suppress(Gone):
            issue, total = issues.get(number) or (client.issue(number), None)
            yield replace(issue, comments=tuple(comments[number])), total


def _without_deleted(
    engine: Engine,
    client: RepositoryClient,
    issue: Issue,
    count: int | None,
    pause: Callable[[], None],
) -> Issue:
    """No list shows a deleted comment, so where the count is off we read the whole thread."""
    place = Place(client.repository.id, issue.number)
    with engine.connect() as connection:
        held = stored_comment_ids(connection, place.repository_id, place.number)
    if not held or count in (None, len(held | {comment.id for comment in issue.comments})):
        return issue
    pause()
    with suppress(Gone):
        issue = replace(issue, comments=client.comments(issue.number))
        with engine.begin() as connection:
            for missing in held - {comment.id for comment in issue.comments}:
                delete_comment(connection, place.repository_id, place.number, missing)
                comment_deleted(connection, place, missing, Author())
    return issue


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
