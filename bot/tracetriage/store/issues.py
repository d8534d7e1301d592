"""Issues and their comments. Text is redacted on its way in, and the newer `updated_at` wins."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import asdict
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Table,
    bindparam,
    case,
    delete,
    null,
    select,
    update,
)

from tracetriage.model.issue import Author, Comment, Ending, Issue
from tracetriage.redact import redact
from tracetriage.store.engine import insert, prepared
from tracetriage.store.revisions import publish
from tracetriage.store.tables import attachments, comments, issue_labels, issues, tombstones

_WHOLE_ISSUE = 0


def _of(table: Table) -> ColumnElement[bool]:
    """The rows of the issues that `_these` names."""
    numbers = table.c.number.in_(bindparam("numbers", expanding=True))
    return (table.c.repository_id == bindparam("repository")) & numbers


# Built once, since that costs more than running them.
_ISSUES = select(issues).where(_of(issues)).order_by(issues.c.number)
_COMMENTS = select(comments).where(_of(comments)).order_by(comments.c.number, comments.c.id)
_TOMBSTONES = select(tombstones).where(_of(tombstones))
_TOUCH = update(issues).where(_of(issues)).values(edition=issues.c.edition + 1)
_UNLABEL = delete(issue_labels).where(_of(issue_labels))


def save_issues(connection: Connection, repository_id: int, batch: Iterable[Issue]) -> list[int]:
    """Store up to a few thousand issues, and return the numbers of those that were taken.

    Their comments are added to the stored ones. A closed issue that comes without an ending keeps
    the one it has.
    """
    by_number = {issue.number: issue for issue in batch}
    gone = _tombstones(connection, repository_id, by_number)
    # In order, so that two batches cannot deadlock.
    alive = [by_number[n] for n in sorted(by_number) if (n, _WHOLE_ISSUE) not in gone]
    if not alive:
        return []
    rows = [_issue_row(repository_id, issue) for issue in alive]
    comment_rows = {
        (issue.number, comment.id): _comment_row(repository_id, issue.number, comment)
        for issue in alive
        for comment in issue.comments
        if (issue.number, comment.id) not in gone
    }
    taken = _save_issue_rows(connection, rows)
    _save_labels(connection, repository_id, [by_number[number] for number in taken])
    commented = _save_comment_rows(connection, list(comment_rows.values()))
    touch(connection, repository_id, commented.difference(taken))
    return taken


def save_issue(connection: Connection, repository_id: int, issue: Issue) -> bool:
    """Store one issue, and say whether it was taken."""
    return bool(save_issues(connection, repository_id, [issue]))


def save_comments(
    connection: Connection, repository_id: int, number: int, batch: Iterable[Comment]
) -> None:
    """Add comments to a stored issue, or update them. Nothing happens if it is not stored."""
    gone = _tombstones(connection, repository_id, [number])
    rows = {c.id: _comment_row(repository_id, number, c) for c in batch}
    alive = [row for id_, row in rows.items() if (number, id_) not in gone]
    if alive and touch(connection, repository_id, [number]):
        _save_comment_rows(connection, alive)


def save_ending(connection: Connection, repository_id: int, number: int, ending: Ending) -> None:
    """Record how an issue ended, unless it was reopened meanwhile."""
    closed = _TOUCH.where(issues.c.state == "closed").values(ending=asdict(ending))
    connection.execute(closed, _these(repository_id, [number]))


def touch(connection: Connection, repository_id: int, numbers: Collection[int]) -> int:
    """Mark what was derived from these issues as out of date. Returns how many are stored."""
    if not numbers:
        return 0
    return connection.execute(_TOUCH, _these(repository_id, numbers)).rowcount


def load_issues(
    connection: Connection,
    repository_id: int,
    numbers: Collection[int],
    *,
    with_comments: bool = True,
) -> list[Issue]:
    """Those of these issues that are stored, by number, each with its comments oldest first."""
    threads: defaultdict[int, list[Comment]] = defaultdict(list)
    these = _these(repository_id, numbers)
    if with_comments:
        for row in connection.execute(_COMMENTS, these):
            threads[row.number].append(_comment(row))
    return [_issue(row, threads[row.number]) for row in connection.execute(_ISSUES, these)]


def load_issue(connection: Connection, repository_id: int, number: int) -> Issue | None:
    """One issue with its comments."""
    return next(iter(load_issues(connection, repository_id, [number])), None)


def delete_issue(connection: Connection, repository_id: int, number: int) -> None:
    """Forget for good an issue that was deleted or transferred, and take it out of the index."""
    _bury(connection, repository_id, number, _WHOLE_ISSUE)
    connection.execute(delete(issues).where(_of(issues)), _these(repository_id, [number]))
    publish(connection, repository_id, {number: None})


def delete_comment(
    connection: Connection, repository_id: int, number: int, comment_id: int
) -> None:
    """Forget for good a comment, and the text of its attachments."""
    touch(connection, repository_id, [number])
    _bury(connection, repository_id, number, comment_id)
    for table, column in ((comments, comments.c.id), (attachments, attachments.c.comment_id)):
        statement = delete(table).where(_of(table), column == comment_id)
        connection.execute(statement, _these(repository_id, [number]))


def deleted_comments(connection: Connection, repository_id: int, number: int) -> set[int]:
    """The ids of the issue's comments that are known to have been deleted."""
    return {id_ for _, id_ in _tombstones(connection, repository_id, [number])} - {_WHOLE_ISSUE}


def _these(repository_id: int, numbers: Collection[int]) -> dict[str, Any]:
    return {"repository": repository_id, "numbers": list(numbers)}


def _tombstones(
    connection: Connection, repository_id: int, numbers: Collection[int]
) -> set[tuple[int, int]]:
    rows = connection.execute(_TOMBSTONES, _these(repository_id, numbers))
    return {(row.number, row.comment_id) for row in rows}


def _bury(connection: Connection, repository_id: int, number: int, comment_id: int) -> None:
    row = {"repository_id": repository_id, "number": number, "comment_id": comment_id}
    connection.execute(insert(connection, tombstones).on_conflict_do_nothing(), row)


@prepared
def _newer_wins(connection: Connection, table: Table) -> Any:
    """An upsert that returns the numbers it wrote. GitHub's times are whole seconds: ties go in."""
    statement = insert(connection, table)
    new = statement.excluded
    changes: dict[str, Any] = {c.name: new[c.name] for c in table.c if not c.primary_key}
    if table is issues:
        changes["edition"] = issues.c.edition + 1
        changes["ending"] = case(
            (new.state == "open", null()),
            (new.ending.is_(None), issues.c.ending),
            else_=new.ending,
        )
    return statement.on_conflict_do_update(
        index_elements=list(table.primary_key),
        set_=changes,
        where=table.c.updated_at.is_(None) | (new.updated_at >= table.c.updated_at),
    ).returning(table.c.number)


def _save_issue_rows(connection: Connection, rows: list[dict[str, Any]]) -> list[int]:
    return sorted(connection.scalars(_newer_wins(connection, issues), rows))


def _save_comment_rows(connection: Connection, rows: list[dict[str, Any]]) -> set[int]:
    return set(connection.scalars(_newer_wins(connection, comments), rows)) if rows else set()


def _save_labels(connection: Connection, repository_id: int, batch: list[Issue]) -> None:
    numbers = [issue.number for issue in batch]
    connection.execute(_UNLABEL, _these(repository_id, numbers))
    rows = [
        {"repository_id": repository_id, "number": issue.number, "name": name}
        for issue in batch
        for name in issue.labels
    ]
    if rows:
        connection.execute(insert(connection, issue_labels).on_conflict_do_nothing(), rows)


def _shared_columns(repository_id: int, number: int, item: Issue | Comment) -> dict[str, Any]:
    return {
        "repository_id": repository_id,
        "number": number,
        "author": item.author.login,
        "author_association": item.author.association,
        "author_is_bot": item.author.is_bot,
        "created_at": item.created_at,
        "updated_at": item.updated_at,
        "body": redact(item.body),
    }


def _issue_row(repository_id: int, issue: Issue) -> dict[str, Any]:
    return _shared_columns(repository_id, issue.number, issue) | {
        "title": redact(issue.title),
        "state": issue.state,
        "state_reason": issue.state_reason,
        "locked": issue.locked,
        "closed_at": issue.closed_at,
        "labels": list(issue.labels),
        "ending": issue.ending and asdict(issue.ending),
    }


def _comment_row(repository_id: int, number: int, comment: Comment) -> dict[str, Any]:
    return _shared_columns(repository_id, number, comment) | {
        "id": comment.id,
        "thumbs_up": comment.thumbs_up,
        "thumbs_down": comment.thumbs_down,
    }


def _author(row: Row[Any]) -> Author:
    return Author(row.author, row.author_association, row.author_is_bot)


def _comment(row: Row[Any]) -> Comment:
    return Comment(
        id=row.id,
        body=row.body,
        author=_author(row),
        created_at=row.created_at,
        updated_at=row.updated_at,
        thumbs_up=row.thumbs_up,
        thumbs_down=row.thumbs_down,
    )


def _issue(row: Row[Any], thread: list[Comment]) -> Issue:
    return Issue(
        number=row.number,
        title=row.title,
        body=row.body,
        state=row.state,
        author=_author(row),
        labels=tuple(row.labels),
        created_at=row.created_at,
        updated_at=row.updated_at,
        closed_at=row.closed_at,
        state_reason=row.state_reason,
        locked=row.locked,
        comments=tuple(thread),
        ending=Ending(**row.ending) if row.ending else None,
    )
