import math
from datetime import UTC, datetime, timedelta

import pytest

from tracetriage.github.client import GitHub
from tracetriage.model.issue import Ending
from tracetriage.store.issues import load_issue, save_issue
from tracetriage.store.repositories import save_repository
from tracetriage.sync.backfill import analyse_history
from tracetriage.sync.endings import find_releases, record_ending
from tracetriage.triage import Profiles

TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1, in main\nKeyError: 3\n'


class Following:
    def __init__(self, engine, github, repo):
        self.engine, self.repo = engine, repo
        self.access = engine, GitHub(github.app_credentials()), repo.model
        with engine.begin() as connection:
            save_repository(connection, repo.model)

    def hear_of(self, issue):
        client = self.access[1].on(self.repo.model)
        with self.engine.begin() as connection:
            save_issue(connection, self.repo.id, client.issue(issue.number))
        record_ending(*self.access, issue.number)
        analyse_history(self.engine, Profiles(self.engine), self.repo.model, 100)
        return self.ending(issue)

    def ending(self, issue):
        with self.engine.connect() as connection:
            return load_issue(connection, self.repo.id, issue.number).ending


@pytest.fixture
def repo(github):
    return github.add_repository(private=True)


@pytest.fixture
def bot(sqlite_engine, github, repo):
    return Following(sqlite_engine, github, repo)


def test_a_fix_that_is_out_already_is_recorded_with_its_release(github, repo, bot):
    issue, pull = repo.open_issue("Crash", TRACE), repo.merge_pull_request()
    repo.add_release("v1.1")
    issue.close(fixed_by=pull)
    expected = Ending("fixed", pull.number, pull.merge_commit.sha, release="v1.1")
    assert bot.hear_of(issue) == expected
    issue.comment("Thanks!", by="rita")
    assert bot.hear_of(issue) == expected
    assert sum("/compare/" in request.path for request in github.requests) == 1


def test_the_release_is_found_when_it_comes_out_and_not_asked_for_in_between(engine, github, repo):
    bot = Following(engine, github, repo)
    repo.add_release("v1.0", at=datetime.now(UTC) - timedelta(days=9))
    issue = repo.open_issue("Crash", TRACE)
    issue.close(fixed_by=(commit := repo.commit()))
    assert bot.hear_of(issue).release is None
    repo.add_release("v1.0.1", without=[commit])
    assert find_releases(*bot.access)
    assert bot.ending(issue).release is None
    github.requests.clear()
    find_releases(*bot.access)
    assert [request.path.rpartition("/")[2] for request in github.requests] == ["releases"]
    repo.add_release("v1.1", at=datetime.now(UTC) + timedelta(seconds=5))
    find_releases(*bot.access)
    assert bot.ending(issue).release == "v1.1"
    github.requests.clear()
    assert find_releases(*bot.access)
    assert github.requests == []


def test_a_pull_request_that_a_maintainer_names_gives_a_release_only_if_it_was_merged(repo, bot):
    repo.grant("maya", "write")
    pulls = repo.merge_pull_request(), repo.open_pull_request()
    repo.add_release("v1.1")
    releases = []
    for pull in pulls:
        issue = repo.open_issue("Crash", TRACE)
        issue.comment(f"Fixed in #{pull.number}.", by="maya")
        issue.close()
        releases.append(bot.hear_of(issue).release)
    assert releases == ["v1.1", None]


def test_without_access_to_the_code_the_fix_is_recorded_and_no_release(repo, bot):
    del repo.installation.permissions["contents"]
    issue = repo.open_issue("Crash", TRACE)
    issue.close(fixed_by=(commit := repo.commit()))
    repo.add_release("v1.1")
    assert bot.hear_of(issue) == Ending("fixed", commit=commit.sha)
    assert find_releases(*bot.access)


def test_without_graphql_the_stored_issue_says_how_it_ended(github, repo, bot):
    github.fail("POST", "/graphql", 404, times=math.inf)
    issue = repo.open_issue("Crash", TRACE)
    issue.close(reason="not_planned")
    assert bot.hear_of(issue) == Ending("not_planned")


def test_a_reopened_issue_has_no_ending(repo, bot):
    issue = repo.open_issue("Crash", TRACE)
    issue.close(fixed_by=repo.commit())
    bot.hear_of(issue)
    issue.reopen()
    assert bot.hear_of(issue) is None
