"""Issues to look at again, where the store may be older than they are."""

from datetime import datetime

from sqlalchemy import Connection, exists, func, or_, select

from tracetriage.store.tables import actions, comments, issues

_TEACHING = ("learn", "same", "forget")


def stored_numbers(connection: Connection, repository_id: int) -> set[int]:
    """The numbers of all of a repository's stored issues."""
    query = select(issues.c.number).where(issues.c.repository_id == repository_id)
    return set(connection.scalars(query).all())


def stored_comment_ids(connection: Connection, repository_id: int, number: int) -> set[int]:
    """The ids of an issue's stored comments."""
    mine = (comments.c.repository_id == repository_id) & (comments.c.number == number)
    return set(connection.scalars(select(comments.c.id).where(mine)))


def changed_since(connection: Connection, repository_id: int, since: datetime) -> set[int]:
    """The numbers of the issues that changed at or after a time."""
    query = select(issues.c.number).where(
        issues.c.repository_id == repository_id, issues.c.updated_at >= since
    )
    return set(connection.scalars(query))


def unread_lessons(connection: Connection, repository_id: int) -> list[int]:
    """Issues with a teaching command in a comment that is not in our log, in the order taught."""
    teaches = or_(*(comments.c.body.contains(f"/triage {word}") for word in _TEACHING))
    logged = exists().where(
        actions.c.repository_id == repository_id,
        actions.c.number == comments.c.number,
        actions.c.kind == "command",
        actions.c.created_at >= comments.c.created_at,
    )
    query = select(comments.c.number).where(
        comments.c.repository_id == repository_id, ~comments.c.author_is_bot, teaches, ~logged
    )
    return list(
        connection.scalars(query.group_by(comments.c.number).order_by(func.max(comments.c.id)))
    )
