"""A server and the fake GitHub, wired together. Starting one costs seconds, so tests share it."""

import itertools
from contextlib import contextmanager
from dataclasses import dataclass

from tests.fake_github import FakeGitHub
from tests.support.server import Server

_NAMES = itertools.count(1)


@dataclass
class Site:
    github: FakeGitHub
    server: Server

    def add_repository(self, files=None, *, owner="acme", name=None, private=False):
        """A repository with these files, the App installed on it, and `maya` as its admin."""
        full_name = f"{owner}/{name or f'widgets{next(_NAMES)}'}"
        repo = self.github.add_repository(full_name, private=private, installed=False)
        repo.grant("maya", "admin")
        for path, text in (files or {}).items():
            repo.write_file(path, text)
        self.github.install([repo])
        return repo

    def settle(self, timeout=60):
        """Wait until the bot has dealt with everything, its own writes' webhooks included."""
        while True:
            heard = len(self.github.deliveries)
            self.github.wait_for_echoes()
            self.server.settle(timeout)
            if heard == len(self.github.deliveries):
                return


@contextmanager
def running_site(data_dir, *, token=False, **env):
    with FakeGitHub() as github:
        credentials = github.token_env() if token else github.app_env()
        with Server(data_dir, credentials | env) as server:
            github.webhook_url = server.webhook_url
            server.settle()
            yield Site(github, server)
