"""Calls under one credential: its token, its limits, paging, and GitHub's errors as ours."""

import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from github.Auth import Auth, Token
from requests.utils import parse_header_links

from tracetriage.github.errors import (
    Forbidden,
    GitHubError,
    Gone,
    ReadOnly,
    Rejected,
    Transient,
    Unauthorized,
)
from tracetriage.github.limits import Limits
from tracetriage.github.payloads import Json
from tracetriage.github.transport import Reply, Request, Transport

_RENEW_BEFORE = timedelta(minutes=5)


class Session:
    """Safe to share between threads."""

    def __init__(
        self, transport: Transport, auth: Auth | None, writes_per_minute: float | None = None
    ) -> None:
        self.limits = Limits(writes_per_minute)
        self._transport = transport
        self._auth = auth

    def get(self, path: str, **query: str | int) -> Any:
        return self.send(Request("GET", path, query)).data

    def write(self, method: str, path: str, body: object = None) -> Any:
        return self.send(Request(method, path, body=body)).data

    def pages(self, path: str, key: str | None = None, **query: str | int) -> Iterator[Json]:
        """Every item of a list, fetched as it is needed. Some lists lie under a `key`."""
        request = Request("GET", path, {"per_page": 100, **query})
        while True:
            reply = self.send(request)
            yield from reply.data[key] if key else reply.data
            links = parse_header_links(reply.headers.get("link", ""))
            following = [link["url"] for link in links if link.get("rel") == "next"]
            if not following:
                return
            request = Request("GET", following[0])

    def send(self, request: Request, *, follow: bool = False) -> Reply:
        """A 2xx or a 304. `follow` goes after a renamed repository; otherwise moved is gone."""
        reply = self._exchange(request, "core", write=request.method != "GET")
        if follow and "moved-to" in reply.headers:
            return self.send(replace(request, url=reply.headers["moved-to"]))
        return _checked(request, reply)

    def graphql(self, query: str, variables: Mapping[str, object]) -> Json:
        """A query's data. A part that we may not see is null, as long as the top level is there."""
        body = {"query": query, "variables": variables}
        request = Request("POST", self._transport.graphql_url, body=body)
        reply = _checked(request, self._exchange(request, "graphql", write=False))
        errors = reply.data.get("errors") or []
        data: Json = reply.data.get("data") or {}
        kinds = {error.get("type") for error in errors}
        if data and all(data.values()) and kinds <= {"FORBIDDEN", "NOT_FOUND"}:
            return data
        message = "GraphQL: " + " ".join(_message(error) for error in errors[:3])
        if "NOT_FOUND" in kinds:
            raise Gone(message)
        if kinds & {"FORBIDDEN", "INSUFFICIENT_SCOPES"}:
            raise Forbidden(message)
        # A query that the schema refuses is answered with the fault's code in `extensions`.
        raise Rejected(message) if any("extensions" in e for e in errors) else Transient(message)

    def _exchange(self, request: Request, resource: str, *, write: bool) -> Reply:
        self.limits.admit(resource, write=write)
        reply = self._authenticated(request)
        if _is_rate_limited(reply):
            raise self.limits.refused(resource, reply.headers)
        self.limits.record(resource, reply.headers)
        return reply

    def _authenticated(self, request: Request) -> Reply:
        return self._transport.send(request, self._auth)


class InstallationSession(Session):
    """Holds an installation's token for all threads, and renews it when it expires."""

    def __init__(
        self, transport: Transport, mint: Callable[[], Json], writes_per_minute: float | None
    ) -> None:
        super().__init__(transport, None, writes_per_minute)
        self._mint = mint
        self._lock = threading.Lock()
        self._expires_at = datetime.now(UTC)

    def _authenticated(self, request: Request) -> Reply:
        token = self._token()
        reply = self._transport.send(request, token)
        # A 401 changed nothing, so even a write can be sent again.
        return self._transport.send(request, self._token(token)) if reply.status == 401 else reply

    def _token(self, refused: Auth | None = None) -> Auth | None:
        with self._lock:
            if self._auth is refused or datetime.now(UTC) > self._expires_at - _RENEW_BEFORE:
                grant = self._mint()
                self._auth = Token(grant["token"])
                self._expires_at = datetime.fromisoformat(grant["expires_at"])
            return self._auth


def _is_rate_limited(reply: Reply) -> bool:
    if reply.status == 200:
        errors = reply.data.get("errors") or () if isinstance(reply.data, dict) else ()
        return any(
            error.get("type") in ("RATE_LIMITED", "RATE_LIMIT") or "rate limit" in _message(error)
            for error in errors
        )
    return reply.status == 429 or (
        reply.status == 403
        and (
            "retry-after" in reply.headers
            or reply.headers.get("x-ratelimit-remaining") == "0"
            or "rate limit" in _message(reply.data)
        )
    )


def _checked(request: Request, reply: Reply) -> Reply:
    if reply.status < 300 or reply.status == 304:
        return reply
    message = _message(reply.data)
    raise _kind(reply.status, message.lower())(f"{request}: {reply.status} {message}".rstrip())


def _kind(status: int, message: str) -> type[GitHubError]:
    if status in (301, 307, 308, 404, 410, 451):
        return Gone
    if status == 401:
        return Unauthorized
    if status == 403:
        closed = ("is locked", "archived", "commenting is disabled")
        return ReadOnly if any(words in message for words in closed) else Forbidden
    # Writing too fast can also be answered with a 422.
    if status >= 500 or status == 408 or "too quickly" in message:
        return Transient
    return Rejected


def _message(data: object) -> str:
    """GitHub's explanation, with the details that a 422 adds."""
    if not isinstance(data, dict):
        return ""
    details = [
        detail.get("message") or detail.get("code", "") if isinstance(detail, dict) else detail
        for detail in data.get("errors") or ()
    ]
    return " ".join(": ".join(map(str, [data.get("message", ""), *details])).split())[:300]
