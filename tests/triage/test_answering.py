"""A new issue gets one comment and its labels, and only changes to its failure change them."""

from datetime import timedelta

from tests.reply.test_inert import LIVE, Page
from tests.triage.project import said
from tests.triage.reports import BUG, GEAR, KEY, OWN_SIGNATURES, SIGNATURES, TANK, UNKNOWN, trace
from tracetriage.store import tables
from tracetriage.store.columns import now


def test_a_new_issue_gets_its_cause_and_a_label_with_a_colour(project):
    issue = project.open(TANK)
    assert "**Likely cause: The tank is empty**\n\nOnly `2` litres were left." in said(issue)
    assert issue.labels == ["out-of-memory"]
    label = project.repo.labels["out-of-memory"]
    assert (label.color, label.description) == (
        "fbca04",
        "The device or the host ran out of memory",
    )
    assert sorted(project.rows(tables.actions, "kind", "status")) == [
        ("comment", "done"),
        ("label", "done"),
    ]


def test_an_edit_changes_the_comment_in_place_and_swaps_only_our_label(project):
    issue = project.open(TANK, labels=["bug"])
    (comment,) = issue.bot_comments
    with project.no_writes():
        project.edit(issue, TANK + "\nThank you!")
    project.edit(issue, GEAR)
    assert issue.bot_comments == [comment]
    assert "A gear is stuck" in comment.body
    assert issue.labels == ["bug", "configuration"]
    project.edit(issue, TANK)
    assert issue.labels == ["bug", "out-of-memory"]
    project.edit(issue, "Never mind.")
    assert said(issue).endswith("no longer applies.")
    assert (issue.labels, project.feedback()) == (["bug"], [])


def test_a_label_that_a_person_gave_first_is_never_taken_back(project):
    issue = project.open("No trace yet.", labels=["out-of-memory"])
    project.edit(issue, TANK)
    project.edit(issue, GEAR)
    assert issue.labels == ["out-of-memory", "configuration"]


def test_a_new_neighbour_or_a_new_signature_changes_nothing(project):
    silent, answered = project.open(UNKNOWN), project.open(TANK)
    project.open(UNKNOWN, by="sam")
    more = "- {id: flux, title: Flux, when: {message: flux capacitor}, cause: It drifts.}"
    project.change_file(OWN_SIGNATURES, SIGNATURES.replace("Fill the", "Refill the") + more)
    with project.no_writes():
        silent.add_label("bug")
        project.say(answered, "Any news?", by="rita")


def test_a_trace_that_arrives_later_is_answered_but_a_second_error_overwrites_nothing(project):
    issue = project.open("It just stops.")
    project.say(issue, GEAR, by="sam")
    assert not issue.bot_comments
    project.say(issue, TANK, by="rita")
    assert "The tank is empty" in said(issue)
    with project.no_writes():
        project.say(issue, GEAR, by="rita")


def test_the_title_is_read(project):
    assert "The tank is empty" in said(
        project.open("See above.", "RuntimeError: the tank holds only 2 litres")
    )


def test_a_pasted_key_is_never_repeated_and_its_owner_is_told(project):
    issue = project.open(trace(f"RuntimeError: the tank holds only 2 litres for {KEY} @ada #1"))
    assert "Revoke it" in said(issue)
    assert KEY not in said(issue)
    assert "rita" not in said(issue)
    assert "@ada #1" in said(issue)
    assert not LIVE.search(Page(said(issue)).text)
    assert KEY not in project.site.server.output + repr(project.rows(tables.issues, "body"))
    project.edit(issue, "Never mind.")
    assert "Revoke it" in said(issue), "the edit history still holds it"


def test_a_report_in_chinese_is_answered_in_chinese(project):
    issue = project.open(
        "启动之后马上就报错了，请问应该怎么解决这个问题？\n" + TANK.partition("\n")[2], "启动时报错"
    )
    assert "油箱空了" in said(issue)


def test_closed_locked_old_and_bots_issues_get_nothing(project):
    with project.no_writes():
        old = project.open("No trace yet.", at=now() - timedelta(hours=1))
        project.edit(old, TANK)
        closed = project.open("No trace yet.")
        closed.close()
        project.edit(closed, TANK)
        locked = project.open("No trace yet.")
        locked.lock()
        project.edit(locked, TANK)
        project.open(TANK, by="ci[bot]")


def test_requests_and_plans_that_quote_an_error_get_nothing_unless_that_is_switched_off(
    new_project,
):
    project = new_project()
    with project.no_writes():
        for title in ("[Feature]: a larger tank", "RFC: refuelling", "Tracking issue for tanks"):
            project.open(TANK, title)
    assert new_project("keep_quiet: []").open(TANK, "RFC: refuelling", by="maya").bot_comments


def test_a_maintainers_own_issue_gets_labels_and_links_but_no_advice(project):
    first = project.open(TANK, by="maya")
    assert (first.bot_comments, first.labels) == ([], ["out-of-memory"])
    original = project.open(UNKNOWN)
    second = project.open(UNKNOWN, by="maya")
    assert f"[#{original.number} " in said(second)


def test_once_a_maintainer_has_replied_the_comment_is_frozen_except_on_command(project):
    issue = project.open(TANK)
    project.say(issue, "Looking into it.", by="maya")
    with project.no_writes():
        project.edit(issue, GEAR)
    project.say(issue, "/triage")
    assert "A gear is stuck" in said(issue)


def test_a_maintainer_whose_membership_is_private_is_known_by_their_permission(project):
    project.repo.association = lambda login: "CONTRIBUTOR"
    own = project.open(TANK, by="maya")
    assert (own.bot_comments, own.labels) == ([], ["out-of-memory"])
    issue = project.open(GEAR)
    project.say(issue, "Same here.", by="sam")
    project.edit(issue, TANK)
    assert "The tank is empty" in said(issue)
    project.say(issue, "Looking into it.", by="maya")
    with project.no_writes():
        project.edit(issue, GEAR)


def test_a_possible_bug_is_named_labelled_and_linked_to_the_reporters_version(new_project):
    project = new_project("packages: [widgets]\ncomponents: {widgets/core.py: 'area: core'}")
    project.repo.add_release("v2.1.0", files=["src/widgets/core.py"])
    issue = project.open(f"widgets version: 2.1.0\n\n{BUG}")
    assert "**Possibly a bug here, in `spin`**" in said(issue)
    assert "/blob/v2.1.0/src/widgets/core.py#L12)" in said(issue)
    assert "oil" not in said(issue)
    assert issue.labels == ["possible-bug", "area: core"]
    assert "/blob/" not in said(project.open(f"widgets version: 9.9.9\n\n{BUG}"))


def test_a_missing_version_is_asked_for_until_the_reporter_gives_it(new_project):
    project = new_project("packages: [vllm]")
    assert not project.open(UNKNOWN.replace("widgets", "vllm")).bot_comments
    issue = project.open(BUG.replace("widgets", "vllm"))
    assert "Which version of `vllm` do you run? `" in said(issue)
    project.say(issue, "vllm version: 0.6.1", by="rita")
    assert "Which version" not in said(issue)


def test_a_linked_fix_is_set_against_the_reporters_version(new_project):
    project = new_project("packages: [widgets]")
    original = project.open(UNKNOWN, by="sam")
    fix = project.repo.merge_pull_request()
    project.repo.add_release("v2.3.1")
    original.close(fixed_by=fix)
    project.site.settle()
    comment = said(project.open(f"widgets version: 2.1.0\n\n{UNKNOWN}"))
    assert "same error in the same function" in comment
    assert "Fixed in 2.3.1" in comment
    assert f"/pull/{fix.number})" in comment
    assert "you run 2.1.0" in comment
    assert project.repo.html_url not in comment
    assert "may be a regression" in said(project.open(f"widgets version: 2.4.0\n\n{UNKNOWN}"))
    unversioned = said(project.open(UNKNOWN, by="una"))
    assert "first released in 2.3.1" in unversioned
    assert "ou run 2" not in unversioned


def test_one_author_cannot_flood_it(new_project):
    project = new_project("max_issues_per_hour: 2")
    issues = [project.repo.open_issue("It crashes", TANK) for _ in range(4)]
    issues.append(project.open(TANK, by="sam"))
    assert [len(issue.bot_comments) for issue in issues] == [1, 1, 0, 0, 1]
    for litres in range(3, 15):
        project.edit(issues[0], TANK.replace("2 litres", f"{litres} litres"))
    assert "`12` litres" in said(issues[0])
