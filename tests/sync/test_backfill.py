from dataclasses import replace
from datetime import timedelta

import pytest

from tracetriage.github.client import GitHub
from tracetriage.github.errors import RateLimited, Transient
from tracetriage.store.issues import load_issue, load_issues, save_issue
from tracetriage.store.repositories import delete_repository, repository_row, save_repository
from tracetriage.sync.backfill import backfill_page


@pytest.fixture
def repo(github):
    repo = github.add_repository()
    for n in range(120):
        repo.open_issue(f"Crash {n}", "")
    return repo


def follow(engine, github, repo):
    with engine.begin() as connection:
        save_repository(connection, repo.model)
    return engine, GitHub(github.app_credentials()), repo.model


def stored(engine, repo):
    with engine.connect() as connection:
        return [issue.number for issue in load_issues(connection, repo.id, range(200))]


def test_a_backfill_goes_on_after_a_failure_and_reads_no_page_twice(engine, github, repo):
    assert not backfill_page(*follow(engine, github, repo))
    assert stored(engine, repo) == list(range(71, 121))
    github.fail("POST", "/graphql", times=2)
    with pytest.raises(Transient):
        backfill_page(*follow(engine, github, repo))
    assert [backfill_page(*follow(engine, github, repo)) for _ in range(3)] == [False, True, True]
    assert stored(engine, repo) == list(range(1, 121))
    assert sum(r.path == "/graphql" and r.status == 200 for r in github.requests) == 3
    assert github.writes == []
    with engine.connect() as connection:
        row = repository_row(connection, repo.id)
    assert (row.backfill_done, row.backfill_total) == (120, 120)


def test_a_backfill_leaves_a_reserve_of_the_rate_limit(sqlite_engine, github, repo):
    github.hourly_limit = 5
    access = follow(sqlite_engine, github, repo)
    backfill_page(*access)
    backfill_page(*access)
    with pytest.raises(RateLimited):
        backfill_page(*access)
    assert len(stored(sqlite_engine, repo)) == 100
    assert access[1].on(repo.model).history.issue(1).title == "Crash 0"


def test_a_backfill_does_not_overwrite_a_newer_edit(sqlite_engine, github, repo):
    engine, gh, repository = follow(sqlite_engine, github, repo)
    read = gh.on(repository).issue(120)
    newer = replace(read, body="edited", updated_at=read.updated_at + timedelta(seconds=5))
    with engine.begin() as connection:
        save_issue(connection, repo.id, newer)
    backfill_page(engine, gh, repository)
    with engine.connect() as connection:
        assert load_issue(connection, repo.id, 120).body == "edited"


def test_a_removed_repository_is_not_brought_back(sqlite_engine, github, repo):
    access = follow(sqlite_engine, github, repo)
    with sqlite_engine.begin() as connection:
        delete_repository(connection, repo.id)
    assert backfill_page(*access)
    assert github.requests == []
