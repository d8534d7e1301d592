"""What people undo stays undone, and counts."""

from datetime import timedelta

from tests.support.site import running_site
from tests.triage.project import Project, said
from tests.triage.reports import GEAR, TANK, UNKNOWN
from tracetriage.store.columns import now
from tracetriage.store.threads import Place
from tracetriage.triage.feedback import record_verdict


def rule(project, issue, **verdict):
    """As the dashboard does. Any event then brings the issue's next triage."""
    with project.engine.begin() as connection:
        record_verdict(connection, Place(project.repo.id, issue.number), "maya", **verdict)
    issue.edit(title=issue.title)
    project.site.settle()


def test_a_removed_label_stays_removed_and_counts_against_the_signature(project):
    issue = project.open(TANK)
    issue.remove_label("out-of-memory")
    project.say(issue, "/triage")
    project.edit(issue, GEAR)
    project.edit(issue, TANK)
    assert issue.labels == []
    assert project.feedback() == [("label_removed", "out-of-memory", "empty-tank")]


def test_a_removal_that_we_never_heard_of_is_respected_too(project):
    issue = project.open(TANK)
    with project.github.undelivered():
        issue.remove_label("out-of-memory")
    project.edit(issue, GEAR)
    project.edit(issue, TANK)
    assert issue.labels == []


def test_a_label_that_a_person_put_back_is_theirs(project):
    issue = project.open(TANK)
    issue.remove_label("out-of-memory")
    issue.add_label("out-of-memory")
    project.edit(issue, GEAR)
    assert issue.labels == ["out-of-memory", "configuration"]


def test_a_deleted_comment_comes_back_only_on_triage(project):
    issue = project.open(TANK)
    issue.bot_comments[0].delete()
    project.edit(issue, GEAR)
    assert not issue.bot_comments
    assert [(kind, cause) for kind, _, cause in project.feedback()] == [
        ("comment_deleted", "empty-tank")
    ]
    project.say(issue, "/triage")
    assert "A gear is stuck" in said(issue)


def test_thumbs_on_our_comment_are_collected_unprompted_and_can_be_taken_back(tmp_path):
    with running_site(tmp_path, TRACETRIAGE_CATCH_UP_SECONDS="1") as site:
        project = Project(site)
        issue = project.repo.open_issue("It crashes", TANK)
        (comment,) = site.server.wait_for(lambda: issue.bot_comments)
        comment.react("rocket", by="sam")
        comment.react("-1", by="rita")
        comment.react("+1", by="maya")
        up, down = (("reaction", thumb, "empty-tank") for thumb in ("+1", "-1"))
        site.server.wait_for(lambda: sorted(project.feedback()) == [up, down])
        comment.reactions.remove(("rita", "-1"))
        site.server.wait_for(lambda: project.feedback() == [up])


def test_a_correction_in_the_dashboard_reaches_the_comment_and_the_label(project):
    issue = project.open(TANK)
    project.say(issue, "That is not it.", by="maya")
    rule(project, issue, judged="empty-tank", signature="stuck-gear", label="data")
    assert "A gear is stuck" in said(issue)
    assert issue.labels == ["data"]
    rule(project, issue, judged="empty-tank", signature=None, label=None)
    assert "withdrew" in said(issue)
    assert issue.labels == []
    rule(project, issue, judged="empty-tank", signature="empty-tank", label="out-of-memory")
    assert "The tank is empty" in said(issue)
    assert issue.labels == ["out-of-memory"]


def test_on_an_issue_that_we_never_answered_a_verdict_only_labels(project):
    issue = project.open(UNKNOWN, at=now() - timedelta(days=400))
    issue.close()
    project.site.settle()
    rule(project, issue, judged=None, signature="stuck-gear", label="configuration")
    assert (issue.bot_comments, issue.labels) == ([], ["configuration"])
