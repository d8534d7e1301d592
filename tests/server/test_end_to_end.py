"""The main job, through the real server."""

import pytest

from tests.support.reports import MISSING_CUDNN, NO_FAILURE, OUT_OF_MEMORY
from tests.support.site import running_site


def close_one_and_open_another(repo):
    original = repo.open_issue("Import fails", MISSING_CUDNN, by="olga")
    original.close(fixed_by=repo.merge_pull_request())
    return original, repo.open_issue("Import fails for me", MISSING_CUDNN, by="rita")


def assert_answered_once(issue, original):
    [comment] = issue.bot_comments
    assert "libcudnn" in comment.body
    assert f"/issues/{original.number}" in comment.body
    assert issue.labels


def test_a_new_issue_gets_one_comment_however_often_it_is_delivered(site):
    original, issue = close_one_and_open_another(site.add_repository())
    opened = next(d for d in reversed(site.github.deliveries) if d.action == "opened")
    site.settle()
    assert_answered_once(issue, original)

    writes = len(site.github.writes)
    assert site.github.deliver(opened) == 202
    opened.guid = "the-same-event-under-another-id"
    assert site.github.deliver(opened, form=True) == 202
    site.settle()
    assert len(site.github.writes) == writes


def test_an_issue_costs_at_most_four_calls_and_none_without_a_failure(site):
    repo = site.add_repository()
    repo.open_issue("First, which creates the labels", OUT_OF_MEMORY)
    site.settle()

    before = len(site.github.requests)
    repo.open_issue("A question", NO_FAILURE)
    site.settle()
    assert site.github.requests[before:] == []

    issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    site.settle()
    assert issue.bot_comments
    assert len(site.github.requests[before:]) <= 4


def test_with_a_token_it_survives_kill_9_before_and_after_the_comment_is_written(tmp_path):
    with running_site(tmp_path, token=True) as site:
        github, server = site.github, site.server
        repo = site.add_repository()
        original = repo.open_issue("Import fails", MISSING_CUDNN, by="olga")
        original.close()
        site.settle()

        written = github.stall("POST", r"/2/comments$", seconds=60, after_write=True)
        unwritten = github.stall("GET", r"/3/comments$", seconds=60)
        issues = [repo.open_issue("Import fails", MISSING_CUDNN, by=by) for by in ("rita", "sam")]
        github.wait_for(lambda: written.hits and unwritten.hits and issues[0].bot_comments)
        server.kill()
        github.heal()
        assert not issues[0].labels
        assert not issues[1].bot_comments

        server.start()
        site.settle()
        for issue in issues:
            assert_answered_once(issue, original)


@pytest.mark.parametrize(
    "trouble",
    [
        lambda github: github.fail("POST", r"/comments$", after_write=True),
        lambda github: github.fail("*", r"/issues/", status=0, times=2),
        lambda github: github.secondary_rate_limit(1),
        lambda github: github.expire_tokens(),
    ],
    ids=["5xx after the write", "hanging up", "a rate limit", "an expired token"],
)
def test_trouble_at_github_delays_the_comment_and_does_not_double_it(site, trouble):
    repo = site.add_repository()
    site.settle()
    trouble(site.github)
    issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    site.settle()
    assert len(issue.bot_comments) == 1
    assert "out-of-memory" in issue.labels
