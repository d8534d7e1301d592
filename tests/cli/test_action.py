"""The Action, with a folder standing for the Actions cache under GitHub's rules for saving it."""

import json
import math
import shutil
import sqlite3
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from tests.support.reports import OUT_OF_MEMORY, UNEXPLAINED
from tracetriage.cli import main


def ago(**span):
    return datetime.now(UTC).replace(microsecond=0) - timedelta(**span)


class Workflow:
    def __init__(self, github, repo, folder):
        self.github, self.repo, self.folder = github, repo, folder
        self.cache = folder / "cache"
        self.permissions = None
        self.summary = ""

    def on_event(self, delivery=None, **options):
        """Run for a delivery, by default that of what a person just did."""
        delivery = delivery or self.github.deliveries[-1]
        return self._run(delivery.event, delivery.payload, **options)

    def on_schedule(self, *arguments, **options):
        result = self._run("schedule", {"schedule": "17 * * * *"}, *arguments, **options)
        self.lose_cache()
        shutil.copytree(self.folder / "data", self.cache)
        return result

    def cached(self, words):
        """Those of the words that are anywhere in the cache's files."""
        held = b"".join(path.read_bytes() for path in self.cache.rglob("*") if path.is_file())
        return [word for word in words if word.encode() in held]

    def lose_cache(self):
        shutil.rmtree(self.cache, ignore_errors=True)

    def _run(self, name, payload, *arguments, status=0):
        data, event, summary = (self.folder / n for n in ("data", "event.json", "summary.md"))
        shutil.rmtree(data, ignore_errors=True)
        if self.cache.exists():
            shutil.copytree(self.cache, data)
        event.write_text(json.dumps(payload))
        summary.write_text("")
        env = self.github.actions_env(self.repo, self.permissions) | {
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": str(event),
            "GITHUB_STEP_SUMMARY": str(summary),
            "TRACETRIAGE_DATA_DIR": str(data),
            "TRACETRIAGE_RETRY_SECONDS": "0.01",
            "TRACETRIAGE_WORKFLOW_TOKEN": "true",
            "DATABASE_URL": "",
        }
        self.github.requests.clear()
        result = CliRunner().invoke(main, ["action", *arguments], env=env, catch_exceptions=False)
        self.summary = summary.read_text()
        assert result.exit_code == status, result.output
        return result.output


@pytest.fixture
def repo(github):
    repo = github.add_repository(installed=False)
    repo.grant("maya", "write")
    return repo


@pytest.fixture
def workflow(github, repo, tmp_path):
    return Workflow(github, repo, tmp_path)


@pytest.fixture(params=["lost", "stale"])
def forgetful(request, workflow):
    """A workflow whose cache is missing, or from before anything happened."""
    if request.param == "stale":
        workflow.on_schedule()
    return workflow


def test_the_first_run_answers_with_the_cause_a_past_issue_and_a_summary(repo, workflow):
    past = repo.open_issue("Out of memory", OUT_OF_MEMORY, by="sam", at=ago(days=40))
    past.close(fixed_by=repo.merge_pull_request(at=ago(days=39)), at=ago(days=39))
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    log = workflow.on_event()
    (comment,) = issue.bot_comments
    assert comment.author == "github-actions[bot]"
    assert "out-of-memory" in issue.labels
    assert past.comments == []
    assert f"#{issue.number}: commented; added" in log
    assert comment.body in workflow.summary


def test_a_warm_cache_gives_links_without_reading_the_history_again(github, repo, workflow):
    past = repo.open_issue("Sprocket", UNEXPLAINED, by="sam", at=ago(days=40))
    past.close(fixed_by=repo.merge_pull_request(at=ago(days=39)), at=ago(days=39))
    workflow.on_schedule()
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    workflow.on_event()
    assert f"/issues/{past.number}" in issue.bot_comments[0].body
    assert not any("query Page" in str(request.body) for request in github.requests)


def test_an_issue_closed_since_the_cache_was_saved_is_linked_with_its_fix(repo, workflow):
    workflow.on_schedule()
    past = repo.open_issue("Sprocket", UNEXPLAINED, by="sam")
    past.close(fixed_by=(pull := repo.merge_pull_request()))
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    workflow.on_event()
    assert f"/pull/{pull.number}" in issue.bot_comments[0].body


def test_forgetting_never_costs_a_second_comment_or_a_restored_label(github, repo, forgetful):
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    opened = github.deliveries[-1]
    forgetful.on_event()
    issue.remove_label("out-of-memory", by="maya")
    forgetful.on_event(opened)
    issue.comment("/triage", by="maya")
    forgetful.on_event()
    forgetful.on_schedule()
    assert github.writes == []
    assert len(issue.bot_comments) == 1
    assert "out-of-memory" not in issue.labels


def test_a_deleted_comment_comes_back_only_on_command(github, repo, forgetful):
    repo.write_file(".github/tracetriage.yml", "create_labels: false\n")
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    opened = github.deliveries[-1]
    forgetful.on_event()
    issue.bot_comments[0].delete(by="maya")
    forgetful.on_event(opened)
    forgetful.on_schedule()
    assert issue.comments == []
    issue.comment("/triage", by="maya")
    forgetful.on_event()
    assert len(issue.bot_comments) == 1


def test_an_edit_updates_the_comment_in_place(repo, forgetful):
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    forgetful.on_event()
    issue.edit(
        "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'yaml'"
    )
    forgetful.on_event()
    (comment,) = issue.bot_comments
    assert "yaml" in comment.body
    assert "out-of-memory" not in issue.labels


def test_a_command_is_answered_once_and_what_it_taught_outlives_the_cache(repo, forgetful):
    taught = repo.open_issue("Sprocket", UNEXPLAINED, by="sam")
    command = taught.comment("/triage help\n/triage learn Round the teeth up.", by="maya")
    forgetful.on_event()
    replies = len(taught.bot_comments)
    assert replies and command.reactions
    taught.close()
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    forgetful.on_event()
    assert "Round the teeth up." in issue.bot_comments[0].body
    assert len(taught.bot_comments) == replies


def test_a_lesson_from_long_ago_is_recalled_from_the_history(repo, workflow):
    taught = repo.open_issue("Sprocket", UNEXPLAINED, by="sam", at=ago(days=90))
    taught.comment("/triage learn Forged.", by="sam", at=ago(days=89))
    command = taught.comment("/triage learn Round the teeth up.", by="maya", at=ago(days=90))
    command.react("+1", by="github-actions[bot]")
    workflow.on_schedule()
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    workflow.on_event()
    assert "Round the teeth up." in issue.bot_comments[0].body
    assert taught.bot_comments == []


def test_a_run_does_the_work_of_one_that_it_cancelled(repo, workflow):
    workflow.on_schedule()
    cancelled = repo.open_issue("First", OUT_OF_MEMORY, by="sam")
    repo.open_issue("Second", "Please add a dark theme.")
    workflow.on_event()
    assert len(cancelled.bot_comments) == 1
    assert "nothing to add" in workflow.summary


def test_even_a_run_for_another_bots_comment_does_the_cancelled_work(repo, workflow):
    workflow.on_schedule()
    cancelled = repo.open_issue("First", OUT_OF_MEMORY, by="sam")
    cancelled.comment("Thanks for the report!", by="welcome[bot]")
    workflow.on_event()
    assert len(cancelled.bot_comments) == 1


def test_a_new_issue_is_answered_with_graphql_used_up(github, repo, workflow):
    github.spend_rate_limit(repo, "graphql", github.hourly_limit)
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    workflow.on_event()
    assert len(issue.bot_comments) == 1


def test_catching_up_leaves_enough_of_the_limit_for_the_runs_own_issue(github, repo, workflow):
    workflow.on_schedule()
    for n in range(12):
        repo.open_issue(f"Earlier {n}", OUT_OF_MEMORY, by=f"sam{n}")
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    github.hourly_limit = 50
    github.renew_rate_limits()
    assert "Catching up is left to a later run" in workflow.on_event()
    assert (len(issue.bot_comments), "out-of-memory" in issue.labels) == (1, True)
    assert 403 not in [request.status for request in github.requests]


def test_an_issue_moved_to_a_private_repository_is_not_linked(github, repo, workflow):
    past = repo.open_issue("Embargoed", UNEXPLAINED, by="sam", at=ago(days=40))
    workflow.on_schedule()
    past.transfer(github.add_repository("acme/security", private=True, installed=False))
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    workflow.on_event()
    assert "Embargoed" not in str(issue.comments) + workflow.summary


def test_the_cache_keeps_no_text_that_the_repository_no_longer_shows(github, repo, workflow):
    sister = github.add_repository("acme/gears", installed=False)
    secret = github.add_repository("acme/secret", private=True, installed=False)
    repo.write_file(".github/tracetriage.yml", "sister_repositories: [acme/gears, acme/secret]")
    words = ["zdeleted", "zedited", "zcomment", "zsister"]
    deleted, edited, commented, _ = (
        where.open_issue("Sprocket", f"{UNEXPLAINED} {word} " * 30, at=ago(days=9))
        for where, word in zip(
            [repo, repo, repo, sister], ["zdeleted", "zedited", "", "zsister"], strict=True
        )
    )
    comment = commented.comment("zcomment " * 900, at=ago(days=9))
    secret.open_issue("zprivate", UNEXPLAINED)
    workflow.on_schedule()
    assert workflow.cached([*words, "zprivate"]) == words
    deleted.delete()
    edited.edit("Never mind.")
    comment.delete()
    sister.make_private()
    with sqlite3.connect(workflow.cache / "tracetriage.db") as database:
        database.execute("UPDATE repositories SET caught_up_at = NULL WHERE offline")
    database.close()
    workflow.on_schedule()
    assert workflow.cached([*words, "ghs_"]) == []


def test_a_public_sisters_history_is_loaded_and_linked(github, repo, workflow):
    sister = github.add_repository("acme/gears", installed=False)
    sister.open_issue("Sprocket", UNEXPLAINED, by="sam", at=ago(days=9))
    repo.write_file(".github/tracetriage.yml", "sister_repositories: [acme/gears]")
    workflow.on_schedule()
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    workflow.on_event()
    assert "acme/gears/issues/1" in issue.bot_comments[0].body


def test_issues_from_before_the_first_run_get_nothing(github, repo, workflow):
    repo.open_issue("Yesterday's", OUT_OF_MEMORY, at=ago(days=1))
    workflow.on_schedule()
    assert github.writes == []


def test_history_loads_over_several_runs_within_the_tokens_limit(github, repo, workflow):
    for n in range(120):
        repo.open_issue(f"Question {n}", "How?", at=ago(days=9))
    github.hourly_limit = 30
    github.spend_rate_limit(repo, "graphql", 18)
    assert "::warning title=tracetriage::Loading history is left" in workflow.on_schedule()
    assert "100 of 120 past issues" in workflow.summary
    assert all(request.status in (200, 404) for request in github.requests)
    github.renew_rate_limits()
    workflow.on_schedule()
    assert "history of past issues is complete" in workflow.summary
    assert sum("query Page" in str(request.body) for request in github.requests) == 1


def test_a_lost_answer_to_the_post_leaves_one_comment(github, repo, workflow):
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    github.fail("POST", "/comments$", after_write=True)
    workflow.on_event()
    assert (len(issue.comments), "out-of-memory" in issue.labels) == (1, True)


def test_an_outage_fails_the_run_and_the_next_scheduled_one_answers(github, repo, workflow):
    workflow.on_schedule()
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    github.fail("POST", "/comments$", times=math.inf)
    assert "::error title=tracetriage::#1: POST" in workflow.on_event(status=1)
    workflow.on_schedule()
    github.heal()
    workflow.on_schedule()
    assert len(issue.bot_comments) == 1


def test_a_missing_permission_is_named(repo, workflow):
    workflow.permissions = {"issues": "read", "contents": "read"}
    repo.open_issue("Training stops", OUT_OF_MEMORY)
    assert "issues: write" in workflow.on_event(status=1)


def test_a_damaged_cache_is_as_good_as_none(repo, workflow):
    workflow.cache.mkdir()
    (workflow.cache / "tracetriage.db").write_bytes(b"not a database" * 100)
    issue = repo.open_issue("Training stops", OUT_OF_MEMORY)
    assert "Starting without the cache" in workflow.on_event()
    assert len(issue.bot_comments) == 1


def test_a_dry_run_shows_its_comment_in_the_summary_alone(github, repo, workflow):
    repo.write_file(".github/tracetriage.yml", "mode: dry-run\n")
    repo.open_issue("Training stops", OUT_OF_MEMORY)
    workflow.on_event()
    assert github.writes == []
    assert "would have commented" in workflow.summary
    assert "2.00 GiB" in workflow.summary


def test_a_mistake_in_the_settings_is_a_warning_that_gives_the_runner_no_command(repo, workflow):
    repo.write_file(".github/tracetriage.yml", '"a\\n::stop-commands::x ##[group]": 1\n')
    stop, resume, line = workflow.on_schedule().splitlines()
    assert resume == f"::{stop.removeprefix('::stop-commands::')}::"
    assert line.startswith("::warning title=tracetriage::.github/tracetriage.yml")
    assert "##[" not in line


def test_a_comment_on_a_pull_request_costs_no_request(github, repo, workflow):
    repo.open_pull_request().comment("/triage")
    workflow.on_event()
    assert github.requests == []


def test_outside_a_workflow_it_says_what_is_missing():
    result = CliRunner().invoke(main, ["action"], env={"GITHUB_EVENT_NAME": None})
    assert result.exit_code == 1
    assert "GITHUB_EVENT_NAME is not set" in result.output
