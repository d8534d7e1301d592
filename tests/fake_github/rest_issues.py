"""REST: issues, comments, labels and reactions."""

import re
from datetime import datetime

from tests.fake_github import render
from tests.fake_github.accounts import new_id, now
from tests.fake_github.routing import (
    REPOSITORY,
    Reply,
    can_read,
    error,
    invalid,
    moved,
    not_found,
    paged,
    require,
    route,
)

ISSUE = rf"{REPOSITORY}/issues/(?P<number>\d+)"
COMMENT = rf"{REPOSITORY}/issues/comments/(?P<id>\d+)"


def _issue(request, repo, number):
    if not repo.has_issues:
        raise error(410, "Issues are disabled for this repo")
    if int(number) in repo.issues:
        return repo.issues[int(number)]
    if int(number) not in repo.departed:
        raise not_found()
    if (destination := repo.departed[int(number)]) is None:
        raise error(410, "This issue was deleted")
    if not can_read(request.caller, destination.repo):
        raise not_found()
    rest = request.path.partition(f"/issues/{number}")[2]
    raise moved(request, f"/repositories/{destination.repo.id}/issues/{destination.number}{rest}")


def _comment(repo, id):
    if int(id) not in repo.comments:
        raise not_found()
    return repo.comments[int(id)]


def _writing(request, repo, role="read"):
    require(request, repo, role=role, scope="issues", level="write")


def _text(request):
    if not request.body["body"].strip() or len(request.body["body"]) > 65_536:
        raise invalid("IssueComment", "body", "custom", message="Body is blank or too long")
    return request.body["body"]


def _changed(request, items, direction):
    if since := request.query.get("since"):
        since = datetime.fromisoformat(since)
        items = [item for item in items if item.updated_at >= since]
    field = f"{request.query.get('sort', 'created')}_at"
    newest_first = request.query.get("direction", direction) == "desc"
    return sorted(items, key=lambda item: (getattr(item, field), item.id), reverse=newest_first)


@route("GET", rf"{REPOSITORY}/issues")
def list_issues(request, repo):
    require(request, repo, role="read", scope="issues")
    state = request.query.get("state", "open")
    issues = [issue for issue in repo.issues.values() if state in ("all", issue.state)]
    return paged(request, _changed(request, issues, "desc"), render.issue)


@route("GET", ISSUE)
def get_issue(request, repo, number):
    require(request, repo, role="read", scope="issues")
    return Reply(200, render.issue(_issue(request, repo, number)))


@route("GET", rf"{REPOSITORY}/issues/comments")
def list_all_comments(request, repo):
    return paged(request, _changed(request, repo.comments.values(), "asc"), render.comment)


@route("GET", rf"{ISSUE}/comments")
def list_comments(request, repo, number):
    return paged(request, _issue(request, repo, number).comments, render.comment)


@route("POST", rf"{ISSUE}/comments")
def create_comment(request, repo, number):
    issue = _issue(request, repo, number)
    _writing(request, repo)
    if issue.locked and repo.role(request.login) not in ("write", "maintain", "admin"):
        raise error(403, "Unable to create comment because issue is locked.")
    comment = issue.comment(_text(request), by=request.login)
    request.github.written_by_api.add(comment.id)
    return Reply(201, render.comment(comment))


@route("PATCH", COMMENT)
def edit_comment(request, repo, id):
    comment = _comment(repo, id)
    _writing(request, repo, "read" if comment.author == request.login else "write")
    comment.edit(_text(request), by=request.login)
    return Reply(200, render.comment(comment))


@route("DELETE", COMMENT)
def delete_comment(request, repo, id):
    comment = _comment(repo, id)
    _writing(request, repo, "read" if comment.author == request.login else "write")
    comment.delete(by=request.login)
    return Reply(204)


def _reaction(github, login, content):
    user = render.user(github, login)
    return {
        **render.node(new_id()),
        "user": user,
        "content": content,
        "created_at": render.time(now()),
    }


@route("GET", rf"{COMMENT}/reactions")
def list_reactions(request, repo, id):
    return paged(request, _comment(repo, id).reactions, lambda r: _reaction(request.github, *r))


@route("POST", rf"{COMMENT}/reactions")
def create_reaction(request, repo, id):
    comment, content = _comment(repo, id), request.body["content"]
    _writing(request, repo)
    if content not in render.REACTIONS:
        raise invalid("Reaction", "content", "invalid")
    status = 200 if (request.login, content) in comment.reactions else 201
    comment.react(content, by=request.login)
    return Reply(status, _reaction(request.github, request.login, content))


@route("GET", rf"{REPOSITORY}/labels")
def list_labels(request, repo):
    return paged(request, list(repo.labels.values()), lambda label: render.label(repo, label))


@route("POST", rf"{REPOSITORY}/labels")
def create_label(request, repo):
    _writing(request, repo, "write")
    name, color = request.body["name"], request.body.get("color", "ededed")
    description = request.body.get("description")
    if repo.find_label(name):
        raise invalid("Label", "name", "already_exists")
    if len(name) > 50 or len(description or "") > 100 or not re.fullmatch("(?i)[0-9a-f]{6}", color):
        raise invalid("Label", "name", "invalid")
    return Reply(201, render.label(repo, repo.add_label(name, color, description)))


@route("POST", rf"{ISSUE}/labels")
def add_labels(request, repo, number):
    issue = _issue(request, repo, number)
    _writing(request, repo, "triage")
    names = request.body["labels"] if isinstance(request.body, dict) else request.body
    if any(len(name) > 50 for name in names):
        raise invalid("Label", "name", "invalid")
    for name in names:
        issue.add_label(name, by=request.login)
    return Reply(200, render.issue(issue)["labels"])


@route("DELETE", rf"{ISSUE}/labels/(?P<name>[^/]+)")
def remove_label(request, repo, number, name):
    issue = _issue(request, repo, number)
    _writing(request, repo, "triage")
    if name.lower() not in map(str.lower, issue.labels):
        raise error(404, "Label does not exist")
    issue.remove_label(name, by=request.login)
    return Reply(200, render.issue(issue)["labels"])


@route("GET", rf"{ISSUE}/events")
def list_events(request, repo, number):
    def show(event):
        data = {
            **render.node(event.id),
            **dict.fromkeys(("commit_id", "commit_url", "performed_via_github_app")),
            "url": f"{render.url_of(repo)}/issues/events/{event.id}",
            "event": event.kind,
            "actor": render.user(request.github, event.actor),
            "created_at": render.time(event.at),
        }
        if event.kind.endswith("labeled"):
            data["label"] = {"name": event.subject.name, "color": event.subject.color}
        data["commit_id"] = getattr(event.subject, "sha", None)
        return data

    return paged(request, _issue(request, repo, number).events, show)
