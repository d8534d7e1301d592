"""GitHub, as an App with many installations or through a token."""

import threading
from functools import partial

import jwt
import regex
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from github.Auth import AppAuth, Token

from tracetriage.errors import InputError
from tracetriage.github.errors import Forbidden, Gone, Rejected, Unauthorized
from tracetriage.github.payloads import Json, installation_from, repository_from
from tracetriage.github.queries import VIEWER
from tracetriage.github.repository import RepositoryClient
from tracetriage.github.session import InstallationSession, Session
from tracetriage.github.transport import TIMEOUT, Request, Transport
from tracetriage.model.github import App, Credentials, Identity, Installation, RateLimit
from tracetriage.model.issue import Repository

ACTIONS_LOGIN = "github-actions[bot]"

_CLOUD_WRITES_PER_MINUTE = 60
_FULL_NAME = regex.compile(r"[\w-]+/(?!\.\.?$)[\w.-]+", regex.ASCII)


class GitHub:
    """Make one for a process, after any fork: its threads share tokens, limits and caches."""

    def __init__(
        self, credentials: Credentials, timeout: int = TIMEOUT, identity: Identity | None = None
    ) -> None:
        self.credentials = credentials
        self._transport = Transport(credentials.api_url, timeout)
        self._pace = credentials.writes_per_minute
        if self._pace is None and credentials.is_cloud:
            self._pace = _CLOUD_WRITES_PER_MINUTE
        self._lock = threading.Lock()
        self._sessions: dict[int | None, Session] = {}
        self._repositories: dict[int, RepositoryClient] = {}
        self._identity = identity
        self._app: Session | None = None
        if credentials.app_id and credentials.private_key:
            auth = _app_auth(credentials.app_id, credentials.private_key)
            self._app = Session(self._transport, auth)

    def on(self, repository: Repository) -> RepositoryClient:
        """The calls on one repository. This sends nothing."""
        known = self._repositories.get(repository.id)
        if known is None or known.repository != repository:
            known = RepositoryClient(self._session(repository.installation_id), repository)
            self._repositories[repository.id] = known
        return known

    def find_repository(self, full_name: str) -> Repository:
        """Look up `owner/name`, and with an App the installation that covers it."""
        installation_id = None
        if self.credentials.is_app:
            request = Request("GET", f"{_address(full_name)}/installation")
            installation_id = self._as_app.send(request, follow=True).data["id"]
        return self.read_repository(full_name, installation_id)

    def read_repository(self, full_name: str, installation_id: int | None) -> Repository:
        """Look up `owner/name` as an installation, which can also read any public repository."""
        request = Request("GET", _address(full_name))
        reply = self._session(installation_id).send(request, follow=True)
        return repository_from(reply.data, installation_id)

    def identity(self) -> Identity:
        """Who our comments appear under."""
        self._identity = self._identity or self._find_identity()
        return self._identity

    def app(self) -> App:
        data = self._as_app.get("/app")
        owner = data.get("owner") or {}
        return App(
            id=data["id"],
            slug=data["slug"],
            owner=owner.get("login") or owner.get("slug", ""),
            html_url=data.get("html_url", ""),
            permissions=data.get("permissions", {}),
            events=tuple(data.get("events", ())),
        )

    def last_delivery_status(self) -> int | None:
        """How the App's latest webhook was answered, where GitHub still has it. 0 is no answer."""
        latest = self._as_app.get("/app/hook/deliveries", per_page=1)
        return int(latest[0]["status_code"]) if latest else None

    def installations(self) -> list[Installation]:
        return [installation_from(data) for data in self._as_app.pages("/app/installations")]

    def installation(self, installation_id: int) -> Installation:
        return installation_from(self._as_app.get(f"/app/installations/{installation_id}"))

    def repositories(self, installation_id: int) -> list[Repository]:
        found = self._session(installation_id).pages("/installation/repositories", "repositories")
        return [repository_from(data, installation_id) for data in found]

    def rate_limits(self) -> dict[int | None, tuple[RateLimit, ...]]:
        """What is left, as last seen, by installation (None for a token). This sends nothing."""
        with self._lock:
            return {key: tuple(s.limits.seen().values()) for key, s in self._sessions.items()}

    def _find_identity(self) -> Identity:
        if self.credentials.is_app:
            return Identity(f"{self.app().slug}[bot]", "app")
        session = self._session(None)
        try:
            return Identity(session.get("/user")["login"], "user")
        except Forbidden:
            pass
        # The token belongs to an App: that of Actions, unless the workflow made one of its own.
        try:
            login = session.graphql(VIEWER, {})["viewer"]["login"].removesuffix("[bot]") + "[bot]"
        except Forbidden, Gone, Rejected:
            login = ACTIONS_LOGIN
        return Identity(login, "actions" if login == ACTIONS_LOGIN else "app")

    @property
    def _as_app(self) -> Session:
        if self._app is None:
            raise Unauthorized("This needs an App: set GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY")
        return self._app

    def _session(self, installation_id: int | None) -> Session:
        key = installation_id if self.credentials.is_app else None
        with self._lock:
            if key not in self._sessions:
                self._sessions[key] = self._new_session(key)
            return self._sessions[key]

    def _new_session(self, installation_id: int | None) -> Session:
        if installation_id is not None:
            mint = partial(self._mint, installation_id)
            return InstallationSession(self._transport, mint, self._pace)
        if self.credentials.is_app:
            raise Gone("The App is not installed on this repository")
        if not self.credentials.token:
            raise Unauthorized("Set GITHUB_TOKEN, or GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY")
        return Session(self._transport, Token(self.credentials.token), self._pace)

    def _mint(self, installation_id: int) -> Json:
        path = f"/app/installations/{installation_id}/access_tokens"
        grant: Json = self._as_app.write("POST", path)
        return grant


def _address(full_name: str) -> str:
    if not _FULL_NAME.fullmatch(full_name):
        raise InputError(f"{full_name!r} is not a repository's name; write it as OWNER/REPO")
    return f"/repos/{full_name}"


def _app_auth(app_id: str, pem: str) -> AppAuth:
    """Loads the key once, so that a bad one is reported at start and signing is quick."""
    try:
        key = load_pem_private_key(pem.encode(), None)
    except ValueError, TypeError, UnsupportedAlgorithm:
        key = None
    if not isinstance(key, RSAPrivateKey):
        raise InputError("GITHUB_APP_PRIVATE_KEY is not the contents of an App's .pem file")
    signer = jwt.Key.load(key, "RS256")
    return AppAuth(app_id, sign_func=lambda claims: jwt.encode(claims, signer, "RS256"))
