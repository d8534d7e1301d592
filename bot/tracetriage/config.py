"""What the process is told by its environment, and the App keys that set-up stored."""

import os
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import platformdirs

from tracetriage.errors import InputError
from tracetriage.model.github import Credentials

PUBLIC_API = "https://api.github.com"
_APP_FILE = "github-app.json"


@dataclass(frozen=True, slots=True)
class AppKeys:
    """A GitHub App's credentials. Signing in to the dashboard needs the client id and secret."""

    id: int
    private_key: str = field(repr=False)
    webhook_secret: str | None = field(default=None, repr=False)
    client_id: str | None = None
    client_secret: str | None = field(default=None, repr=False)
    slug: str | None = None
    owner: str | None = None
    """The login of the account that owns the App."""


@dataclass(frozen=True, slots=True)
class Config:
    """The settings of one process. A repository's own settings are in `settings.py`."""

    data_dir: Path
    database_url: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    api_url: str = PUBLIC_API
    web_url: str = "https://github.com"
    token: str | None = field(default=None, repr=False)
    app: AppKeys | None = None
    webhook_secret: str | None = field(default=None, repr=False)
    accounts: frozenset[str] = frozenset()
    """Lower-case logins, besides the App's owner, whose installations are served. `*` is anyone."""
    repositories: tuple[str, ...] = ()
    """With a token: `owner/name` of repositories to follow even if no webhook ever comes."""
    metrics_token: str | None = field(default=None, repr=False)
    catch_up_seconds: float = 600
    job_threads: int = 8
    retry_seconds: float = 2
    """The wait before a job's second attempt. It doubles with each further one."""
    takeover_seconds: float = 10
    """How long a dead worker's jobs wait. By then GitHub has ended any request that it had sent."""
    writes_per_minute: float | None = None
    log_format: str = "text"

    @property
    def has_credentials(self) -> bool:
        """Whether there is any way to sign in to GitHub."""
        return bool(self.token or self.app)

    @property
    def credentials(self) -> Credentials:
        """What the GitHub client needs."""
        if self.app is None:
            return Credentials(self.api_url, self.token, writes_per_minute=self.writes_per_minute)
        return Credentials(
            self.api_url,
            app_id=str(self.app.id),
            private_key=self.app.private_key,
            client_id=self.app.client_id,
            client_secret=self.app.client_secret,
            writes_per_minute=self.writes_per_minute,
        )

    @property
    def served_accounts(self) -> frozenset[str] | None:
        """The lower-case logins whose installations are served, or None for any.

        An App that was registered by hand, with no list, leaves it to its own setting on GitHub.
        """
        owner = {self.app.owner.lower()} if self.app and self.app.owner else set()
        return None if "*" in self.accounts else (self.accounts | owner) or None

    @property
    def secrets(self) -> tuple[str, ...]:
        """The values that no log may show."""
        of_app = self.app.client_secret if self.app else None
        return tuple(filter(None, (self.token, self.webhook_secret, self.metrics_token, of_app)))


def load_config(environ: Mapping[str, str] = os.environ) -> Config:
    """Read the environment. Credentials there win over those that set-up stored."""
    env = {name: value.strip() for name, value in environ.items() if value.strip()}
    folder = env.get("TRACETRIAGE_DATA_DIR") or platformdirs.user_data_dir("tracetriage")
    data_dir = Path(folder).expanduser().absolute()
    api_url = _url(env, "GITHUB_API_URL") or PUBLIC_API
    token = _secret(env, "GITHUB_TOKEN")
    app = _app_from(env) or (None if token else _stored_app(data_dir))
    apps_secret = app.webhook_secret if app else None
    log_format = env.get("TRACETRIAGE_LOG_FORMAT", "text")
    if log_format not in ("text", "json"):
        raise InputError(f"TRACETRIAGE_LOG_FORMAT must be text or json, not {log_format!r}")
    pace = "TRACETRIAGE_WRITES_PER_MINUTE"
    return Config(
        data_dir=data_dir,
        database_url=_secret(env, "DATABASE_URL") or f"sqlite:///{data_dir / 'tracetriage.db'}",
        host=env.get("TRACETRIAGE_HOST", "127.0.0.1"),
        port=_number(env, "PORT", 8000, 0, 65535),
        public_url=_url(env, "TRACETRIAGE_PUBLIC_URL"),
        api_url=api_url,
        web_url=_url(env, "GITHUB_SERVER_URL") or Credentials(api_url).web_url,
        token=None if app else token,
        app=app,
        # GitHub chose the secret of an App that set-up made, so no other can be right.
        webhook_secret=apps_secret or _secret(env, "GITHUB_WEBHOOK_SECRET"),
        accounts=frozenset(login.lower() for login in _words(env, "TRACETRIAGE_ACCOUNTS")),
        repositories=_repositories(env),
        metrics_token=_secret(env, "TRACETRIAGE_METRICS_TOKEN"),
        catch_up_seconds=_number(env, "TRACETRIAGE_CATCH_UP_SECONDS", 600.0, 0, 86400),
        job_threads=_number(env, "TRACETRIAGE_JOB_THREADS", 8, 1, 64),
        retry_seconds=_number(env, "TRACETRIAGE_RETRY_SECONDS", 2.0, 0.01, 600),
        takeover_seconds=_number(env, "TRACETRIAGE_TAKEOVER_SECONDS", 10.0, 0, 600),
        writes_per_minute=_number(env, pace, 0.0, 0, 10**6) if pace in env else None,
        log_format=log_format,
    )


def with_stored_keys(config: Config) -> Config:
    """A configuration without credentials, with those that set-up has stored since, if any."""
    app = _stored_app(config.data_dir)
    if app is None:
        return config
    return replace(config, app=app, webhook_secret=app.webhook_secret or config.webhook_secret)


def save_app_keys(data_dir: Path, keys: AppKeys) -> None:
    """Store the keys, readable by the owner alone. A reader sees the whole file or none."""
    make_data_dir(data_dir)
    with tempfile.NamedTemporaryFile(dir=data_dir, delete=False) as file:
        file.write(msgspec.json.encode(keys))
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(data_dir / _APP_FILE)


def make_data_dir(data_dir: Path) -> None:
    """Create the folder, closed to other users since it holds keys and private issues."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot create the data folder {data_dir}: {error.strerror}") from error


def _stored_app(data_dir: Path) -> AppKeys | None:
    path = data_dir / _APP_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=AppKeys)
    except FileNotFoundError, NotADirectoryError:
        return None
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"cannot read the App's keys in {path}: {error}") from error


def _app_from(env: Mapping[str, str]) -> AppKeys | None:
    key = _secret(env, "GITHUB_APP_PRIVATE_KEY")
    if key is None and "GITHUB_APP_ID" not in env:
        return None
    if key is None or "GITHUB_APP_ID" not in env:
        raise InputError("set both GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY, or neither")
    if "PRIVATE KEY-----" not in key:
        raise InputError(
            "GITHUB_APP_PRIVATE_KEY must be the text of the .pem file;"
            " to give its path, set GITHUB_APP_PRIVATE_KEY_FILE"
        )
    return AppKeys(
        id=_number(env, "GITHUB_APP_ID", 0, 1, 2**63),
        # Environment files hold one line a value.
        private_key=key.replace("\\n", "\n"),
        client_id=env.get("GITHUB_CLIENT_ID"),
        client_secret=_secret(env, "GITHUB_CLIENT_SECRET"),
    )


def _secret(env: Mapping[str, str], name: str) -> str | None:
    """The value of NAME, or the text of the file NAME_FILE, as container secrets are given."""
    path = env.get(f"{name}_FILE")
    if name in env or path is None:
        return env.get(name)
    try:
        return Path(path).read_text("utf-8-sig", "replace").strip() or None
    except OSError as error:
        raise InputError(f"{name}_FILE: cannot read {path}: {error.strerror}") from error


def _number[N: (int, float)](
    env: Mapping[str, str], name: str, default: N, low: float, high: float
) -> N:
    if name not in env:
        return default
    try:
        value = type(default)(env[name])
        if low <= value <= high:
            return value
    except ValueError:
        pass
    raise InputError(f"{name} must be a number from {low} to {high}, not {env[name]!r}")


def _url(env: Mapping[str, str], name: str) -> str | None:
    if name not in env:
        return None
    try:
        parts = urlsplit(env[name])
        if parts.scheme in ("http", "https") and parts.hostname:
            return env[name].rstrip("/")
    except ValueError:
        pass
    raise InputError(f"{name} must be an address that starts with https:// or http://")


def _words(env: Mapping[str, str], name: str) -> list[str]:
    return env.get(name, "").replace(",", " ").split()


def _repositories(env: Mapping[str, str]) -> tuple[str, ...]:
    names = _words(env, "TRACETRIAGE_REPOSITORIES")
    for name in names:
        if name.count("/") != 1 or not all(name.split("/")):
            raise InputError(f"TRACETRIAGE_REPOSITORIES: {name!r} is not OWNER/REPO")
    return tuple(names)
