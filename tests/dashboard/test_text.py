"""What a reporter wrote stays text, in a page and in a spreadsheet."""

import csv
import io
import re
from html.parser import HTMLParser

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dashboard.support import STALE_INDEX, path_of, routes
from tracetriage.web.dashboard.exports import csv_text
from tracetriage.web.dashboard.markdown import render_markdown

MARKUP = """'"><blink onclick=go()>"""


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def is_inert(html):
    return not any(tag == "blink" or "onclick" in attributes for tag, attributes in elements(html))


def test_markup_in_a_report_or_a_signature_is_shown_as_text(site, owner):
    signature = f"- id: own\n  when: {{type: OwnError}}\n  title: |\n    {MARKUP}\n  cause: |\n    {MARKUP}\n"
    repo = site.add_repository({".github/tracetriage/own.yml": signature})
    body = MARKUP + STALE_INDEX.format(MARKUP).replace("train.py", "<blink>.py")
    repo.open_issue(MARKUP, body, labels=[MARKUP]).comment(MARKUP)
    repo.issues[1].close()
    repo.open_issue(MARKUP, body.replace("StaleIndex", "Own"))
    site.settle()
    name, showing = repo.full_name.partition("/")[2], set()
    for method, rule, endpoint in routes():
        if rule.startswith(("/r/", "/playground", "/health")) and "delete" not in rule:
            for number in (1, 2):
                path = path_of(rule, owner="acme", name=name, number=number, id="own")
                if method == "GET":
                    query = {"issue": number, "by": "cause", "q": MARKUP}
                    response = owner.get(path, **query)
                else:
                    response = owner.post(path, text=signature, title=MARKUP, body=body)
                if "html" in response.headers["Content-Type"]:
                    assert is_inert(response.text), rule
                    showing |= {endpoint} if "&lt;blink" in response.text else set()
    assert {"overview.page", "issues.page", "issue.page", "unexplained.page"} <= showing
    assert {"signatures.one", "editor.page", "editor.preview", "playground.answer"} <= showing


def test_an_exported_title_is_no_formula(site, owner):
    repo = site.add_repository()
    repo.open_issue("=1+1", STALE_INDEX.format(1))
    repo.open_issue("显存不足", STALE_INDEX.format(2))
    site.settle()
    export = owner.get(f"/r/{repo.full_name}/issues", format="csv").content.decode("utf-8-sig")
    assert [row["title"] for row in csv.DictReader(io.StringIO(export))] == ["显存不足", "'=1+1"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text('=+-@＝ \t\r\n",;a1', max_size=8))
def test_no_cell_starts_a_formula_whatever_the_separator(text):
    file = "".join(csv_text(["a", "b"], [["x", text]]))
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(file, newline=""), delimiter=separator):
            assert not any(re.match(r" *[=+\-@＝]", cell) for cell in row)


def test_markdown_loads_and_runs_nothing():
    text = "![a](/a.png) [b](javascript:go()) <img src=/c> <details onclick=go()> <sub>d</sub>"
    found = elements(render_markdown(text))
    assert [tag for tag, _ in found] == ["p", "a", "sub"]


def test_a_link_without_a_host_leads_to_the_repositorys_github():
    html = render_markdown("[#1](/acme/widgets/issues/1)", "https://git.example/acme/widgets")
    assert elements(html)[1] == ("a", {"href": "https://git.example/acme/widgets/issues/1"})
