"""The triage of one issue.

It plans from the store first, and asks GitHub nothing more if that leaves nothing to do. Otherwise
it looks at the real thread, plans again, and applies that.
"""

import logging
from dataclasses import dataclass, replace

from sqlalchemy import Engine

from tracetriage.attachments import Attachment, Hosts
from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone, Rejected, Transient
from tracetriage.model.actions import Action, AddLabels, EditComment, PostComment
from tracetriage.model.thread import Thread
from tracetriage.reply.commands import RUN
from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.reply.plan import cause_of, plan, reason_for_silence, seen_now
from tracetriage.store.search import Search
from tracetriage.store.threads import Place, is_stored, log_action, save_record
from tracetriage.triage import feedback, orders
from tracetriage.triage.apply import Writer
from tracetriage.triage.attached import is_screenshot, read_new_attachments
from tracetriage.triage.effects import Order
from tracetriage.triage.profile import Profiles
from tracetriage.triage.verbs import verb_of
from tracetriage.triage.visit import Tools, Visit

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a triage did."""

    actions: tuple[Action, ...] = ()
    """In a dry run, what it would have done."""
    dry_run: bool = False
    silence: str | None = None
    """Why the issue is left alone, such as "it is closed"."""
    errors: tuple[str, ...] = ()
    """In the repository's settings and signature files."""
    profile_changed: bool = False
    """Whether settings or signatures changed, so that other issues' findings may be out of date."""


class Triager:
    """One for a process, shared by its threads. One issue must not be triaged twice at once.

    `forgetful` says that the database may be older than what we last did, as a cache can be.
    """

    def __init__(
        self, engine: Engine, github: GitHub, search: Search, web_url: str, forgetful: bool = False
    ) -> None:
        self.profiles = Profiles(engine)
        self._tools = Tools(engine, github, search, self.profiles, forgetful)
        self._hosts = Hosts(web_url)

    def triage(self, repository_id: int, number: int) -> Outcome:
        """Bring a stored issue up to date. After a `GitHubError`, call it again."""
        place = Place(repository_id, number)
        with self._tools.engine.connect() as connection:
            if not is_stored(connection, place):
                return Outcome(silence="it was deleted")
        visit = Visit(self._tools, place)
        try:
            return self._triage(visit) if visit.is_writable else Outcome(silence="it is read-only")
        finally:
            # Whatever GitHub said, later issues must be able to find this one.
            visit.ensure_recorded()

    def _triage(self, visit: Visit) -> Outcome:
        waiting = orders.waiting(visit)
        has_commands = bool(waiting)
        changed = False
        if has_commands or visit.issue.state == "open" or visit.rulings.ruled_at:
            # A maintainer may be trying out new settings. A stranger must not spend our quota.
            force = any(visit.has_permission(each.actor) for each in waiting)
            changed = self.profiles.refresh(visit.repository.id, visit.client.files, force=force)
            visit.reload()
        visit.adopt_comment()
        owed: list[Order] = []
        if has_commands:
            visit.check_comments()
            owed = orders.obey(visit)
        unread = self._read_attachments(visit, owed)
        actions = self._plan(visit, owed, unread)
        if actions and not has_commands:
            visit.check_comments()
            if orders.waiting(visit):  # a command that we had not heard of may forbid the plan
                return self._triage(visit)
        if actions or owed:
            visit.check_maintainers()
            actions = self._plan(visit, owed, unread)
        if _needs_label_events(visit, actions):
            visit.check_label_events()
            actions = self._plan(visit, owed, unread)
        outcome = self._apply(visit, actions, owed, unread)
        feedback.sync_reactions(visit)
        if not visit.analysis.failures and any(each.transient for each in unread):
            raise Transient("an attachment could not be fetched")
        changed |= any(verb_of(order).teaches and not order.hint for order in owed)
        return replace(outcome, profile_changed=changed)

    def _read_attachments(self, visit: Visit, owed: list[Order]) -> tuple[Attachment, ...]:
        is_asked = any(verb_of(order).rereads for order in owed)
        if not is_asked and reason_for_silence(visit.thread(), visit.settings):
            return ()
        return read_new_attachments(visit, self._hosts, is_asked=is_asked)

    def _plan(
        self, visit: Visit, owed: list[Order], unread: tuple[Attachment, ...]
    ) -> tuple[Action, ...]:
        thread = _thread(visit, owed, unread)
        if visit.profile.is_unsettled and not thread.asked_by:
            return ()
        actions = plan(visit.analysis, thread, visit.settings)
        speaks = any(isinstance(action, PostComment | EditComment) for action in actions)
        if speaks and cause_of(visit.analysis, thread, visit.settings) == POSSIBLE_BUG:
            return plan(visit.analysis, replace(thread, source_url=_source(visit)), visit.settings)
        return actions

    def _apply(
        self,
        visit: Visit,
        actions: tuple[Action, ...],
        owed: list[Order],
        unread: tuple[Attachment, ...],
    ) -> Outcome:
        analysis, settings, thread = visit.analysis, visit.settings, _thread(visit, owed, unread)
        seen = seen_now(analysis, thread, settings)
        silence = reason_for_silence(thread, settings)
        if visit.profile.is_unsettled:
            silence = "the settings are not valid"
        writer = Writer(visit.engine, visit.client, visit.place, settings, visit.record, seen.cause)
        for action in (*actions, *orders.answers(visit, thread, owed)):
            writer.apply(action)
        writer.settle(visit.log, visit.issue)
        record = replace(
            writer.record, ruled_at=visit.rulings.ruled_at, files_read=visit.files_read
        )
        if not silence or thread.asked_by:
            record = replace(record, seen=seen)
        if record != writer.record or owed:
            with visit.engine.begin() as connection:
                save_record(connection, visit.place, record)
                for order in owed:
                    log_action(connection, visit.place, order.key, "command", "done")
        is_dry = settings.mode == "dry-run"
        return Outcome(tuple(writer.applied), is_dry, silence, visit.profile.errors)


def _thread(visit: Visit, owed: list[Order], unread: tuple[Attachment, ...]) -> Thread:
    obeyed = [order for order in owed if not order.hint]
    askers = [order.by_maintainer for order in obeyed if order.command.name == RUN]
    return replace(
        visit.thread(),
        asked_by="maintainer" if any(askers) else "reporter" if askers else None,
        was_taught=any(verb_of(order).teaches for order in obeyed),
        unread=tuple(("" if is_screenshot(a.url) else a.name, a.problem or "") for a in unread),
    )


def _needs_label_events(visit: Visit, actions: tuple[Action, ...]) -> bool:
    """Where our record may be lost, they also say which labels are ours to take back."""
    if not actions or visit.is_untouched:
        return False
    return not visit.is_remembered or any(isinstance(action, AddLabels) for action in actions)


def _source(visit: Visit) -> str | None:
    judgement = visit.analysis.judgement
    if not (judgement.suspect and judgement.source_path and judgement.version):
        return None
    try:
        return visit.client.releases.source_url(
            judgement.version, judgement.source_path, judgement.suspect.line
        )
    except (Transient, Forbidden, Gone, Rejected) as error:
        logger.info("The comment goes without a link to the source: %s", error)
        return None
