"""Obey the commands in an issue's comments, each once.

A command's effect and its line in the log are one transaction. The line stays pending, with what
there is to say, until that has reached GitHub.
"""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache

from sqlalchemy import Connection

from tracetriage.github.errors import Gone
from tracetriage.model.issue import Comment
from tracetriage.reply import inert, marker
from tracetriage.reply.commands import MISTYPED, RUN, Command, parse_commands
from tracetriage.reply.plan import LINKS, cause_of
from tracetriage.reply.statement import Occasion, conclusion
from tracetriage.reply.words import EN, ZH, words_for
from tracetriage.store.columns import now
from tracetriage.store.decisions import decide
from tracetriage.store.issues import save_issue
from tracetriage.store.learned import Lesson, delete_lessons, save_lesson
from tracetriage.store.threads import (
    Place,
    Status,
    commands_since,
    is_stored,
    log_action,
    shown_cause,
)
from tracetriage.triage import lessons
from tracetriage.triage.visit import FRESH, Visit

REPORTER_COMMANDS_PER_HOUR = 3


@dataclass(frozen=True, slots=True)
class Order:
    """A command that has not been seen through."""

    key: str
    command: Command
    comment: Comment
    by_maintainer: bool = False
    hint: str | None = None
    """Why it could not be carried out."""


def waiting(visit: Visit) -> list[Order]:
    """In the order that they were written. An edit brings only the commands that it added."""
    finished = {entry.key for entry in visit.log if entry.status != "pending"}
    orders = (
        Order(f"command:{comment.id}:{marker.digest(command.line)}", command, comment)
        for comment in visit.issue.comments
        if not (comment.author.is_bot or marker.is_marked(comment))
        for command in parse_commands(comment.body)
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
        order = replace(order, by_maintainer=visit.has_permission(order.comment.author.login))
        is_allowed = order.by_maintainer or _reporter_may(visit, order)
        is_repeat = is_allowed and was_acknowledged(order.comment)
        if not is_repeat and (not is_allowed or _is_old(order.comment)):
            with visit.engine.begin() as connection:
                _log(connection, visit.place, order, "refused")
            continue
        order = _carry_out(visit, order, is_repeat)
        owed += [] if is_repeat else [order]
    return owed


def _reporter_may(visit: Visit, order: Order) -> bool:
    login = order.comment.author.login
    if order.command.name not in (RUN, MISTYPED) or login != visit.issue.author.login:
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


def _carry_out(visit: Visit, order: Order, is_repeat: bool) -> Order:
    """A repeat restores what we knew, and says nothing."""
    name = order.command.name
    if name == "same":
        _learn_of(visit, int(order.command.argument))
    analysis = visit.analysis
    with visit.engine.begin() as connection:
        problem = None
        if name in ("mute", "unmute"):
            decide(connection, visit.place, "mute", f"{name}d", order.comment.author.login)
        elif name == "wrong" and not (is_repeat and _has_moved_on(visit)):
            problem = _wrong(connection, visit, order)
        elif name in ("learn", "same", "forget"):
            problem = _teach(connection, visit, order)
        elif name == MISTYPED:
            problem = "mistyped" if order.command.argument else "unknown"
        if problem:
            hint = words_for(analysis, visit.settings).hints[problem]
            line, usage = inert.code(order.command.line, 60), order.command.argument
            limit = lessons.MAX_ANSWER_CHARS
            order = replace(order, hint=hint.format(line=line, usage=usage, limit=limit))
        _log(connection, visit.place, order, "done" if is_repeat else "pending")
    visit.reload()
    return order


def _has_moved_on(visit: Visit) -> bool:
    """Whether our comment has given a new diagnosis since the one that was withdrawn."""
    comment = visit.comment
    return comment is not None and not any(w.withdrawn in comment.body for w in (EN, ZH))


def _wrong(connection: Connection, visit: Visit, order: Order) -> str | None:
    """Withdraw the diagnosis or, where none is left, the links."""
    thread = visit.thread()
    current = cause_of(visit.analysis, thread, visit.settings)
    seen = marker.seen_in(thread.comment) if thread.comment else None
    shown = seen.cause if seen else shown_cause(connection, visit.place)
    actor = order.comment.author.login
    if (cause := shown or current) and cause not in thread.rulings.wrong:
        decide(connection, visit.place, f"verdict:{cause}", "wrong", actor, current, cause)
    elif thread.comment:
        decide(connection, visit.place, f"verdict:{LINKS}", "wrong", actor, LINKS)
    else:
        return "nothing_said"
    return None


def _teach(connection: Connection, visit: Visit, order: Order) -> str | None:
    analysis, command, repository_id = visit.analysis, order.command, visit.repository.id
    root = analysis.root_failure
    if root is None or analysis.root is None:
        return "no_failure"
    given = {diagnosis.signature for diagnosis in analysis.diagnoses}
    known = [
        each.lesson
        for each in visit.profile.taught
        if each.fingerprint == root.fingerprint or each.lesson.id in given
    ]
    if command.name == "forget":
        was_known = delete_lessons(connection, repository_id, [each.id for each in known])
        return None if was_known else "nothing_learned"
    actor, number = order.comment.author.login, visit.issue.number
    if command.name == "same":
        target = int(command.argument)
        if analysis.roles[analysis.root] in ("wrapper", "noise"):
            return "wrapper"
        if target == number or not is_stored(connection, Place(repository_id, target)):
            return "no_issue"
        lesson = Lesson(f"same-{root.fingerprint}", "same", actor, target=target, number=number)
    elif len(command.argument) > lessons.MAX_ANSWER_CHARS:
        return "too_long"
    else:
        diagnosis, _ = conclusion(analysis, visit.settings, Occasion())
        labels = (
            diagnosis.labels if diagnosis and diagnosis.signature not in visit.rulings.wrong else ()
        )
        id_, text = lessons.answer_id(root), command.argument
        lesson = Lesson(id_, "answer", actor, text, number=number, detail={"labels": labels})
        if id_ in visit.rulings.wrong:
            decide(connection, visit.place, f"verdict:{id_}", "confirmed", actor, None, id_)
    delete_lessons(connection, repository_id, [k.id for k in known if k.kind == lesson.kind])
    save_lesson(connection, repository_id, lessons.about(lesson, analysis, root))
    return None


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
        actor=order.comment.author.login,
        by_maintainer=order.by_maintainer,
        hint=order.hint,
    )
