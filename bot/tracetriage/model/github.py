"""How we reach GitHub, and what it tells us besides issues. Times are aware, in UTC."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from typing import Literal
from urllib.parse import urlsplit

from tracetriage.model.issue import Author

REQUIRED_PERMISSIONS = {"issues": "write", "metadata": "read", "contents": "read"}
REQUIRED_EVENTS = ("issues", "issue_comment")


@dataclass(frozen=True, slots=True)
class Credentials:
    """Which GitHub to talk to, and as whom. An App's keys win over a token."""

    api_url: str = "https://api.github.com"
    token: str | None = field(default=None, repr=False)
    app_id: str | None = None
    private_key: str | None = field(default=None, repr=False)
    client_id: str | None = None
    client_secret: str | None = field(default=None, repr=False)
    writes_per_minute: float | None = None
    """None is 60 on GitHub's cloud and no limit on Enterprise Server, whose limits start off."""

    @property
    def is_app(self) -> bool:
        return bool(self.app_id and self.private_key)

    @property
    def is_cloud(self) -> bool:
        host = urlsplit(self.api_url).hostname or ""
        return host == "api.github.com" or host.endswith(".ghe.com")

    @property
    def web_url(self) -> str:
        """Where people sign in and read issues."""
        url = self.api_url.rstrip("/")
        return url.replace("://api.", "://", 1) if self.is_cloud else url.removesuffix("/api/v3")


class Permission(IntEnum):
    """What someone may do in a repository. Each includes those before it."""

    NONE = 0
    READ = 1
    TRIAGE = 2
    WRITE = 3
    MAINTAIN = 4
    ADMIN = 5


@dataclass(frozen=True, slots=True)
class Access:
    """What GitHub shows of our standing in a repository, short of trying to write."""

    is_archived: bool
    has_issues: bool
    role: Permission | None
    """Of the person whose token it is."""
    scopes: frozenset[str] | None
    """Of a classic token. Other kinds do not show theirs."""


@dataclass(frozen=True, slots=True)
class Identity:
    """The account that our comments appear under."""

    login: str
    kind: Literal["app", "actions", "user"]


@dataclass(frozen=True, slots=True)
class Label:
    """A repository's label. The colour is six hex digits."""

    name: str
    color: str = "ededed"
    description: str = ""


@dataclass(frozen=True, slots=True)
class LabelEvent:
    """Someone put a label on an issue, or took it off."""

    label: str
    added: bool
    actor: Author
    at: datetime


@dataclass(frozen=True, slots=True)
class App:
    """A GitHub App, and what it asks of those who install it."""

    id: int
    slug: str
    owner: str
    html_url: str
    permissions: Mapping[str, str]
    events: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NewApp:
    """An App just made from a manifest. GitHub shows these secrets only once."""

    id: int
    slug: str
    owner: str
    html_url: str
    private_key: str = field(repr=False)
    client_id: str
    client_secret: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class Installation:
    """The App on one account, and what that account has granted it."""

    id: int
    account: str
    created_at: datetime | None
    suspended: bool
    permissions: Mapping[str, str]
    events: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RateLimit:
    """An hourly quota: `core` for REST, `graphql` for GraphQL."""

    resource: str
    limit: int
    remaining: int
    reset: datetime


@dataclass(frozen=True, slots=True)
class Release:
    """A published release that is not a pre-release."""

    tag: str
    published_at: datetime
