"""Trying again in place, for commands that have no job queue to do it for them."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from tracetriage.github.errors import RateLimited, Transient

_ATTEMPTS = 5


@dataclass(frozen=True, slots=True)
class Patience:
    """Waits out passing faults, and rate limits of up to `longest_wait` seconds."""

    first_wait: float
    longest_wait: float
    say: Callable[[str], None]

    def call[*Arguments, T](self, step: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The step must be safe to repeat."""
        failures = 0
        while True:
            try:
                return step(*arguments)
            except RateLimited as limit:
                wait = (limit.until - datetime.now(UTC)).total_seconds()
                if wait > self.longest_wait:
                    raise
                self.say(f"Waiting for GitHub's rate limit until {limit.until:%H:%M:%S} UTC.")
            except Transient:
                wait = self.first_wait * 2**failures
                failures += 1
                if failures == _ATTEMPTS:
                    raise
            time.sleep(max(wait, 0))
