"""Whatever a report, a title or a capture holds, GitHub's renderer finds nothing live in it."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reply.samples import HOME, UNKNOWN, link
from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import Library, parse_signatures
from tracetriage.model.analysis import Judgement, Report
from tracetriage.model.failure import Failure, Frame
from tracetriage.model.issue import Ending, Issue
from tracetriage.model.thread import Thread
from tracetriage.reply import Occasion, comment_for, inert
from tracetriage.reply.explain import explanation
from tracetriage.settings import Settings

PAYLOADS = [
    *["@evil", "@evil/team", "#666", "GH-666", "evil/repo#666", "deadbeef666", ":smile:", "$x$"],
    *[
        "https://evil.test",
        "www.evil.test",
        "a@evil.test",
        "<https://evil.test>",
        "[x]: //evil.test",
    ],
    *[
        "[x](//evil.test)",
        "![x](//evil.test)",
        "](//evil.test)",
        "[^1]",
        "&#64;evil",
        "&commat;evil",
    ],
    *["<img src=x>", "<a href=x>", "</details>", "<!--", "-->", "<h1>", "/triage wrong", "{0}"],
    *["`", "``", "```", "`" * 90, "~~~", "\n", "\n\n", "\r", "    ", "# ", "> ", "- ", "==="],
    *"\\*_[]()!|@#<> .:\0\u2028\u202e\x85",
]
hostile = st.lists(st.sampled_from(PAYLOADS) | st.text(max_size=3), max_size=8).map("".join)
seeded = settings(derandomize=True, max_examples=200, deadline=None)
OURS = re.compile(r"https://redirect\.github\.com/acme/widgets/(issues/7|pull/9)")
# What GitHub goes on to link, in any text outside code.
LIVE = re.compile(r"@\w|#\d|GH-\d|://|www\.|[0-9a-f]{7}|:smile:|\$")
TEMPLATE = """
- id: echo
  title: About {said}
  when: {message: 'said (?<said>.+)'}
  cause: It said {said}, or `echo {said}`.
  fix: ['{said}']
"""


class Page(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.addresses, self.text, self.in_code = [], [], "", 0
        options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, options))

    def handle_starttag(self, tag, attrs):
        self.in_code += tag == "code"
        self.tags += [tag] if tag != "code" else []
        self.addresses += [value for name, value in attrs if name in ("href", "src")]

    def handle_endtag(self, tag):
        self.in_code -= tag == "code"
        self.tags += [f"/{tag}"] if tag != "code" else []

    def handle_data(self, data):
        self.text += "\n" if self.in_code else data

    def handle_comment(self, data):
        self.tags.append("!--")


def assert_inert(markdown, like):
    """It has the same elements as with harmless text, and nothing to link but our own numbers."""
    page = Page(markdown)
    assert page.tags == Page(like).tags
    assert all(map(OURS.fullmatch, page.addresses))
    assert not LIVE.search(re.sub(r"#[79]\b", "", page.text))


def saying(text, language="en"):
    """An analysis with `text` in every place that a stranger can write."""
    frame = Frame(f"f{text}", f"p{text}", 1, f"s{text}")
    return replace(
        UNKNOWN,
        language=language,
        failures=(Failure(f"E{text}", text, (frame,)),),
        judgement=Judgement(suspect=frame, package="w", versions={"w": f"1.0+{text}"}),
        similar=(link(title=text, ending=Ending("fixed", 9, release=f"v2.0+{text}")),),
    )


@seeded
@given(hostile, st.sampled_from(["en", "zh"]))
def test_failures_titles_versions_and_file_names_stay_text(text, language):
    def comment(text):
        return comment_for(
            saying(text, language), occasion=Occasion(HOME, unread=((f"n{text}", "no"),))
        )

    assert_inert(comment(text), like=comment("plain"))


def test_each_payload_stays_text_by_itself():
    for payload in PAYLOADS:
        assert_inert(comment_for(saying(payload)), like=comment_for(saying("plain")))


@seeded
@given(hostile)
def test_the_explanation_keeps_them_text_too(text):
    def explained(text):
        return explanation(saying(text), Thread(HOME, Issue(1, "", "")), Settings())

    assert_inert(explained(text), like=explained("plain"))


@seeded
@given(hostile, hostile)
def test_a_whole_report_and_its_captures_stay_text(message, prose):
    context = Context(Library(parse_signatures(TEMPLATE, "echo.yml").signatures))

    def comment(message, prose):
        trace = f'Traceback (most recent call last):\n  File "a.py", line 1, in f\nValueError: said x{message}'
        analysis = replace(analyse(Report(f"{trace}\n\n{prose}", prose), context), language="en")
        assert analysis.diagnoses
        return comment_for(analysis)

    assert_inert(comment(message, prose), like=comment("plain", ""))


@pytest.mark.parametrize(
    "live", ["@evil", "#666", "www.evil.test", "<img src=x>", "[x](y)", "<!-- x -->"]
)
def test_the_check_notices_text_that_was_not_made_inert(live):
    with pytest.raises(AssertionError):
        assert_inert(f"a {live}", like="a plain")


def test_an_ordinary_title_stays_readable():
    assert (
        inert.prose("[Bug]: `torch.load`, on 2.6 (cc @ada)")
        == r"\[Bug\]: `torch.load`, on 2.6 (cc `@ada)`"
    )
