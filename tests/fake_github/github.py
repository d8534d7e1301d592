"""The fake as a whole: starting it, its credentials, its repositories and its installations."""

import secrets
import threading
import time

from tests.fake_github import render
from tests.fake_github.accounts import App, Caller, Installation, User, now
from tests.fake_github.faults import Faults
from tests.fake_github.issues import MAINTAINER
from tests.fake_github.repository import Repository
from tests.fake_github.routing import API
from tests.fake_github.server import Server
from tests.fake_github.webhooks import Webhooks
from tracetriage.model.github import Credentials


class FakeGitHub(Webhooks, Faults):
    """Use it in a `with` block. Nobody has a role in a repository until `grant` gives one."""

    def __init__(self):
        Webhooks.__init__(self)
        Faults.__init__(self)
        self.app = App()
        self.uses_app = True
        """Whether webhooks come from the App; asking for a token's credentials turns it off."""
        self.browser_login = MAINTAINER
        """Who is at the browser: the owner of a new App, and the name offered at sign-in."""
        self.token_lifetime = 3600
        self.old_graphql_schema = False
        self.repositories = {}
        self.former_names = {}
        self.installations = {}
        self.users = {}
        self.tokens = {}
        self.codes = {}
        self.attachments = {}
        self.written_by_api = set()
        self.requests = []
        self.crashes = []
        self._server = Server(self)
        self.web_url = f"http://127.0.0.1:{self._server.server_port}"
        self.api_url = self.web_url + API

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.webhook_url = None
        self.heal()
        self._server.stop()
        self._echoes.shutdown(wait=False, cancel_futures=True)
        assert not self.crashes, f"the fake GitHub crashed:\n{self.crashes[0]}"

    @property
    def writes(self):
        """The requests that tried to change a repository."""
        return [r for r in self.requests if r.method != "GET" and r.path.startswith("/repos")]

    def wait_for(self, condition, timeout=20):
        """Wait until `condition()` is true, and return what it gave."""
        deadline = time.monotonic() + timeout
        while True:
            if result := condition():
                return result
            if self.crashes or time.monotonic() > deadline:
                recent = "\n".join(self.crashes or map(repr, self.requests[-15:]))
                raise AssertionError(f"gave up waiting; the fake GitHub last saw:\n{recent}")
            time.sleep(0.01)

    def user(self, login):
        return self.users.get(login) or self.users.setdefault(login, User(login))

    def issue_token(self, prefix, caller):
        self.tokens[token := f"{prefix}_{secrets.token_hex(18)}"] = caller
        return token

    def expire_tokens(self):
        """Let every installation token run out early."""
        with self.lock:
            for caller in self.tokens.values():
                caller.expires_at = caller.expires_at and now()

    def app_credentials(self):
        self.uses_app = True
        app = self.app
        return Credentials(
            self.api_url, None, str(app.id), app.pem, app.client_id, app.client_secret
        )

    def token_credentials(self, login="triage-bot", role="write"):
        """A personal token of someone who has `role` wherever they were granted no other."""
        self.uses_app = False
        self.user(login).role_everywhere = role
        return Credentials(self.api_url, self.issue_token("ghp", Caller("user", login)))

    def actions_credentials(self, repo, permissions=None):
        self.uses_app = False
        granted = {"metadata": "read", **(permissions or {"issues": "write", "contents": "read"})}
        caller = Caller("actions", "github-actions[bot]", repository=repo, permissions=granted)
        return Credentials(self.api_url, self.issue_token("ghs", caller))

    def app_env(self):
        app = self.app_credentials()
        return self._env(GITHUB_APP_ID=app.app_id, GITHUB_APP_PRIVATE_KEY=app.private_key)

    def token_env(self, login="triage-bot", role="write"):
        return self._env(GITHUB_TOKEN=self.token_credentials(login, role).token)

    def actions_env(self, repo, permissions=None):
        return {
            "GITHUB_API_URL": self.api_url,
            "GITHUB_SERVER_URL": self.web_url,
            "GITHUB_REPOSITORY": repo.full_name,
            "GITHUB_TOKEN": self.actions_credentials(repo, permissions).token,
        }

    def add_repository(self, full_name="acme/widgets", *, private=False, installed=True):
        with self.changing():
            repo = Repository(self, full_name, private)
            self.repositories[repo.id] = repo
            if installed:
                self.install([repo])
            return repo

    def find_repository(self, full_name):
        wanted = full_name.lower()
        return next((r for r in self.repositories.values() if r.full_name.lower() == wanted), None)

    def repositories_of(self, installation):
        return [repo for repo in self.repositories.values() if repo.installation is installation]

    def install(self, repos, owner=None):
        """Add repositories of one owner to the App's installation there, making it if need be."""
        with self.changing():
            account = self.user(owner or repos[0].owner)
            known = next((i for i in self.installations.values() if i.account is account), None)
            installation = known or Installation(account, dict(self.app.permissions))
            self.installations[installation.id] = installation
            for repo in repos:
                repo.installation = installation
            if known:
                self._emit_selection("added", installation, repos)
            else:
                self._emit_installation("created", installation, repos)
            return installation

    def uninstall(self, repo):
        """Take the App off a repository. With its last repository the installation goes too."""
        with self.changing():
            installation, repo.installation = repo.installation, None
            if self.repositories_of(installation):
                self._emit_selection("removed", installation, [repo])
            else:
                del self.installations[installation.id]
                self._emit_installation("deleted", installation, [repo])

    def suspend(self, installation, suspended=True):
        with self.changing():
            installation.suspended_at = now() if suspended else None
            what = "suspend" if suspended else "unsuspend"
            self._emit_installation(what, installation, self.repositories_of(installation))

    def _env(self, **credentials):
        return {
            "GITHUB_API_URL": self.api_url,
            "GITHUB_WEBHOOK_SECRET": self.webhook_secret,
            **credentials,
        }

    def _emit_installation(self, what, installation, repos):
        repositories = [render.short_repository(repo) for repo in repos]
        self._emit_to_app("installation", what, installation, repositories=repositories)

    def _emit_selection(self, what, installation, repos):
        fields = {"repositories_added": [], "repositories_removed": [], "requester": None}
        fields[f"repositories_{what}"] = [render.short_repository(repo) for repo in repos]
        fields["repository_selection"] = "selected"
        self._emit_to_app("installation_repositories", what, installation, **fields)

    def _emit_to_app(self, event, what, installation, **fields):
        if self.uses_app:
            sender = render.user(self, installation.account.login)
            shown = render.installation(self, installation)
            self.emit(event, {"action": what, "installation": shown, "sender": sender, **fields})
