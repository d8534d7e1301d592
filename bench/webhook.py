"""The real server against the fake GitHub: acknowledgements, time to comment, calls and memory.

    python -m bench.webhook ../shared [--postgres] [--keep FOLDER]

The repository holds TensorFlow's history, which the server analyses and indexes by itself. New
issues are other projects' reports. Jobs run throughout, and nothing is set for speed.
"""

import argparse
import itertools
import random
import signal
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from sqlalchemy import Connection, delete, select

from bench.load import Load, cpu_seconds, mapped_megabytes, peak_megabytes, percentile, send
from tests.fake_github import FakeGitHub
from tests.fake_github.repository import Repository
from tests.fake_github.webhooks import Delivery
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server
from tests.support.site import Site
from tracetriage.history import read_history
from tracetriage.model.issue import Issue
from tracetriage.store.columns import now
from tracetriage.store.engine import open_database
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import save_repository, update_repository
from tracetriage.store.revisions import publish
from tracetriage.store.tables import issues

HISTORY = "tensorflow__tensorflow"
NEWCOMERS = ("vllm-project__vllm", "PyTorchLightning__pytorch-lightning", "ray-project__ray")
COMMENTS = 100
RATE = 300
WEBHOOKS = 3000
DRAIN_SECONDS = 15


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--keep", type=Path, help="a data folder, so that the next run is quicker")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    histories = options.shared / "history"
    with ExitStack() as stack:
        folder = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        github = stack.enter_context(FakeGitHub())
        repo = github.add_repository()
        env = github.app_env()
        if options.postgres:
            postgres = stack.enter_context(Postgres(find_programs(), durable=True))
            env["DATABASE_URL"] = postgres.create_database()
        server = Server(folder, env)
        stored = _store_history(server, repo, histories / f"{HISTORY}.jsonl.gz")
        stack.enter_context(server)
        server.settle(timeout=3600)
        print(f"{stored:,} issues indexed in {cpu_seconds(server):.0f} s of CPU\n")
        github.webhook_url = server.webhook_url
        reports = _reports(histories)
        _comments(Site(github, server), repo, reports)
        print(f"Memory so far: {_memory(server)}\n")
        _acknowledgements(server, repo, reports)
        print(f"\nMemory, after all of that: {_memory(server)}")


def _memory(server: Server) -> str:
    peak, mapped = peak_megabytes(server), mapped_megabytes(server)
    return f"{peak:.0f} MB resident at the peak; {mapped:.0f} MB are mapped files"


def _store_history(server: Server, repo: Repository, path: Path) -> int:
    engine = open_database(server.database_url)
    history, count, last = read_history(path).issues, 0, 0
    with engine.begin() as connection:
        is_new = save_repository(connection, repo.model)
        update_repository(connection, repo.id, backfilled_at=now())
        for batch in itertools.batched(history, 1000, strict=False):
            count, last = count + len(batch), batch[-1].number
            if is_new:
                save_issues(connection, repo.id, batch)
        if not is_new:
            _forget_last_run(connection, repo, last)
    engine.dispose()
    repo.next_number = itertools.count(last + 1).__next__
    return count


def _forget_last_run(connection: Connection, repo: Repository, last: int) -> None:
    """In a folder that was kept: its new issues, and the jobs that it left waiting."""
    newer = connection.scalars(select(issues.c.number).where(issues.c.number > last))
    publish(connection, repo.id, dict.fromkeys(newer))
    connection.execute(delete(issues).where(issues.c.number > last))
    connection.exec_driver_sql("DELETE FROM workflow_status")


def _reports(histories: Path) -> Iterator[Issue]:
    """With their links broken, since no attachment can be fetched here."""
    files = (histories / f"{name}.jsonl.gz" for name in NEWCOMERS)
    reports = [issue for file in files for issue in read_history(file).issues]
    random.Random(0).shuffle(reports)
    return itertools.cycle([Issue(0, i.title, i.body.replace("://", ":/")) for i in reports])


def _comments(site: Site, repo: Repository, reports: Iterator[Issue]) -> None:
    """One issue at a time, each as if after a quiet spell: the settings are fetched again."""
    github, times, calls = site.github, [], []
    failing = (report for report in reports if "Traceback" in report.body)
    while len(times) < COMMENTS:
        report = next(failing)
        with site.server.engine.begin() as connection:
            update_repository(connection, repo.id, settings_checked_at=now() - timedelta(hours=1))
        before, sent = len(github.requests), time.time()
        issue = repo.open_issue(report.title, report.body, by=f"reporter{len(github.deliveries)}")
        site.settle()
        if issue.bot_comments:
            made = [r for r in github.requests[before:] if "/issues/" in r.path]
            posted = next(r for r in made if r.method == "POST" and r.path.endswith("/comments"))
            times.append(1000 * (posted.at - sent))
            calls.append(len(made))
    print(
        f"Webhook to comment, {len(times)} issues: median {statistics.median(times):.0f} ms, "
        f"p95 {percentile(times, 95):.0f} ms, longest {max(times):.0f} ms; "
        f"at most {max(calls)} calls about the issue\n"
    )


def _acknowledgements(server: Server, repo: Repository, reports: Iterator[Issue]) -> None:
    paced, flat_out = (_opened(repo, reports) for _ in range(2))
    secret = {"GITHUB_WEBHOOK_SECRET": repo.github.webhook_secret}
    print("| Receiver | Offered | Answered a second | Median | p99 | CPU each |")
    print("|---|---|--:|--:|--:|--:|")
    with Server(server.data_dir, secret, (), (sys.executable, "-m", "bench.bare_flask")) as bare:
        _rows("bare Flask", bare, paced, flat_out)
    _rows("tracetriage", server, paced, flat_out)
    cpu, done = cpu_seconds(server), server.output.count("job done")
    time.sleep(DRAIN_SECONDS)
    cpu, done = cpu_seconds(server) - cpu, server.output.count("job done") - done
    print(
        f"\nThe jobs left waiting ran at {done / DRAIN_SECONDS:.0f} a second, "
        f"with {1000 * cpu / done:.0f} ms of CPU each"
    )


def _opened(repo: Repository, reports: Iterator[Issue]) -> Sequence[Delivery]:
    with repo.github.undelivered() as deliveries:
        for count, report in enumerate(itertools.islice(reports, WEBHOOKS)):
            repo.open_issue(report.title, report.body, by=f"visitor{count}")
    return deliveries


def _rows(
    name: str, server: Server, paced: Sequence[Delivery], flat_out: Sequence[Delivery]
) -> None:
    _row(name, f"{RATE} a second", send(server, paced, RATE))
    _row(name, "flat out", send(server, flat_out))


def _row(name: str, offered: str, load: Load) -> None:
    median, p99 = statistics.median(load.milliseconds), percentile(load.milliseconds, 99)
    print(
        f"| {name} | {offered} | {load.per_second:.0f} | {median:.1f} ms | {p99:.1f} ms "
        f"| {load.cpu_milliseconds:.1f} ms |",
        flush=True,
    )


if __name__ == "__main__":
    main()
