"""What `serve` and `worker` say when they lack something."""

import socket
import subprocess
import sys

import pytest
import requests

from tests.support.postgres import free_port
from tests.support.server import clean_environment
from tracetriage.config import load_config
from tracetriage.errors import InputError


def complaint(tmp_path, *arguments, **env):
    """The one line that it prints before it exits."""
    env = clean_environment(**{"TRACETRIAGE_DATA_DIR": str(tmp_path), "PORT": "0"} | env)
    command = [sys.executable, "-m", "tracetriage", *arguments]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode != 0
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def test_without_credentials_it_starts_says_what_to_set_and_accepts_no_webhook(serve):
    server = serve()
    for name in ("APP_ID", "APP_PRIVATE_KEY", "TOKEN", "WEBHOOK_SECRET"):
        assert f"GITHUB_{name}" in server.output
    assert f"listening on http://127.0.0.1:{server.port}" in server.output
    assert server.get("/healthz").status_code == 200
    assert server.get("/metrics").status_code == 404
    answer = requests.post(server.webhook_url, json={}, timeout=30)
    assert (answer.status_code, "GITHUB_WEBHOOK_SECRET" in answer.text) == (401, True)
    server.settle()
    assert server.stop() == 0
    assert "ERROR" not in server.output


def test_a_worker_needs_credentials(tmp_path):
    assert "GITHUB_TOKEN" in complaint(tmp_path, "worker")


def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}" in complaint(tmp_path, "serve", PORT=port)


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    url = f"postgresql://bot:opensesame@127.0.0.1:{free_port()}/bot"
    line = complaint(tmp_path, "serve", DATABASE_URL=url)
    assert "cannot open the database" in line
    assert "opensesame" not in line


def test_a_file_that_is_no_database_is_one_line_and_is_left_alone(tmp_path):
    file = tmp_path / "tracetriage.db"
    file.write_text("my notes\n" * 100)
    assert "not a database" in complaint(tmp_path, "serve")
    assert file.read_text() == "my notes\n" * 100


@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"PORT": "eighty"}, "PORT"),
        ({"PORT": "70000"}, "PORT"),
        ({"GITHUB_API_URL": "ghe.example/api/v3"}, "GITHUB_API_URL"),
        ({"GITHUB_APP_ID": "7"}, "GITHUB_APP_PRIVATE_KEY"),
        ({"GITHUB_APP_ID": "7", "GITHUB_APP_PRIVATE_KEY": "key.pem"}, "_KEY_FILE"),
        ({"GITHUB_TOKEN_FILE": "no/such/file"}, "no/such/file"),
        ({"TRACETRIAGE_REPOSITORIES": "widgets"}, "OWNER/REPO"),
        ({"TRACETRIAGE_LOG_FORMAT": "xml"}, "text or json"),
        ({"TRACETRIAGE_CATCH_UP_SECONDS": "nan"}, "TRACETRIAGE_CATCH_UP_SECONDS"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, env, named):
    with pytest.raises(InputError, match=named):
        load_config({"TRACETRIAGE_DATA_DIR": str(tmp_path), **env})


@pytest.mark.parametrize("encoded", [b"s3cret", b"s3cret\r\n", b"\xef\xbb\xbfs3cret\n"])
def test_a_secret_is_read_from_a_file_as_an_editor_saves_it(tmp_path, encoded):
    (tmp_path / "secret").write_bytes(encoded)
    env = {"GITHUB_WEBHOOK_SECRET_FILE": str(tmp_path / "secret")}
    assert load_config({"TRACETRIAGE_DATA_DIR": str(tmp_path), **env}).webhook_secret == "s3cret"


@pytest.mark.parametrize(
    ("api", "web"),
    [
        ("", "https://github.com"),
        ("https://git.example/api/v3/", "https://git.example"),
        ("https://api.acme.ghe.com", "https://acme.ghe.com"),
    ],
)
def test_the_sites_address_follows_from_the_apis(tmp_path, api, web):
    env = {"TRACETRIAGE_DATA_DIR": str(tmp_path), "GITHUB_API_URL": api}
    assert load_config(env).web_url == web
