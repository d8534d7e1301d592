"""For the benchmarks of backfill and the Action: a history on the fake, and a timed command."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

from tests.fake_github import FakeGitHub
from tests.fake_github.repository import Repository
from tests.support.server import clean_environment
from tracetriage.history import read_history

HISTORY = "history/tensorflow__tensorflow.jsonl.gz"
SIZES = (3_815, 38_150)
# A child's peak memory starts at its parent's size, so a small process stands between.
_MEASURE = """
import os, subprocess, sys
_, status, used = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
open(sys.argv[1], "w").write(f"{used.ru_utime + used.ru_stime} {used.ru_maxrss}")
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True, slots=True)
class Cost:
    """Wall time includes the fake's; CPU time and memory (as Linux counts it) are ours alone."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    rest_calls: int
    queries: int

    HEADING = "CPU s | Wall s | Peak MB | REST calls | GraphQL queries"

    def __str__(self) -> str:
        times = f"{self.cpu_seconds:.1f} | {self.seconds:.1f}"
        return f"{times} | {self.megabytes:.0f} | {self.rest_calls} | {self.queries}"


def fill(github: FakeGitHub, shared: Path, size: int) -> Repository:
    """The history's first issues, closed, each with two short comments that we made up."""
    repo = github.add_repository()
    start = datetime.now(UTC).replace(microsecond=0) - timedelta(days=30, hours=size)
    for hour, past in enumerate(islice(read_history(shared / HISTORY).issues, size)):
        at = start + timedelta(hours=hour)
        issue = repo.open_issue(past.title, past.body, by=f"reporter{hour}", at=at)
        issue.comment("Does it still happen with the latest release?", at=at)
        issue.comment("It works after upgrading, thank you.", by=issue.author, at=at)
        issue.close(at=at)
        github.deliveries.clear()
    return repo


def run(github: FakeGitHub, env: Mapping[str, str], *arguments: str) -> Cost:
    """Run `tracetriage` as a process of its own."""
    github.requests.clear()
    with tempfile.NamedTemporaryFile("r") as usage:
        command = [sys.executable, "-c", _MEASURE, usage.name, sys.executable, "-m", "tracetriage"]
        started = time.monotonic()
        subprocess.run(
            [*command, *arguments], env=clean_environment(**env), stdout=subprocess.PIPE, check=True
        )
        seconds = time.monotonic() - started
        cpu_seconds, kilobytes = map(float, usage.read().split())
    queries = sum(request.path == "/graphql" for request in github.requests)
    return Cost(seconds, cpu_seconds, kilobytes / 1000, len(github.requests) - queries, queries)


def arguments() -> tuple[Path, list[int]]:
    """The shared folder, and the sizes of history: those given after it, or the usual two."""
    return Path(sys.argv[1]), [int(size) for size in sys.argv[2:]] or list(SIZES)


def megabytes_in(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 10**6
