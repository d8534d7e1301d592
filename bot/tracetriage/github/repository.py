"""The calls on one repository, addressed by id so that a rename changes nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from urllib.parse import quote

from tracetriage.github.errors import Gone, RateLimited, Rejected
from tracetriage.github.files import Files
from tracetriage.github.history import History
from tracetriage.github.payloads import (
    Json,
    author_from,
    comment_from,
    is_pull_request,
    issue_from,
    permission_from,
    repository_from,
)
from tracetriage.github.releases import Releases
from tracetriage.github.session import Session
from tracetriage.github.transport import Request
from tracetriage.model.github import Access, Label, LabelEvent, Permission, RateLimit
from tracetriage.model.issue import Comment, Issue, Repository

RESERVE = 0.3

_ROLES = {permission.name.lower(): permission for permission in Permission}


class RepositoryClient:
    """Comes from `GitHub.on`. Every call can raise a `GitHubError`."""

    def __init__(self, session: Session, repository: Repository) -> None:
        self.repository = repository
        self._session = session
        self._root = f"/repositories/{repository.id}"
        self.files = Files(session, repository)
        self.releases = Releases(session, repository)
        self.history = History(session, repository)

    def details(self) -> Repository:
        """The repository as it is now: it may have been renamed or made private."""
        return repository_from(self._session.get(self._root), self.repository.installation_id)

    def access(self) -> Access:
        reply = self._session.send(Request("GET", self._root))
        flags, scopes = reply.data.get("permissions") or {}, reply.headers.get("x-oauth-scopes")
        return Access(
            is_archived=reply.data["archived"],
            has_issues=reply.data["has_issues"],
            # An App has no role, and is shown every flag as false.
            role=permission_from(flags) or None,
            scopes=None if scopes is None else frozenset(scopes.replace(",", " ").split()),
        )

    def rate_limit(self, resource: str = "core") -> RateLimit | None:
        """The quota as last seen; None before the first call, and where limits are off."""
        return self._session.limits.seen().get(resource)

    def keep_reserve(self, resource: str) -> None:
        """Raise `RateLimited` if work that can wait would eat into what new issues need."""
        quota = self.rate_limit(resource)
        if quota and quota.remaining < quota.limit * RESERVE:
            raise RateLimited(quota.reset)

    def permission(self, login: str) -> Permission:
        try:
            data = self._session.get(f"{self._root}/collaborators/{_part(login)}/permission")
        except Gone:
            return Permission.NONE
        # `permission` folds triage into read, and `role_name` may be a custom role's name.
        return max(
            _ROLES.get(data.get("permission"), Permission.NONE),
            _ROLES.get(data.get("role_name"), Permission.NONE),
            permission_from((data.get("user") or {}).get("permissions")),
        )

    def issue(self, number: int) -> Issue:
        """An issue, without its comments."""
        data = self._session.get(f"{self._root}/issues/{number}")
        if is_pull_request(data):
            raise Gone(f"#{number} is a pull request")
        return issue_from(data)

    def issues_since(self, since: datetime) -> Iterator[tuple[Issue, int]]:
        """Issues changed at or after a time, the latest first, each with its count of comments."""
        changed = self._changed(f"{self._root}/issues", since, state="all")
        return ((issue_from(it), it["comments"]) for it in changed if not is_pull_request(it))

    def comments(self, number: int) -> tuple[Comment, ...]:
        """An issue's comments, oldest first."""
        found = self._session.pages(f"{self._root}/issues/{number}/comments")
        return tuple(map(comment_from, found))

    def comments_since(self, since: datetime) -> Iterator[tuple[int, Comment]]:
        """Comments written or edited at or after a time, each with its issue's number."""
        for data in self._changed(f"{self._root}/issues/comments", since):
            kind, number = data["html_url"].partition("#")[0].split("/")[-2:]
            if kind == "issues":
                yield int(number), comment_from(data)

    def post_comment(self, number: int, body: str) -> Comment:
        """The one write that is not safe to repeat: after `Transient`, look before trying again."""
        path = f"{self._root}/issues/{number}/comments"
        return comment_from(self._session.write("POST", path, {"body": body}))

    def edit_comment(self, comment_id: int, body: str) -> Comment:
        return comment_from(self._session.write("PATCH", self._comment(comment_id), {"body": body}))

    def delete_comment(self, comment_id: int) -> None:
        with suppress(Gone):
            self._session.write("DELETE", self._comment(comment_id))

    def react(self, comment_id: int, content: str) -> None:
        """React with `+1`, `-1`, `confused`, `eyes` or another of GitHub's names."""
        self._session.write("POST", f"{self._comment(comment_id)}/reactions", {"content": content})

    def reactions(self, comment_id: int) -> tuple[tuple[str, str], ...]:
        """Who reacted to a comment, and with what."""
        found = self._session.pages(f"{self._comment(comment_id)}/reactions")
        return tuple((author_from(data["user"]).login, data["content"]) for data in found)

    def labels(self) -> tuple[Label, ...]:
        return tuple(
            Label(data["name"], data["color"], data.get("description") or "")
            for data in self._session.pages(f"{self._root}/labels")
        )

    def create_label(self, label: Label) -> None:
        """Create a label, unless one of that name is there in any case of letters."""
        body = {"name": label.name, "color": label.color, "description": label.description[:100]}
        try:
            self._session.write("POST", f"{self._root}/labels", body)
        except Rejected as error:
            if "already_exists" not in str(error):
                raise

    def add_labels(self, number: int, names: Iterable[str]) -> None:
        """Add to an issue's labels, leaving those that it has."""
        if labels := list(names):
            self._session.write("POST", f"{self._root}/issues/{number}/labels", {"labels": labels})

    def remove_label(self, number: int, name: str) -> None:
        with suppress(Gone):
            self._session.write("DELETE", f"{self._root}/issues/{number}/labels/{_part(name)}")

    def label_events(self, number: int) -> tuple[LabelEvent, ...]:
        """Who added and removed which label, oldest first."""
        return tuple(
            LabelEvent(
                label=data["label"]["name"],
                added=data["event"] == "labeled",
                actor=author_from(data.get("actor")),
                at=datetime.fromisoformat(data["created_at"]),
            )
            for data in self._session.pages(f"{self._root}/issues/{number}/events")
            if data["event"] in ("labeled", "unlabeled") and data.get("label")
        )

    def merge_commit(self, number: int) -> str | None:
        """The commit that a pull request landed as. Some projects close theirs from a commit."""
        commit = None
        with suppress(Gone):
            for data in self._session.pages(f"{self._root}/issues/{number}/events"):
                if data["event"] in ("merged", "closed") and data.get("commit_id"):
                    commit = data["commit_id"]
                elif data["event"] == "reopened":
                    commit = None
        return commit

    def _comment(self, comment_id: int) -> str:
        return f"{self._root}/issues/comments/{comment_id}"

    def _changed(self, path: str, since: datetime, **query: str) -> Iterator[Json]:
        # Latest first: what changes while we read then pushes items onto later pages, where we
        # see them twice. In the other order it would pull them onto pages that we have passed.
        stamp = f"{since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        return self._session.pages(
            path, None, since=stamp, sort="updated", direction="desc", **query
        )


def _part(name: str) -> str:
    return quote(name, safe="")
