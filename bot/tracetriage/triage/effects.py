"""What commands change in the store. Each returns None, or the name of a hint for why it cannot."""

from dataclasses import dataclass

from sqlalchemy import Connection

from tracetriage.model.issue import Comment
from tracetriage.reply import marker
from tracetriage.reply.commands import Command
from tracetriage.reply.plan import LINKS, cause_of
from tracetriage.reply.statement import Occasion, conclusion
from tracetriage.reply.words import EN, ZH
from tracetriage.store.decisions import decide
from tracetriage.store.learned import Lesson, delete_lessons, save_lesson
from tracetriage.store.threads import Place, is_stored, shown_cause
from tracetriage.triage import lessons
from tracetriage.triage.visit import Visit


@dataclass(frozen=True, slots=True)
class Order:
    """A command that has not been seen through."""

    key: str
    command: Command
    comment: Comment
    by_maintainer: bool = False
    is_repeat: bool = False
    """Whether we obeyed it before our record was lost. It then only restores what we knew."""
    hint: str | None = None
    """Why it could not be carried out."""

    @property
    def actor(self) -> str:
        return self.comment.author.login


def mute(connection: Connection, visit: Visit, order: Order) -> None:
    decide(connection, visit.place, "mute", "muted", order.actor)


def unmute(connection: Connection, visit: Visit, order: Order) -> None:
    decide(connection, visit.place, "mute", "unmuted", order.actor)


def wrong(connection: Connection, visit: Visit, order: Order) -> str | None:
    """Withdraw the diagnosis or, where none is left, the links."""
    thread = visit.thread()
    ours = thread.comment
    if order.is_repeat and ours and not any(w.withdrawn in ours.body for w in (EN, ZH)):
        return None  # our comment has given a new diagnosis since
    current = cause_of(visit.analysis, thread, visit.settings)
    seen = marker.seen_in(ours) if ours else None
    shown = seen.cause if seen else shown_cause(connection, visit.place)
    if (cause := shown or current) and cause not in thread.rulings.wrong:
        decide(connection, visit.place, f"verdict:{cause}", "wrong", order.actor, current, cause)
    elif ours:
        decide(connection, visit.place, f"verdict:{LINKS}", "wrong", order.actor, LINKS)
    else:
        return "nothing_said"
    return None


def same(connection: Connection, visit: Visit, order: Order) -> str | None:
    analysis, number, target = visit.analysis, visit.issue.number, int(order.command.argument)
    if analysis.root is None:
        return "no_failure"
    if analysis.roles[analysis.root] in ("wrapper", "noise"):
        return "wrapper"
    if target == number or not is_stored(connection, Place(visit.repository.id, target)):
        return "no_issue"
    root = analysis.failures[analysis.root]
    lesson = Lesson(f"same-{root.fingerprint}", "same", order.actor, target=target, number=number)
    _remember(connection, visit, lessons.about(lesson, analysis, root))
    return None


def learn(connection: Connection, visit: Visit, order: Order) -> str | None:
    analysis, text, withdrawn = visit.analysis, order.command.argument, visit.rulings.wrong
    if (root := analysis.root_failure) is None:
        return "no_failure"
    if len(text) > lessons.MAX_ANSWER_CHARS:
        return "too_long"
    diagnosis, _ = conclusion(analysis, visit.settings, Occasion())
    detail = {
        "labels": diagnosis.labels if diagnosis and diagnosis.signature not in withdrawn else ()
    }
    id_ = lessons.answer_id(root)
    if id_ in withdrawn:
        decide(connection, visit.place, f"verdict:{id_}", "confirmed", order.actor, None, id_)
    lesson = Lesson(id_, "answer", order.actor, text, number=visit.issue.number, detail=detail)
    _remember(connection, visit, lessons.about(lesson, analysis, root))
    return None


def forget(connection: Connection, visit: Visit, order: Order) -> str | None:
    ids = [lesson.id for lesson in _known(visit)]
    return None if delete_lessons(connection, visit.repository.id, ids) else "nothing_learned"


def _remember(connection: Connection, visit: Visit, lesson: Lesson) -> None:
    replaced = [each.id for each in _known(visit) if each.kind == lesson.kind]
    delete_lessons(connection, visit.repository.id, replaced)
    save_lesson(connection, visit.repository.id, lesson)


def _known(visit: Visit) -> list[Lesson]:
    """What the repository was taught about this issue's failure."""
    root = visit.analysis.root_failure
    given = {diagnosis.signature for diagnosis in visit.analysis.diagnoses}
    return [
        each.lesson
        for each in visit.profile.taught
        if (root and each.fingerprint == root.fingerprint) or each.lesson.id in given
    ]
