import os
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.support.postgres import free_port
from tests.support.server import clean_environment
from tracetriage.cli import main
from tracetriage.store.engine import connect, migrate, open_database
from tracetriage.store.operations import save_failed_job
from tracetriage.store.repositories import save_repository


@pytest.fixture
def repo(github):
    repo = github.add_repository()
    github.deliveries[-1].status = 202
    return repo


@pytest.fixture
def doctor(github, repo, tmp_path):
    """Runs it, as the App unless told, and returns each problem with its remedy on one line."""

    def run(*names, env=None, **more):
        own = {"TRACETRIAGE_DATA_DIR": str(tmp_path / "data")}
        settings = clean_environment(**(github.app_env() if env is None else env) | own | more)
        result = CliRunner().invoke(
            main,
            ["doctor", *names],
            env=dict.fromkeys(os.environ) | settings,
            catch_exceptions=False,
        )
        run.output = result.output
        lines = result.output.replace("\n" + " " * 8, " -> ").splitlines()
        problems = [" ".join(line.split()) for line in lines if not line.startswith("ok")]
        assert all(" -> " in problem for problem in problems)
        assert result.exit_code == any(problem.startswith("fault") for problem in problems)
        return "\n".join(problems)

    return run


def test_a_good_set_up_passes_and_nothing_is_changed(github, doctor, tmp_path):
    assert doctor() == ""
    assert "acme/widgets: its settings are valid" in doctor.output
    assert doctor("acme/widgets", env=github.token_env()) == ""
    assert github.writes == []
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"PORT": "eighty"}, "fault Environment: PORT must be a number"),
        ({"GITHUB_APP_ID": "", "GITHUB_APP_PRIVATE_KEY": ""}, "there are none -> Run"),
        ({"GITHUB_APP_ID": "7"}, "-> Check GITHUB_APP_ID and this machine's clock"),
        ({"GITHUB_APP_PRIVATE_KEY": "-----BEGIN PRIVATE KEY-----"}, "-> Generate a private key"),
        ({"GITHUB_WEBHOOK_SECRET": ""}, "warning Webhook: there is no secret, so an issue waits"),
        ({"GITHUB_WEBHOOK_SECRET": "", "TRACETRIAGE_CATCH_UP_SECONDS": "0"}, "no issue is ever"),
        ({"TRACETRIAGE_ACCOUNTS": "other"}, "on acme: it is ignored -> To serve it"),
        ({"DATABASE_URL": "mysql://db/x"}, "fault Database: DATABASE_URL must be"),
        ({"TRACETRIAGE_DATA_DIR": f"{__file__}/data"}, "fault Data folder: cannot write in"),
    ],
)
def test_a_mistake_in_the_environment_is_named(doctor, change, expected):
    assert expected in doctor(**change)


def test_a_wrong_address_is_told_from_a_wrong_token(github, doctor):
    for address in (github.web_url, f"http://127.0.0.1:{free_port()}"):
        assert "Check GITHUB_API_URL" in doctor(env=github.token_env(), GITHUB_API_URL=address)
    assert "expired or revoked" in doctor(env=github.token_env(), GITHUB_TOKEN="ghp_wrong")
    assert "ghp_wrong" not in doctor.output


def test_what_the_app_lacks_is_told_from_what_an_account_has_not_accepted(github, repo, doctor):
    repo.installation.permissions["issues"] = "read"
    assert "it has not granted Issues: write -> Accept" in doctor()
    del github.app.permissions["contents"]
    github.app.events.remove("issue_comment")
    problems = doctor()
    assert "does not ask for Contents: read" in problems
    assert "does not hear of issue_comment" in problems


def test_a_suspended_or_missing_installation(github, repo, doctor):
    github.suspend(repo.installation)
    assert "it is suspended -> Unsuspend" in doctor()
    repo.uninstall()
    problems = doctor("acme/widgets")
    assert "/apps/tracetriage/installations/new" in problems
    assert "Install the App on it" in problems


@pytest.mark.parametrize(
    ("status", "expected"),
    [(401, "GITHUB_WEBHOOK_SECRET"), (404, "/webhook"), (0, "can reach it"), (None, "sent none")],
)
def test_the_latest_delivery_shows_what_is_wrong_with_the_webhook(github, doctor, status, expected):
    github.deliveries[-1].status = status
    assert expected in doctor()


def test_a_token_that_may_do_too_little(github, doctor):
    env = github.token_env(role="triage")
    github.tokens[env["GITHUB_TOKEN"]].scopes = "gist, read:org"
    problems = doctor(env=env, TRACETRIAGE_REPOSITORIES="acme/widgets acme/typo")
    assert "Give triage-bot the Write role" in problems
    assert "scopes do not let it comment" in problems
    assert "fault acme/typo: it cannot be read" in problems
    assert "no repository to follow" in doctor(env=env, GITHUB_WEBHOOK_SECRET="")


def test_mistakes_in_a_repositorys_files_are_given_with_their_place(repo, doctor):
    repo.write_file(".github/tracetriage.yml", 'mode: comment\n"\\e[2Jlables": 1\n')
    repo.write_file(".github/tracetriage/ours.yml", "- id: [")
    problems = doctor()
    assert "fault acme/widgets: .github/tracetriage.yml, line" in problems
    assert "fault acme/widgets: .github/tracetriage/ours.yml" in problems
    assert "\x1b" not in doctor.output


def test_sisters_that_will_never_be_searched(github, repo, doctor):
    github.add_repository("acme/secret", private=True)
    github.add_repository("them/old", installed=False).rename("them/new")
    repo.write_file(".github/tracetriage.yml", "sister_repositories: [acme/secret, them/old, a/b]")
    problems = doctor("acme/widgets")
    for reason in ("acme/secret is private", "them/old is now them/new", "a/b cannot be read"):
        assert reason in problems


def test_a_database_is_examined_and_not_migrated(github, repo, doctor, database_url):
    engine = connect(database_url)
    migrate(engine, "0001")
    for _ in range(2):
        assert doctor(DATABASE_URL=database_url) == ""
        assert "will be migrated" in doctor.output
    migrate(engine)
    with engine.begin() as connection:
        save_repository(connection, repo.model)
        save_failed_job(connection, "a", repo.id, kind="triage", attempts=1, error="", job={})
    assert "warning Jobs: 1 failed" in doctor(env=github.token_env(), DATABASE_URL=database_url)
    assert "acme/widgets: its settings" in doctor.output
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    engine.dispose()
    assert "a newer tracetriage wrote" in doctor(DATABASE_URL=database_url)


def test_a_damaged_file_is_found_even_if_it_opens(doctor, tmp_path):
    file = tmp_path / "data" / "tracetriage.db"
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'issues'"
        ).fetchone()
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(b"x" * 4096)
    assert "is damaged" in doctor()
    assert "from a backup" in doctor.output


def test_an_unreachable_postgresql_does_not_hide_the_other_checks_or_show_its_password(doctor):
    problems = doctor(DATABASE_URL=f"postgresql://bot:hunter2@127.0.0.1:{free_port()}/bot")
    assert "that PostgreSQL is running" in problems
    assert "hunter2" not in doctor.output
    assert "ok      Credentials" in doctor.output


def test_a_postgresql_user_who_may_not_create_tables(doctor, postgres):
    engine = connect(postgres.create_database())
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE ROLE onlooker LOGIN")
    engine.dispose()
    assert "may not create tables" in doctor(DATABASE_URL=str(engine.url.set(username="onlooker")))
