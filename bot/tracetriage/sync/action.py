"""One run of the GitHub Action: the server's work without its queue, on a database from a cache.

GitHub lets runs that an issue or a comment started read the cache but not write it. So such a run
starts from what the last scheduled run saved, and everything that it learns is thrown away. Runs
take turns in one concurrency group, which cancels a waiting run when another arrives; the later
run does the cancelled one's work.
"""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial

from sqlalchemy import Engine

from tracetriage.github.client import GitHub
from tracetriage.github.errors import (
    Forbidden,
    GitHubError,
    Gone,
    RateLimited,
    ReadOnly,
    Rejected,
    Transient,
)
from tracetriage.github.patience import Patience
from tracetriage.github.payloads import Json, is_pull_request
from tracetriage.model.issue import Issue, Repository
from tracetriage.model.thread import Record
from tracetriage.store import backlog, issues, repositories, threads
from tracetriage.store.columns import now
from tracetriage.store.search import Search
from tracetriage.sync import events
from tracetriage.sync.backfill import analyse_history, backfill_page
from tracetriage.sync.catch_up import catch_up, store_changes
from tracetriage.sync.endings import find_releases, store_ending
from tracetriage.sync.events import Task
from tracetriage.sync.sisters import advance_sisters, drop_former_sisters
from tracetriage.triage import Outcome, Triager

ISSUE_EVENTS = ("issues", "issue_comment")

# Longer than a run can wait for its turn behind a scheduled one.
_RECENT = timedelta(minutes=15)
_ANALYSED_AT_A_TIME = 500
_UNKNOWN_COMMENT = 0

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Result:
    """What a run did."""

    outcomes: dict[int, Outcome] = field(default_factory=dict)
    own: int | None = None
    """The issue whose event started the run."""
    errors: list[str] = field(default_factory=list)
    """What fails the run."""
    warnings: list[str] = field(default_factory=list)
    """What a later run makes up for, and mistakes in the repository's settings."""
    loaded: int = 0
    total: int | None = None
    is_complete: bool = False


class Run:
    """`history_seconds` is how long it may spend on history that the cache lacks."""

    def __init__(
        self,
        engine: Engine,
        gh: GitHub,
        search: Search,
        repository: Repository,
        patience: Patience,
        history_seconds: float,
    ) -> None:
        self._engine, self._gh, self._repository = engine, gh, repository
        self._client = gh.on(repository)
        self._triager = Triager(engine, gh, search, gh.credentials.web_url, forgetful=True)
        self._patience = patience
        self._deadline = time.monotonic() + history_seconds
        self.result = Result()

    def on_event(self, name: str, payload: Json) -> Result:
        """Handle an event on an issue, and those whose own runs may have been cancelled."""
        if is_pull_request(payload.get("issue") or {}):
            return self.result
        with self._engine.begin() as connection:
            own = [t for t in events.apply(connection, name, payload) if t.kind == "triage"]
        self.result.own = own[0].number if own else None
        self._if_possible("Catching up", self._take_up_changes)
        for task in own:
            try:
                self._handle(task)
            except GitHubError as error:
                self.result.errors.append(f"#{task.number}: {error}")
        return self._finished()

    def on_schedule(self) -> Result:
        """Bring the cache up to date, and answer whatever no run has."""
        with self._engine.begin() as connection:
            repositories.save_repository(connection, self._repository)
        self._if_possible("Loading history", self._load_history)
        self._analyse_all()
        self._if_possible(
            "Catching up", partial(catch_up, *self._access, self._handle, keep_reserve=True)
        )
        self._if_possible("Reading past commands", self._recall_lessons)
        self._if_possible("Finding releases", self._find_releases)
        self._if_possible("Loading sister repositories", self._load_sisters)
        self._analyse_all()
        return self._finished()

    @property
    def _access(self) -> tuple[Engine, GitHub, Repository]:
        return self._engine, self._gh, self._repository

    def _take_up_changes(self) -> None:
        tasks = store_changes(*self._access, keep_reserve=True)
        self._if_possible("Loading history", partial(self._load_history, self._analyse_history))
        self._recall_lessons()
        with self._engine.connect() as connection:
            recent = backlog.changed_since(connection, self._repository.id, now() - _RECENT)
        for task in tasks:
            if task.kind == "ending":
                self._handle(task)
        self._analyse_history()
        for task in tasks:
            if task.kind == "triage" and task.number in recent - {self.result.own}:
                self._handle(task)

    def _load_history(self, after_each_page: Callable[[], None] = lambda: None) -> None:
        self._triager.profiles.refresh(self._repository.id, self._client.files, force=True)
        is_done = False
        while not is_done and time.monotonic() < self._deadline:
            is_done = backfill_page(*self._access)
            after_each_page()

    def _analyse_all(self) -> None:
        with self._engine.connect() as connection:
            stored = repositories.list_repositories(connection)
        for repository in stored:
            while analyse_history(self._engine, self._triager.profiles, repository, 10_000):
                pass

    def _analyse_history(self) -> None:
        """As much as there is time for, newest first."""
        step = partial(analyse_history, self._engine, self._triager.profiles, self._repository)
        while (
            step(_ANALYSED_AT_A_TIME) == _ANALYSED_AT_A_TIME and time.monotonic() < self._deadline
        ):
            pass

    def _recall_lessons(self) -> None:
        """What maintainers taught is in their comments, so it outlives the cache."""
        with self._engine.connect() as connection:
            numbers = backlog.unread_lessons(connection, self._repository.id)
        for number in numbers:
            self._handle(Task("triage", self._repository, number))

    def _find_releases(self) -> None:
        while not find_releases(*self._access) and time.monotonic() < self._deadline:
            pass

    def _load_sisters(self) -> None:
        names = self._triager.profiles.get(self._repository.id).settings.sister_repositories
        drop_former_sisters(self._engine, names)
        while advance_sisters(*self._access, names) and time.monotonic() < self._deadline:
            pass

    def _handle(self, task: Task) -> None:
        """Only an error that a later run can get past is raised."""
        if (number := task.number) is None:
            return
        if number != self.result.own:
            self._client.keep_reserve("core")
        step = partial(store_ending, *self._access) if task.kind == "ending" else self._triage
        try:
            self._patience.call(step, number)
        except RateLimited, Transient:
            raise
        except Gone, ReadOnly:
            self.result.outcomes.setdefault(number, Outcome(silence="it is locked or gone"))
        except Forbidden as error:
            self.result.errors.append(f"#{number}: {error}. Grant `issues: write` in the workflow.")
        except Exception as error:
            # One report must not keep every later run from getting past it.
            logger.exception("cannot triage issue %d", number)
            self.result.errors.append(f"#{number}: {type(error).__name__}; see the log")

    def _triage(self, number: int) -> None:
        self._recall_thread(number)
        outcome = self._triager.triage(self._repository.id, number)
        earlier = self.result.outcomes.get(number, Outcome())
        actions = tuple(dict.fromkeys((*earlier.actions, *outcome.actions)))
        self.result.outcomes[number] = replace(outcome, actions=actions)

    def _recall_thread(self, number: int) -> None:
        """Find out whether a run that saved nothing left a comment, even one deleted since."""
        place = threads.Place(self._repository.id, number)
        with self._engine.connect() as connection:
            issue = issues.load_issue(connection, place.repository_id, number)
            record = threads.load_record(connection, place) or Record()
        if issue is None or issue.state != "open" or record.comment_id is not None:
            return
        comments = self._client.comments(number) if number == self.result.own else ()
        was_deleted = self._was_comment_deleted(issue)
        with self._engine.begin() as connection:
            issues.save_comments(connection, place.repository_id, number, comments)
            if was_deleted:
                threads.save_record(connection, place, replace(record, comment_id=_UNKNOWN_COMMENT))

    def _was_comment_deleted(self, issue: Issue) -> bool:
        """Only GraphQL tells. An issue that has just been opened does not wait for it."""
        is_fresh = issue.created_at is not None and now() - issue.created_at < _RECENT
        with suppress(Forbidden, Gone, Rejected, *((RateLimited, Transient) if is_fresh else ())):
            return self._gh.identity().login in self._client.history.deleted_authors(issue.number)
        return False

    def _if_possible(self, what: str, step: Callable[[], None]) -> None:
        try:
            self._patience.call(step)
        except (RateLimited, Transient) as error:
            self.result.warnings.append(f"{what} is left to a later run: {error}")
        except GitHubError as error:
            self.result.errors.append(f"{what} failed: {error}")

    def _finished(self) -> Result:
        self.result.warnings += self._triager.profiles.get(self._repository.id).errors
        with self._engine.connect() as connection:
            if row := repositories.repository_row(connection, self._repository.id):
                self.result.loaded, self.result.total = row.backfill_done, row.backfill_total
                self.result.is_complete = row.backfilled_at is not None
        return self.result
