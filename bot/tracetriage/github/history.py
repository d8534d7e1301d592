"""Past issues through GraphQL, each with its last comments and how it ended."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tracetriage.github import queries
from tracetriage.github.errors import Gone, Rejected, Transient
from tracetriage.github.payloads import Json, author_from, comment_from, issue_from
from tracetriage.github.session import Session
from tracetriage.model.issue import Issue, Repository
from tracetriage.similar.endings import ending_of

PAGE_SIZE = 50
# GitHub gives a query ten seconds, which a page of very long threads can exceed.
_SMALL_PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Page:
    """Some issues, newest first. `cursor` leads to older ones, and is None on the last page."""

    issues: tuple[Issue, ...]
    cursor: str | None
    total: int


@dataclass(frozen=True, slots=True)
class Numbers:
    """A page of issues, by their numbers alone."""

    numbers: tuple[int, ...]
    cursor: str | None
    total: int


class History:
    """Reads one repository's issues."""

    def __init__(self, session: Session, repository: Repository) -> None:
        self._session = session
        self._id = repository.id
        self._full_name = repository.full_name
        self._schema_is_old = False

    def page(self, cursor: str | None = None) -> Page:
        try:
            found = self._query(queries.PAGE, size=PAGE_SIZE, after=cursor)["issues"]
        except Transient:
            found = self._query(queries.PAGE, size=_SMALL_PAGE_SIZE, after=cursor)["issues"]
        return Page(tuple(map(self._issue, _nodes(found))), _next(found), found["totalCount"])

    def numbers(self, cursor: str | None = None) -> Numbers | None:
        """None while the repository's issues are switched off, which hides them all."""
        repository = self._query((queries.NUMBERS,), after=cursor)
        found = repository["issues"]
        page = Numbers(tuple(n["number"] for n in _nodes(found)), _next(found), found["totalCount"])
        return page if repository["hasIssuesEnabled"] else None

    def issue(self, number: int) -> Issue:
        node = self._query(queries.ONE, number=number)["issue"]
        if node is None:
            raise Gone(f"#{number} is not an issue of {self._full_name}")
        return self._issue(node)

    def deleted_authors(self, number: int) -> set[str]:
        """Whose comments on an issue were deleted by someone else."""
        node = self._query((queries.DELETED_COMMENTS,), number=number)["issue"]
        events = _nodes(node and node["timelineItems"])
        return {author_from(_user(event["deletedCommentAuthor"])).login for event in events}

    def _query(self, twins: tuple[str, ...], **variables: object) -> Json:
        with suppress(Gone):
            found = self._by_name(twins, variables)
            if found["databaseId"] == self._id:
                return found
        # GraphQL goes by name, and after a rename another repository can take the old one.
        self._full_name = self._session.get(f"/repositories/{self._id}")["full_name"]
        return self._by_name(twins, variables)

    def _by_name(self, twins: tuple[str, ...], variables: Json) -> Json:
        owner, name = self._full_name.split("/")
        variables = {"owner": owner, "name": name, **variables}
        try:
            data = self._session.graphql(twins[-1 if self._schema_is_old else 0], variables)
        except Rejected:
            data = self._session.graphql(twins[-1], variables)
            self._schema_is_old = True
        repository: Json = data["repository"]
        return repository

    def _issue(self, node: Json) -> Issue:
        issue = issue_from(
            _as_rest(node)
            | {
                "number": node["number"],
                "title": node["title"],
                "state": node["state"].lower(),
                "state_reason": node["stateReason"] and node["stateReason"].lower(),
                "labels": _nodes(node["labels"]),
                "closed_at": node["closedAt"],
                "locked": node["locked"],
            }
        )
        comments = (
            _as_rest(each)
            | {
                "id": int(each["fullDatabaseId"]),
                "reactions": {"+1": each["reactions"]["totalCount"]},
            }
            for each in _nodes(node["comments"])
        )
        issue = replace(issue, comments=tuple(map(comment_from, comments)))
        if issue.state == "open":
            return issue
        fix = self._fix(node)
        commit = (fix.get("mergeCommit") or fix).get("oid")
        return replace(
            issue, ending=ending_of(issue, fix.get("number"), commit, self._original(node))
        )

    def _fix(self, node: Json) -> Json:
        """The merged pull request or the commit that closed an issue; empty if there is none."""
        closings = [e for e in _nodes(node["timelineItems"]) if e["__typename"] == "ClosedEvent"]
        closer: Json = closings[-1]["closer"] or {} if closings else {}
        if closer:
            landed = closer.get("mergedAt") or closer.get("oid")
            return closer if landed and self._is_ours(closer) else {}
        # Closed by a person. A linked pull request counts unless it failed to fix the issue before.
        if node["stateReason"] != "COMPLETED" or len(closings) > 1:
            return {}
        linked = [
            pull
            for pull in _nodes(node.get("closedByPullRequestsReferences"))
            if self._is_ours(pull) and pull["mergedAt"] and pull["mergedAt"] <= node["closedAt"]
        ]
        return max(linked, key=lambda pull: pull["mergedAt"], default={})

    def _original(self, node: Json) -> int | None:
        """The issue that this one was marked as a duplicate of."""
        marked = None
        for event in _nodes(node["timelineItems"]):
            if event["__typename"] == "UnmarkedAsDuplicateEvent":
                marked = None
            # The event is in the timelines of both issues.
            elif (event.get("duplicate") or {}).get("number") == node["number"]:
                marked = event["canonical"]
        original = node.get("duplicateOf") or marked
        return original["number"] if original and self._is_ours(original) else None

    def _is_ours(self, node: Json) -> bool:
        return bool(node.get("repository") == {"databaseId": self._id})


def _nodes(connection: Json | None) -> list[Json]:
    """A connection's nodes. Those that we may not see are null."""
    return [node for node in (connection or {}).get("nodes") or () if node]


def _next(connection: Json) -> str | None:
    return connection["pageInfo"]["endCursor"] if connection["pageInfo"]["hasNextPage"] else None


def _user(actor: Json | None) -> Json | None:
    if actor is None:
        return None
    # GraphQL leaves the suffix off a bot's login.
    suffix = "[bot]" if actor["__typename"] == "Bot" else ""
    return {"login": actor["login"].removesuffix("[bot]") + suffix, "type": actor["__typename"]}


def _as_rest(post: Json) -> Json:
    return {
        "body": post["body"],
        "user": _user(post["author"]),
        "author_association": post["authorAssociation"],
        "created_at": post["createdAt"],
        "updated_at": post["updatedAt"],
    }
