"""Settings and a repository's own signatures, through the real server."""

from tests.triage.project import reactions, said
from tests.triage.reports import GEAR, OWN_SIGNATURES, SETTINGS, TANK, UNKNOWN
from tracetriage.store import tables


def test_labels_only_comments_only_for_a_maintainer(new_project):
    project = new_project("mode: labels-only")
    issue = project.open(TANK)
    assert reactions(project.say(issue, "/triage", by="rita")) == ["+1"]
    assert (issue.bot_comments, issue.labels) == ([], ["out-of-memory"])
    project.say(issue, "/triage")
    assert "The tank is empty" in said(issue)


def test_a_dry_run_writes_only_to_the_log_and_is_not_made_up_for_later(new_project):
    project = new_project("mode: dry-run")
    with project.no_writes():
        issue = project.open(TANK)
        project.say(issue, "/triage help")
        project.change_file(SETTINGS, "mode: comment")
        issue.add_label("bug")
    logged = project.rows(tables.actions, "kind", "status", "detail")
    assert "The tank is empty" in next(
        d["body"] for *entry, d in logged if entry == ["comment", "dry-run"]
    )
    assert project.open(TANK).bot_comments


def test_the_settings_file_may_end_in_yaml(new_project):
    project = new_project()
    project.change_file(".github/tracetriage.yaml", "mode: dry-run")
    with project.no_writes():
        project.open(TANK)


def test_language_footer_confidence_and_label_names(new_project):
    project = new_project(
        "language: zh\nfooter: Ask in [chat](https://chat.test).\nmin_confidence: high\n"
        "labels: {out-of-memory: 'module: oom'}"
    )
    issue = project.open(TANK)
    assert "油箱空了" in said(issue)
    assert "Ask in [chat](https://chat.test)." in said(issue)
    assert issue.labels == ["module: oom"]
    with project.no_writes():
        project.open(GEAR)


def test_it_can_be_kept_to_the_labels_that_exist(new_project):
    project = new_project("create_labels: false")
    project.repo.add_label("Configuration")
    assert (project.open(TANK).labels, project.open(GEAR).labels) == ([], ["Configuration"])
    assert list(project.repo.labels) == ["Configuration"]


def test_authors_and_labels_can_be_ignored(new_project):
    project = new_project("ignore_authors: ['@Sam']\nignore_labels: [No-Bot]")
    with project.no_writes():
        project.say(project.open(TANK, by="sam"), "/triage", by="sam")
        project.edit(project.open("No trace yet.", labels=["no-bot"]), TANK)


def test_the_organisations_file_holds_where_a_repository_has_none(site, new_project):
    site.add_repository(
        {SETTINGS: "footer: From the organisation."}, owner="globex", name=".github"
    )
    assert "From the organisation." in said(new_project(owner="globex").open(TANK))
    assert "From the organisation." not in said(
        new_project("language: en", owner="globex").open(TANK)
    )


def test_sister_repositories_are_searched_unless_they_are_private(new_project):
    public, private = new_project(), new_project(private=True)
    public.open(UNKNOWN, "Seen in public")
    private.open(UNKNOWN, "Seen in private")
    project = new_project(
        f"sister_repositories: [{public.repo.full_name}, {private.repo.full_name}]"
    )
    issue = project.open(UNKNOWN)
    assert f"[{public.repo.full_name}#1 Seen in public]" in said(issue)
    project.say(issue, "/triage explain")
    assert "private" not in "".join(comment.body for comment in issue.bot_comments)
    public.repo.make_private()
    assert "Seen in" not in said(project.open(UNKNOWN))


def test_the_files_come_from_the_default_branch_and_only_a_maintainer_hurries_the_cache(project):
    def reads():
        return [r for r in project.github.requests if f"/{project.repo.id}/contents/" in r.path]

    issue = project.open(TANK)
    cached = len(reads())
    project.repo.write_file(SETTINGS, "footer: Just changed.")
    project.say(issue, "/triage", by="sam")
    assert "Just changed." not in said(project.open(GEAR))
    assert len(reads()) == cached
    project.say(issue, "/triage")
    assert "Just changed." in said(issue)
    assert not any("ref" in request.query for request in reads())


def test_a_broken_file_leaves_the_last_good_one_in_force_and_maintainers_are_told(new_project):
    project = new_project("mode: labels-only")
    project.open("Hello.")
    project.change_file(SETTINGS, "language: en\nmode: comment\nfoter: Hi")
    issue = project.open(TANK)
    assert (issue.bot_comments, issue.labels) == ([], ["out-of-memory"])
    project.say(issue, "/triage help")
    assert "line 3: unknown key `foter`; did you mean `footer`?" in said(issue)


def test_settings_that_were_never_good_keep_it_silent(new_project):
    project = new_project("mode: dry run")
    with project.no_writes():
        issue = project.open(TANK)
    project.say(issue, "/triage help")
    assert "line 1: mode: unknown value `dry run`" in said(issue)


def test_a_broken_signature_file_keeps_its_last_good_text(project):
    project.open("Hello.")
    project.change_file(OWN_SIGNATURES, "- id: [")
    issue = project.open(TANK)
    assert "The tank is empty" in said(issue)
    project.say(issue, "/triage explain")
    assert f"{OWN_SIGNATURES}, line" in issue.bot_comments[1].body
