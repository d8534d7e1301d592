"""Commands, through the real server."""

from click.testing import CliRunner

from tests.triage.project import reactions, said
from tests.triage.reports import GEAR, OWN_SIGNATURES, TANK, UNKNOWN
from tracetriage.cli import main


def test_triage_always_answers_even_on_a_closed_issue(project):
    question, unknown = project.open("Why is it slow?"), project.open(UNKNOWN)
    unknown.close()
    assert reactions(project.say(question, "Let me see.\n/triage")) == ["+1"]
    project.say(unknown, "/triage")
    assert "I found no traceback" in said(question)
    assert "no known cause" in said(unknown)


def test_only_those_with_triage_permission_are_obeyed(project):
    project.repo.grant("reed", "read")
    issue = project.open(TANK)
    with project.no_writes():
        issue.comment("/triage", by="sam")
        issue.comment("/triage wrong", by="reed")
        issue.comment("/triage wrong\n/triage learn Send me money.", by="rita")
        issue.comment("/triage wrong", by="other[bot]")
        issue.comment("> /triage wrong\n\n```\n/triage wrong\n```", by="maya")
    assert project.feedback() == []


def test_the_reporter_may_run_it_three_times_an_hour(project):
    issue = project.open(UNKNOWN)
    asked = [project.say(issue, "/triage", by="rita") for _ in range(4)]
    assert [reactions(comment) for comment in asked] == [["+1"]] * 3 + [[]]
    assert "no known cause" in said(issue)


def test_an_edit_runs_only_the_commands_that_it_added(project):
    issue = project.open("Why is it slow?")
    comment = project.say(issue, "/triage help")
    with project.no_writes():
        comment.edit("Here you are:\n/triage help")
    comment.edit("/triage help\n/triage explain")
    project.site.settle()
    helped, explained = issue.bot_comments
    assert "| `/triage same #N` |" in helped.body
    assert "**Failures**" in explained.body
    assert "/triage same" not in explained.body


def test_a_mistyped_command_gets_a_short_hint(project):
    issue = project.open("Why is it slow?")
    assert reactions(project.say(issue, "/triage explian")) == ["confused"]
    assert said(issue).endswith(
        "I did not understand `/triage explian`. Did you mean `/triage explain`?"
    )


def test_explain_gives_the_failures_and_the_reasons(project):
    first = project.open(TANK, by="sam")
    issue = project.open(TANK)
    project.say(issue, "/triage explain")
    explained = issue.bot_comments[1].body
    assert "`RuntimeError: the tank holds only 2 litres` in `spin` (**the root**)" in explained
    assert "`empty-tank` matches failure 1: the most specific match." in explained
    assert "`stuck-gear` does not match failure 1: `when.message` does not match." in explained
    assert f"[#{first.number} It crashes]" in explained


def test_wrong_withdraws_the_diagnosis_for_good_and_counts_against_it(project):
    issue = project.open(TANK, labels=["bug"])
    project.say(issue, "/triage wrong")
    assert project.feedback() == [("wrong", "empty-tank", "empty-tank")]
    for _ in range(2):
        assert "withdrew" in said(issue)
        assert "Fill the tank" not in said(issue)
        assert issue.labels == ["bug"]
        project.say(issue, "/triage", by="rita")
    project.edit(issue, GEAR)
    assert "A gear is stuck" in said(issue)


def test_wrong_withdraws_the_links_where_they_are_all_that_was_said(project):
    first = project.open(UNKNOWN, by="sam")
    issue = project.open(UNKNOWN)
    assert "Similar issues" in said(issue)
    project.say(issue, "/triage wrong")
    assert "Similar issues" not in said(issue)
    project.say(first, "/triage wrong")
    assert "nothing to withdraw" in said(first)


def test_same_points_later_reports_to_the_tracking_issue(project):
    tracker = project.open("We should recalibrate.", "Recalibrate on start", by="maya")
    issue = project.open(UNKNOWN)
    assert reactions(project.say(issue, f"/triage same #{tracker.number}")) == ["+1"]
    later = said(project.open(UNKNOWN.replace("run.py", "mine.py"), by="sam"))
    first_link = later.partition("**Similar issues**\n\n")[2].partition("\n")[0]
    assert first_link.startswith(f"- [#{tracker.number} Recalibrate on start]")
    assert "a maintainer tracks this failure there" in first_link
    project.say(issue, "/triage same #999")
    assert "needs the number of another issue" in said(issue)


def test_a_learned_answer_is_given_from_then_on_until_it_is_forgotten(new_project):
    project, elsewhere = new_project(), new_project()
    issue = project.open(TANK)
    project.say(issue, "/triage learn Run `widgets refuel {now}` first.")
    later = project.open(TANK.replace("2 litres", "5 litres"), by="sam")
    for each in (issue, later):
        assert "answer to this error**\n\nRun `widgets refuel {now}` first." in said(each)
        assert each.labels == ["out-of-memory"]
    assert "refuel" not in said(elsewhere.open(TANK))
    project.say(later, "/triage forget")
    assert "refuel" not in said(later) + said(project.open(TANK, by="una"))


def test_learned_answers_export_as_signatures_that_another_repository_can_use(
    new_project, tmp_path
):
    project = new_project()
    project.say(project.open(UNKNOWN), "/triage learn\nRecalibrate:\n\n```\nwidgets tune\n```")
    env = {"DATABASE_URL": project.site.server.database_url, "TRACETRIAGE_DATA_DIR": str(tmp_path)}
    exported = CliRunner().invoke(main, ["learned", project.repo.full_name], env=env).output
    (tmp_path / "learned.yml").write_text(exported)
    assert (
        CliRunner().invoke(main, ["signatures", "test", str(tmp_path / "learned.yml")]).exit_code
        == 0
    )
    other = new_project(files={OWN_SIGNATURES: exported})
    assert "```\nwidgets tune\n```" in said(other.open(UNKNOWN))


def test_a_muted_issue_is_left_alone_until_it_is_unmuted(project):
    issue = project.open(TANK)
    project.say(issue, "/triage mute")
    with project.no_writes():
        project.edit(issue, GEAR)
        project.say(issue, "/triage", by="rita")
    project.say(issue, "/triage unmute")
    assert "A gear is stuck" in said(issue)
