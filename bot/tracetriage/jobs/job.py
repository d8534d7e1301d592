"""What a job is, and where it queues. These names are stored, so they outlive an upgrade."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from tracetriage.model.issue import Repository

APPLICATION = "tracetriage"
WORKFLOW = "job"
# DBOS would hash the source, and an upgrade would strand the jobs that it interrupted.
VERSION = "1"

Kind = Literal[
    "triage", "ending", "catch_up", "round", "backfill", "rebuild", "releases", "sisters"
]

ISSUES, UPKEEP, HISTORY = "issues", "upkeep", "history"
_QUEUES: dict[Kind, str] = {
    "triage": ISSUES,
    "ending": ISSUES,
    "catch_up": UPKEEP,
    "round": UPKEEP,
    "backfill": HISTORY,
    "rebuild": HISTORY,
    "releases": HISTORY,
    "sisters": HISTORY,
}

LANES = 4
"""An installation's issues share this many partitions, each of which runs one job at a time.

DBOS serves partitions at random. So one issue never has two jobs running, and an installation with
a thousand waiting gets no more turns, and holds no more threads, than one with four.
"""


@dataclass(frozen=True, slots=True)
class Job:
    """Ids only: the text is in the store."""

    kind: Kind
    repository_id: int | None = None
    number: int | None = None
    installation_id: int | None = None
    delivery: str | None = None
    """The webhook that caused it, for the logs."""
    token: str = field(default_factory=lambda: secrets.token_hex(8))
    failures: int = 0
    waits: int = 0
    """How often a rate limit put it off."""
    deaths: int = 0
    """How often its worker died while it ran."""

    @classmethod
    def on(
        cls,
        kind: Kind,
        repository: Repository,
        number: int | None = None,
        delivery: str | None = None,
    ) -> Job:
        """A job for a repository, or for one of its issues."""
        return cls(kind, repository.id, number, repository.installation_id, delivery)

    @property
    def subject(self) -> str:
        """Equal for any two jobs that would do the same thing."""
        return f"{self.kind}:{self.repository_id or ''}:{self.number or ''}"

    @property
    def id(self) -> str:
        """Of this attempt. An attempt that runs twice therefore has one successor."""
        return f"{self.subject}:{self.token}:{self.failures + self.waits + self.deaths}"

    @property
    def queue(self) -> str:
        return _QUEUES[self.kind]

    @property
    def partition(self) -> str:
        """By installation, so that one with many repositories gets no more turns than another."""
        owner = f"repository:{self.repository_id}"
        if self.installation_id is not None:
            owner = f"installation:{self.installation_id}"
        if self.repository_id is None or self.number is None:
            return owner
        return f"{owner}:{(self.repository_id + self.number) % LANES}"


def repository_of(job_id: str) -> int | None:
    """The repository that a job's id names."""
    part = job_id.split(":")[1]
    return int(part) if part else None
