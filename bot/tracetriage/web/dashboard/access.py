"""Who is looking, and what they may see and change."""

import time
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal, cast

from cryptography.fernet import Fernet
from flask import abort, g, session

from tracetriage.config import Config
from tracetriage.github.errors import Unauthorized
from tracetriage.github.signin import Visitor
from tracetriage.model.github import Permission
from tracetriage.model.issue import Repository
from tracetriage.store import sessions
from tracetriage.store.repositories import list_repositories
from tracetriage.web.dashboard.current import reading, services

Door = Literal["setup", "link", "github"]
"""How people get in: by a one-time link, a secret link, or signing in with GitHub."""

LINK_SESSION = timedelta(days=14)
GITHUB_SESSION = timedelta(hours=8)  # as long as GitHub's token for a user lasts
TRUSTED_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Viewer:
    """Someone who was let in."""

    login: str
    """Empty for whoever runs the server and came by its link. They see and change everything."""
    repositories: tuple[Repository, ...]
    changeable: frozenset[int]
    runs_server: bool
    """Whether they may see the server's own jobs, whose errors can name any repository."""
    awaited: int = 0
    """How many repositories GitHub says that they can read, and we have yet to hear of."""

    @property
    def actor(self) -> str:
        """The name under which their decisions are recorded."""
        return self.login or "dashboard"

    @property
    def usual(self) -> Repository | None:
        """The repository that they looked at last, or else their first."""
        last = (each for each in self.repositories if each.id == session.get("repository"))
        return next(last, next(iter(self.repositories), None))

    def find(self, full_name: str) -> Repository:
        """One of their repositories. A hidden one gets the same answer as one that never was."""
        named = [each for each in self.repositories if each.full_name.lower() == full_name.lower()]
        if not named:
            abort(404, "There is no such repository here, or you cannot read it.")
        # A history file's id is negative, so the live repository of the same name wins.
        return max(named, key=lambda each: each.id)


def door_of(config: Config) -> Door:
    """An App without a client secret cannot sign anyone in, so it gets a link like a token."""
    if config.app and config.app.client_id and config.app.client_secret:
        return "github"
    return "link" if config.has_credentials else "setup"


def viewer() -> Viewer:
    """The viewer of a page that is behind the door."""
    return cast(Viewer, g.viewer)


def let_in(token: str | None = None) -> None:
    """Start a session for the owner of a GitHub token, or without one for the link's holder."""
    config = services().config
    secret = Fernet.generate_key().decode()
    login = ""
    data: dict[str, Any] = {"door": door_of(config)}
    if token:
        login = Visitor(config.credentials, token).login()
        # Sealed with the cookie's secret: neither the cookie nor the database alone gives it away.
        data |= {"token": Fernet(secret).encrypt(token.encode()).decode(), **_permissions(token)}
    let_out()
    with services().engine.begin() as connection:
        life = GITHUB_SESSION if token else LINK_SESSION
        sessions.open_session(connection, secret, sessions.Session(login, data), life)
    session["secret"] = secret
    session.permanent = True


def let_out() -> None:
    """End this browser's session, if it has one."""
    if "secret" in session:
        with services().engine.begin() as connection:
            sessions.close_session(connection, session["secret"])
    session.clear()


def recognise(*, ask_github: bool) -> Viewer | None:
    """The viewer. What GitHub said of them is trusted for five minutes, unless `ask_github`."""
    secret = session.get("secret")
    if secret is None:
        return None
    with reading() as connection:
        stored = sessions.load_session(connection, secret)
        if stored is None or stored.data["door"] != door_of(services().config):
            return None
        everything = tuple(list_repositories(connection))
    if not stored.login:
        return Viewer("", everything, frozenset(each.id for each in everything), True)
    data = stored.data
    if ask_github or time.time() - data["asked_at"] > TRUSTED_SECONDS:
        try:
            data |= _permissions(Fernet(secret).decrypt(data["token"]).decode())
        except Unauthorized:
            let_out()
            return None
        with services().engine.begin() as connection:
            sessions.update_session(connection, secret, data)
    readable = set(data["readable"])
    visible = tuple(each for each in everything if each.id in readable)
    changeable = frozenset(data["changeable"])
    served = {each.id for each in everything if each.installation_id}
    runs_server = bool(served) and served <= changeable
    return Viewer(stored.login, visible, changeable, runs_server, len(readable) - len(visible))


def require_triage(repository: Repository) -> None:
    """Refuse a change by someone who may only read."""
    if repository.id not in viewer().changeable:
        abort(403, f"That needs triage permission on {repository.full_name}.")


def _permissions(token: str) -> dict[str, Any]:
    found = Visitor(services().config.credentials, token).repositories()
    return {
        "asked_at": time.time(),
        "readable": [each.id for each, may in found.items() if may >= Permission.READ],
        "changeable": [each.id for each, may in found.items() if may >= Permission.TRIAGE],
    }
