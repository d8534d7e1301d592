"""What each kind of job does. Any of them may be killed at any point, or run twice."""

import logging
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, Row

from tracetriage import findings
from tracetriage.errors import InputError
from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone, Unauthorized
from tracetriage.jobs.job import Job
from tracetriage.jobs.queue import JobQueue
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Issue, Repository
from tracetriage.priority import Priority
from tracetriage.runtime import Runtime
from tracetriage.store import operations
from tracetriage.store.columns import now
from tracetriage.store.findings import never_analysed
from tracetriage.store.installations import installation_row
from tracetriage.store.repositories import repository_of, repository_row, repository_rows
from tracetriage.sync.backfill import backfill_page
from tracetriage.sync.catch_up import catch_up
from tracetriage.sync.discovery import discover_installations, follow_repository
from tracetriage.sync.endings import find_releases, record_ending
from tracetriage.sync.sisters import advance_sisters
from tracetriage.triage import analyse_stored
from tracetriage.triage.feedback import collect_reactions

_KEEP_JOBS = timedelta(hours=1)
# As long as GitHub can redeliver, on Enterprise Server.
_KEEP_DELIVERIES = timedelta(days=7)
_KEEP_MISSING = timedelta(days=7)
# Short, so that repositories take turns and a shutdown need not wait.
_REBUILT_AT_ONCE = 500
_NEIGHBOURS = 10
_NO_CREDENTIALS = "Set GITHUB_TOKEN, or GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY"

logger = logging.getLogger(__name__)


class Tasks:
    """One for a process, shared by its threads."""

    def __init__(self, runtime: Runtime, queue: JobQueue) -> None:
        self._runtime = runtime
        self._engine = runtime.engine
        self._queue = queue
        self._priority = Priority(longest_pause=0.25)

    def run(self, job: Job) -> None:
        """Do it, unless its repository has gone out of reach since it was queued."""
        if job.repository_id is None:
            self._round()
            return
        with self._engine.connect() as connection:
            row = repository_row(connection, job.repository_id)
            if row is None or not (job.kind == "rebuild" or _is_reachable(connection, row)):
                return
        repository = repository_of(row)
        match job.kind, job.number:
            case "triage", int(number):
                self._triage(repository, number, alone=job.deaths > 0)
            case "ending", int(number):
                record_ending(self._engine, self._github, repository, number)
                self._derive(repository, [number])
            case "catch_up", _:
                self._catch_up(repository)
            case "backfill", _:
                self._backfill(repository, is_first_page=row.backfill_cursor is None)
            case "rebuild", _:
                self._rebuild(repository)
            case "releases", _:
                if not find_releases(self._engine, self._github, repository):
                    self._queue.ensure(Job.on("releases", repository))
            case "sisters", _:
                self._sisters(repository)

    @property
    def _github(self) -> GitHub:
        if self._runtime.github is None:
            raise Unauthorized(_NO_CREDENTIALS)
        return self._runtime.github

    def _triage(self, repository: Repository, number: int, *, alone: bool) -> None:
        if self._runtime.triager is None:
            raise Unauthorized(_NO_CREDENTIALS)
        with self._priority.urgent():
            # An issue that came a moment earlier may still wait in another lane, and be the match.
            with self._engine.connect() as connection:
                neighbours = never_analysed(connection, repository.id, number, _NEIGHBOURS)
            if neighbours and not alone:
                self._derive(repository, neighbours)
            outcome = self._runtime.triager.triage(repository.id, number)
        actions = ", ".join(type(action).__name__ for action in outcome.actions)
        done = f"{'would do' if outcome.dry_run else 'did'} {actions or 'nothing'}"
        logger.info("%s%s", done, f": {outcome.silence}" if outcome.silence else "")
        if outcome.profile_changed:
            self._queue.rebuild(repository.id)

    def _catch_up(self, repository: Repository) -> None:
        github = self._github
        catch_up(
            self._engine,
            github,
            repository,
            lambda task: self._queue.submit(Job.on(task.kind, task.repository, task.number)),
        )
        if period := self._runtime.config.catch_up_seconds:
            collect_reactions(self._engine, github.on(repository), period)
        self._queue.ensure(Job.on("releases", repository))
        self._queue_sisters(repository)

    def _queue_sisters(self, repository: Repository) -> None:
        if self._runtime.profiles.get(repository.id).settings.sister_repositories:
            self._queue.ensure(Job.on("sisters", repository))

    def _sisters(self, repository: Repository) -> None:
        names = self._runtime.profiles.get(repository.id).settings.sister_repositories
        if sister := advance_sisters(self._engine, self._github, repository, names):
            self._rebuild(sister)
            self._queue_sisters(repository)

    def _backfill(self, repository: Repository, *, is_first_page: bool) -> None:
        github = self._github
        if is_first_page and self._runtime.profiles.refresh(
            repository.id, github.on(repository).files
        ):
            self._queue.rebuild(repository.id)
        is_done = backfill_page(self._engine, github, repository)
        self._rebuild(repository)
        self._queue.ensure(Job.on("releases" if is_done else "backfill", repository))
        if is_done:
            self._queue_sisters(repository)

    def _rebuild(self, repository: Repository) -> None:
        if self._derive(repository) == _REBUILT_AT_ONCE:
            self._queue.ensure(Job.on("rebuild", repository))

    def _derive(self, repository: Repository, numbers: Collection[int] | None = None) -> int:
        profile = self._runtime.profiles.get(repository.id)

        def analyse(issue: Issue) -> tuple[Report, Analysis]:
            if numbers is None:
                self._runtime.rush.give_way()
                self._priority.give_way()
            return analyse_stored(self._engine, repository.id, profile, issue)

        return findings.refresh(self._engine, repository.id, analyse, numbers, _REBUILT_AT_ONCE)

    def _round(self) -> None:
        """Find out what we serve, queue each repository's upkeep, and delete what is old."""
        try:
            self._discover()
        finally:
            self._queue.ensure(*self._upkeep())
            self._queue.prune(now() - _KEEP_JOBS)
            github = self._runtime.github
            with self._engine.begin() as connection:
                operations.prune(connection, now() - _KEEP_DELIVERIES, now() - _KEEP_MISSING)
                for installation_id, quotas in github.rate_limits().items() if github else ():
                    for quota in quotas:
                        operations.save_quota(connection, installation_id, quota)

    def _discover(self) -> None:
        config = self._runtime.config
        if config.app:
            discover_installations(self._engine, self._github, config.served_accounts)
        unreadable = []
        for name in config.repositories if config.token else ():
            try:
                follow_repository(self._engine, self._github, name)
            except Gone, Forbidden:
                unreadable.append(name)
        if unreadable:
            names = ", ".join(unreadable)
            raise InputError(f"TRACETRIAGE_REPOSITORIES: the token cannot read {names}")

    def _upkeep(self) -> list[Job]:
        config, jobs = self._runtime.config, []
        with self._engine.connect() as connection:
            for row in repository_rows(connection):
                repository = repository_of(row)
                jobs.append(Job.on("rebuild", repository))
                if config.has_credentials and _is_reachable(connection, row):
                    if config.catch_up_seconds and not row.archived:
                        jobs.append(Job.on("catch_up", repository))
                    if row.backfilled_at is None:
                        jobs.append(Job.on("backfill", repository))
        return jobs


def _is_reachable(connection: Connection, row: Row[Any]) -> bool:
    if row.offline or row.missing_since:
        return False
    installation = row.installation_id and installation_row(connection, row.installation_id)
    return not (installation and installation.suspended)
