"""What a maintainer does, in Chromium, against the fake GitHub."""

import stat

import yaml
from playwright.sync_api import expect

from tests.dashboard.support import STALE_INDEX, Visitor
from tests.support.reports import MISSING_CUDNN, NO_FAILURE, OUT_OF_MEMORY


def titles(page):
    return page.locator("tbody a.title")


def test_set_up_makes_a_private_app_and_keeps_its_keys_to_their_owner(set_up):
    app, keys = set_up.github.app, set_up.server.data_dir / "github-app.json"
    assert (app.owner, app.manifest["public"]) == ("acme", False)
    assert app.permissions["issues"] == "write"
    assert set_up.first_heading == "Overview"
    assert app.client_secret in keys.read_text()
    assert stat.S_IMODE(keys.stat().st_mode) == 0o600
    assert app.client_secret not in set_up.server.output


def test_set_up_cannot_be_done_again(set_up, browse):
    assert Visitor(set_up.server).http.get(set_up.link).status_code == 403
    page = browse("maya", "/setup")
    expect(page.locator("h1")).to_have_text("Overview")


def test_another_accounts_installation_is_ignored(set_up, browse):
    issue = set_up.add_repository(owner="others").open_issue("Out of memory", OUT_OF_MEMORY)
    set_up.settle()
    assert issue.bot_comments == []
    assert browse("maya").goto(f"/r/{issue.repo.full_name}/").status == 404


def test_signing_in_returns_to_the_page_and_signing_out_ends_the_session(set_up, browse):
    page = browse("maya", "/r/acme/first/issues?state=open")
    expect(page).to_have_url("/r/acme/first/issues?state=open")
    copy = Visitor(set_up.server, {c["name"]: c["value"] for c in page.context.cookies()})
    assert copy.get("/health", format="json").status_code == 200
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator("h1")).to_have_text("Sign in")
    assert copy.get("/health", format="json").status_code == 401


def test_filters_live_in_the_address(set_up, browse):
    repo = set_up.add_repository()
    repo.open_issue("Memory, fixed", OUT_OF_MEMORY).close()
    repo.open_issue("Memory again", OUT_OF_MEMORY)
    repo.open_issue("No cuDNN", MISSING_CUDNN)
    repo.open_issue("A question", NO_FAILURE)
    set_up.settle()
    page = browse("maya", f"/r/{repo.full_name}/")
    assert page.evaluate("Chart.getChart(document.querySelector('canvas')).data.datasets.length")

    page.locator(".legend").get_by_role("link", name="out-of-memory").click()
    expect(titles(page)).to_have_text(["Memory again", "Memory, fixed"])
    page.get_by_label("State", exact=True).select_option("Open")
    page.get_by_role("button", name="Filter").click()
    expect(titles(page)).to_have_text(["Memory again"])
    assert "label=out-of-memory&state=open" in page.url

    page.get_by_role("link", name="Clear").click()
    expect(titles(page)).to_have_count(3)
    page.wait_for_load_state()
    page.keyboard.press("/")
    page.keyboard.type("libcudnn\n")
    expect(titles(page)).to_have_text(["No cuDNN"])
    page.reload()
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("No cuDNN")
    expect(page.locator(".frames")).to_contain_text("load_kernels")
    expect(page.locator(".pasted mark")).to_contain_text("libcudnn.so.8")


def test_a_corrected_label_reaches_github(set_up, browse):
    repo = set_up.add_repository()
    issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    set_up.settle()
    assert "out-of-memory" in issue.labels
    page = browse("maya", f"/r/{repo.full_name}/issues/1")
    expect(page.locator("main")).to_contain_text("Added out-of-memory")

    page.get_by_label("Right label").select_option("configuration")
    page.get_by_role("button", name="Correct").click()
    expect(page.get_by_role("status")).to_contain_text("Corrected #1")
    set_up.settle()
    assert "configuration" in issue.labels
    assert "out-of-memory" not in issue.labels


def test_diagnoses_are_reviewed_in_bulk_and_count_towards_precision(set_up, browse):
    repo = set_up.add_repository()
    right, *wrong = (repo.open_issue("Memory", OUT_OF_MEMORY, by=f"user{n}") for n in range(3))
    set_up.settle()
    page = browse("maya", f"/r/{repo.full_name}/issues?show=unreviewed")
    page.get_by_label("Select #1").check()
    page.get_by_role("button", name="Confirm").click()
    expect(titles(page)).to_have_count(2)
    page.wait_for_load_state()
    page.get_by_label("Select all").check()
    page.get_by_label("Right diagnosis").select_option("No known cause")
    page.get_by_role("button", name="Correct").click()
    expect(page.get_by_role("status")).to_contain_text("Corrected 2 issues")

    set_up.settle()
    assert "out-of-memory" in right.labels
    assert "batch size" in right.bot_comments[0].body
    for issue in wrong:
        assert "out-of-memory" not in issue.labels
        assert "batch size" not in issue.bot_comments[0].body
    page.get_by_role("link", name="Signatures").click()
    expect(page.locator("tbody tr").first).to_contain_text("33%")


def test_a_signature_is_drafted_previewed_and_saved_and_answers_the_next_issue(set_up, browse):
    repo = set_up.add_repository()
    past = [repo.open_issue(f"Shards {n}", STALE_INDEX.format(n)) for n in (17, 43)]
    repo.open_issue("Out of memory", OUT_OF_MEMORY)
    set_up.settle()
    page = browse("maya", f"/r/{repo.full_name}/unexplained")
    page.get_by_role("link", name="Draft a signature").click()
    expect(titles(page)).to_have_text(["Shards 43", "Shards 17"])

    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    page.wait_for_load_state()
    editor = page.get_by_label("Signature", exact=True)
    (draft,) = yaml.safe_load(editor.input_value())
    words = {"title": "The index is stale", "cause": "Shards were added.", "fix": ["Rebuild it."]}
    editor.fill(text := yaml.safe_dump([draft | words]))
    expect(page.locator("#preview")).to_contain_text("Shards were added.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text() == text
    page.get_by_role("button", name="Save").click()
    expect(page.locator("h1")).to_have_text("The index is stale")

    new = repo.open_issue("Will not start", STALE_INDEX.format(5), by="noor")
    set_up.settle()
    assert "Shards were added." in new.bot_comments[0].body
    assert not any("Shards were added." in c.body for issue in past for c in issue.comments)
    page.get_by_role("link", name="Unexplained").click()
    expect(page.locator("main")).to_contain_text("Nothing is unexplained")


def test_no_page_is_wider_than_a_phone(set_up, browse):
    repo = set_up.add_repository(name="a-long-name-" * 6)
    repo.open_issue("W" * 200, STALE_INDEX.format("x" * 300))
    repo.open_issue("Out of memory", OUT_OF_MEMORY)
    set_up.settle()
    page = browse("maya", viewport={"width": 360, "height": 700})
    home = f"/r/{repo.full_name}/"
    pages = ("", "issues", "issues/1", "issues/2", "signatures", "unexplained", "editor?issue=1")
    for path in (*(home + each for each in pages), "/playground", "/health"):
        assert page.goto(path).ok
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
