"""A past issue that resembles a new one."""

from dataclasses import dataclass
from typing import Literal

from tracetriage.model.issue import Ending, Repository

State = Literal["open", "closed", "unknown"]
"""`unknown` where a history has no dates to say what was true when the new issue was opened."""
Reason = Literal["same_error_same_function", "same_error", "same_stack", "similar_text", "tracked"]


@dataclass(frozen=True, slots=True)
class Link:
    """A ranked candidate, and whether the comment may show it."""

    repository: Repository
    number: int
    title: str
    state: State
    score: float
    """From 0 to 1, and means the same whatever the size of the repository."""
    shown: bool
    reason: Reason
    """Why it matches. `tracked` is a maintainer's word that this failure belongs to that issue."""
    ending: Ending | None = None
    """None while it is open, and where its ending is unknown."""
