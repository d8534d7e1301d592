"""One HTTP exchange through PyGithub, with its retries, sleeps and redirects switched off.

We take JSON from its requester and leave its objects alone: reading one of their attributes can
cost a request, and `payloads` has to read the same JSON from webhooks anyway.
"""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests
from github import Github
from github.Auth import Auth
from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass, Requester

from tracetriage import __version__
from tracetriage.errors import InputError
from tracetriage.github.errors import Transient

API_VERSION = "2022-11-28"
TIMEOUT = 15

_Connection = HTTPRequestsConnectionClass | HTTPSRequestsConnectionClass


@dataclass(frozen=True, slots=True)
class Request:
    """A request. `url` is a path below the API's root, or a whole address on its host."""

    method: str
    url: str
    query: Mapping[str, str | int] | None = None
    body: object = None
    etag: str | None = None

    def __str__(self) -> str:
        return f"{self.method} {urlsplit(self.url).path}"


@dataclass(frozen=True, slots=True)
class Reply:
    """A response of any status. Header names are in lower case."""

    status: int
    headers: Mapping[str, str]
    data: Any


class Transport:
    """Sends requests to one host, over a connection for each thread."""

    def __init__(self, base_url: str, timeout: int = TIMEOUT) -> None:
        self._base_url = base_url.rstrip("/")
        self._address = urlsplit(self._base_url)
        if self._address.scheme not in ("http", "https") or not self._address.hostname:
            raise InputError(f"GitHub's address must start with https://, but is {base_url!r}")
        self._timeout = timeout
        self._local = threading.local()

    @property
    def graphql_url(self) -> str:
        return self._requester(None).graphql_url

    def send(self, request: Request, auth: Auth | None) -> Reply:
        headers = {"Accept": "application/json"}
        if request.etag:
            headers["If-None-Match"] = request.etag
        try:
            status, received, text = self._requester(auth).requestJson(
                request.method,
                request.url,
                dict(request.query or {}),
                headers,
                request.body,
                self._connection(),
            )
        except requests.RequestException as error:
            cause = type(error).__name__
            raise Transient(f"{request}: no answer from {self._address.netloc} ({cause})") from None
        try:
            return Reply(status, received, json.loads(text) if text else None)
        except ValueError:
            if status < 300:
                raise Transient(f"{request}: {self._address.netloc} did not send JSON") from None
            return Reply(status, received, None)

    def _requester(self, auth: Auth | None) -> Requester:
        return Github(
            auth=auth,
            base_url=self._base_url,
            user_agent=f"tracetriage/{__version__}",
            api_version=API_VERSION,
            retry=None,
            seconds_between_requests=None,
            seconds_between_writes=None,
        ).requester

    def _connection(self) -> _Connection:
        # PyGithub keeps the request in its connection object, so threads must not share one.
        if not hasattr(self._local, "connection"):
            secure = self._address.scheme == "https"
            kind = HTTPSRequestsConnectionClass if secure else HTTPRequestsConnectionClass
            opened = kind(str(self._address.hostname), self._address.port, timeout=self._timeout)
            opened.session.hooks["response"].append(_hide_location)
            self._local.connection = opened
        connection: _Connection = self._local.connection
        return connection


def _hide_location(response: requests.Response, **_: object) -> None:
    """PyGithub follows any 301, so would write to a transferred issue in its new repository."""
    if location := response.headers.pop("Location", None):
        response.headers["Moved-To"] = location
