from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from tracetriage.model.issue import Author, Comment, Ending, Issue, Repository
from tracetriage.store import issues, repositories, revisions, tables

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
LATER = NOON + timedelta(minutes=1)
WIDGETS = Repository(2**40, "acme/widgets", "https://github.com/acme/widgets", installation_id=7)
ID = WIDGETS.id
COMMENT = Comment(2**35, "Try again", Author("maya", "MEMBER"), NOON, NOON, thumbs_up=2)
ISSUE = Issue(
    1, "Crash", "It broke", "closed", Author("rita"), ("bug",), NOON, NOON, NOON, "completed",
    comments=(COMMENT,), ending=Ending("fixed", pull_request=5),
)  # fmt: skip


@pytest.fixture
def db(engine):
    with engine.begin() as connection:
        repositories.save_repository(connection, WIDGETS, installed_at=NOON)
        issues.save_issue(connection, ID, ISSUE)
        yield connection


def test_an_issue_comes_back_as_it_was_saved(db):
    assert issues.load_issue(db, ID, 1) == ISSUE
    assert issues.load_issue(db, ID, 2) is None
    assert repositories.find_repository(db, "Acme/Widgets") == WIDGETS


def test_the_newer_version_wins_in_either_order(db):
    newer = replace(ISSUE, body="new", labels=("oom",), updated_at=LATER)
    newer = replace(newer, comments=(replace(COMMENT, body="edited", updated_at=LATER),))
    assert issues.save_issue(db, ID, newer)
    assert not issues.save_issue(db, ID, ISSUE)
    assert issues.load_issue(db, ID, 1) == newer
    assert db.scalars(select(tables.issue_labels.c.name)).all() == ["oom"]


def test_an_ending_stays_until_the_issue_is_reopened(db):
    issues.save_issue(db, ID, replace(ISSUE, ending=None, comments=()))
    assert issues.load_issue(db, ID, 1) == ISSUE
    issues.save_issue(db, ID, replace(ISSUE, state="open", ending=None))
    issues.save_ending(db, ID, 1, Ending("stale"))
    assert issues.load_issue(db, ID, 1).ending is None


def test_a_late_copy_does_not_bring_back_what_was_deleted(db):
    issues.delete_comment(db, ID, 1, COMMENT.id)
    issues.save_issue(db, ID, ISSUE)
    issues.save_comments(db, ID, 1, [COMMENT])
    assert issues.load_issue(db, ID, 1).comments == ()
    issues.delete_issue(db, ID, 1)
    assert not issues.save_issue(db, ID, ISSUE)
    assert revisions.changes_since(db, ID, 0) == [(1, 1, None)]


def test_secrets_are_removed_and_any_character_can_be_stored(db):
    token = "ghp_" + "a1B2c3D4e" * 4
    text = f"nul \0 half \ud800 token {token}"
    comments = (replace(COMMENT, body=text),)
    issues.save_issue(db, ID, replace(ISSUE, title=text, body=text, comments=comments))
    stored = issues.load_issue(db, ID, 1)
    assert stored.body.startswith("nul \ufffd half ? token ")
    assert token not in repr(stored)


def test_saving_a_repository_again_keeps_when_and_where_it_was_installed(db):
    renamed = replace(WIDGETS, full_name="acme/gadgets", installation_id=None)
    assert not repositories.save_repository(db, renamed)
    row = repositories.repository_row(db, ID)
    assert (row.full_name, row.installation_id, row.installed_at) == ("acme/gadgets", 7, NOON)


def test_deleting_a_repository_leaves_nothing(db):
    revisions.publish(db, ID, {1: b"features"})
    repositories.delete_repository(db, ID)
    counts = {db.scalar(select(func.count()).select_from(t)) for t in tables.metadata.sorted_tables}
    assert counts == {0}
