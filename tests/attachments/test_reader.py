"""Every request here goes to a loopback server that the test starts."""

import contextlib
import gzip
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tracetriage.attachments import Hosts, Limits, read_attachments

LOG = "/user-attachments/files/1/train.log"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers))
        status, headers, chunks = self.server.routes.get(self.path, (404, {}, []))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            for chunk in chunks:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.routes, server.seen = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        yield server


def read(site, **limits):
    (attachment,) = read_attachments([site.url + LOG], Hosts(site.url), Limits(**limits))
    return attachment


def test_a_redirect_to_storage_is_followed_without_credentials(site, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login bot password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    site.routes[LOG] = 302, {"Location": "/storage/1?sig=2", "Set-Cookie": "a=b"}, []
    site.routes["/storage/1?sig=2"] = 200, {}, [gzip.compress(b"KeyError: 1")]
    attachment = read(site)
    assert (attachment.name, attachment.text, attachment.problem) == (
        "train.log",
        "KeyError: 1",
        None,
    )
    assert [(h["Authorization"], h["Cookie"]) for _, h in site.seen] == [(None, None)] * 2


def test_another_host_is_never_asked_at_any_hop(site):
    with serving() as other:
        site.routes[LOG] = 302, {"Location": "/storage/1"}, []
        site.routes["/storage/1"] = 307, {"Location": other.url + LOG}, []
        results = read_attachments([other.url + LOG, site.url + LOG], Hosts(site.url))
        assert ["outside GitHub" in result.problem for result in results] == [True, True]
        assert other.seen == []


@pytest.mark.parametrize(
    ("route", "cause", "transient"),
    [
        ((404, {}, []), "deleted, or needs a sign-in", False),
        ((302, {"Location": "/login?return_to=x"}, []), "needs a sign-in", False),
        ((302, {"Location": "/settings"}, []), "outside GitHub", False),
        ((302, {"Location": "http://["}, []), "malformed", False),
        ((302, {"Location": LOG}, []), "limit of 4 times", False),
        ((503, {}, []), "status 503", True),
        ((200, {"Content-Length": "50"}, [b"short"]), "connection to GitHub failed", True),
        ((200, {"Content-Length": "101"}, []), "limit of 100 bytes", False),
        ((200, {}, [b"x" * 60] * 2), "limit of 100 bytes", False),
    ],
)
def test_a_problem_names_its_cause(site, route, cause, transient):
    site.routes[LOG] = route
    attachment = read(site, file_bytes=100)
    assert cause in attachment.problem
    assert (attachment.text, attachment.transient) == ("", transient)


def test_a_trickle_cannot_outlast_the_time_limit(site):
    def trickle():
        while True:
            time.sleep(0.02)
            yield b"x"

    site.routes[LOG] = 200, {}, trickle()
    assert "limit of 0.2 s" in read(site, fetch_seconds=0.2).problem


def test_one_issue_has_a_budget_of_files_and_text(site):
    paths = [f"/user-attachments/files/{n}/a.log" for n in range(4)]
    for path, content in zip(paths, [b"123456", b"123456", b"12", b"1"], strict=True):
        site.routes[path] = 200, {}, [content]
    urls = [site.url + path for path in paths]
    results = read_attachments(urls, Hosts(site.url), Limits(files=3, text_bytes=10))
    assert [result.text for result in results] == ["123456", "", "12", ""]
    assert "limit of 10 bytes" in results[1].problem
    assert "first 3" in results[3].problem
    assert len(site.seen) == 3
