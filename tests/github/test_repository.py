from datetime import UTC, datetime, timedelta, timezone

import pytest

from tracetriage.github.errors import Gone, ReadOnly, Rejected
from tracetriage.model.github import Label, Permission
from tracetriage.model.issue import Author

LAST_YEAR = datetime.now(UTC).replace(microsecond=0) - timedelta(days=365)


def test_an_issue_is_read_with_one_request_and_redacted(github, repo, client):
    repo.grant("maya", "write")
    token = "ghp_" + "aB3dE6gH9j" * 3 + "K2mN5p"
    issue = repo.open_issue("Crash", f"export GH={token}", by="maya", labels=["bug"])
    read = client.issue(issue.number)
    assert (read.title, read.labels, read.created_at) == ("Crash", ("bug",), issue.created_at)
    assert read.author == Author("maya", "COLLABORATOR")
    assert token not in read.body
    assert [r.path for r in github.requests[1:]] == [f"/repositories/{repo.id}/issues/1"]


def test_a_comment_is_posted_edited_and_deleted(repo, client):
    issue = repo.open_issue("Crash", None)
    posted = client.post_comment(issue.number, "显存不足")
    assert posted.author == Author("tracetriage[bot]", is_bot=True)
    client.edit_comment(posted.id, "Out of memory")
    assert [comment.body for comment in issue.bot_comments] == ["Out of memory"]
    client.delete_comment(posted.id)
    client.delete_comment(posted.id)
    assert issue.comments == []
    with pytest.raises(Gone):
        client.edit_comment(posted.id, "Again")


def test_comments_are_read_across_pages_with_their_reactions(repo, client):
    issue = repo.open_issue("Crash", "")
    written = [issue.comment(f"me too {n}") for n in range(205)]
    written[-1].react("-1", by="rita")
    client.react(written[-1].id, "eyes")
    client.react(written[-1].id, "eyes")
    read = client.comments(issue.number)
    assert [comment.id for comment in read] == [comment.id for comment in written]
    assert (read[-1].thumbs_up, read[-1].thumbs_down) == (0, 1)
    assert client.reactions(written[-1].id) == (("rita", "-1"), ("tracetriage[bot]", "eyes"))


def test_adding_labels_keeps_those_that_people_added(repo, client):
    issue = repo.open_issue("Crash", "", labels=["bug"])
    client.create_label(Label("out-of-memory", "d93f0b", "x" * 150))
    client.create_label(Label("Out-Of-Memory"))
    client.add_labels(issue.number, ["out-of-memory"])
    assert issue.labels == ["bug", "out-of-memory"]
    assert client.labels() == (Label("bug"), Label("out-of-memory", "d93f0b", "x" * 100))
    with pytest.raises(Rejected, match="422"):
        client.create_label(Label("x" * 51))


@pytest.mark.parametrize("name", ["area/cuda", "module: nn", "50% done?", "显存 #1"])
def test_a_label_of_any_name_is_removed_and_removing_it_twice_is_fine(repo, client, name):
    issue = repo.open_issue("Crash", "", labels=[name, "bug"])
    client.remove_label(issue.number, name)
    client.remove_label(issue.number, name)
    assert issue.labels == ["bug"]


def test_label_events_say_who_removed_what(repo, client):
    issue = repo.open_issue("Crash", "")
    client.add_labels(issue.number, ["cuda"])
    issue.close()
    issue.remove_label("cuda", by="maya")
    events = [(e.label, e.added, e.actor.login) for e in client.label_events(issue.number)]
    assert events == [("cuda", True, "tracetriage[bot]"), ("cuda", False, "maya")]


@pytest.mark.parametrize("role", ["read", "triage", "write", "maintain", "admin"])
def test_a_permission_is_not_folded_into_a_lower_one(repo, client, role):
    repo.grant("maya", role)
    assert client.permission("maya") == Permission[role.upper()]


def test_a_stranger_may_only_read(client):
    assert client.permission("rita") == Permission.READ


def test_writes_land_after_a_rename(repo, client):
    issue = repo.open_issue("Crash", "")
    repo.rename("acme/gadgets")
    client.post_comment(issue.number, "Hello")
    assert len(issue.bot_comments) == 1
    assert client.details().full_name == "acme/gadgets"


def test_a_transferred_issue_is_gone_and_is_not_followed_to_its_new_repository(
    github, repo, client
):
    issue = repo.open_issue("Crash", "")
    moved = issue.transfer(github.add_repository("acme/other"))
    for call in (client.issue, client.comments, lambda number: client.post_comment(number, "Hi")):
        with pytest.raises(Gone):
            call(issue.number)
    assert moved.comments == []


def test_a_deleted_issue_and_a_pull_request_are_gone(repo, client):
    issue = repo.open_issue("Crash", "")
    issue.delete()
    for number in (issue.number, repo.open_pull_request().number):
        with pytest.raises(Gone):
            client.issue(number)


def test_a_locked_issue_and_an_archived_repository_are_read_only(repo, client):
    locked, other = repo.open_issue("One", ""), repo.open_issue("Two", "")
    locked.lock()
    with pytest.raises(ReadOnly, match="locked"):
        client.post_comment(locked.number, "Hello")
    repo.archive()
    with pytest.raises(ReadOnly, match="archived"):
        client.add_labels(other.number, ["bug"])


def test_changes_since_a_time_in_any_zone_leave_out_pull_requests(repo, client):
    repo.open_issue("Old", "", at=LAST_YEAR).comment("old", at=LAST_YEAR)
    new = repo.open_issue("New", "")
    comment = new.comment("new")
    new.close()
    repo.open_pull_request().comment("on a pull request")
    since = new.created_at.astimezone(timezone(timedelta(hours=8)))
    assert [(i.number, count) for i, count in client.issues_since(since)] == [(new.number, 1)]
    assert [(n, c.id) for n, c in client.comments_since(since)] == [(new.number, comment.id)]


def test_no_issue_is_skipped_when_another_changes_between_pages(repo, client):
    issues = [repo.open_issue("Crash", "", at=LAST_YEAR + timedelta(hours=n)) for n in range(150)]
    listing = (issue for issue, _ in client.issues_since(LAST_YEAR))
    first = next(listing)
    repo.issues[first.number].edit("changed")
    assert {first.number, *(issue.number for issue in listing)} == {i.number for i in issues}
