"""Issues and comments, and what people do to them. `by` is a login; one ending [bot] is a bot."""

from dataclasses import dataclass

from tests.fake_github import render
from tests.fake_github.accounts import new_id, now
from tests.fake_github.webhooks import action

MAINTAINER = "maya"
_UNCHANGED = object()


@dataclass
class Event:
    """An entry of an issue's timeline. `subject` is a label, a closer or the original issue."""

    kind: str
    actor: str
    subject: object
    at: object
    id: int


class Comment:
    def __init__(self, issue, body, author, at):
        self.github = issue.github
        self.issue = issue
        self.id = new_id()
        self.body = body
        self.author = author
        self.created_at = self.updated_at = at
        self.reactions = []
        """Pairs of a login and a reaction's name."""

    def __repr__(self):
        return f"<Comment by {self.author}: {self.body!r}>"

    @action
    def edit(self, body, by=None):
        changes = {"body": {"from": self.body}}
        self.body = body
        self.updated_at = self.issue.updated_at = now()
        self._emit("edited", by or self.author, changes=changes)

    @action
    def delete(self, by=MAINTAINER):
        self.issue.comments.remove(self)
        del self.issue.repo.comments[self.id]
        self.issue.updated_at = now()
        if by != self.author:
            self.issue.record("comment_deleted", by, self.author)
        self._emit("deleted", by)

    @action
    def react(self, content, by=MAINTAINER):
        """GitHub sends no webhook for a reaction."""
        if (by, content) not in self.reactions:
            self.reactions.append((by, content))

    def _emit(self, what, by, **extra):
        issue, comment = render.issue(self.issue), render.comment(self)
        self.issue.repo.emit("issue_comment", what, by, issue=issue, comment=comment, **extra)


class Issue:
    def __init__(self, repo, title, body, author, at, *, is_pull_request=False):
        self.github = repo.github
        self.repo = repo
        self.id = new_id()
        self.number = repo.next_number()
        self.title = title
        self.body = body
        self.author = author
        self.is_pull_request = is_pull_request
        self.created_at = self.updated_at = at
        self.state = "open"
        self.state_reason = self.closed_at = None
        self.locked = False
        self.labels = []
        self.comments = []
        self.events = []
        self.duplicate_of = None
        self.linked_pull_requests = []
        self.merge_commit = None

    def __repr__(self):
        return f"<Issue {self.repo.full_name}#{self.number} {self.labels} {self.comments}>"

    @property
    def bot_comments(self):
        """The comments written through the API."""
        return [comment for comment in self.comments if comment.id in self.github.written_by_api]

    @action
    def comment(self, body, by=MAINTAINER, at=None):
        comment = Comment(self, body, by, at or now())
        self.comments.append(comment)
        self.repo.comments[comment.id] = comment
        self.updated_at = comment.created_at
        comment._emit("created", by)
        return comment

    @action
    def edit(self, body=_UNCHANGED, title=_UNCHANGED, by=None):
        changes = {}
        for name, value in (("body", body), ("title", title)):
            if value is not _UNCHANGED:
                changes[name] = {"from": getattr(self, name) or ""}
                setattr(self, name, value)
        self.updated_at = now()
        self.emit("edited", by or self.author, changes=changes)

    @action
    def close(self, by=MAINTAINER, reason="completed", fixed_by=None, duplicate_of=None, at=None):
        """`fixed_by` comes from the repository's `merge_pull_request` or `commit`."""
        self.state = "closed"
        self.state_reason = "duplicate" if duplicate_of else reason
        self.duplicate_of = duplicate_of
        if duplicate_of:
            self.record("marked_as_duplicate", by, duplicate_of, at)
        self.closed_at = self.record("closed", by, fixed_by, at)
        self.emit("closed", by)

    @action
    def reopen(self, by=MAINTAINER):
        self.state, self.state_reason = "open", "reopened"
        self.closed_at = self.duplicate_of = None
        self.record("reopened", by)
        self.emit("reopened", by)

    @action
    def add_label(self, name, by=MAINTAINER, at=None):
        label = self.repo.find_label(name) or self.repo.add_label(name)
        if label.name not in self.labels:
            self.labels.append(label.name)
            self.record("labeled", by, label, at)
            self.emit("labeled", by, label=render.label(self.repo, label))

    @action
    def remove_label(self, name, by=MAINTAINER):
        label = self.repo.find_label(name)
        self.labels.remove(label.name)
        self.record("unlabeled", by, label)
        self.emit("unlabeled", by, label=render.label(self.repo, label))

    @action
    def lock(self, by=MAINTAINER):
        self.locked = True
        self.updated_at = now()
        self.emit("locked", by)

    @action
    def delete(self, by=MAINTAINER):
        self._leave(None)
        self.emit("deleted", by)

    @action
    def transfer(self, repo, by=MAINTAINER):
        """Returns the issue in its new repository, where it has a new number and id."""
        moved = Issue(repo, self.title, self.body, self.author, self.created_at)
        moved.updated_at = now()
        repo.issues[moved.number] = moved
        self._leave(moved)
        for old in self.comments:
            moved.comments.append(new := Comment(moved, old.body, old.author, old.created_at))
            repo.comments[new.id] = new
            if old.id in self.github.written_by_api:
                self.github.written_by_api.add(new.id)
        new = {"new_issue": render.issue(moved), "new_repository": render.repository(repo)}
        self.emit("transferred", by, changes=new)
        old = {"old_issue": render.issue(self), "old_repository": render.repository(self.repo)}
        moved.emit("opened", by, changes=old)
        return moved

    def emit(self, what, by, **extra):
        if not self.is_pull_request:
            self.repo.emit("issues", what, by, issue=render.issue(self), **extra)

    def record(self, kind, by, subject=None, at=None):
        self.updated_at = at or now()
        self.events.append(Event(kind, by, subject, self.updated_at, new_id()))
        return self.updated_at

    def _leave(self, destination):
        del self.repo.issues[self.number]
        self.repo.departed[self.number] = destination
        for comment in self.comments:
            del self.repo.comments[comment.id]
