"""One function over many issues, on several processors where there are enough to repay it."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import batched
from typing import Any

_BATCH = 100
_ISSUES_PER_WORKER = 1000
_MOST_WORKERS = 3
"""More would wait for a replay's search, which must take the issues in order."""

_function: Callable[[Any], Any]
"""In a worker, the one that it was started for."""


def workers_for(issues: int) -> int:
    """How many processes should analyse this many."""
    return max(1, min(os.process_cpu_count() or 1, _MOST_WORKERS, issues // _ISSUES_PER_WORKER))


def collect_rarely() -> None:
    """We make many objects and few cycles, and looking for them can take a third of the time."""
    gc.set_threshold(50_000)


def in_parallel[T, R](function: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    """Like `map`, reading only a few batches ahead. The function is pickled once a worker."""
    if workers == 1:
        yield from map(function, items)
        return
    # Imported here so that a single report does not wait for them.
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    waiting: deque[Future[list[R]]] = deque()
    with ProcessPoolExecutor(workers, get_context("spawn"), _start, (function,)) as pool:
        for batch in batched(items, _BATCH, strict=False):
            waiting.append(pool.submit(_run, batch))
            if len(waiting) > 2 * workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def _start(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _run(batch: Iterable[Any]) -> list[Any]:
    return list(map(_function, batch))


def _end_with_parent() -> None:
    """The workers of a killed command would otherwise wait for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
