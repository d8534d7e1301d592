"""Runs one attempt at a job, and records what follows from it."""

import logging
import time
from contextlib import AbstractContextManager
from dataclasses import asdict

from sqlalchemy import Connection

from tracetriage import findings, metrics
from tracetriage.github.errors import GitHubError, RateLimited
from tracetriage.jobs.job import Job
from tracetriage.jobs.queue import JobQueue
from tracetriage.jobs.retries import OUTAGES, Outcome, WorkerDied, describe, outcome_of
from tracetriage.jobs.tasks import Tasks
from tracetriage.logs import log_fields
from tracetriage.redact import redact
from tracetriage.runtime import Runtime
from tracetriage.store import operations
from tracetriage.store.columns import now

logger = logging.getLogger(__name__)


class Attempts:
    """DBOS ends a workflow for good at its first exception, so trying again is done here."""

    def __init__(self, runtime: Runtime, queue: JobQueue) -> None:
        self._runtime = runtime
        self._queue = queue
        self._tasks = Tasks(runtime, queue)

    def run(self, job: Job) -> None:
        """Raises only if the outcome cannot be stored."""
        self._runtime.rush.give_way()
        with _logging_about(job):
            started = time.monotonic()
            try:
                self._tasks.run(job)
                with self._runtime.engine.begin() as connection:
                    operations.take_failed_job(connection, job.subject)
            except Exception as error:
                self.settle(job, error)
            else:
                metrics.JOBS.labels(job.kind, "done").inc()
                level = logging.INFO if job.number else logging.DEBUG
                logger.log(level, "job done in %.0f ms", (time.monotonic() - started) * 1000)
            metrics.JOB_SECONDS.labels(job.kind).observe(time.monotonic() - started)

    def settle(self, job: Job, error: Exception) -> None:
        """Queue the next attempt, or show the job as failed."""
        first_wait = self._runtime.config.retry_seconds
        outcome = outcome_of(job, error, first_wait, now())
        with _logging_about(job):
            _log(outcome, error)
        if isinstance(error, WorkerDied) and job.repository_id and job.number:
            findings.pass_over(self._runtime.engine, job.repository_id, job.number)
        with self._runtime.engine.begin() as connection:
            self._store(connection, job, error, outcome)
        metrics.JOBS.labels(job.kind, outcome.name).inc()

    def _store(self, connection: Connection, job: Job, error: Exception, outcome: Outcome) -> None:
        if outcome.successor:
            self._queue.add(connection, outcome.successor, outcome.delay)
        if isinstance(error, RateLimited):
            resource = "graphql" if job.kind in ("backfill", "ending") else "core"
            operations.save_block(connection, job.installation_id, resource, error.until)
        if outcome.name == "dropped":
            operations.take_failed_job(connection, job.subject)
        if outcome.name == "failed":
            operations.save_failed_job(
                connection,
                job.subject,
                job.repository_id,
                number=job.number,
                kind=job.kind,
                attempts=job.failures + job.deaths + 1,
                error=redact(describe(error)),
                job=asdict(job),
            )


def _logging_about(job: Job) -> AbstractContextManager[None]:
    return log_fields(
        job=job.kind, repository=job.repository_id, issue=job.number, delivery=job.delivery
    )


def _log(outcome: Outcome, error: Exception) -> None:
    if outcome.name == "dropped":
        logger.info("job has nothing left to do: %s", describe(error))
    elif outcome.name == "failed":
        is_bug = not isinstance(error, (GitHubError, *OUTAGES)) and error.__traceback__
        logger.error("job failed: %s", describe(error), exc_info=error if is_bug else None)
    else:
        logger.warning("job runs again in %.0f s: %s", outcome.delay, describe(error))
