"""A real browser, and the real server with each of its doors."""

import shutil
from dataclasses import dataclass

import pytest

from tests.dashboard.support import Visitor, link_of, replay_example, sign_in
from tests.fake_github import FakeGitHub
from tests.support.server import Server
from tests.support.site import Site

QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
)


@pytest.fixture(scope="package")
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        pytest.skip("Chromium is not installed: no `chromium` or `chromium-browser` on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*QUIET, "--disable-gpu"]
        )
        yield browser
        browser.close()


@dataclass
class SetUp(Site):
    link: str
    first_heading: str


@pytest.fixture(scope="package")
def set_up(chromium, tmp_path_factory):
    """A server that began with no credentials, and got its App through the set-up page."""
    with FakeGitHub() as github:
        github.add_repository("acme/first", installed=False).grant("maya", "admin")
        data_dir = tmp_path_factory.mktemp("set-up") / "data"
        with Server(data_dir, {"GITHUB_API_URL": github.api_url}) as server:
            page, link = chromium.new_page(), link_of(server)
            page.goto(link)
            page.get_by_label("Organisation").fill("acme")
            page.get_by_label("Public address").fill(server.url)
            for button in ("Create the App on GitHub", "Create GitHub App", "Install", "Authorize"):
                page.get_by_role("button", name=button, exact=True).click()
            page.wait_for_url("**/r/acme/first/")
            heading = page.locator("h1").inner_text()
            page.close()
            yield SetUp(github, server, link, heading)


@pytest.fixture
def browse(chromium, set_up):
    """Opens a browser for a GitHub user. Any script error or blocked resource fails the test."""
    pages, errors = [], []

    def open_as(login, path="/", **options):
        pages.append(page := chromium.new_page(base_url=set_up.server.url, **options))
        page.on("pageerror", errors.append)
        page.on("console", lambda m: "Content Security Policy" in m.text and errors.append(m.text))
        sign_in(page, login, path)
        return page

    yield open_as
    for page in pages:
        page.close()
    assert errors == []


@pytest.fixture
def owner(site):
    """Whoever holds the shared server's link."""
    return Visitor.by_link(site.server)


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def example(request, tmp_path_factory):
    """A server with no credentials and the example history, on each kind of database."""
    data_dir, env = tmp_path_factory.mktemp("example"), {}
    if request.param == "postgresql":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").create_database()
    with Server(data_dir, env, arguments=("serve", "--no-jobs")) as server:
        replay_example(server.engine)
        yield Visitor.by_link(server)
