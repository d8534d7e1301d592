"""The parts that one process's threads share."""

import threading
from functools import cached_property

from tracetriage.config import Config, make_data_dir, with_stored_keys
from tracetriage.github.client import GitHub
from tracetriage.priority import Rush
from tracetriage.store.engine import open_database
from tracetriage.store.search import Search
from tracetriage.triage import Profiles, Triager


class Runtime:
    """Make it after any fork. Started without credentials, it takes up those that set-up stores."""

    def __init__(self, config: Config) -> None:
        make_data_dir(config.data_dir)
        self.engine = open_database(config.database_url)
        self.search = Search(self.engine, config.data_dir / "index")
        self.rush = Rush()
        self._lock = threading.Lock()
        self._config = config
        self._github: GitHub | None = None
        self._triager: Triager | None = None
        self._sign_in(config)

    @property
    def config(self) -> Config:
        self._look_for_keys()
        return self._config

    @property
    def github(self) -> GitHub | None:
        """None without credentials."""
        self._look_for_keys()
        return self._github

    @property
    def triager(self) -> Triager | None:
        """None without credentials."""
        self._look_for_keys()
        return self._triager

    @property
    def profiles(self) -> Profiles:
        """Each repository's settings and signatures, as stored."""
        return self._triager.profiles if self._triager else self._stored_profiles

    @cached_property
    def _stored_profiles(self) -> Profiles:
        return Profiles(self.engine)

    def _look_for_keys(self) -> None:
        if not self._config.has_credentials:
            with self._lock:
                if not self._config.has_credentials:
                    self._sign_in(with_stored_keys(self._config))

    def _sign_in(self, config: Config) -> None:
        if config.has_credentials:
            self._github = GitHub(config.credentials)
            self._triager = Triager(self.engine, self._github, self.search, config.web_url)
        self._config = config
