from datetime import UTC, datetime, timedelta

import pytest

from tracetriage.github.errors import Gone
from tracetriage.model.issue import Ending


def test_pages_run_from_the_newest_issue_to_the_oldest_without_pull_requests(repo, client):
    repo.open_pull_request()
    numbers = [repo.open_issue("Crash", "").number for _ in range(60)]
    first = client.history.page()
    repo.open_issue("Opened meanwhile", "")
    last = client.history.page(first.cursor)
    assert [issue.number for issue in first.issues + last.issues] == numbers[::-1]
    assert (first.total, last.cursor) == (60, None)


def test_an_issue_reads_the_same_through_graphql_and_rest(repo, client):
    repo.grant("maya", "triage")
    issue = repo.open_issue("Crash", None, by=None, labels=["bug"])
    issue.comment("Try this").react("+1", by="rita")
    issue.comment("Beep", by="stale[bot]")
    issue.close(duplicate_of=repo.open_issue("Original", ""))
    read, rest = client.history.issue(issue.number), client.issue(issue.number)
    assert read.comments == client.comments(issue.number)
    for field in ("body", "author", "labels", "state", "state_reason", "updated_at", "closed_at"):
        assert getattr(read, field) == getattr(rest, field)


@pytest.mark.parametrize("old_schema", [False, True])
def test_what_closed_an_issue_is_its_ending(github, repo, client, old_schema):
    github.old_graphql_schema = old_schema
    original, by_pull, by_commit, duplicate = (repo.open_issue("Crash", "") for _ in range(4))
    by_pull.close(fixed_by=(pull := repo.merge_pull_request()))
    by_commit.close(fixed_by=(commit := repo.commit()))
    duplicate.close(duplicate_of=original)
    assert {issue.number: issue.ending for issue in client.history.page().issues} == {
        original.number: None,
        by_pull.number: Ending("fixed", pull.number, pull.merge_commit.sha),
        by_commit.number: Ending("fixed", commit=commit.sha),
        duplicate.number: Ending("duplicate", duplicate_of=original.number),
    }


def test_a_linked_pull_request_is_the_fix_only_if_merged_before_the_issue_closed(repo, client):
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    pulls = [
        repo.merge_pull_request(),
        repo.open_pull_request(),
        repo.merge_pull_request(at=tomorrow),
    ]
    found = []
    for pull in pulls:
        issue = repo.open_issue("Crash", "")
        issue.linked_pull_requests.append(pull)
        issue.close()
        found.append(client.history.issue(issue.number).ending.pull_request)
    assert found == [pulls[0].number, None, None]


def test_a_fix_that_did_not_hold_is_not_the_ending(repo, client):
    issue = repo.open_issue("Crash", "")
    issue.linked_pull_requests.append(pull := repo.merge_pull_request())
    issue.close(fixed_by=pull)
    issue.reopen()
    issue.close()
    assert client.history.issue(issue.number).ending == Ending("closed")


def test_numbers_of_another_repository_are_not_taken_for_ours(github, repo, client):
    other = github.add_repository("acme/other")
    fixed, duplicate = repo.open_issue("One", ""), repo.open_issue("Two", "")
    fixed.close(fixed_by=other.merge_pull_request())
    duplicate.close(duplicate_of=other.open_issue("Original", ""))
    endings = [issue.ending for issue in client.history.page().issues]
    assert endings == [Ending("duplicate"), Ending("closed")]


def test_a_repository_that_took_our_old_name_is_not_read(github, repo, client):
    repo.open_issue("Ours", "")
    repo.rename("acme/gadgets")
    github.add_repository("acme/widgets").open_issue("Theirs", "")
    assert [issue.title for issue in client.history.page().issues] == ["Ours"]


def test_a_page_that_times_out_is_asked_for_in_a_smaller_size(github, repo, client):
    for _ in range(12):
        repo.open_issue("Crash", "")
    github.fail("POST", "/graphql", 504)
    page = client.history.page()
    assert (len(page.issues), len(client.history.page(page.cursor).issues)) == (10, 2)


def test_a_deleted_issue_is_gone(repo, client):
    repo.open_issue("Crash", "").delete()
    with pytest.raises(Gone):
        client.history.issue(1)
