"""One issue during one triage: what the store holds, checked against GitHub only when needed."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from sqlalchemy import Engine

from tracetriage import findings
from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone
from tracetriage.model.analysis import Analysis
from tracetriage.model.github import Permission
from tracetriage.model.issue import Author, Comment
from tracetriage.model.thread import Record, Thread
from tracetriage.reply import marker
from tracetriage.reply.labels import OUR_LABELS, their_name
from tracetriage.reply.plan import is_ignored
from tracetriage.settings import Settings
from tracetriage.store import decisions, issues, threads
from tracetriage.store.columns import now
from tracetriage.store.repositories import repository_of, repository_row
from tracetriage.store.search import Search
from tracetriage.store.threads import Place
from tracetriage.triage.profile import Profiles
from tracetriage.triage.reading import analyse_stored, with_signature, with_tracker

FRESH = timedelta(days=3)
"""How long an issue, an edit or a command can wait for us and still get an answer."""
EDITS_PER_HOUR = 10
_HOUR = timedelta(hours=1)
_MOST_LOOKUPS = 5


@dataclass(frozen=True, slots=True)
class Tools:
    """What all the triages of one process share."""

    engine: Engine
    github: GitHub
    search: Search
    profiles: Profiles
    forgetful: bool


class Visit:
    """Raises `Gone` if the issue is not in the store, or leaves it."""

    def __init__(self, tools: Tools, place: Place) -> None:
        self._tools, self.engine, self.place = tools, tools.engine, place
        self._analysed: tuple[object, Analysis] | None = None
        self._permitted: dict[str, bool] = {}
        self.reload()
        self.files_read = self.record.files_read
        self.is_remembered = self._stored_record is not None and not tools.forgetful
        self.client = tools.github.on(self.repository)

    def reload(self) -> None:
        """Read the store again."""
        with self.engine.connect() as connection:
            row = repository_row(connection, self.place.repository_id)
            issue = issues.load_issue(connection, self.place.repository_id, self.place.number)
            if row is None or issue is None:
                raise Gone(f"issue {self.place.number} is not stored")
            self._stored_record = threads.load_record(connection, self.place)
            self.rulings = decisions.load_rulings(connection, self.place)
            self.log = threads.action_log(connection, self.place)
            since = (issue.created_at or now()) - _HOUR
            self._earlier = threads.earlier_issues(connection, row.id, issue, since)
        self.issue, self.repository = issue, repository_of(row)
        self.record = self._stored_record or Record()
        self.is_writable = not (row.offline or row.archived)
        self._installed_at = row.installed_at.replace(microsecond=0)  # as GitHub's times are
        self.profile = self._tools.profiles.get(row.id)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def is_ignored(self) -> bool:
        return is_ignored(self.issue, self.settings)

    @cached_property
    def me(self) -> str:
        return self._tools.github.identity().login

    @property
    def comment(self) -> Comment | None:
        """Our one comment."""
        marked = (each for each in self.issue.comments if marker.seen_in(each))
        return next((each for each in marked if each.author.login == self.me), None)

    @property
    def analysis(self) -> Analysis:
        """With its similar issues. Working it out also records its findings."""
        issue = self.issue
        own_words = [c.body for c in issue.comments if c.author.login == issue.author.login]
        basis = issue.title, issue.body, own_words, id(self.profile), self.rulings.signature
        if self._analysed is None or self._analysed[0] != basis:
            self._analysed = basis, self._analyse()
        return self._analysed[1]

    def ensure_recorded(self) -> None:
        """Record the issue's findings, unless this visit has."""
        if self._analysed is None:
            self._analyse()

    def forget_analysis(self) -> None:
        """An attachment has been read."""
        self._analysed = None

    def thread(self) -> Thread:
        """The thread as far as we know it."""
        issue, moment = self.issue, now()
        edits = sum(e.kind == "edit" and moment - e.created_at < _HOUR for e in self.log)
        is_prolific = self._earlier >= self.settings.max_issues_per_hour
        return Thread(
            repository=self.repository,
            issue=replace(
                issue,
                author=self._promoted(issue.author),
                comments=tuple(replace(c, author=self._promoted(c.author)) for c in issue.comments),
            ),
            comment=self.comment,
            record=self.record,
            rulings=self.rulings,
            is_new=issue.created_at is not None
            and issue.created_at >= max(self._installed_at, moment - FRESH)
            and not self.record.was_lost,
            is_stale=issue.updated_at is None or moment - issue.updated_at > FRESH,
            is_flood=is_prolific or edits >= EDITS_PER_HOUR,
        )

    def has_permission(self, login: str) -> bool:
        """Whether they may triage here, or more."""
        if login and login not in self._permitted:
            try:
                self._permitted[login] = self.client.permission(login) >= Permission.TRIAGE
            except Forbidden:  # a token without push access may not ask
                self._permitted[login] = False
        return self._permitted.get(login, False)

    def check_maintainers(self) -> None:
        """GitHub calls a maintainer whose membership is private a mere contributor, so ask."""
        authors = self.issue.author, *(comment.author for comment in self.issue.comments)
        doubtful = (a.login for a in authors if a.association == "CONTRIBUTOR" and not a.is_bot)
        for login in list(dict.fromkeys(doubtful))[:_MOST_LOOKUPS]:
            self.has_permission(login)

    def _promoted(self, author: Author) -> Author:
        is_hidden = self._permitted.get(author.login) and not author.is_maintainer
        return replace(author, association="MEMBER") if is_hidden else author

    def check_comments(self) -> None:
        """Make the stored comments those that GitHub has now, and adopt ours if it is there."""
        stored = self.issue.comments
        actual = self.client.comments(self.place.number)
        if actual != stored:
            repository_id, number = self.place.repository_id, self.place.number
            with self.engine.begin() as connection:
                issues.save_comments(connection, repository_id, number, actual)
                for missing in {c.id for c in stored} - {c.id for c in actual}:
                    issues.delete_comment(connection, repository_id, number, missing)
                    decisions.comment_deleted(connection, self.place, missing, Author())
            self.reload()
        self.adopt_comment()

    def adopt_comment(self) -> None:
        """Record a comment of ours that a crash, a timeout or a lost record left unrecorded."""
        comment = self.comment
        if comment is None or self.record.comment_id == comment.id:
            return
        seen = marker.seen_in(comment)
        with self.engine.begin() as connection:
            record = replace(self.record, comment_id=comment.id)
            threads.save_record(connection, self.place, record, signature=seen and seen.cause)
            threads.mark_answered(connection, self.place, comment.created_at or now())
        self.reload()

    @property
    def is_untouched(self) -> bool:
        """Whether nothing can have happened to the issue that its label events would tell us."""
        issue = self.issue
        is_as_opened = issue.updated_at == issue.created_at and not issue.comments
        return is_as_opened and not (self.log or self._tools.forgetful)

    def check_label_events(self) -> None:
        """Learn who removed what, in case we missed a webhook or lost our record."""
        events = self.client.label_events(self.place.number)
        kind = self._tools.github.identity().kind
        # Under a person's name, only our record can tell their labels from ours. All workflows
        # share one name, so there we claim only the labels that nobody else would give.
        claimable = {their_name(label, self.settings) for label in OUR_LABELS}
        mine = [
            event
            for event in events
            if event.actor.login == self.me
            if kind == "app" or (kind == "actions" and event.label in claimable)
        ]
        ours = [e.label for e in {e.label: e for e in mine}.values() if e.added]
        record = replace(self.record, labels=tuple(dict.fromkeys((*self.record.labels, *ours))))
        removals = [
            event
            for event in events
            if not event.added and event not in mine
            if event.label.lower() not in self.rulings.removed_labels
        ]
        if ours and not self.log and self._stored_record is None:
            record = replace(record, was_lost=True)
        if removals or record != self.record:
            with self.engine.begin() as connection:
                threads.save_record(connection, self.place, record)
                for event in removals:
                    decisions.label_removed(connection, self.place, event.label, event.actor)
            self.reload()

    def _analyse(self) -> Analysis:
        repository, profile, issue = self.repository, self.profile, self.issue
        report, analysis = analyse_stored(self.engine, repository.id, profile, issue)
        sisters = profile.settings.sister_repositories
        links = self._tools.search.links(repository, report, analysis, sisters)
        with self.engine.connect() as connection:
            analysis = replace(analysis, similar=links)
            analysis = with_tracker(connection, repository, profile, issue.number, analysis)
        with self.engine.begin() as connection:
            if threads.is_stored(connection, self.place):
                findings.record(connection, repository.id, issue, report, analysis)
        return with_signature(analysis, profile, self.rulings.signature)
