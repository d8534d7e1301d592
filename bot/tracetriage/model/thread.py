"""An issue's thread as the bot sees it: what is there, what it did, and what people decided."""

from dataclasses import dataclass
from typing import Literal

from tracetriage.model.issue import Comment, Issue, Repository


@dataclass(frozen=True, slots=True)
class Seen:
    """Digests of a report at the time that we acted on it."""

    report: str
    failure: str
    cause: str | None = None
    """The signature that we gave, or `possible-bug`."""

    def differs_from(self, earlier: Seen | None) -> bool:
        """Whether the reporter changed the failure. An upgrade alone changes only one digest."""
        return earlier is None or (
            self.report != earlier.report and self.failure != earlier.failure
        )


@dataclass(frozen=True, slots=True)
class Record:
    """What we remember of one issue."""

    seen: Seen | None = None
    """Set once everything that was planned for that report is done."""
    comment_id: int | None = None
    """Kept after the comment is deleted, which is how we know not to post it again."""
    labels: tuple[str, ...] = ()
    """Those that we added and have not taken back."""
    adding: tuple[str, ...] = ()
    """Those that we were about to add. A crash or a timeout leaves open whether we did."""
    was_lost: bool = False
    """Whether our labels showed that we were here before this record began."""
    files_read: int = 0
    """How many attachments we have read, counting those that were edited out since."""
    ruled_at: str = ""
    """The time of the last ruling that has reached GitHub."""


@dataclass(frozen=True, slots=True)
class Rulings:
    """What maintainers decided about one issue."""

    muted: bool = False
    wrong: frozenset[str] = frozenset()
    """Withdrawn signatures, `possible-bug`, and `links`."""
    signature: str | None = None
    """The right one, chosen in the dashboard."""
    cause_label: str | None = None
    removed_labels: frozenset[str] = frozenset()
    """In lower case."""
    ruled_at: str = ""


@dataclass(frozen=True, slots=True)
class Thread:
    """Everything but the analysis and the settings that decides what to do."""

    repository: Repository
    issue: Issue
    comment: Comment | None = None
    """Ours: it has both our marker and our author."""
    record: Record = Record()
    rulings: Rulings = Rulings()
    is_new: bool = True
    """Opened lately, since the installation, and with no sign that we were here before."""
    is_stale: bool = False
    """Whether its last change was days ago, as after a long outage."""
    is_flood: bool = False
    """Whether its author has had their share of our attention for the hour."""
    asked_by: Literal["reporter", "maintainer"] | None = None
    """Who is waiting for an answer to `/triage`."""
    was_taught: bool = False
    """Whether a command has just changed what we know about this failure."""
    source_url: str | None = None
    unread: tuple[tuple[str, str], ...] = ()
