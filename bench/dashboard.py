"""How long each page takes over HTTP, and `tracetriage mine`, on a small and a large history.

    python -m bench.dashboard ../shared [FOLDER]

Most of the time goes on analysing the large history. FOLDER keeps that for the next run.
TensorFlow's issues have few dates, so issues are dated an hour apart. Every tenth failure has a
verdict.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import batched
from pathlib import Path
from statistics import median
from typing import Any

from sqlalchemy import Engine, func, select

from tests.dashboard.support import EXAMPLE, Visitor
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server
from tracetriage.analysis import Context, analyse, report_of
from tracetriage.findings import refresh
from tracetriage.history import read_history
from tracetriage.similar import ending_of
from tracetriage.store.columns import now
from tracetriage.store.dashboard.reviewed import HAS_FAILURE
from tracetriage.store.engine import open_database
from tracetriage.store.issues import save_issues
from tracetriage.store.repositories import save_repository
from tracetriage.store.tables import findings, metadata
from tracetriage.store.threads import Place
from tracetriage.triage.feedback import record_verdict

LARGE = "tensorflow__tensorflow.jsonl.gz"
REPEATS = 11
SAMPLED_ISSUES = 50
_DATABASE = "tracetriage.db"
_PAGES = {
    "Overview": "/",
    "Overview, all time by cause": "/?period=all&by=cause",
    "Issues": "/issues",
    "Issues, page 100 of all": "/issues?show=all&page=100",
    "Issues, searched": "/issues?q=cannot+load+library",
    "Issues, by label and state": "/issues?label=installation&state=closed",
    "Signatures": "/signatures",
    "One signature": "/signatures/possible-bug",
    "Unexplained": "/unexplained",
}


def main(shared: Path, kept: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        small, large = Path(scratch, "small"), kept or Path(scratch, "large")
        _fill(small, EXAMPLE)
        _fill(large, shared / "history" / LARGE)
        setups = {"SQLite": [(small, None), (large, None)]}
        if programs := find_programs():
            url = stack.enter_context(Postgres(programs, durable=True)).create_database()
            _copy(_open(large), open_database(url))
            setups["PostgreSQL"] = [(Path(scratch, "postgres"), url)]
        columns = {}
        for database, places in setups.items():
            for folder, url in places:
                env = {"DATABASE_URL": url} if url else {}
                with Server(folder, env, arguments=("serve", "--no-jobs")) as server:
                    with server.engine.connect() as connection:
                        count = connection.scalar(select(func.count()).select_from(findings))
                    columns[f"{count:,} issues, {database}"] = dict(_measure(server))
    print("| Median, ms |", " | ".join(columns), "|")
    print("|---|" + "--:|" * len(columns))
    for name in next(iter(columns.values())):
        print(f"| {name} |", " | ".join(f"{each[name]:,.0f}" for each in columns.values()), "|")


def _measure(server: Server) -> Iterator[tuple[str, float]]:
    visitor = Visitor.by_link(server)
    name = visitor.json("/")["repositories"][0]["full_name"]
    home = f"/r/{name}"

    def get(path: str) -> None:
        visitor.get(path).raise_for_status()

    def post(path: str, **form: str) -> None:
        visitor.send("POST", path, data={"csrf_token": token, **form}).raise_for_status()

    def mine(*arguments: str) -> str:
        command = [sys.executable, "-m", "tracetriage", "mine", name, *arguments]
        return subprocess.run(
            command, env=server.env, check=True, capture_output=True
        ).stdout.decode()

    for page, path in _PAGES.items():
        yield page, _time(partial(get, home + path))
    with server.engine.connect() as connection:
        failed = select(findings.c.number).where(HAS_FAILURE)
        numbers = connection.scalars(failed.order_by(findings.c.number)).all()
    sample = numbers[:: max(1, len(numbers) // SAMPLED_ISSUES)]
    first = partial(visitor.http.get, f"{server.url}{home}/issues/{sample[0]}")
    yield "The first issue, which waits for the search index", _time(first, 1)
    times = [_time(partial(get, f"{home}/issues/{number}"), 3) for number in sample]
    yield "One issue, median", median(times)
    yield f"One issue, slowest of about {SAMPLED_ISSUES}", max(times)
    newest = str(visitor.json(f"{home}/unexplained")["groups"][0]["latest"])
    yield "Editor", _time(partial(get, f"{home}/editor?issue={newest}"))
    token, draft = visitor.token(), mine("--draft", newest)
    yield "Editor's live preview", _time(partial(post, f"{home}/editor/preview", text=draft))
    report = (EXAMPLE.parent / "ranks-out-of-memory.md").read_text()
    yield "Playground's answer", _time(partial(post, "/playground", body=report, repository=name))
    yield "Health", _time(partial(get, "/health"))
    yield "CSV of every issue", _time(partial(get, f"{home}/issues?show=all&format=csv"), 3)
    yield "`tracetriage mine`, with start-up", _time(mine, 3)
    with tempfile.NamedTemporaryFile("w") as file:
        print(draft, file=file, flush=True)
        yield "`tracetriage mine --preview`", _time(partial(mine, "--preview", file.name), 3)


def _time(action: Callable[[], Any], repeats: int = REPEATS) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def _open(folder: Path) -> Engine:
    return open_database(f"sqlite:///{folder / _DATABASE}")


def _fill(folder: Path, source: Path) -> None:
    """As a backfill would, which is quicker than a replay since it searches for nothing."""
    if (folder / _DATABASE).exists():
        return
    unfinished = Path(tempfile.mkdtemp())
    engine, history = _open(unfinished), read_history(source)
    id, context = history.repository.id, Context(repository=history.repository.full_name)
    first = now() - timedelta(hours=history.count or 0)
    dated = (
        replace(issue, created_at=first + timedelta(hours=hour), ending=ending_of(issue))
        for hour, issue in enumerate(history.issues)
    )
    with engine.begin() as connection:
        save_repository(connection, history.repository, offline=True)
        for batch in batched(dated, 500, strict=False):
            save_issues(connection, id, batch)
    refresh(engine, id, lambda issue: (report := report_of(issue, False), analyse(report, context)))
    with engine.begin() as connection:
        failures = select(findings.c.number, findings.c.signature).where(HAS_FAILURE)
        for number, it in connection.execute(failures).all()[::10]:
            record_verdict(connection, Place(id, number), "", judged=it, signature=it, label="data")
    engine.dispose()
    shutil.copytree(unfinished, folder, dirs_exist_ok=True)
    shutil.rmtree(unfinished)


def _copy(source: Engine, target: Engine) -> None:
    with source.connect() as reader, target.begin() as writer:
        for table in metadata.sorted_tables:
            for rows in reader.execute(select(table)).mappings().partitions(2000):
                writer.execute(table.insert(), [dict(row) for row in rows])
        writer.exec_driver_sql("ANALYZE")
    source.dispose()
    target.dispose()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).absolute() if sys.argv[2:] else None)
