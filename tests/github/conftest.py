import pytest

from tracetriage.github.client import GitHub


@pytest.fixture
def repo(github):
    return github.add_repository("acme/widgets")


@pytest.fixture
def client(github, repo):
    """Our calls on `repo`, as the App."""
    return GitHub(github.app_credentials(), timeout=1).on(repo.model)
