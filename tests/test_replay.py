import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from tests.similar.reports import trace, unrelated
from tracetriage.cli import main
from tracetriage.diagnose import builtin_library
from tracetriage.errors import InputError
from tracetriage.history import read_history
from tracetriage.replay import replay
from tracetriage.replay.saving import saved
from tracetriage.store.issues import load_issue
from tracetriage.store.repositories import find_repository, save_repository
from tracetriage.store.tables import findings


def day(number):
    return f"2024-03-{number:02}T00:00:00Z"


def issue(number, body=None, **fields):
    return {
        "number": number,
        "title": "It crashes",
        "body": trace(home=f"/home/u{number}") if body is None else body,
        "state": "open",
        "created_at": day(number),
        "html_url": f"https://github.com/acme/widgets/issues/{number}",
    } | fields


def fixed(number, closed_on, said_on=None):
    comment = {"body": "Fixed by #77", "created_at": day(said_on or closed_on)}
    return issue(number, state="closed", closed_at=day(closed_on), comments=[comment])


def write(folder, issues):
    path = folder / "history.jsonl"
    path.write_text("".join(json.dumps(each) + "\n" for each in issues))
    return path


def run(folder, issues, *options):
    result = CliRunner().invoke(main, ["replay", *options, str(write(folder, issues))])
    assert result.exit_code == 0, result.output
    return result.stdout


def lines(folder, issues, *options):
    return [json.loads(line) for line in run(folder, issues, "--json", *options).splitlines()]


def test_each_issue_has_a_line_with_links_to_lower_numbers(tmp_path):
    first, question, second = lines(tmp_path, [issue(3), issue(1), issue(2, "It crashes. Why?")])
    assert {"number", "failures", "root", "diagnoses", "similar", "comment"} <= set(first)
    assert (first["number"], first["similar"]) == (1, [])
    assert (question["root"], question["similar"], question["comment"]) == (None, [], None)
    assert (second["similar"][0]["number"], second["similar"][0]["shown"]) == (1, True)
    assert "/acme/widgets/issues/1" in second["comment"]
    assert second["judgement"]["problem_report"]


def test_a_past_issue_stands_as_it_did_on_the_day(tmp_path):
    _, before, after = lines(tmp_path, [fixed(1, closed_on=5), issue(2), issue(9)])
    assert (before["similar"][0]["state"], before["similar"][0]["ending"]) == ("open", None)
    assert "77" not in before["comment"]
    endings = {link["number"]: link["ending"] for link in after["similar"]}
    assert (endings[1]["pull_request"], endings[2]) == (77, None)


@pytest.mark.parametrize(
    "history",
    [
        [issue(1, state="closed", created_at=None), issue(2)],
        [fixed(1, closed_on=1), issue(2, created_at=None)],
    ],
)
def test_without_dates_how_an_issue_ended_is_unknown(tmp_path, history):
    [link] = lines(tmp_path, history)[1]["similar"]
    assert (link["state"], link["ending"], link["shown"]) == ("unknown", None, True)


@settings(derandomize=True, max_examples=15, deadline=None, database=None)
@given(
    plans=st.lists(st.tuples(st.integers(0, 3), st.integers(0, 6)), min_size=3, max_size=10),
    cut=st.integers(2, 9),
)
def test_nothing_written_later_affects_a_line(tmp_path_factory, plans, cut):
    folder = tmp_path_factory.mktemp("replay")
    whole, then = [], []
    for number, (kind, days_open) in enumerate(plans, 1):
        body = {"body": unrelated(kind)} if kind else {}
        whole.append(fixed(number, number + days_open) | body)
        if number + days_open < cut:
            then.append(whole[-1])
        elif number <= cut:
            whole[-1]["labels"] = ["feature request", "stale"]
            then.append(issue(number) | body)
    assert lines(folder, whole)[:cut] == lines(folder, then)


def test_a_link_that_the_comment_leaves_out_is_not_shown(tmp_path):
    request = issue(2, title="[Feature request] Support archives with extra tensors")
    line = lines(tmp_path, [issue(1), request])[1]
    assert (line["comment"], line["similar"][0]["shown"]) == (None, False)


def test_secrets_reach_no_line(tmp_path):
    token = "ghp_" + "a1B2c3D4e5F6" * 3
    leaky = trace(f"ValueError: the archive refused the token {token} for this shard")
    assert token not in run(tmp_path, [issue(n, leaky, title=token) for n in (1, 2)], "--json")


def test_the_summary_counts_and_shows_titles_as_text(tmp_path):
    title = "[red]Crash[/red] \x1b[2J"
    summary = " ".join(run(tmp_path, [issue(1), issue(2, title=title), issue(3, "Hi")]).split())
    assert "3 issues 2 with a failure 1 would have had a comment" in summary
    assert "1 with a link to a past issue" in summary
    assert "On #2: [red]Crash[/red]" in summary
    assert "\x1b" not in summary


def test_a_malformed_line_stops_the_replay_before_any_output(tmp_path):
    path = write(tmp_path, [issue(1), {"number": "two"}])
    result = CliRunner().invoke(main, ["replay", "--json", str(path)])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2" in result.stderr


def test_a_mistyped_file_is_not_taken_for_a_repository():
    result = CliRunner().invoke(main, ["replay", "examples/histroy.jsonl"])
    assert "No such file" in result.stderr


def test_saving_twice_stores_each_issue_once_with_its_ending(tmp_path, engine, database_url):
    path = write(tmp_path, [fixed(1, closed_on=1), issue(2)])
    environment = {"DATABASE_URL": database_url, "XDG_DATA_HOME": str(tmp_path)}
    for _ in range(2):
        result = CliRunner().invoke(main, ["replay", "--save", str(path)], env=environment)
        assert result.exit_code == 0, result.output
    with engine.connect() as connection:
        repository = find_repository(connection, "acme/widgets")
        assert load_issue(connection, repository.id, 1).ending.pull_request == 77
        linked = select(findings.c.number, findings.c.linked).order_by(findings.c.number)
        assert connection.execute(linked).all() == [(1, False), (2, True)]


def test_saving_does_not_overwrite_a_repository_that_the_bot_serves(tmp_path, sqlite_engine):
    history = read_history(write(tmp_path, [issue(1)]))
    with sqlite_engine.begin() as connection:
        save_repository(connection, history.repository)
    outcomes = list(replay(history))
    with pytest.raises(InputError, match="already serves acme/widgets"):
        list(saved(sqlite_engine, history.repository, outcomes))


def test_workers_give_the_same_lines_with_a_repositorys_own_signatures(tmp_path):
    own = """
- id: short-archive
  title: The archive is incomplete
  keywords: [shard manifest]
  when: {message: shard manifest lists more}
  cause: The download was cut short.
  fix: [Download it again.]
  labels: []
  confidence: high
  examples:
    match: ['RuntimeError: shard manifest lists more tensors']
    no_match: ['RuntimeError: shard manifest is missing']
"""
    library, errors = builtin_library().extended({"own.yml": own})
    assert not errors
    bodies = [trace() if n % 50 == 0 else "How do I start?" for n in range(250)]
    path = write(tmp_path, [issue(n, b, created_at=None) for n, b in enumerate(bodies, 1)])
    alone, shared = (
        [outcome.as_json() for outcome in replay(read_history(path), library=library, workers=n)]
        for n in (1, 2)
    )
    assert shared == alone
    assert shared[200]["diagnoses"][0]["signature"] == "short-archive"


def test_a_repository_is_replayed_from_github_and_left_as_it_was(github):
    repository = github.add_repository("acme/widgets", installed=False)
    issues = [repository.open_issue("It crashes", trace(home=home)) for home in ("/a", "/b")]
    result = CliRunner().invoke(main, ["replay", "--json", "acme/widgets"], env=github.token_env())
    _, second = map(json.loads, result.stdout.splitlines())
    assert (second["similar"][0]["number"], second["similar"][0]["shown"]) == (1, True)
    assert [each.comments for each in issues] == [[], []]


def test_a_past_issues_labels_have_no_date_and_so_say_nothing(tmp_path):
    past = issue(1, state="closed", closed_at=day(1), labels=["wontfix"])
    assert lines(tmp_path, [past, issue(2)])[1]["similar"][0]["ending"]["kind"] == "closed"
