"""What becomes of a job that raised: it waits, is tried again, ends quietly, or is given up."""

import random
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tracetriage.github.errors import GitHubError, Gone, RateLimited, ReadOnly, Transient
from tracetriage.jobs.job import Job

OUTAGES = (Transient, OperationalError, InterfaceError, PoolTimeout, OSError)
"""Faults that pass by themselves."""

# From 2 s, doubling up to the longest wait, these attempts span a day.
_ATTEMPTS_IN_OUTAGE = 100
_ATTEMPTS_OTHERWISE = 3
# A report that kills the process, by running it out of memory for one, must not do so for ever.
MOST_DEATHS = 8
_LONGEST_WAIT = 900.0
_WIDEST_SPREAD = 120.0


class WorkerDied(Exception):
    """Stands for the error that a killed worker could not raise."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How an attempt ended, and the attempt that follows it."""

    name: Literal["done", "dropped", "limited", "retried", "failed"]
    successor: Job | None = None
    delay: float = 0.0


def outcome_of(job: Job, error: Exception, first_wait: float, now: datetime) -> Outcome:
    """A rate limit counts as no failure, however long it lasts."""
    if isinstance(error, Gone | ReadOnly):
        return Outcome("dropped")
    if isinstance(error, RateLimited):
        # Jobs that came back all at once would only be refused again.
        spread = random.uniform(0, _doubled(first_wait, job.waits, _WIDEST_SPREAD))
        delay = max((error.until - now).total_seconds(), 0) + spread
        return Outcome("limited", replace(job, waits=job.waits + 1), delay)
    if isinstance(error, WorkerDied):
        if job.deaths + 1 >= MOST_DEATHS:
            return Outcome("failed")
        # Jobs that died together come back apart, so that one that kills takes no other with it.
        delay = random.uniform(0, _doubled(first_wait, job.deaths, _LONGEST_WAIT))
        return Outcome("retried", replace(job, deaths=job.deaths + 1), delay)
    attempts = _ATTEMPTS_IN_OUTAGE if isinstance(error, OUTAGES) else _ATTEMPTS_OTHERWISE
    if job.failures + 1 >= attempts:
        return Outcome("failed")
    delay = _doubled(first_wait, job.failures, _LONGEST_WAIT) * random.uniform(1, 1.25)
    return Outcome("retried", replace(job, failures=job.failures + 1), delay)


def describe(error: Exception) -> str:
    """One line for the health page."""
    text = str(getattr(error, "orig", None) or error).partition("\n")[0][:500]
    return text if isinstance(error, GitHubError) else f"{type(error).__name__}: {text}"


def _doubled(first: float, times: int, most: float) -> float:
    return min(first * 2.0 ** min(times, 32), most)
