"""Adds jobs, in the transaction that calls for them, and looks at those that wait."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from typing import Any

import msgspec
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus
from sqlalchemy import Connection, Engine

from tracetriage.jobs.job import APPLICATION, VERSION, WORKFLOW, Job, Kind, repository_of
from tracetriage.store.findings import invalidate
from tracetriage.store.operations import take_failed_job
from tracetriage.store.repositories import load_repository

_QUEUED = ["ENQUEUED", "DELAYED"]
_PRUNED_AT_ONCE = 500


def migrate_jobs(engine: Engine) -> None:
    """Create or upgrade DBOS's tables. Several processes may do this at once."""
    DBOS.migrate(engine.url.render_as_string(hide_password=False))


class JobQueue:
    """Works in any process, whether or not it runs jobs."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._client = DBOSClient(
            system_database_engine=engine,
            application_name=APPLICATION,
            # The default is pickle, which would let whoever can write a row run code.
            serializer=DBOSPortableJSONSerializer(),
            # A webhook must be refused during an outage, and not left hanging.
            retry_connection_errors=False,
        )
        self.wake: Callable[[str], None] = lambda queue: None
        """Tells this process's worker, if it has one, that a queue has a new job."""

    def add(self, connection: Connection, job: Job, delay: float | None = None) -> None:
        """Queue a job when the transaction commits. Adding one twice queues it once."""
        options: EnqueueOptions = {
            "workflow_name": WORKFLOW,
            "workflow_id": job.id,
            "app_version": VERSION,
            "queue_name": job.queue,
            "queue_partition_key": job.partition,
        }
        if delay:
            options["delay_seconds"] = delay
        self._client.enqueue_in_transaction(connection, options, asdict(job))

    def submit(self, *jobs: Job) -> None:
        """Queue jobs now."""
        with self._engine.begin() as connection:
            for job in jobs:
                self.add(connection, job)
        for queue in {job.queue for job in jobs}:
            self.wake(queue)

    def ensure(self, *jobs: Job) -> None:
        """Queue those of the jobs whose like is not yet waiting."""
        queued = self._ids(_QUEUED, queue_name=list({job.queue for job in jobs})) if jobs else []
        subjects = {id_.rsplit(":", 2)[0] for id_ in queued}
        self.submit(*(job for job in jobs if job.subject not in subjects))

    def triage(self, repository_id: int, number: int) -> None:
        """Bring an issue up to date on GitHub with what is stored."""
        self._submit_on("triage", repository_id, number)

    def rebuild(self, repository_id: int) -> None:
        """Diagnose the repository's stored failures again. Nothing is written to GitHub."""
        with self._engine.begin() as connection:
            invalidate(connection, repository_id)
        self._submit_on("rebuild", repository_id)

    def retry(self, failed_job_id: str) -> bool:
        """Give a failed job a fresh start, and say whether there was one with this id."""
        with self._engine.begin() as connection:
            stored = take_failed_job(connection, failed_job_id)
            if stored is None:
                return False
            old = msgspec.convert(stored, Job)
            job = Job(old.kind, old.repository_id, old.number, old.installation_id, old.delivery)
            self.add(connection, job)
        self.wake(job.queue)
        return True

    def waiting(self) -> dict[int | None, int]:
        """How many jobs are queued, delayed or running, by repository. None is the server's own."""
        return Counter(map(repository_of, self._ids([*_QUEUED, "PENDING"])))

    def prune(self, before: datetime) -> None:
        """Delete the records of jobs that ended."""
        while done := self._ids(["SUCCESS"], end_time=before.isoformat(), limit=_PRUNED_AT_ONCE):
            self._client.delete_workflows(done)

    def records(self, status: list[str], **filters: Any) -> list[WorkflowStatus]:
        """DBOS's records of the attempts in these states."""
        return self._client.list_workflows(
            status=status, load_input=False, load_output=False, **filters
        )

    def _submit_on(self, kind: Kind, repository_id: int, number: int | None = None) -> None:
        with self._engine.connect() as connection:
            repository = load_repository(connection, repository_id)
        if repository:
            self.submit(Job.on(kind, repository, number))

    def _ids(self, status: list[str], **filters: Any) -> list[str]:
        return [record.workflow_id for record in self.records(status, **filters)]
