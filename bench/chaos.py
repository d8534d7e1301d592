"""Real processes under every fault at once. Each acknowledged issue must end with one comment.

    python -m bench.chaos [--issues 1000] [--seed 0] [--only sqlite|postgresql]

Catch-up is off, since it would make up for a lost job and so hide it.
"""

import argparse
import math
import random
import signal
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from tests.fake_github import FakeGitHub
from tests.fake_github.faults import Fault
from tests.fake_github.issues import Issue
from tests.fake_github.webhooks import Delivery
from tests.support.postgres import Postgres, find_programs
from tests.support.reports import MISSING_CUDNN, OUT_OF_MEMORY
from tests.support.server import Server, wait_for
from tracetriage.github.transport import TIMEOUT
from tracetriage.store.operations import count_failed_jobs

OWNERS = ("acme", "globex", "initech")
PATIENCE = 1800
# Tests shorten these waits. The full run keeps what the product has.
_REAL_WAITS = {"TRACETRIAGE_RETRY_SECONDS": "", "TRACETRIAGE_TAKEOVER_SECONDS": ""}


@dataclass(frozen=True, slots=True)
class Result:
    """How the issues ended, and how much really went wrong on the way."""

    comments: Counter[int]
    """How many issues have each number of comments."""
    unlabelled: int
    failed_jobs: int
    struck: Counter[str]

    @property
    def is_perfect(self) -> bool:
        return set(self.comments) == {1} and not self.unlabelled and not self.failed_jobs


def run(
    count: int, folder: Path, postgres: Postgres | None, *, seed: int = 0, quick: bool = False
) -> Result:
    """`quick` has fewer processes and kills, and leaves out the faults that take many seconds."""
    with ExitStack() as stack:
        github = stack.enter_context(FakeGitHub())
        env = github.app_env() | ({} if quick else _REAL_WAITS)
        if postgres:
            env["DATABASE_URL"] = postgres.create_database()
        copies = 2 if postgres and not quick else 1
        servers = [Server(folder, env) for _ in range(copies)]
        workers = [Server(folder, env, ["worker"]) for _ in range(2 * copies - 1)]
        for owner in OWNERS:
            github.add_repository(f"{owner}/widgets")
        # All at once on an empty database, so that they race to migrate it.
        for process in (*servers, *workers):
            stack.push(process).start(wait=False)
        for process in (*servers, *workers):
            process.wait_until_ready()
        servers[0].settle(PATIENCE)
        github.webhook_url = servers[0].webhook_url
        return _Storm(github, servers, workers, postgres, random.Random(seed)).blow(count, quick)


@dataclass
class _Storm:
    github: FakeGitHub
    servers: list[Server]
    workers: list[Server]
    postgres: Postgres | None
    random: random.Random

    def __post_init__(self) -> None:
        self._struck: Counter[str] = Counter()
        self._counting = threading.Lock()
        self._issues: list[Issue] = []

    def blow(self, count: int, quick: bool) -> Result:
        faults = self._faults_at_github(quick)
        blows = self._blows(quick)
        with ThreadPoolExecutor(8) as senders:
            for stage, strike in enumerate(blows, 1):
                deliveries = self._open(count * stage // len(blows) - len(self._issues))
                sent = senders.map(self._deliver, deliveries)
                strike()
                list(sent)
        self._settle()
        struck = self._struck + Counter({name: fault.hits for name, fault in faults.items()})
        struck["answers of 401"] = sum(r.status == 401 for r in self.github.requests)
        struck["rate-limited answers"] = sum(r.status in (403, 429) for r in self.github.requests)
        processes = (*self.servers, *self.workers)
        struck["takeovers"] = sum(each.output.count("taking over") for each in processes)
        with self.servers[0].engine.connect() as connection:
            failed = count_failed_jobs(connection)
        comments = Counter(len(issue.bot_comments) for issue in self._issues)
        unlabelled = sum(set(issue.labels) <= {"bug"} for issue in self._issues)
        return Result(comments, unlabelled, failed, struck)

    def _faults_at_github(self, quick: bool) -> dict[str, Fault]:
        github, often = self.github, {"times": math.inf}
        writes = r"/issues/\d+/(comments|labels)$"
        faults = {
            "5xx after a write": github.fail("POST", writes, after_write=True, every=7, **often),
            "5xx": github.fail("*", "/issues/", 503, every=23, **often),
            "hang-ups": github.fail("POST", writes, 0, after_write=True, every=11, **often),
        }
        if not quick:
            late = TIMEOUT + 1
            faults |= {
                "timeouts after a write": github.stall(
                    "POST", writes, late, after_write=True, every=101, **often
                ),
                "timeouts": github.stall("*", "/issues/", late, every=307, **often),
                "slow writes": github.stall("POST", writes, 5, every=53, **often),
            }
            faults["timeouts"].status = 504
        return faults

    def _blows(self, quick: bool) -> list[Callable[[], None]]:
        github, everyone = self.github, [*self.servers, *self.workers]
        blows = [
            lambda: self._kill(everyone, back=everyone[:-1] if quick else everyone),
            lambda: self._in_mid_job(lambda: github.secondary_rate_limit(1)),
            lambda: self._in_mid_job(github.expire_tokens),
            lambda: self._in_mid_job(self._rename),
            lambda: self._in_mid_job(self._restart_postgres),
            lambda: self._in_mid_job(lambda: github.exhaust_rate_limit(1 if quick else 5)),
        ]
        if quick:
            return blows
        blows += [lambda: self._kill([self.random.choice(everyone[:-1])])] * 4
        for_good = [lambda: self._kill(everyone[-1:], back=[])]
        return [*blows, *for_good, *self.random.sample(blows[1:], len(blows) - 1)]

    def _open(self, count: int) -> list[Delivery]:
        """Issues, some edited or labelled at once. Their events come shuffled, some twice."""
        repositories = list(self.github.repositories.values())
        heard = len(self.github.deliveries)
        with self.github.lock, self.github.undelivered():
            for _ in range(count):
                body = self.random.choice((OUT_OF_MEMORY, MISSING_CUDNN))
                reporter = f"reporter{len(self._issues)}"
                issue = self.random.choice(repositories).open_issue("It fails", body, by=reporter)
                self._issues.append(issue)
                if self.random.random() < 0.2:
                    issue.edit(f"{body}\nIt worked last week.")
                if self.random.random() < 0.2:
                    issue.add_label("bug")
            deliveries = self.github.deliveries[heard:]
        again = self.random.sample(deliveries, len(deliveries) // 4)
        self._count("redeliveries", len(again))
        return self.random.sample(deliveries + again, len(deliveries) + len(again))

    def _deliver(self, delivery: Delivery) -> None:
        """Until it is acknowledged, and never after: from then on it is the bot's to keep."""

        def is_acknowledged() -> bool:
            status = self.github.deliver(delivery, random.choice(self.servers).webhook_url)
            assert status in (0, 202, 503), f"a webhook was answered with {status}"
            if status != 202:
                self._count("webhooks refused with 503" if status else "webhooks unanswered")
                time.sleep(0.2)
            return status == 202

        wait_for(is_acknowledged, PATIENCE)

    def _in_mid_job(self, strike: Callable[[], object]) -> None:
        """Strike while a comment has been written and the job that wrote it does not yet know."""
        hold = self.github.stall("POST", "/comments$", 5, after_write=True, times=math.inf)
        wait_for(lambda: hold.hits or all(i.bot_comments for i in self._issues), PATIENCE)
        strike()
        with self.github.lock:
            self.github.faults = [fault for fault in self.github.faults if fault is not hold]

    def _kill(self, victims: Sequence[Server], back: Sequence[Server] | None = None) -> None:
        self._in_mid_job(lambda: list(map(Server.kill, victims)))
        back = victims if back is None else back
        self._count("kill -9", len(victims))
        self._count("workers that never returned", len(victims) - len(back))
        for process in back:
            process.start(wait=False)
        for process in back:
            process.wait_until_ready()

    def _rename(self) -> None:
        repo = self.random.choice(list(self.github.repositories.values()))
        repo.rename(f"{repo.full_name}-next")
        self._count("renames")

    def _restart_postgres(self) -> None:
        if self.postgres:
            self.postgres.stop()
            time.sleep(1)
            self.postgres.start()
            self._count("PostgreSQL crashes")

    def _settle(self) -> None:
        self.servers[0].settle(PATIENCE)
        self.github.wait_for_echoes()
        self.servers[0].settle(PATIENCE)

    def _count(self, name: str, times: int = 1) -> None:
        with self._counting:
            self._struck[name] += times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", nargs="?", help="not used: the reports are made up")
    parser.add_argument("--issues", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("sqlite", "postgresql"))
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    print("| Database | One comment | None | More | Unlabelled | Failed jobs | Seconds | Faults |")
    print("|---|--:|--:|--:|--:|--:|--:|---|")
    results = [
        _row(database, options.issues, options.seed)
        for database in ([options.only] if options.only else ["sqlite", "postgresql"])
    ]
    raise SystemExit(0 if all(result.is_perfect for result in results) else 1)


def _row(database: str, count: int, seed: int) -> Result:
    started = time.monotonic()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = None
        if database == "postgresql":
            postgres = stack.enter_context(Postgres(find_programs(), durable=True))
        result = run(count, folder, postgres, seed=seed)
    none, one = result.comments[0], result.comments[1]
    faults = ", ".join(f"{name}: {times}" for name, times in sorted(result.struck.items()))
    print(
        f"| {database} | {one} | {none} | {count - none - one} | {result.unlabelled} "
        f"| {result.failed_jobs} | {time.monotonic() - started:.0f} | {faults} |",
        flush=True,
    )
    return result


if __name__ == "__main__":
    main()
