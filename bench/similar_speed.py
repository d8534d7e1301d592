"""What a replay and a look-up cost. Run through `bench.similar`; memory is read as on Linux."""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

from tracetriage.analysis import analyse
from tracetriage.history import read_history
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Issue, Repository
from tracetriage.similar import features_of
from tracetriage.store.engine import open_database
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import save_repository
from tracetriage.store.revisions import publish
from tracetriage.store.search import Search

QUERIES = 300
COPIES = 10
REPOSITORY = Repository(1, "acme/widgets", "https://github.com/acme/widgets")


def speed(history: Path) -> None:
    """The larger repository is ten copies of the history, so every term is ten times as common."""
    _replay(history)
    stored, failing = [], []
    for issue in read_history(history).issues:
        report = Report(issue.body, issue.title)
        analysis = analyse(report)
        stored.append((issue.title, features_of(report, analysis).encode()))
        failing += [report] * bool(analysis.failures)
    queries = random.Random(0).sample(failing, QUERIES)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for copies in (range(1), range(1, COPIES)):
            for copy in copies:
                _store(folder, copy * len(stored) + 1, stored)
            print(f"{copies.stop * len(stored):,} issues")
            # Each in a fresh process, so that its memory is its own.
            for task, arguments in ((_build, ()), (_look_up, (queries, copies.stop * 10**6))):
                with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                    print("  " + pool.submit(task, folder, *arguments).result())


def _replay(history: Path) -> None:
    command = [sys.executable, "-m", "tracetriage", "replay", "--json", str(history)]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the replay failed")
    print(
        f"replay --json: {time.perf_counter() - start:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {usage.ru_maxrss / 1024:.0f} MiB"
    )


def _store(folder: Path, first: int, stored: list[tuple[str, bytes]]) -> None:
    engine = open_database(f"sqlite:///{folder}/bench.db")
    for start in range(0, len(stored), 2000):
        batch = list(enumerate(stored[start : start + 2000], first + start))
        with engine.begin() as connection:
            save_repository(connection, REPOSITORY)
            save_issues(connection, REPOSITORY.id, [Issue(n, title, "") for n, (title, _) in batch])
            publish(connection, REPOSITORY.id, {n: features for n, (_, features) in batch})
    engine.dispose()


def _build(folder: Path) -> str:
    with closing(Search(open_database(f"sqlite:///{folder}/bench.db"), folder / "index")) as search:
        start = time.process_time()
        search.catch_up()
    return f"indexing what is new: {time.process_time() - start:.1f} s of CPU, {_memory()}"


def _look_up(folder: Path, queries: list[Report], first: int) -> str:
    """Each look-up follows the arrival of a new issue, as it does in the server."""
    engine = open_database(f"sqlite:///{folder}/bench.db")
    wall, cpu = [], []
    with closing(Search(engine, folder / "index")) as search:
        start = time.process_time()
        search.catch_up()
        opening = time.process_time() - start
        for number, query in enumerate(queries, first):
            report = Report(query.body, query.title, number=number)
            analysis = analyse(report)
            with engine.begin() as connection:
                publish(connection, REPOSITORY.id, {number: features_of(report, analysis).encode()})
            started = time.perf_counter(), time.process_time()
            search.links(REPOSITORY, report, analysis)
            wall.append(1000 * (time.perf_counter() - started[0]))
            cpu.append(1000 * (time.process_time() - started[1]))
    return (
        f"look-up: median {statistics.median(wall):.1f} ms, p95 {_p95(wall):.1f} ms "
        f"({_p95(cpu):.1f} ms of CPU); opening {opening:.1f} s of CPU, {_memory()}"
    )


def _p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def _memory() -> str:
    [peak] = re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())
    return f"peak {int(peak) / 1024:.0f} MiB"
