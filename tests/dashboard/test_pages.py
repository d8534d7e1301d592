"""The pages' figures, checked against the example history on each kind of database."""

import csv
import html
import io
import re
from collections import Counter
from functools import cache

import pytest
from sqlalchemy import select

from tests.dashboard.support import EXAMPLE, STALE_INDEX
from tests.support.reports import NO_FAILURE, OUT_OF_MEMORY
from tracetriage.history import read_history
from tracetriage.replay import replay
from tracetriage.store.tables import metadata

HOME = "/r/acme/kestrel"


@cache
def failures():
    return [each for each in replay(read_history(EXAMPLE)) if each.analysis.root_failure]


def numbers(visitor, **query):
    export = visitor.get(f"{HOME}/issues", format="csv", **query).content.decode("utf-8-sig")
    return {int(row["number"]) for row in csv.DictReader(io.StringIO(export))}


def of_type(name):
    return {e.issue.number for e in failures() if e.analysis.root_failure.short_type == name}


def test_every_kind_of_link_leads_to_a_page(example):
    waiting, seen = ["/"], set()
    while waiting:
        response = example.get(waiting.pop())
        assert response.status_code == 200, response.url
        here = response.url.removeprefix(example.server.url).partition("?")[0]
        for link in map(html.unescape, re.findall(r'(?:href|src)="([/?][^"]*)"', response.text)):
            link = here + link if link.startswith("?") else link
            path, _, query = link.partition("?")
            last = re.sub(r"(?<!format)=.*", "", query.rpartition("&")[2])
            kind = re.sub(r"(issues|signatures)/.+", r"\1/one", path), last
            if kind not in seen:
                seen.add(kind)
                waiting.append(link)
    assert {(f"{HOME}/editor", "issue"), (f"{HOME}/issues/one", "format=json")} <= seen


def test_the_overview_adds_up(example):
    data = example.json(f"{HOME}/", period="all")
    assert data["totals"]["failures"] == len(failures())
    assert data["totals"]["linked"] == sum(bool(each.shown) for each in failures())
    assert data["totals"]["diagnosed"] == sum(data["causes"].values())
    assert 0 < data["first_answer_seconds"]["people"] < 3 * 86_400

    charted = Counter()
    for bar in example.json(f"{HOME}/", period="90d")["bars"]:
        charted[bar["start"][:10]] += bar["failures"]
    assert charted == Counter(f"{each.issue.created_at:%Y-%m-%d}" for each in failures())


def test_a_failure_first_seen_in_the_period_is_new_and_an_old_one_can_only_rise(example):
    trends = example.json(f"{HOME}/", period="30d")["trends"]
    found = {trend["latest"]["type"].rpartition(".")[2]: trend for trend in trends}
    assert (found["KeyError"]["kind"], found["KeyError"]["count"]) == (
        "new",
        len(of_type("KeyError")),
    )
    assert found["StaleIndexError"]["kind"] == "rising"
    assert "OutOfMemoryError" not in found


def test_filters_combine(example):
    stale = of_type("StaleIndexError")
    closed = {each.issue.number for each in failures() if each.issue.state == "closed"}
    labelled = {each.issue.number for each in failures() if "data" in each.issue.labels}
    assert numbers(example, q="staleindexERROR: OPEN_index") == stale
    assert numbers(example, q="StaleIndexError", state="closed") == stale & closed
    assert numbers(example, q="StaleIndexError", show="diagnosed") == set()
    assert numbers(example, label="data") >= labelled > set()
    assert numbers(example, signature="torch-cuda-out-of-memory") == of_type("OutOfMemoryError")
    assert numbers(example, q="#411") == {411}
    assert numbers(example, q="%_% \0") == set()


def test_pages_of_the_list_miss_and_repeat_nothing(example):
    pages = [example.json(f"{HOME}/issues", page=page)["issues"] for page in (1, 2, 3, 4)]
    listed = [row["number"] for page in pages for row in page]
    assert listed == [each.issue.number for each in reversed(failures())]


def test_unexplained_groups_come_largest_first_with_their_endings(example):
    groups = example.json(f"{HOME}/unexplained")["groups"]
    counts = [group["count"] for group in groups]
    assert counts == sorted(counts, reverse=True)
    assert sum(counts) == len(numbers(example, show="unexplained"))
    assert (groups[0]["open"], groups[0]["endings"]) == (1, {"answered": 9})


def test_the_last_verdict_counts_and_the_worst_signature_comes_first(example):
    memory = "torch-cuda-out-of-memory"

    def review(number, **form):
        assert example.post(f"{HOME}/review", number=number, **form).ok
        row = example.json(f"{HOME}/issues/{number}")["issue"]
        return row["signature"], row["label"], row["review"]

    assert review(402, signature="-") == (None, None, "corrected")
    assert 402 in numbers(example, show="unexplained")
    assert review(402, signature="cuda-no-kernel-image")[:2] == (
        "cuda-no-kernel-image",
        "gpu-setup",
    )
    assert review(max(of_type("OutOfMemoryError")), verdict="confirm")[2] == "confirmed"
    worst = example.json(f"{HOME}/signatures")["signatures"][0]
    assert (worst["signature"], worst["precision"]) == (memory, 0.5)
    assert review(402, signature=memory) == (memory, "out-of-memory", "confirmed")
    assert example.json(f"{HOME}/signatures/{memory}")["score"]["precision"] == 1


def test_the_playground_needs_no_credentials_and_stores_nothing(example):
    def stored():
        with example.server.engine.connect() as connection:
            return [connection.execute(select(t)).all() for t in metadata.sorted_tables]

    before, key = stored(), "ghp_" + "aB3dE6gH9" * 4
    body = STALE_INDEX.format(7).replace("loom", "kestrel").replace("args.data", key)
    page = example.post("/playground", body=body, repository="acme/kestrel").text
    answer = page.partition('id="answer"')[2]
    assert "https://github.example/acme/kestrel/issues/" in answer
    assert key not in answer
    assert "The GPU ran out of memory" in example.post("/playground", body=OUT_OF_MEMORY).text
    assert "would stay silent" in example.post("/playground", body=NO_FAILURE).text
    assert stored() == before


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/?period=soon", 400, "period must be one of"),
        ("/?by=colour", 400, "by must be"),
        ("/?format=xml", 400, "format must be"),
        ("/issues?page=0", 400, "page must be a whole number"),
        ("/issues?page=2147483647", 200, "ends before this page"),
        ("/issues?state=ajar", 400, "state must be"),
        ("/issues/1", 404, "not stored"),
        ("/issues/99999999999999999999", 404, "Not found"),
        ("/signatures/none%00", 404, "no such signature"),
        ("/editor?issue=404", 400, "no issue 404 with a failure"),
    ],
)
def test_a_bad_address_says_what_is_wrong(example, path, status, message):
    response = example.get(HOME + path)
    assert (response.status_code, message in response.text) == (status, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- id: [keep me", "line"),
        ("- {id: a, title: keep me, cause: C, when: {message: '('}}", "line 1"),
        ("- {id: torch-cuda-out-of-memory, title: keep me, cause: C, when: {type: E}}", "is taken"),
    ],
)
def test_a_signature_that_is_refused_is_not_lost(example, text, message):
    response = example.post(f"{HOME}/editor/save", text=text)
    assert response.status_code == 400
    assert message in response.text.partition('id="preview"')[2]
    assert html.escape(text, quote=False).replace("'", "&#39;") in response.text


def test_a_saved_signature_can_be_renamed_and_deleted(example):
    def own():
        return {
            s["signature"]
            for s in example.json(f"{HOME}/signatures")["signatures"]
            if not s["hits"]
        }

    text = "- {id: one, title: T, cause: C, when: {type: NeverError}}"
    example.post(f"{HOME}/editor/save", text=text)
    assert own() == {"one"}
    example.post(f"{HOME}/editor/save", text=text.replace("one", "two"), editing="one")
    assert own() == {"two"}
    example.post(f"{HOME}/editor/delete", id="two")
    assert own() == set()


def test_a_report_that_is_too_large_is_refused(example):
    headers = {"X-CSRFToken": example.token()}
    response = example.send("POST", "/playground", data={"body": "x" * 2**22}, headers=headers)
    assert (response.status_code, "4 MB" in response.text) == (413, True)
