"""Analyses a history's issues, on several processors where there are enough issues to repay it."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context, parent_process

from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import Library
from tracetriage.diagnose.entries import Entry
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Issue
from tracetriage.redact import redact
from tracetriage.similar import Features, features_of

Analysed = tuple[Report, Analysis, Features]

_BATCH = 100
_ISSUES_PER_WORKER = 2000
_MOST_WORKERS = 3
"""More would wait for the search, which must take the issues in order."""

_context: Context | None = None
"""In a worker, that of the replay."""


def workers_for(issues: int) -> int:
    """How many processes should analyse a history of this size."""
    return max(1, min(os.cpu_count() or 1, _MOST_WORKERS, issues // _ISSUES_PER_WORKER))


def collect_rarely() -> None:
    """A replay makes few cycles and keeps many objects, which the collector would walk in vain."""
    gc.set_threshold(50_000)


def analysed(
    issues: Iterator[Issue], context: Context, workers: int
) -> Iterator[tuple[Issue, Analysed]]:
    """Each issue in order, with its redacted report and what is made of that."""
    if workers == 1:
        yield from ((issue, _analyse(_as_opened(issue), context)) for issue in issues)
        return
    waiting: deque[tuple[list[Issue], Future[list[Analysed]]]] = deque()
    # A library holds compiled searches, which cannot be sent to another process.
    tiers = [list(t.entries.values()) for t in (context.library.builtin, context.library.own)]
    rest = (context.repository, context.packages, context.components)
    with ProcessPoolExecutor(workers, get_context("spawn"), partial(_start, tiers, *rest)) as pool:
        while (batch := list(islice(issues, _BATCH))) or waiting:
            if batch:
                waiting.append((batch, pool.submit(_analyse_all, list(map(_as_opened, batch)))))
            if not batch or len(waiting) > 2 * workers:
                done, results = waiting.popleft()
                yield from zip(done, results.result(), strict=True)


def _as_opened(issue: Issue) -> Report:
    """Its labels and comments came later."""
    return Report(issue.body, issue.title, number=issue.number)


def _analyse(written: Report, context: Context | None) -> Analysed:
    report = Report(redact(written.body), redact(written.title), number=written.number)
    analysis = analyse(report, context)
    return report, analysis, features_of(report, analysis)


def _analyse_all(reports: Iterable[Report]) -> list[Analysed]:
    return [_analyse(report, _context) for report in reports]


def _start(
    tiers: list[list[Entry]],
    repository: str | None,
    packages: tuple[str, ...],
    components: Mapping[str, str],
) -> None:
    global _context
    _context = Context(Library(*tiers), repository, packages, components)
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a killed replay would otherwise wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
