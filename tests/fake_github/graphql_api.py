"""GraphQL: real queries, executed against `schema.graphql`."""

import re
from bisect import bisect_left
from datetime import datetime
from functools import cache
from operator import attrgetter
from pathlib import Path

from graphql import GraphQLError, build_schema, execute_sync, parse, validate

from tests.fake_github import render
from tests.fake_github.routing import Reply, can_read, error, route

SCHEMA = Path(__file__).with_name("schema.graphql").read_text()

_RECENT = r"(?m)^  (?:duplicateOf|closedByPullRequestsReferences)\b.*|\(enableDuplicate.*?\)"
_EVENTS = {
    "closed": "ClosedEvent",
    "comment_deleted": "CommentDeletedEvent",
    "reopened": "ReopenedEvent",
    "marked_as_duplicate": "MarkedAsDuplicateEvent",
}


@cache
def _schema(old):
    return build_schema(re.sub(_RECENT, "", SCHEMA) if old else SCHEMA)


@cache
def _checked(query, old):
    document = parse(query)
    return document, validate(_schema(old), document)


@route("POST", "/graphql")
def answer(request):
    if request.caller.kind in ("anonymous", "app"):
        raise error(401, "Requires authentication")
    old = request.github.old_graphql_schema
    document, faults = _checked(request.body["query"], old)
    if faults:
        errors = [{"message": f.message, "extensions": {"code": "undefinedField"}} for f in faults]
        return Reply(200, {"errors": errors})
    variables = request.body.get("variables")
    result = execute_sync(_schema(old), document, _query(request), variable_values=variables)
    body = {"data": result.data}
    for fault in result.errors or ():
        if "type" not in fault.extensions:
            raise fault
        entry = {"type": fault.extensions["type"], "path": fault.path, "message": fault.message}
        body.setdefault("errors", []).append(entry)
    return Reply(200, body)


def _missing(what):
    return GraphQLError(f"Could not resolve to {what}.", extensions={"type": "NOT_FOUND"})


def _query(request):
    def repository(_, owner, name):
        github, full_name = request.github, f"{owner}/{name}"
        repo = github.find_repository(full_name) or github.former_names.get(full_name.lower())
        if repo is None or not can_read(request.caller, repo):
            raise _missing(f"a Repository with the name '{full_name}'")
        return _repository(repo)

    return {"repository": repository, "viewer": {"login": request.login}}


def _repository(repo):
    def issue(_, number):
        if number not in repo.issues or repo.issues[number].is_pull_request:
            raise _missing(f"an Issue with the number of {number}")
        return _issue(repo.issues[number])

    def issues(_, first, orderBy, after=None):
        if first > 100:
            raise GraphQLError("`first` exceeds 100.", extensions={"type": "EXCESSIVE_PAGINATION"})
        assert orderBy == {"field": "CREATED_AT", "direction": "DESC"}
        place = attrgetter("created_at", "number")
        every = [i for i in repo.issues.values() if repo.has_issues and not i.is_pull_request]
        rest = sorted(every, key=place)
        if after:
            time, number = after.split()
            del rest[bisect_left(rest, (datetime.fromisoformat(time), int(number)), key=place) :]
        page = rest[-first:][::-1]
        cursor = f"{page[-1].created_at.isoformat()} {page[-1].number}" if page else None
        return {
            "totalCount": len(every),
            "nodes": [_issue(issue) for issue in page],
            "pageInfo": {"hasNextPage": len(rest) > first, "endCursor": cursor},
        }

    return {
        "databaseId": repo.id,
        "hasIssuesEnabled": repo.has_issues,
        "issue": issue,
        "issues": issues,
    }


def _actor(login):
    return login and {
        "__typename": "Bot" if login.endswith("[bot]") else "User",
        "login": login.removesuffix("[bot]"),
    }


def _post(repo, post):
    return {
        "author": _actor(post.author),
        "authorAssociation": repo.association(post.author) if post.author else "NONE",
        "body": post.body or "",
        "createdAt": render.time(post.created_at),
        "updatedAt": render.time(post.updated_at),
    }


def _issue(issue):
    def state_reason(_, enableDuplicate=False):
        hidden = issue.state_reason == "duplicate" and not enableDuplicate
        return "NOT_PLANNED" if hidden else issue.state_reason and issue.state_reason.upper()

    def timeline(_, last, itemTypes):
        events = [event for event in issue.events if f"{event.kind.upper()}_EVENT" in itemTypes]
        return {"nodes": [_event(issue, event) for event in events[-last:]]}

    def linked(_, first, includeClosedPrs):
        pulls = [p for p in issue.linked_pull_requests if includeClosedPrs or p.state == "open"]
        return {"nodes": [_closer(pull) for pull in pulls[:first]]}

    return {
        **_post(issue.repo, issue),
        "__typename": "Issue",
        "number": issue.number,
        "title": issue.title,
        "state": issue.state.upper(),
        "stateReason": state_reason,
        "closedAt": render.time(issue.closed_at),
        "locked": issue.locked,
        "repository": {"databaseId": issue.repo.id},
        "labels": lambda _, first: {"nodes": [{"name": name} for name in issue.labels[:first]]},
        "comments": lambda _, last: {"nodes": [_comment(each) for each in issue.comments[-last:]]},
        "duplicateOf": lambda _: issue.duplicate_of and _issue(issue.duplicate_of),
        "timelineItems": timeline,
        "closedByPullRequestsReferences": linked,
    }


def _comment(comment):
    def reactions(_, content):
        name = {"THUMBS_UP": "+1", "THUMBS_DOWN": "-1"}[content]
        return {"totalCount": sum(each == name for _, each in comment.reactions)}

    post = _post(comment.issue.repo, comment)
    return {**post, "fullDatabaseId": str(comment.id), "reactions": reactions}


def _event(issue, event):
    return {
        "__typename": _EVENTS[event.kind],
        "createdAt": render.time(event.at),
        "closer": lambda _: event.subject and _closer(event.subject),
        "deletedCommentAuthor": lambda _: _actor(event.subject),
        "canonical": lambda _: _issue(event.subject),
        "duplicate": lambda _: _issue(issue),
    }


def _closer(closer):
    repository = {"databaseId": closer.repo.id}
    if hasattr(closer, "sha"):
        return {"__typename": "Commit", "oid": closer.sha, "repository": repository}
    commit = closer.merge_commit
    return {
        "__typename": "PullRequest",
        "number": closer.number,
        "mergedAt": commit and render.time(commit.at),
        "mergeCommit": commit and _closer(commit),
        "repository": repository,
    }
