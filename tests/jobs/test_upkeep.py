"""What a round deletes, and what becomes of a job that raised."""

from datetime import timedelta

import pytest
from sqlalchemy import select, text, update

from tracetriage.github.errors import Forbidden, Gone, RateLimited, Transient
from tracetriage.jobs.job import Job
from tracetriage.jobs.queue import JobQueue, migrate_jobs
from tracetriage.jobs.retries import WorkerDied, outcome_of
from tracetriage.model.issue import Repository
from tracetriage.store import operations, tables
from tracetriage.store.columns import now
from tracetriage.store.repositories import list_repositories, save_repository, update_repository

WIDGETS = Repository(1, "acme/widgets", "https://github.com/acme/widgets", installation_id=5)
GEARS = Repository(2, "acme/gears", "https://github.com/acme/gears", installation_id=5)


def attempts_until_it_ends(error, most=500):
    job, ids, waited = Job.on("triage", WIDGETS, 1), set(), 0
    while job and len(ids) < most:
        assert job.id not in ids
        ids.add(job.id)
        outcome = outcome_of(job, error, 2, now())
        job, waited = outcome.successor, waited + outcome.delay
    return outcome.name, len(ids), timedelta(seconds=waited)


@pytest.mark.parametrize(
    ("error", "ending", "attempts"),
    [
        (Gone(), "dropped", 1),
        (Forbidden(), "failed", 3),
        (KeyError(), "failed", 3),
        (WorkerDied(), "failed", 8),
        (RateLimited(now()), "limited", 500),
    ],
)
def test_how_long_a_job_is_tried_depends_on_its_error(error, ending, attempts):
    assert attempts_until_it_ends(error)[:2] == (ending, attempts)


def test_an_outage_is_waited_out_for_about_a_day():
    assert timedelta(hours=22) < attempts_until_it_ends(Transient())[2] < timedelta(hours=30)


def test_pruning_takes_old_jobs_that_ended_and_leaves_those_that_wait(engine):
    migrate_jobs(engine)
    queue = JobQueue(engine)
    done, waiting = Job.on("triage", WIDGETS, 1), Job.on("triage", GEARS, 1)
    queue.submit(done, waiting, waiting)
    table = "dbos.workflow_status" if engine.dialect.name == "postgresql" else "workflow_status"
    with engine.begin() as connection:
        ended = f"UPDATE {table} SET status = 'SUCCESS' WHERE workflow_uuid = :id"
        connection.execute(text(ended), {"id": done.id})

    queue.prune(now() - timedelta(hours=1))
    assert len(queue.records(["SUCCESS"])) == 1
    queue.prune(now() + timedelta(hours=1))
    assert queue.records(["SUCCESS"]) == []
    assert queue.waiting() == {GEARS.id: 1}


def test_pruning_takes_old_deliveries_and_repositories_long_missing(engine):
    week_ago, month_ago = now() - timedelta(days=7), now() - timedelta(days=30)
    with engine.begin() as connection:
        operations.save_delivery(connection, "old", "issues")
        connection.execute(update(tables.deliveries).values(received_at=month_ago))
        operations.save_delivery(connection, "new", "issues")
        for repository, since in ((WIDGETS, now()), (GEARS, month_ago)):
            save_repository(connection, repository)
            update_repository(connection, repository.id, missing_since=since)

        operations.prune(connection, week_ago, week_ago)
        assert connection.scalars(select(tables.deliveries.c.id)).all() == ["new"]
        assert list_repositories(connection) == [WIDGETS]
