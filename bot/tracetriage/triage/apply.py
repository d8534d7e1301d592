"""Carry out actions. Each is logged before it is sent, and the record follows what succeeded."""

import logging
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import Engine

from tracetriage.github.errors import Gone, Rejected
from tracetriage.github.repository import RepositoryClient
from tracetriage.model.actions import (
    Action,
    AddLabels,
    EditComment,
    PostComment,
    React,
    RemoveLabel,
    Reply,
)
from tracetriage.model.github import Label
from tracetriage.model.issue import Comment, Issue
from tracetriage.model.thread import Record
from tracetriage.redact import redact
from tracetriage.reply.labels import appearance
from tracetriage.reply.marker import digest
from tracetriage.settings import Settings
from tracetriage.store.columns import now
from tracetriage.store.issues import save_comments
from tracetriage.store.repositories import repository_row, update_repository
from tracetriage.store.threads import (
    Entry,
    Place,
    Status,
    action_log,
    log_action,
    mark_answered,
    save_record,
)

_KINDS = {
    PostComment: "comment",
    EditComment: "edit",
    AddLabels: "label",
    RemoveLabel: "unlabel",
    Reply: "reply",
    React: "reaction",
}

logger = logging.getLogger(__name__)


class Writer:
    """Writes to one issue. In a dry run it only logs."""

    def __init__(
        self,
        engine: Engine,
        client: RepositoryClient,
        place: Place,
        settings: Settings,
        record: Record,
        cause: str | None,
    ) -> None:
        self._engine, self._client, self._place = engine, client, place
        self._settings, self._cause = settings, cause
        self.record = record
        self.applied: list[Action] = []

    def apply(self, action: Action) -> None:
        """Raises `GitHubError` where another try could succeed, or the issue is out of reach."""
        if self._settings.mode == "dry-run":
            self._log(self._key(action), action, "dry-run")
            self.applied.append(action)
            return
        if isinstance(action, AddLabels):
            action = AddLabels(self._existing(action.names))
            if not action.names:
                return
            adding = dict.fromkeys((*self.record.adding, *action.names))
            self.record = replace(self.record, adding=tuple(adding))
        key = self._key(action)
        self._log(key, action, "pending")
        try:
            comment = self._send(action)
        except (Rejected, Gone) as error:
            self._log(key, action, "failed", error=str(error))
            if isinstance(error, Gone) and not isinstance(action, EditComment | React):
                raise
            logger.warning("GitHub refused a %s: %s", _KINDS[type(action)], error)
            return
        self._log(key, action, "done", comment)
        self.applied.append(action)

    def settle(self, log: list[Entry], issue: Issue) -> None:
        """Close the lines whose answer was lost and that needed no second try, by what is there."""
        pending = {e.key for e in log if e.status == "pending" and e.kind != "command"}
        if not pending:
            return
        bodies = [comment.body.split() for comment in issue.comments]
        with self._engine.begin() as connection:
            for entry in action_log(connection, self._place):
                if entry.key in pending and entry.status == "pending":
                    body, names = entry.detail.get("body"), entry.detail.get("names", ())
                    is_there = bool(body and redact(body).split() in bodies)
                    if names and set(names) <= set(issue.labels):
                        is_there, self.record = True, _with_labels(self.record, names)
                    status: Status = "done" if is_there else "failed"
                    log_action(connection, self._place, entry.key, entry.kind, status)
            save_record(connection, self._place, self.record)

    def _send(self, action: Action) -> Comment | None:
        number, record = self._place.number, self.record
        match action:
            case PostComment(body):
                comment = self._client.post_comment(number, body)
                self.record = replace(record, comment_id=comment.id)
                return comment
            case EditComment(comment_id, body):
                return self._client.edit_comment(comment_id, body)
            case Reply(body):
                return self._client.post_comment(number, body)
            case React(comment_id, content):
                self._client.react(comment_id, content)
            case AddLabels(names):
                self._client.add_labels(number, names)
                self.record = _with_labels(record, names)
            case RemoveLabel(name):
                self._client.remove_label(number, name)
                self.record = replace(
                    record,
                    labels=tuple(each for each in record.labels if each != name),
                    adding=tuple(each for each in record.adding if each != name),
                )
        return None

    def _key(self, action: Action) -> str:
        """A retry takes up its pending line. The same write made again later gets a new one."""
        stem = f"{_KINDS[type(action)]}:{digest(action)}"
        with self._engine.connect() as connection:
            log = action_log(connection, self._place)
        return f"{stem}:{sum(e.key.startswith(stem) and e.status == 'done' for e in log)}"

    def _log(
        self, key: str, action: Action, status: Status, comment: Comment | None = None, **more: str
    ) -> None:
        columns: dict[str, Any] = {}
        if status != "failed" and isinstance(action, PostComment | EditComment | AddLabels):
            columns["signature"] = self._cause
        with self._engine.begin() as connection:
            kind = _KINDS[type(action)]
            log_action(connection, self._place, key, kind, status, **asdict(action), **more)
            save_record(connection, self._place, self.record, **columns)
            if comment:
                save_comments(connection, self._place.repository_id, self._place.number, [comment])
            if comment and isinstance(action, PostComment):
                mark_answered(connection, self._place, comment.created_at or now())

    def _existing(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Those of the labels that the repository has, once we have created any that we may."""
        repository_id, may_create = self._place.repository_id, self._settings.create_labels
        with self._engine.connect() as connection:
            row = repository_row(connection, repository_id)
        stored: list[str] = row.known_labels if row else []
        known = {name.lower(): name for name in stored}
        # GitHub creates a missing label as it adds it, so where we must not, we look every time.
        if not may_create or any(name.lower() not in known for name in names):
            known = {label.name.lower(): label.name for label in self._client.labels()}
            for name in names:
                if may_create and name.lower() not in known and self._create(name):
                    known[name.lower()] = name
            if list(known.values()) != stored:
                with self._engine.begin() as connection:
                    update_repository(connection, repository_id, known_labels=list(known.values()))
        return tuple(known[name.lower()] for name in names if name.lower() in known)

    def _create(self, name: str) -> bool:
        try:
            self._client.create_label(Label(name, *appearance(name, self._settings)))
        except Rejected as error:
            logger.warning("GitHub refused to create the label %r: %s", name, error)
            return False
        return True


def _with_labels(record: Record, names: tuple[str, ...]) -> Record:
    labels = tuple(dict.fromkeys((*record.labels, *names)))
    return replace(record, labels=labels, adding=tuple(n for n in record.adding if n not in names))
