from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tracetriage.github.client import GitHub
from tracetriage.store.backlog import stored_numbers
from tracetriage.store.issues import load_issue
from tracetriage.store.repositories import load_repository, save_repository, update_repository
from tracetriage.store.search import Search
from tracetriage.sync.backfill import backfill_page
from tracetriage.sync.catch_up import catch_up
from tracetriage.triage import Triager

TRACE = """Traceback (most recent call last):
  File "train.py", line 3, in <module>
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
"""


def ago(**span):
    return datetime.now(UTC).replace(microsecond=0) - timedelta(**span)


@pytest.fixture
def repo(github):
    return github.add_repository()


@pytest.fixture
def access(sqlite_engine, github, repo):
    with sqlite_engine.begin() as connection:
        save_repository(connection, repo.model, installed_at=ago(days=30))
    return sqlite_engine, GitHub(github.app_credentials()), repo.model


def offered(access):
    tasks = []
    catch_up(*access, tasks.append)
    return [(task.kind, task.number) for task in tasks]


def test_what_changed_is_stored_and_offered_once(repo, access):
    repo.open_issue("Before our time", "", at=ago(days=60))
    closed = repo.open_issue("Closed", "", at=ago(minutes=2))
    closed.close(at=ago(minutes=1))
    commented = repo.open_issue("Commented", "", at=ago(days=60))
    commented.comment("/triage", at=ago(minutes=1))
    repo.open_pull_request().comment("Looks good")
    assert offered(access) == [("triage", 2), ("ending", 2), ("triage", 3)]
    with access[0].connect() as connection:
        assert [c.body for c in load_issue(connection, repo.id, 3).comments] == ["/triage"]
    assert offered(access) == []


def test_a_change_that_githubs_list_showed_late_is_still_found(repo, access):
    offered(access)
    repo.open_issue("Late", "", at=ago(minutes=2))
    assert offered(access) == [("triage", 1)]


def test_an_edited_comment_is_found_even_if_its_issue_is_not_listed(repo, access):
    issue = repo.open_issue("Old", "", at=ago(days=60))
    issue.comment("Hello", at=ago(days=60)).edit("/triage")
    issue.updated_at = ago(days=60)
    assert offered(access) == [("triage", 1)]


def test_work_is_offered_again_after_a_crash(repo, access):
    def crash(task):
        raise RuntimeError

    repo.open_issue("Crash", "", at=ago(hours=1))
    with pytest.raises(RuntimeError):
        catch_up(*access, crash)
    assert offered(access) == [("triage", 1)]


def test_a_missed_issue_that_a_backfill_stored_first_is_still_offered(repo, access):
    repo.open_issue("Crash", "", at=ago(hours=1))
    backfill_page(*access)
    assert offered(access) == [("triage", 1)]


def test_a_missed_rename_and_change_of_visibility_are_picked_up(repo, access):
    repo.rename("acme/gadgets")
    repo.make_private()
    offered(access)
    with access[0].connect() as connection:
        assert load_repository(connection, repo.id) == repo.model


def test_after_a_long_outage_only_fresh_unanswered_issues_get_a_comment(
    github, repo, access, tmp_path
):
    engine, gh, _ = access
    with engine.begin() as connection:
        update_repository(connection, repo.id, caught_up_at=ago(days=20))
    repo.grant("maya", "write")
    repo.open_issue("Stale", TRACE, at=ago(days=10))
    repo.open_issue("Stale, and bumped", TRACE, at=ago(days=10)).comment("Any news?", by="rita")
    repo.open_issue("Answered", TRACE, at=ago(hours=5)).comment("Use a smaller batch.", by="maya")
    repo.open_issue("Closed", TRACE, at=ago(hours=4)).close()
    repo.open_issue("Fresh", TRACE, at=ago(hours=3))
    with closing(Search(engine, tmp_path / "index")) as search:
        triager = Triager(engine, gh, search, github.web_url)
        catch_up(*access, lambda task: triager.triage(repo.id, task.number))
    assert [i.title for i in repo.issues.values() if i.bot_comments or i.labels] == ["Fresh"]


def load_history(access):
    while not backfill_page(*access):
        pass


def held(access):
    with access[0].connect() as connection:
        return stored_numbers(connection, access[2].id)


def counts_asked(github):
    return sum("query Numbers" in str(request.body) for request in github.requests)


def test_issues_that_left_unannounced_are_forgotten_at_the_least_cost(github, repo, access):
    issues = [repo.open_issue("Crash", "", at=ago(days=60, minutes=-n)) for n in range(250)]
    load_history(access)
    offered(access)
    assert counts_asked(github) == 1
    issues[-2].transfer(github.add_repository("acme/other"))
    repo.open_issue("One in, one out", "")
    offered(access)
    assert (counts_asked(github), held(access)) == (2, set(repo.issues))
    issues[0].delete()
    offered(access)
    assert (counts_asked(github), held(access)) == (5, set(repo.issues))


def test_an_issue_that_we_never_got_does_not_hide_one_that_left(repo, access):
    first = repo.open_issue("First", "", at=ago(days=70))
    repo.open_issue("Newest", "", at=ago(days=50))
    load_history(access)
    repo.open_issue("Unlisted", "", at=ago(days=60))
    offered(access)
    first.delete()
    offered(access)
    assert held(access) == {2}


def test_switching_issues_off_deletes_nothing(repo, access):
    repo.open_issue("Crash", "", at=ago(days=60))
    load_history(access)
    repo.has_issues = False
    offered(access)
    assert held(access) == {1}


def test_a_comment_deleted_unannounced_is_forgotten(repo, access):
    issue = repo.open_issue("Crash", "", at=ago(days=60))
    comments = [issue.comment(text, at=ago(days=60)) for text in ("kept", "deleted")]
    load_history(access)
    comments[1].delete()
    issue.comment("new")
    offered(access)
    with access[0].connect() as connection:
        assert [c.body for c in load_issue(connection, repo.id, 1).comments] == ["kept", "new"]
