"""Runs jobs in this process, and sees to it that none is left behind by any other."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from dbos import DBOS, DBOSPortableJSONSerializer
from sqlalchemy import Engine, event
from sqlalchemy.exc import SQLAlchemyError

from tracetriage.jobs.attempts import Attempts
from tracetriage.jobs.job import APPLICATION, HISTORY, ISSUES, UPKEEP, VERSION, WORKFLOW, Job
from tracetriage.jobs.presence import presence_of
from tracetriage.jobs.queue import JobQueue
from tracetriage.jobs.retries import WorkerDied, describe
from tracetriage.runtime import Runtime

SHUTDOWN_SECONDS = 20

_WATCH_SECONDS = 0.5
_INDEX_SECONDS = 5.0
_ROUND_SECONDS = 600.0

logger = logging.getLogger(__name__)


class Worker:
    """At most one in a process, started after any fork."""

    def __init__(self, runtime: Runtime, queue: JobQueue) -> None:
        self._runtime = runtime
        self._queue = queue
        self._attempts = Attempts(runtime, queue)
        self._name = secrets.token_hex(8)
        self._presence = presence_of(runtime.engine, self._name)
        self._running: set[str] = set()
        # A restart of PostgreSQL frees every lock, so the living need this time too.
        self._absent = _Suspects(runtime.config.takeover_seconds)
        self._stuck = _Suspects(10.0)
        self._round: object = None
        self._stopping = threading.Event()

    def start(self) -> None:
        """Return once jobs are being taken."""
        self._presence.hold()
        self._launch()
        self._queue.wake = DBOS.wake_queue
        self._watch()
        self._repeat(self._watch, _WATCH_SECONDS)
        self._repeat(self._runtime.search.catch_up, _INDEX_SECONDS)

    def stop(self) -> None:
        """Take no more jobs, and let those that run finish. Any that do not are run again."""
        logger.info("stopping, once %d running job(s) have ended", len(self._running))
        self._queue.wake = lambda queue: None
        self._stopping.set()
        DBOS.destroy(workflow_completion_timeout_sec=SHUTDOWN_SECONDS if self._running else 0)
        if not self._running:
            self._presence.release()

    def _launch(self) -> None:
        @DBOS.step(name="attempt")
        def attempt(stored: dict[str, Any]) -> None:
            job = msgspec.convert(stored, Job)
            self._running.add(job.id)
            try:
                self._attempts.run(job)
            finally:
                self._running.discard(job.id)

        @DBOS.workflow(name=WORKFLOW)
        def workflow(stored: dict[str, Any]) -> None:
            attempt(stored)

        DBOS(
            config={
                "name": APPLICATION,
                "application_version": VERSION,
                "executor_id": self._name,
                "system_database_engine": self._yielding_engine(),
                "serializer": DBOSPortableJSONSerializer(),
                "run_migrations": False,
                "log_level": "WARNING",
            }
        )
        DBOS.launch()
        # History has a single slot, or a backfill would starve new issues of threads and quota.
        for name, slots, poll in (
            (ISSUES, self._runtime.config.job_threads, 0.05),
            (UPKEEP, 2, 0.5),
            (HISTORY, 1, 0.25),
        ):
            DBOS.register_queue(
                name, worker_concurrency=slots, partition_concurrency=1, polling_interval_sec=poll
            )

    def _yielding_engine(self) -> Engine:
        """Polling the queues takes a tenth of the interpreter, which a rush of webhooks needs."""
        engine = self._runtime.engine.execution_options()
        # PostgreSQL's few connections must not be held idle, and there jobs can run elsewhere.
        if engine.dialect.name == "sqlite":
            event.listen(engine, "engine_connect", lambda _: self._runtime.rush.give_way(1.0))
        return engine

    def _repeat(self, chore: Callable[[], None], seconds: float) -> None:
        def loop() -> None:
            complaint = None
            while not self._stopping.is_set():
                try:
                    chore()
                    complaint = None
                except Exception as error:
                    if complaint != describe(error) and not self._stopping.is_set():
                        complaint = describe(error)
                        logger.warning("upkeep is held up: %s", complaint)
                self._stopping.wait(seconds)

        threading.Thread(target=loop, daemon=True).start()

    def _watch(self) -> None:
        try:
            self._presence.hold()
        except SQLAlchemyError:
            self._absent.confirmed(())
            raise
        self._recover()
        # A round analyses whatever is new, which may be the report that killed the last worker.
        if not self._absent.has_any:
            self._begin_round()

    def _begin_round(self) -> None:
        """At start, once set-up stores keys, and then once a period among all the workers."""
        config = self._runtime.config
        period = int(time.time() // (config.catch_up_seconds or _ROUND_SECONDS))
        if self._round == (config.has_credentials, period):
            return
        is_routine = self._round == (config.has_credentials, period - 1)
        self._queue.ensure(Job("round", token=str(period)) if is_routine else Job("round"))
        self._round = (config.has_credentials, period)

    def _recover(self) -> None:
        records = self._queue.records(["PENDING", "ERROR"])
        pending = [record for record in records if record.status == "PENDING"]
        others = {str(record.executor_id) for record in pending} - {self._name}
        dead = self._absent.confirmed(name for name in others if not self._presence.is_held(name))
        if orphans := [record.workflow_id for record in pending if record.executor_id in dead]:
            logger.warning("taking over %d job(s) of a worker that died", len(orphans))
            self._replace(orphans, WorkerDied("the worker died while it ran this job"))
        # With the disk full DBOS cannot record that a job ended, and its partition stays taken.
        mine = {record.workflow_id for record in pending if record.executor_id == self._name}
        stuck = self._stuck.confirmed(mine - self._running)
        broken = [record.workflow_id for record in records if record.status == "ERROR"]
        if stuck or broken:
            self._replace(stuck + broken, OSError("the job's outcome could not be stored"))

    def _replace(self, ids: list[str], error: Exception) -> None:
        """Peers may do this at the same moment: an attempt has one successor, whoever adds it."""
        for record in DBOS.list_workflows(workflow_ids=ids, load_output=False):
            if record.status != "SUCCESS" and record.input:
                self._attempts.settle(msgspec.convert(record.input["args"][0], Job), error)
                DBOS.delete_workflow(record.workflow_id)


class _Suspects:
    """Believes a suspicion only once it has held without a break for some time."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._since: dict[str, float] = {}

    @property
    def has_any(self) -> bool:
        return bool(self._since)

    def confirmed(self, suspects: Iterable[str]) -> list[str]:
        now = time.monotonic()
        self._since = {name: self._since.get(name, now) for name in suspects}
        return [name for name, since in self._since.items() if now - since >= self._seconds]
