"""Failed writes, a lost record, copied markers, and running under a maintainer's own name."""

import pytest

from tests.support.site import running_site
from tests.triage.project import Project, reactions, said
from tests.triage.reports import GEAR, TANK
from tracetriage.store import tables


@pytest.mark.parametrize("after_write", [False, True])
def test_whichever_write_fails_each_happens_once(project, after_write):
    def fail_each(*writes):
        for method, path in writes:
            project.github.fail(method, path, status=502, after_write=after_write)

    fail_each(("POST", r"/comments$"), ("POST", r"\d{3}/labels$"), ("POST", r"issues/\d+/labels$"))
    issue = project.open(TANK)
    assert "The tank is empty" in said(issue)
    assert issue.labels == ["out-of-memory"]
    fail_each(
        ("PATCH", "/comments/"),
        ("DELETE", "/labels/"),
        ("POST", "/comments$"),
        ("POST", "/reactions$"),
    )
    command = project.say(issue, "/triage wrong\n/triage help")
    ours, _ = issue.bot_comments
    assert "withdrew" in ours.body
    assert (issue.labels, reactions(command)) == ([], ["+1"])
    assert project.feedback() == [("wrong", "empty-tank", "empty-tank")]
    assert set(project.rows(tables.actions, "status")) == {("done",)}


def test_with_the_record_lost_it_finds_its_comment_and_its_labels(project):
    issue = project.open(TANK)
    project.lose_record()
    with project.no_writes():
        project.edit(issue, TANK + "Thanks.")
    project.lose_record()
    project.edit(issue, GEAR)
    assert "A gear is stuck" in said(issue)
    assert issue.labels == ["configuration"]


def test_with_the_record_lost_it_restores_nothing_that_a_person_removed(project):
    issue = project.open(TANK)
    issue.remove_label("out-of-memory")
    issue.bot_comments[0].delete()
    project.lose_record()
    with project.no_writes():
        project.edit(issue, TANK + "Thanks.")
        project.edit(issue, TANK + "Thanks again.")


def test_with_the_record_lost_old_commands_still_bind_and_are_not_answered_again(project):
    issue = project.open(TANK)
    project.say(issue, "/triage wrong\n/triage help")
    project.say(issue, "/triage mute")
    project.lose_record()
    with project.no_writes():
        project.edit(issue, TANK.replace("2 litres", "3 litres"))
    assert [kind for kind, _, _ in project.feedback()].count("muted") == 1


def test_a_copy_of_our_marker_is_not_our_comment(project):
    copied = said(project.open(TANK, by="sam"))
    issue = project.open("No trace yet.")
    forged = project.say(issue, copied, by="sam")
    project.edit(issue, GEAR)
    assert forged.body == copied
    assert "A gear is stuck" in said(issue)


def test_on_a_maintainers_own_token_it_tells_their_words_and_labels_from_its_own(tmp_path):
    with running_site(tmp_path, token=True) as site:
        project, owner = Project(site), "triage-bot"
        issue = project.open(TANK)
        project.edit(issue, GEAR)
        assert "A gear is stuck" in said(issue), "its own comment is no maintainer's reply"
        project.edit(issue, TANK)
        assert (issue.labels, project.feedback()) == (["out-of-memory"], [])

        issue.remove_label("out-of-memory", by=owner)
        theirs = project.say(issue, "Let me look.\n/triage", by=owner)
        assert (issue.labels, reactions(theirs), theirs.body) == (
            [],
            ["+1"],
            "Let me look.\n/triage",
        )
        assert project.feedback() == [("label_removed", "out-of-memory", "empty-tank")]
        assert len(issue.bot_comments) == 1
