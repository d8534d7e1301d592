"""When jobs give way to webhooks."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tracetriage.priority import Rush


def test_a_rush_is_many_webhooks_in_a_moment_and_ends_by_itself(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    rush = Rush()
    for gap, is_rush in ((0.1, False), (0.005, True), (0.1, False)):
        for _ in range(40):
            clock[0] += gap
            with rush.answering():
                pass
        assert rush.is_on == is_rush


def test_a_few_unanswered_webhooks_are_a_rush_too():
    rush, together = Rush(), threading.Barrier(6)

    def answer(_):
        with rush.answering():
            together.wait()
            is_on = rush.is_on
            together.wait()
            return is_on

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(answer, range(6)))
