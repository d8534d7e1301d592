"""People, the App, its installations, and the tokens that stand for them."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

ROLES = ["none", "read", "triage", "write", "maintain", "admin"]

_ids = itertools.count(1001)


def new_id():
    return next(_ids)


def now():
    """GitHub's times are whole seconds, so two changes often share one."""
    return datetime.now(UTC).replace(microsecond=0)


@cache
def private_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass(eq=False)
class User:
    login: str
    role_everywhere: str = "none"
    id: int = field(default_factory=new_id)

    @property
    def is_bot(self):
        return self.login.endswith("[bot]")


@dataclass
class App:
    slug: str = "tracetriage"
    owner: str = "acme"
    id: int = 42
    client_id: str = "Iv1.fake"
    client_secret: str = "fake-client-secret"
    permissions: dict = field(
        default_factory=lambda: {"issues": "write", "metadata": "read", "contents": "read"}
    )
    events: list = field(default_factory=lambda: ["issues", "issue_comment", "repository"])
    manifest: dict | None = None

    @property
    def login(self):
        return f"{self.slug}[bot]"

    @property
    def pem(self):
        return (
            private_key()
            .private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.TraditionalOpenSSL,
                serialization.NoEncryption(),
            )
            .decode()
        )


@dataclass(eq=False)
class Quota:
    """An hourly rate limit."""

    limit: int
    used: int = 0
    reset: float = 0.0


@dataclass(eq=False)
class Installation:
    account: User
    permissions: dict
    id: int = field(default_factory=new_id)
    created_at: datetime = field(default_factory=now)
    suspended_at: datetime | None = None


@dataclass(eq=False)
class Caller:
    """Whom a request's credentials stand for."""

    kind: str
    """anonymous, app (a JWT), installation, actions, or user (a personal or OAuth token)."""
    login: str = ""
    installation: Installation | None = None
    repository: object = None
    permissions: dict | None = None
    expires_at: datetime | None = None
    scopes: str | None = None
    """Of a classic token. They are shown, and not enforced."""

    @property
    def quota_key(self):
        return self.installation or self.repository or (self.kind, self.login)
