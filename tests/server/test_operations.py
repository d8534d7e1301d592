"""What whoever runs the server relies on."""

import json
import resource
import sys
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from tests.support import fragile
from tests.support.postgres import Postgres
from tests.support.reports import MISSING_CUDNN, OUT_OF_MEMORY
from tests.support.site import Site, running_site
from tracetriage.analysis_version import ANALYSIS_VERSION
from tracetriage.jobs.job import Job
from tracetriage.jobs.queue import JobQueue
from tracetriage.jobs.retries import MOST_DEATHS
from tracetriage.store import tables
from tracetriage.sync import events

PASTED_KEY = "hf_" + "Zq7Lm2Xv9Rt4Bn8Kc3Wd6Yh1Fp5Js0Ga7Ue"
METRICS_TOKEN = "for-prometheus-alone"


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    """A server with a token, JSON logs and metrics."""
    env = {"TRACETRIAGE_LOG_FORMAT": "json", "TRACETRIAGE_METRICS_TOKEN": METRICS_TOKEN}
    with running_site(tmp_path_factory.mktemp("watched"), token=True, **env) as site:
        yield site


def rows(server, table):
    with server.engine.connect() as connection:
        return connection.execute(select(table)).all()


def wired(github, server):
    github.webhook_url = server.webhook_url
    return Site(github, server)


def test_logs_follow_a_delivery_and_no_secret_reaches_them_or_the_disk(watched):
    github, server = watched.github, watched.server
    token = server.env["GITHUB_TOKEN"]
    github.fail("POST", "/comments$", 500, message=f"Bad header: {token} {github.webhook_secret}")
    watched.add_repository().open_issue(
        "Out of memory", f"I ran it with {PASTED_KEY}\n{OUT_OF_MEMORY}"
    )
    opened = next(d for d in reversed(github.deliveries) if d.action == "opened")
    watched.settle()

    entries = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    story = "\n".join(e["message"] for e in entries if e.get("delivery") == opened.guid)
    for step in ("accepted issues", "Bad header", "did PostComment"):
        assert step in story
    server.engine.dispose()  # closing a file drops every lock that this process has on it
    files = (path for path in server.data_dir.glob("tracetriage.db*") if path.is_file())
    everything = server.output.encode() + b"".join(path.read_bytes() for path in files)
    assert b"I ran it with" in everything
    for secret in (token, github.webhook_secret, PASTED_KEY):
        assert secret.encode() not in everything


def test_metrics_need_their_token(watched):
    watched.add_repository().open_issue("Out of memory", OUT_OF_MEMORY)
    watched.settle()
    for wrong in ({}, {"Authorization": "Bearer guess"}):
        assert watched.server.get("/metrics", headers=wrong).status_code == 401
    text = watched.server.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text
    assert 'tracetriage_webhooks_total{status="202"}' in text
    assert 'tracetriage_jobs_total{kind="triage",outcome="done"}' in text
    assert "widgets" not in text


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_gets_503_and_jobs_that_it_caught_finish_once_there_is_room(watched):
    github, server = watched.github, watched.server
    repo = watched.add_repository()
    held = github.stall("POST", "/comments$", seconds=60, after_write=True)
    caught = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    server.wait_for(lambda: caught.bot_comments and held.hits)
    watched.github.wait_for_echoes()

    soft, hard = resource.prlimit(server.pids[1], resource.RLIMIT_FSIZE)
    resource.prlimit(server.pids[1], resource.RLIMIT_FSIZE, (0, hard))
    try:
        github.heal()
        refused = repo.open_issue("Import fails", MISSING_CUDNN)
        delivery = github.deliveries[-1]
        assert [delivery.status, *(github.deliver(delivery) for _ in range(10))] == [503] * 11
    finally:
        resource.prlimit(server.pids[1], resource.RLIMIT_FSIZE, (soft, hard))

    assert github.deliver(delivery) == 202
    watched.settle()
    for issue in (caught, refused):
        assert len(issue.bot_comments) == 1
        assert issue.labels


def test_sigterm_lets_a_job_finish_and_an_upgrade_derives_again_with_no_write(watched):
    github, server = watched.github, watched.server
    repo = watched.add_repository()
    held = github.stall("POST", "/comments$", seconds=60)
    issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    server.wait_for(lambda: held.hits)
    server.process.terminate()
    server.wait_for(lambda: "stopping" in server.output)
    github.heal()
    assert server.process.wait(timeout=60) == 0
    assert len(issue.bot_comments) == 1
    assert issue.labels

    with server.engine.begin() as connection:
        connection.execute(update(tables.findings).values(analysis_version="old", signature=None))
    writes = len(github.writes)
    server.start()
    server.wait_for(
        lambda: (
            {row.analysis_version for row in rows(server, tables.findings)} == {ANALYSIS_VERSION}
        )
    )
    watched.settle()
    assert all(row.signature for row in rows(server, tables.findings))
    assert len(github.writes) == writes


def test_with_no_public_address_it_finds_issues_and_commands_by_itself(github, serve):
    repo = github.add_repository()
    repo.grant("maya", "admin")
    old = repo.open_issue("Import fails", MISSING_CUDNN, at=repo.commit().at.replace(year=2020))
    env = {"TRACETRIAGE_REPOSITORIES": repo.full_name, "TRACETRIAGE_CATCH_UP_SECONDS": "1"}
    server = serve(github.token_env() | env | {"GITHUB_WEBHOOK_SECRET": ""})
    server.wait_for(lambda: rows(server, tables.findings))

    new = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    server.wait_for(lambda: new.bot_comments and new.labels, timeout=60)
    assert not old.comments
    old.comment("/triage")
    server.wait_for(lambda: old.bot_comments, timeout=60)
    assert len(new.bot_comments) == 1


def test_a_fleet_answers_503_while_postgresql_is_away_and_then_goes_on(github, serve, postgres):
    repo = github.add_repository()
    with Postgres(postgres.programs) as own:
        env = github.app_env() | {"DATABASE_URL": own.create_database()}
        server, worker = serve(env, ["serve", "--no-jobs"]), serve(env, ["worker"])
        site = wired(github, server)
        site.settle()

        own.stop()
        issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
        opened = github.deliveries[-1]
        assert (opened.status, server.get("/healthz").status_code) == (503, 503)

        own.start()
        assert (github.deliver(opened), server.get("/healthz").status_code) == (202, 200)
        site.settle()
        assert len(issue.bot_comments) == 1
        assert "did PostComment" in worker.output
        assert "did PostComment" not in server.output
        assert (server.stop(), worker.stop()) == (0, 0)


def test_a_report_that_crashes_its_job_or_its_process_fails_alone(github, serve):
    repo = github.add_repository()
    server = serve(github.app_env(), program=(sys.executable, "-m", "tests.support.fragile"))
    site = wired(github, server)
    site.settle()

    raises = repo.open_issue(fragile.RAISES, OUT_OF_MEMORY)
    sound = [repo.open_issue("Out of memory", OUT_OF_MEMORY)]
    site.settle()

    # Its job comes with all its lives but one spent, since each costs a restart.
    with github.undelivered():
        kills = repo.open_issue(fragile.KILLS, OUT_OF_MEMORY)
    with server.engine.begin() as connection:
        events.apply(connection, "issues", github.deliveries[-1].payload)
    job = replace(Job.on("triage", repo.model, kills.number), deaths=MOST_DEATHS - 1)
    JobQueue(server.engine).submit(job)
    server.wait_for(lambda: len(rows(server, tables.failed_jobs)) == 2, timeout=120)
    sound.append(repo.open_issue("Out of memory", OUT_OF_MEMORY))
    site.settle()

    failed = {row.number: row.error for row in rows(server, tables.failed_jobs)}
    assert failed == {
        raises.number: "IndexError: a planted bug",
        kills.number: "WorkerDied: the worker died while it ran this job",
    }
    assert [len(issue.bot_comments) for issue in sound] == [1, 1]
    assert server.output.count("taking over") == 1
