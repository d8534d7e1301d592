"""REST and webhook JSON as model values. People's text is redacted here, as it comes in.

JSON of the wrong shape raises `InputError`, naming the field.
"""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

import msgspec

from tracetriage.errors import InputError
from tracetriage.model.github import Installation, Permission
from tracetriage.model.issue import Author, Comment, Issue, Repository
from tracetriage.redact import redact

Json = dict[str, Any]

_Id = Annotated[int, msgspec.Meta(ge=1, le=2**63 - 1)]
_Number = Annotated[int, msgspec.Meta(ge=1, le=2**31 - 1)]
_Time = Annotated[datetime, msgspec.Meta(tz=True)]

_PERMISSION_FLAGS = {
    "admin": Permission.ADMIN,
    "maintain": Permission.MAINTAIN,
    "push": Permission.WRITE,
    "triage": Permission.TRIAGE,
    "pull": Permission.READ,
}


class _User(msgspec.Struct):
    login: str = ""
    type: str = "User"


class _Label(msgspec.Struct):
    name: str


class _Reactions(msgspec.Struct, rename={"up": "+1", "down": "-1"}):
    up: int = 0
    down: int = 0


class _Post(msgspec.Struct, kw_only=True):
    body: str | None = None
    user: _User | None = None
    author_association: str = "NONE"
    created_at: _Time | None = None
    updated_at: _Time | None = None


class _Comment(_Post):
    id: _Id
    reactions: _Reactions = msgspec.field(default_factory=_Reactions)


class _Issue(_Post):
    number: _Number
    title: str
    state: Literal["open", "closed"] = "open"
    state_reason: str | None = None
    labels: tuple[_Label | str | None, ...] = ()
    closed_at: _Time | None = None
    locked: bool = False


class _Repository(msgspec.Struct):
    id: _Id
    full_name: str
    html_url: str | None = None
    private: bool = False


class _Account(msgspec.Struct):
    # An enterprise has a slug where a user or an organisation has a login.
    login: str = ""
    slug: str = ""


class _Installation(msgspec.Struct):
    id: _Id
    account: _Account | None = None
    # Some webhooks give seconds since 1970.
    created_at: _Time | Annotated[int, msgspec.Meta(ge=0, le=2**33)] | None = None
    suspended_at: str | None = None
    permissions: dict[str, str] = {}
    events: tuple[str, ...] = ()


def is_pull_request(issue: Json) -> bool:
    """GitHub lists pull requests among issues, and sends `issue_comment` for both."""
    return issue.get("pull_request") is not None


def author_from(user: Json | None, association: str = "NONE") -> Author:
    return _author(_read(user or {}, _User), association)


def issue_from(data: Json) -> Issue:
    """An issue, without its comments or its ending."""
    issue = _read(data, _Issue)
    return Issue(
        number=issue.number,
        title=_clean(issue.title),
        body=_clean(issue.body),
        state=issue.state,
        author=_author(issue.user, issue.author_association),
        labels=tuple(each if isinstance(each, str) else each.name for each in issue.labels if each),
        created_at=_utc(issue.created_at),
        updated_at=_utc(issue.updated_at),
        closed_at=_utc(issue.closed_at),
        state_reason=issue.state_reason,
        locked=issue.locked,
    )


def comment_from(data: Json) -> Comment:
    comment = _read(data, _Comment)
    return Comment(
        id=comment.id,
        body=_clean(comment.body),
        author=_author(comment.user, comment.author_association),
        created_at=_utc(comment.created_at),
        updated_at=_utc(comment.updated_at),
        thumbs_up=comment.reactions.up,
        thumbs_down=comment.reactions.down,
    )


def repository_from(
    data: Json, installation_id: int | None = None, web_url: str | None = None
) -> Repository:
    """A repository. Installation events leave out its address, which `web_url` then supplies."""
    repository = _read(data, _Repository)
    return Repository(
        id=repository.id,
        full_name=repository.full_name,
        html_url=repository.html_url or f"{web_url or 'https://github.com'}/{repository.full_name}",
        private=repository.private,
        installation_id=installation_id,
    )


def installation_from(data: Json) -> Installation:
    installation = _read(data, _Installation)
    account = installation.account or _Account()
    created = installation.created_at
    return Installation(
        id=installation.id,
        account=account.login or account.slug,
        created_at=datetime.fromtimestamp(created, UTC) if isinstance(created, int) else created,
        suspended=installation.suspended_at is not None,
        permissions=installation.permissions,
        events=installation.events,
    )


def permission_from(flags: Json | None) -> Permission:
    """The highest permission in a `permissions` object."""
    granted = (level for flag, level in _PERMISSION_FLAGS.items() if (flags or {}).get(flag))
    return max(granted, default=Permission.NONE)


def _read[T](data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"Malformed {shape.__name__[1:].lower()}: {error}") from error


def _author(user: _User | None, association: str) -> Author:
    return Author(user.login, association, user.type == "Bot") if user else Author()


def _utc(time: datetime | None) -> datetime | None:
    return time and time.astimezone(UTC)


def _clean(text: str | None) -> str:
    # JSON can carry NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 does.
    return redact((text or "").replace("\0", "").encode(errors="replace").decode())
