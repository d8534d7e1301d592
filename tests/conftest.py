"""Fixtures for the real parts. Each imports what it needs, so that other tests start quickly."""

from contextlib import ExitStack

import pytest


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres, find_programs

    programs = find_programs()
    if programs is None:
        pytest.skip("PostgreSQL is not installed: no initdb on the PATH or in /usr/lib/postgresql")
    with Postgres(programs) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database. A test that uses it runs once on each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    return request.getfixturevalue("postgres").create_database()


@pytest.fixture
def engine(database_url):
    """A migrated database of each kind."""
    from tracetriage.store.engine import open_database

    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def sqlite_engine(tmp_path):
    """A migrated SQLite database, for tests that are not about SQL."""
    from tracetriage.store.engine import open_database

    engine = open_database(f"sqlite:///{tmp_path / 'test.db'}")
    yield engine
    engine.dispose()


@pytest.fixture
def github():
    """A fake GitHub of the test's own."""
    from tests.fake_github import FakeGitHub

    with FakeGitHub() as fake:
        yield fake


@pytest.fixture
def serve(tmp_path):
    """Starts servers of the test's own: `serve(env)`, or `serve(env, ["worker"])`."""
    from tests.support.server import Server

    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(
            Server(tmp_path / "data", *arguments, **options)
        )


@pytest.fixture(scope="session")
def _shared_site(tmp_path_factory):
    from tests.support.site import running_site

    with running_site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def site(_shared_site):
    """One server and fake GitHub for all tests, as an App on SQLite. Each adds a repository."""
    yield _shared_site
    _shared_site.github.heal()
    _shared_site.settle()
