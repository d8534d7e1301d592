"""Obey the commands in an issue's comments, each once.

A command's effect and its line in the log are one transaction. The line stays pending, with what
there is to say, until that has reached GitHub.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import cache

from sqlalchemy import Connection

from tracetriage.github.errors import Gone
from tracetriage.model.actions import Action, React, Reply
from tracetriage.model.issue import Comment
from tracetriage.model.thread import Thread
from tracetriage.reply import inert, marker
from tracetriage.reply.commands import parse_commands
from tracetriage.reply.words import words_for
from tracetriage.store.columns import now
from tracetriage.store.issues import save_issue
from tracetriage.store.threads import (
    Place,
    Status,
    commands_since,
    is_stored,
    log_action,
)
from tracetriage.triage.effects import Order
from tracetriage.triage.lessons import MAX_ANSWER_CHARS
from tracetriage.triage.verbs import USAGE, verb_of
from tracetriage.triage.visit import FRESH, Visit

REPORTER_COMMANDS_PER_HOUR = 3


def waiting(visit: Visit) -> list[Order]:
    """In the order that they were written. An edit brings only the commands that it added."""
    finished = {entry.key for entry in visit.log if entry.status != "pending"}
    orders = (
        Order(f"command:{comment.id}:{marker.digest(command.line)}", command, comment)
        for comment in visit.issue.comments
        if not (comment.author.is_bot or marker.is_marked(comment))
        for command in parse_commands(comment.body, USAGE)
    )
    return [order for order in orders if order.key not in finished]


def obey(visit: Visit) -> list[Order]:
    """Give effect to the waiting commands, and return those that are owed an answer."""
    begun = {entry.key: entry.detail for entry in visit.log if entry.kind == "command"}
    was_acknowledged = cache(lambda comment: _was_acknowledged(visit, comment, list(begun)))
    owed = []
    for order in waiting(visit):
        if detail := begun.get(order.key):
            owed.append(replace(order, by_maintainer=detail["by_maintainer"], hint=detail["hint"]))
            continue
        order = replace(order, by_maintainer=visit.has_permission(order.actor))
        is_allowed = order.by_maintainer or _reporter_may(visit, order)
        is_repeat = is_allowed and was_acknowledged(order.comment)
        if not is_repeat and (not is_allowed or _is_old(order.comment)):
            with visit.engine.begin() as connection:
                _log(connection, visit.place, order, "refused")
            continue
        order = _carry_out(visit, replace(order, is_repeat=is_repeat))
        owed += [] if is_repeat else [order]
    return owed


def answers(visit: Visit, thread: Thread, owed: list[Order]) -> Iterator[Action]:
    """At most one reply to each comment, and last its reaction, which marks it as dealt with."""
    by_comment: dict[int, list[Order]] = {}
    for order in owed:
        by_comment.setdefault(order.comment.id, []).append(order)
    for comment_id, group in by_comment.items():
        first_line = marker.reply_marker(marker.digest([order.key for order in group]))
        is_sent = any(
            comment.body.startswith(first_line) and comment.author.login == visit.me
            for comment in visit.issue.comments
        )
        may_speak = group[0].by_maintainer or visit.settings.mode != "labels-only"
        if may_speak and not is_sent and (parts := list(_reply(visit, thread, group))):
            yield Reply(f"{first_line}\n" + "\n\n".join(dict.fromkeys(parts)))
        yield React(comment_id, "confused" if all(order.hint for order in group) else "+1")


def _reply(visit: Visit, thread: Thread, group: list[Order]) -> Iterator[str]:
    for order in group:
        if order.hint:
            yield order.hint
        elif reply := verb_of(order).reply:
            yield reply(visit, thread)
    if group[0].by_maintainer and visit.profile.errors:
        yield words_for(visit.analysis, visit.settings).hints["settings"]
        yield inert.block("\n".join(inert.one_line(e, 500) for e in visit.profile.errors[:10]))


def _reporter_may(visit: Visit, order: Order) -> bool:
    login = order.actor
    if not verb_of(order).reporter_may or login != visit.issue.author.login:
        return False
    if visit.rulings.muted or visit.is_ignored or visit.profile.is_unsettled:
        return False
    with visit.engine.connect() as connection:
        used = commands_since(connection, visit.repository.id, login, now() - timedelta(hours=1))
    return used < REPORTER_COMMANDS_PER_HOUR


def _is_old(comment: Comment) -> bool:
    return comment.updated_at is None or now() - comment.updated_at > FRESH


def _was_acknowledged(visit: Visit, comment: Comment, logged: list[str]) -> bool:
    """Where our log may be lost, our reaction shows that the comment was dealt with."""
    if any(key.startswith(f"command:{comment.id}:") for key in logged):
        return False
    if visit.is_remembered and not _is_old(comment):
        return False
    return any(login == visit.me for login, _ in visit.client.reactions(comment.id))


def _carry_out(visit: Visit, order: Order) -> Order:
    verb = verb_of(order)
    if verb.usage.endswith("#N"):
        _learn_of(visit, int(order.command.argument))
    # Before the transaction, since the analysis needs one of its own.
    words = words_for(visit.analysis, visit.settings)
    with visit.engine.begin() as connection:
        if verb.effect and (problem := verb.effect(connection, visit, order)):
            line, usage = inert.code(order.command.line, 60), order.command.argument
            hint = words.hints[problem].format(line=line, usage=usage, limit=MAX_ANSWER_CHARS)
            order = replace(order, hint=hint)
        _log(connection, visit.place, order, "done" if order.is_repeat else "pending")
    visit.reload()
    return order


def _learn_of(visit: Visit, number: int) -> None:
    """Store an issue that the history does not have yet."""
    with visit.engine.connect() as connection:
        if is_stored(connection, Place(visit.repository.id, number)):
            return
    try:
        issue = visit.client.issue(number)
    except Gone:
        return
    with visit.engine.begin() as connection:
        save_issue(connection, visit.repository.id, issue)


def _log(connection: Connection, place: Place, order: Order, status: Status) -> None:
    log_action(
        connection,
        place,
        order.key,
        "command",
        status,
        line=inert.one_line(order.command.line, 200),
        actor=order.actor,
        by_maintainer=order.by_maintainer,
        hint=order.hint,
    )
