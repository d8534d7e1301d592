"""Requests, replies, and the checks that most routes share."""

import json
import re
from dataclasses import dataclass, field
from urllib.parse import urlencode

from tests.fake_github.accounts import ROLES, Caller

API = "/api/v3"
REPOSITORY = r"(?P<repo>/repos/[^/]+/[^/]+|/repositories/\d+)"

ROUTES = []


@dataclass
class Request:
    """An entry of the request log. `path` leaves out the API's root and the query."""

    method: str
    path: str
    query: dict
    body: object = field(repr=False)
    headers: dict = field(repr=False)
    caller: Caller = field(default_factory=lambda: Caller("anonymous"), repr=False)
    github: object = field(default=None, repr=False)
    on_api: bool = field(default=True, repr=False)
    at: float = field(default=0.0, repr=False)
    status: int | None = None
    reply: object = field(default=None, repr=False)

    @property
    def login(self):
        return self.caller.login


class Reply(Exception):
    """Returned or raised by a route. Text is sent as HTML, bytes as they are, the rest as JSON."""

    def __init__(self, status, body=None, headers=None):
        self.status, self.body, self.headers = status, body, dict(headers or {})

    def encode(self):
        if self.body is None:
            return "text/plain", b""
        if isinstance(self.body, bytes):
            return "application/octet-stream", self.body
        if isinstance(self.body, str):
            return "text/html; charset=utf-8", self.body.encode()
        return "application/json; charset=utf-8", json.dumps(self.body).encode()


def error(status, message, **fields):
    return Reply(status, {"message": message, "status": str(status), **fields})


def not_found():
    return error(404, "Not Found")


def invalid(resource, field, code, **detail):
    errors = [{"resource": resource, "field": field, "code": code, **detail}]
    return error(422, "Validation Failed", errors=errors, documentation_url="")


def moved(request, path):
    url = request.github.api_url + path + (f"?{urlencode(request.query)}" if request.query else "")
    status = 301 if request.method == "GET" else 307
    return Reply(status, {"message": "Moved Permanently", "url": url}, {"Location": url})


def route(method, pattern, *, on_api=True):
    def register(handler):
        ROUTES.append((method, on_api, re.compile(pattern), handler))
        return handler

    return register


def can_read(caller, repo):
    if not repo.private:
        return True
    if caller.kind == "user":
        return repo.role(caller.login) != "none"
    return covers(caller, repo)


def covers(caller, repo):
    """Whether an App's or a workflow's token is for this repository."""
    return caller.repository is repo or bool(
        caller.installation and caller.installation is repo.installation
    )


def find_repository(request, address):
    github = request.github
    if address.startswith("/repositories/"):
        repo = github.repositories.get(int(address.removeprefix("/repositories/")))
    else:
        name = address.removeprefix("/repos/")
        repo = github.find_repository(name)
        if repo is None and (renamed := github.former_names.get(name.lower())):
            raise moved(request, f"/repositories/{renamed.id}{request.path.removeprefix(address)}")
    if repo is None or not (request.caller.kind == "app" or can_read(request.caller, repo)):
        raise not_found()
    return repo


def require(request, repo, *, role, scope, level="read"):
    """Refuse a person below `role`, and an App or a workflow without `level` on `scope`."""
    caller = request.caller
    if caller.kind == "anonymous" and level == "write":
        raise error(401, "Requires authentication")
    if caller.kind == "user":
        if ROLES.index(repo.role(caller.login)) < ROLES.index(role):
            raise error(403, "Must have push access to repository")
    elif level == "write" or repo.private:
        granted = caller.installation.permissions if caller.installation else caller.permissions
        if not covers(caller, repo) or granted.get(scope) not in (level, "write"):
            raise error(403, "Resource not accessible by integration")
    if level == "write" and repo.archived:
        raise error(403, "Repository was archived so is read-only.")


def paged(request, items, show, key=None):
    """One page of a list. As on GitHub's list of issues, `Link` has `next` but no `last`."""
    size = min(int(request.query.get("per_page", 30)), 100)
    page = int(request.query.get("page", 1))
    shown = [show(item) for item in items[(page - 1) * size : page * size]]
    headers = {}
    if page * size < len(items):
        query = urlencode({**request.query, "page": page + 1})
        headers["Link"] = f'<{request.github.api_url}{request.path}?{query}>; rel="next"'
    return Reply(200, {"total_count": len(items), key: shown} if key else shown, headers)
