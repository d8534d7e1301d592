"""Issues, as they come from GitHub, the database or a history file. Times are aware, in UTC."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

MAINTAINER_ASSOCIATIONS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})


@dataclass(frozen=True, slots=True)
class Repository:
    """A repository. Its id survives renames and transfers; its name does not."""

    id: int
    full_name: str
    html_url: str
    private: bool = False
    installation_id: int | None = None


@dataclass(frozen=True, slots=True)
class Author:
    """Who wrote an issue or a comment. The login is empty where that is unknown."""

    login: str = ""
    association: str = "NONE"
    is_bot: bool = False

    @property
    def is_maintainer(self) -> bool:
        """Whether they speak for the project. This is a relationship, and grants no permission."""
        return self.association in MAINTAINER_ASSOCIATIONS


@dataclass(frozen=True, slots=True)
class Comment:
    """A comment on an issue."""

    id: int
    body: str
    author: Author = Author()
    created_at: datetime | None = None
    updated_at: datetime | None = None
    thumbs_up: int = 0
    thumbs_down: int = 0


@dataclass(frozen=True, slots=True)
class Ending:
    """How a closed issue ended."""

    kind: Literal["fixed", "answered", "duplicate", "not_planned", "stale", "closed"]
    pull_request: int | None = None
    commit: str | None = None
    comment_id: int | None = None
    """The comment that answered it."""
    duplicate_of: int | None = None
    release: str | None = None
    """The tag of the first release that held the fix."""
    searched_up_to: str | None = None
    """The newest release when `release` was last looked for in vain."""


@dataclass(frozen=True, slots=True)
class Issue:
    """An issue of one repository."""

    number: int
    title: str
    body: str
    state: Literal["open", "closed"] = "open"
    author: Author = Author()
    labels: tuple[str, ...] = ()
    created_at: datetime | None = None
    updated_at: datetime | None = None
    closed_at: datetime | None = None
    state_reason: str | None = None
    locked: bool = False
    comments: tuple[Comment, ...] = ()
    ending: Ending | None = None
