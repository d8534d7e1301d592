import pytest

from tests.triage.project import Project


@pytest.fixture
def new_project(site):
    return lambda settings=None, **options: Project(site, settings, **options)


@pytest.fixture
def project(new_project):
    return new_project()
