from click.testing import CliRunner

from tests.support.reports import OUT_OF_MEMORY
from tracetriage.cli import main


def backfill(env, folder, name):
    own = {"TRACETRIAGE_DATA_DIR": str(folder), "DATABASE_URL": None}
    return CliRunner().invoke(main, ["backfill", name], env=env | own, catch_exceptions=False)


def test_a_loaded_history_does_not_make_the_server_comment_there(github, serve, tmp_path):
    theirs, ours = (github.add_repository(n, installed=False) for n in ("them/gears", "us/widgets"))
    theirs.open_issue("Past", OUT_OF_MEMORY)
    env = github.token_env()
    assert backfill(env, tmp_path / "data", "them/gears").output == "them/gears: 1 issue loaded.\n"
    theirs.open_issue("New", OUT_OF_MEMORY)
    followed = {"TRACETRIAGE_REPOSITORIES": "us/widgets", "TRACETRIAGE_CATCH_UP_SECONDS": "0.5"}
    serve(env | followed)
    github.wait_for(
        lambda: any(r.path == f"/repositories/{ours.id}/issues" for r in github.requests)
    )
    issue = ours.open_issue("New", OUT_OF_MEMORY)
    github.wait_for(lambda: issue.bot_comments)
    assert [issue.comments for issue in theirs.issues.values()] == [[], []]


def test_a_repository_that_cannot_be_read_is_named(github, tmp_path):
    result = backfill(github.app_env(), tmp_path, "acme/missing")
    assert result.exit_code == 1
    assert "acme/missing does not exist, or the App is not installed on it" in result.output
