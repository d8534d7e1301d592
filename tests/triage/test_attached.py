"""Logs, archives and screenshots, from the link in an issue to the comment."""

import gzip
import io
import zipfile

from tests.attachments.test_ocr import needs_engine, screenshot
from tests.triage.project import said
from tests.triage.reports import KEY, TANK
from tracetriage.store import tables
from tracetriage.triage.attached import MOST_FILES_READ


def downloads(project, *urls):
    return [r for r in project.github.requests if any(url.endswith(r.path) for url in urls)]


def test_a_log_is_read_once_without_our_token_and_kept_redacted(project):
    log = project.repo.attach("run.log.gz", gzip.compress(f"HF_TOKEN={KEY}\n{TANK}".encode()))
    issue = project.open(f"Here is [the log]({log}).")
    assert "The tank is empty" in said(issue)
    assert "Revoke it" in said(issue)
    ((kept,),) = project.rows(tables.attachments, "text")
    assert "2 litres" in kept
    assert KEY not in kept
    project.say(issue, "Any news?", by="rita")
    (download,) = downloads(project, log)
    assert "authorization" not in map(str.lower, download.headers)
    project.edit(issue, "Never mind.")
    assert project.rows(tables.attachments, "text") == []


def test_an_archive_in_a_follow_up_is_read_if_it_is_the_reporters(project):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("logs/worker.txt", TANK)
    url = project.repo.attach("logs.zip", archive.getvalue())
    issue = project.open("It just stops.")
    project.say(issue, url, by="sam")
    assert downloads(project, url) == []
    project.say(issue, url, by="rita")
    assert "The tank is empty" in said(issue)


@needs_engine
def test_a_screenshot_is_read_unless_the_error_was_pasted_too(project):
    picture = screenshot("RuntimeError: the tank holds only 2 litres")
    url = project.repo.attach("shot.png", picture)
    assert "The tank is empty" in said(project.open(f"{TANK}\n![image]({url})"))
    assert downloads(project, url) == []
    assert "The tank is empty" in said(project.open(f'<img width="520" src="{url}" />'))


def test_what_cannot_be_read_is_mentioned_only_in_a_comment_that_we_make_anyway(project):
    first, second = (project.repo.attach(f"{n}.zip", b"PK\x03\x04 and no more") for n in "ab")
    elsewhere = project.repo.attach("c.log", b"", redirect_to=f"{project.site.server.url}/healthz")
    assert not project.open(f"Logs: {first}").bot_comments
    comment = said(project.open(f"{TANK}\n{first} {second} {elsewhere}"))
    assert "I could not read `a.zip`, `b.zip`: " in comment
    assert "I could not read `c.log`: the address leads outside" in comment


def test_a_download_that_fails_is_tried_again(project):
    log = project.repo.attach("run.log", TANK.encode())
    project.github.fail("GET", r"/run\.log$", status=502)
    assert "The tank is empty" in said(project.open(log))
    assert downloads(project, log)[0].status == 502


def test_swapping_attachments_cannot_keep_it_busy(project):
    urls = [project.repo.attach("run.log", b"All is well.") for _ in range(MOST_FILES_READ + 6)]
    issue = project.open("It just stops.")
    for at in range(0, len(urls), 6):
        project.edit(issue, " ".join(urls[at : at + 6]))
    assert len(downloads(project, *urls)) == MOST_FILES_READ
