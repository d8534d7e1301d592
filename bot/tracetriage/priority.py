"""Threads share one interpreter, so work that can wait runs in the gaps of work that cannot."""

import math
import random
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager


class Priority:
    """The pause has a limit, so that urgent work that never ends slows the rest and no more."""

    def __init__(self, longest_pause: float) -> None:
        self._longest_pause = longest_pause
        self._urgent = 0
        self._changed = threading.Condition()

    @contextmanager
    def urgent(self) -> Iterator[None]:
        """Others give way during the block."""
        with self._changed:
            self._urgent += 1
        try:
            yield
        finally:
            with self._changed:
                self._urgent -= 1
                if not self._urgent:
                    self._changed.notify_all()

    def give_way(self) -> None:
        """Wait until nothing urgent is going on."""
        with self._changed:
            self._changed.wait_for(lambda: not self._urgent, self._longest_pause)


class Rush:
    """A burst of webhooks. One that is answered late is lost, and a job that starts late is not."""

    _SECONDS = 0.25
    _ARRIVING = 20  # within that time
    _UNANSWERED = 6  # at once, which shows it on a machine too slow to take that many

    def __init__(self) -> None:
        self._arrivals = deque([-math.inf], maxlen=self._ARRIVING)
        self._unanswered: set[int] = set()
        self._until = -math.inf

    @property
    def is_on(self) -> bool:
        return time.monotonic() < self._until or len(self._unanswered) >= self._UNANSWERED

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Count a webhook for the length of the block."""
        now = time.monotonic()
        self._arrivals.append(now)
        self._unanswered.add(threading.get_ident())
        if now - self._arrivals[0] < self._SECONDS or len(self._unanswered) >= self._UNANSWERED:
            self._until = now + self._SECONDS
        try:
            yield
        finally:
            self._unanswered.discard(threading.get_ident())

    def give_way(self, longest_pause: float = 3.0) -> None:
        """Wait for it to end. If it does not, threads go on one by one and not all at once."""
        deadline = time.monotonic() + longest_pause * random.uniform(0.3, 1)
        while self.is_on and time.monotonic() < deadline:
            time.sleep(0.1)
