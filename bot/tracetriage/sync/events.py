"""Brings the store up to date with one webhook, and says what work follows from it.

Events come late, twice and out of order, so each is safe to apply at any time.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

import msgspec
from sqlalchemy import Connection

from tracetriage.errors import InputError
from tracetriage.github import payloads
from tracetriage.model.issue import Issue, Repository
from tracetriage.store import decisions, installations, issues, repositories
from tracetriage.store.threads import Place

# How long before the first event that we heard another may have been sent, and overtaken.
_OVERTAKEN = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Task:
    """Work that an event calls for. A `backfill` is of a whole repository."""

    kind: Literal["triage", "ending", "backfill"]
    repository: Repository
    number: int | None = None


class _Late(Exception):
    """The event was sent before its repository's data was deleted, and must not bring any back."""


class _Label(msgspec.Struct):
    name: str


class _Account(msgspec.Struct):
    login: str = ""


class Event(msgspec.Struct):
    """The parts of a payload that any of our events has."""

    action: Annotated[str, msgspec.Meta(max_length=100)]
    sender: payloads.Json | None = None
    installation: payloads.Json | None = None
    repository: payloads.Json | None = None
    issue: payloads.Json | None = None
    comment: payloads.Json | None = None
    label: _Label | None = None
    changes: dict[str, Any] | None = None
    account: _Account | None = None
    repositories: list[payloads.Json] | None = None
    repositories_added: list[payloads.Json] = []
    repositories_removed: list[payloads.Json] = []


def is_used(name: str) -> bool:
    """Whether events of this name can change anything."""
    return name in _HANDLERS


def apply(
    connection: Connection,
    name: str,
    payload: object,
    *,
    accounts: frozenset[str] | None = None,
    web_url: str | None = None,
) -> list[Task]:
    """Store what the event says. Installations by accounts other than `accounts` are ignored.

    Raises `InputError` for a payload of the wrong shape, and the caller then rolls back.
    """
    if not is_used(name):
        return []
    try:
        event = msgspec.convert(payload, Event)
    except msgspec.ValidationError as error:
        raise InputError(f"Malformed {name} event: {error}") from error
    if not _is_served(connection, event, accounts):
        return []
    try:
        return _HANDLERS[name](connection, event, web_url)
    except _Late:
        return []


def _is_served(connection: Connection, event: Event, accounts: frozenset[str] | None) -> bool:
    if event.installation is None:
        return True
    installation = payloads.installation_from(event.installation)
    owner = payloads.repository_from(event.repository).full_name if event.repository else ""
    account = installation.account or owner.partition("/")[0]
    return installations.is_served(connection, installation.id, account, accounts)


def _issue_event(connection: Connection, event: Event, web_url: str | None) -> list[Task]:
    if payloads.is_pull_request(_part(event, "issue")):
        return []
    issue = payloads.issue_from(_part(event, "issue"))
    repository, tasks = _hear_of(connection, event, issue, web_url)
    if event.action in ("deleted", "transferred"):
        issues.delete_issue(connection, repository.id, issue.number)
        return tasks
    issues.save_issue(connection, repository.id, issue)
    sender = payloads.author_from(event.sender)
    if event.action == "labeled" and sender.is_bot:
        return tasks
    if event.action == "unlabeled" and event.label:
        place = Place(repository.id, issue.number)
        decisions.label_removed(connection, place, event.label.name, sender)
    return [*tasks, *_follow(repository, issue, ended=event.action == "closed")]


def _comment_event(connection: Connection, event: Event, web_url: str | None) -> list[Task]:
    if payloads.is_pull_request(_part(event, "issue")):
        return []
    issue = payloads.issue_from(_part(event, "issue"))
    comment = payloads.comment_from(_part(event, "comment"))
    sender = payloads.author_from(event.sender)
    repository, tasks = _hear_of(connection, event, issue, web_url)
    if event.action == "deleted":
        issues.save_issue(connection, repository.id, issue)
        issues.delete_comment(connection, repository.id, issue.number, comment.id)
        place = Place(repository.id, issue.number)
        decisions.comment_deleted(connection, place, comment.id, sender)
    else:
        issues.save_issue(connection, repository.id, replace(issue, comments=(comment,)))
        if sender.is_bot:
            return tasks
    # "Duplicate of #1" is often written just after the close.
    return [*tasks, *_follow(repository, issue, ended=issue.state == "closed")]


def _follow(repository: Repository, issue: Issue, *, ended: bool) -> list[Task]:
    triage = Task("triage", repository, issue.number)
    return [triage, replace(triage, kind="ending")] if ended else [triage]


def _hear_of(
    connection: Connection, event: Event, issue: Issue, web_url: str | None
) -> tuple[Repository, list[Task]]:
    """Store the repository of an issue's event, and work out since when we were listening."""
    repository = _repository(event, _part(event, "repository"), web_url)
    is_new_issue = event.action == "opened" and "old_issue" not in (event.changes or {})
    opened_at = issue.created_at if is_new_issue else None
    row = repositories.repository_row(connection, repository.id)
    if row is None and repositories.has_left(connection, repository):
        raise _Late
    if row is None or row.offline:
        since = opened_at or _just_after(issue, event)
        repositories.save_repository(connection, repository, installed_at=since)
        return repository, [Task("backfill", repository)]
    # A late event must not make public what was made private since.
    repository = replace(
        repository,
        private=repository.private or row.private,
        installation_id=repository.installation_id or row.installation_id,
    )
    if repository != repositories.repository_of(row):
        repositories.save_repository(connection, repository)
    if opened_at and row.installed_at - _OVERTAKEN <= opened_at < row.installed_at:
        repositories.update_repository(connection, repository.id, installed_at=opened_at)
    return repository, []


def _just_after(issue: Issue, event: Event) -> datetime | None:
    """The event's time by GitHub's clock, where the payload shows it."""
    if issue.updated_at and event.action in ("closed", "created", "edited", "reopened"):
        return issue.updated_at + timedelta(seconds=1)
    return None


def _installation_event(connection: Connection, event: Event, web_url: str | None) -> list[Task]:
    installation = payloads.installation_from(_part(event, "installation"))
    if event.action == "deleted":
        installations.remove_installation(connection, installation.id)
        return []
    suspended = {"suspend": True, "unsuspend": False}.get(event.action, installation.suspended)
    installations.save_installation(connection, replace(installation, suspended=suspended))
    for data in event.repositories_removed:
        repositories.leave_repository(connection, _repository(event, data, web_url))
    created = event.action == "created"
    added = (event.repositories or []) if created else event.repositories_added
    since = installation.created_at if created else None
    tasks = []
    for repository in (_repository(event, data, web_url) for data in added):
        if repositories.save_repository(connection, repository, installed_at=since):
            tasks.append(Task("backfill", repository))
        repositories.update_repository(connection, repository.id, missing_since=None)
    return tasks


def _repository_event(connection: Connection, event: Event, web_url: str | None) -> list[Task]:
    repository = _repository(event, _part(event, "repository"), web_url)
    stored = repositories.load_repository(connection, repository.id)
    if stored is None:
        return []
    if event.action == "deleted":
        repositories.leave_repository(connection, repository)
        return []
    private = repository.private or (stored.private and event.action != "publicized")
    repositories.save_repository(connection, replace(repository, private=private))
    if event.action in ("archived", "unarchived"):
        archived = event.action == "archived"
        repositories.update_repository(connection, repository.id, archived=archived)
    return []


def _account_event(connection: Connection, event: Event, web_url: str | None) -> list[Task]:
    installation = payloads.installation_from(_part(event, "installation"))
    if event.account and event.account.login:
        installations.rename_account(connection, installation.id, event.account.login)
    return []


def _repository(event: Event, data: payloads.Json, web_url: str | None) -> Repository:
    installation = payloads.installation_from(event.installation) if event.installation else None
    return payloads.repository_from(data, installation.id if installation else None, web_url)


def _part(event: Event, name: str) -> payloads.Json:
    part: payloads.Json | None = getattr(event, name)
    if part is None:
        raise InputError(f"Malformed event: it has no `{name}`")
    return part


_HANDLERS = {
    "issues": _issue_event,
    "issue_comment": _comment_event,
    "installation": _installation_event,
    "installation_repositories": _installation_event,
    "installation_target": _account_event,
    "repository": _repository_event,
}
