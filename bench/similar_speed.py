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
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path

from tracetriage.analysis import Context, analyse
from tracetriage.history import read_history
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Issue, Repository
from tracetriage.parallel import workers_for
from tracetriage.replay.analysing import analysed
from tracetriage.similar import features_of
from tracetriage.store.engine import open_database
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import save_repository
from tracetriage.store.revisions import publish
from tracetriage.store.search import Search

QUERIES = 300
COPIES = 10
REPOSITORY = Repository(1, "acme/widgets", "https://github.com/acme/widgets")


def lookup_cost(path: Path) -> None:
    """The larger repository is ten copies of the history, so every term is ten times as common."""
    stored, failing = [], []
    history = read_history(path)
    workers = workers_for(history.count or 0)
    for _, (report, analysis, features) in analysed(history.issues, Context(), workers):
        stored.append((report.title, features.encode()))
        failing += [report] * bool(analysis.failures)
    measure(stored, failing)


def measure(stored: list[tuple[str, bytes]], failing: list[Report]) -> None:
    """Through the database and the index on disk, as the server searches."""
    print("| Issues | Indexing | Peak | Opening | Look-up, median | p95 | p95, CPU | Peak |")
    print("|--:|--:|--:|--:|--:|--:|--:|--:|")
    queries = random.Random(0).sample(failing, QUERIES)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for copies in (range(1), range(1, COPIES)):
            for copy in copies:
                _store(folder, copy * len(stored) + 1, stored)
            cells = [f"{copies.stop * len(stored):,}"]
            # Each in a fresh process, so that its memory is its own.
            for task, arguments in ((_build, ()), (_look_up, (queries, copies.stop * 10**6))):
                with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                    cells.append(pool.submit(task, folder, *arguments).result())
            print(f"| {' | '.join(cells)} |", flush=True)


def replay_cost(history: Path) -> None:
    """Memory is the sum of the peaks of the command and its workers."""
    command = [sys.executable, "-m", "tracetriage", "replay", "--json", str(history)]
    start, peaks = time.perf_counter(), {}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError, ValueError):  # One of them has just ended.
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                for pid in (str(process.pid), *children.split()):
                    peaks[pid] = _peak(pid)
            time.sleep(0.1)
    if process.returncode:
        raise SystemExit("the replay failed")
    wall, times = time.perf_counter() - start, os.times()
    cpu = times.children_user + times.children_system
    print("| `replay --json` | CPU | Memory |\n|--:|--:|--:|")
    print(f"| {wall:.0f} s | {cpu:.0f} s | {sum(peaks.values())} MiB |")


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
    return f"{time.process_time() - start:.1f} s | {_peak()} MiB"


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
        f"{opening:.1f} s | {statistics.median(wall):.1f} ms | {_p95(wall):.1f} ms"
        f" | {_p95(cpu):.1f} ms | {_peak()} MiB"
    )


def _p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def _peak(pid: str = "self") -> int:
    [peak] = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(peak) // 1024
