from dataclasses import replace

import pytest

from tests.reply.samples import HOME, link
from tracetriage.model.issue import Ending, Repository
from tracetriage.reply.links import fix_status, link_line
from tracetriage.reply.words import EN, ZH

QUIET = "https://redirect.github.com/acme/widgets"
FIX = Ending("fixed", pull_request=9, release="v2.3.1")
BY = f"by [#9]({QUIET}/pull/9)"


@pytest.mark.parametrize(
    ("changes", "version", "ending"),
    [
        ({"state": "open"}, None, " Still open."),
        ({"state": "unknown"}, None, ""),
        ({}, None, " Closed."),
        ({"ending": Ending("stale")}, None, " Closed as stale, with no answer."),
        ({"ending": Ending("not_planned")}, None, " Closed as not planned."),
        (
            {"ending": Ending("answered", comment_id=5)},
            None,
            f" [Answered here]({QUIET}/issues/7#issuecomment-5).",
        ),
        (
            {"ending": Ending("duplicate", duplicate_of=3)},
            None,
            f" Continued in [#3]({QUIET}/issues/3).",
        ),
        (
            {"ending": Ending("fixed", commit="0123456789")},
            "1.0",
            f" Fixed by [`0123456`]({QUIET}/commit/0123456789).",
        ),
        ({"ending": replace(FIX, release=None)}, "2.1.0", f" Fixed {BY}."),
        ({"ending": FIX}, None, f" Fixed {BY}, first released in 2.3.1."),
        ({"ending": FIX}, "2.1.0", f" **Fixed in 2.3.1** {BY}; you run 2.1.0."),
        (
            {"ending": FIX},
            "2.4.0",
            f" Fixed in 2.3.1 {BY}. You run 2.4.0, which already has that fix, so this may be a regression.",
        ),
    ],
)
def test_a_link_says_why_it_matches_and_how_it_ended(changes, version, ending):
    line = link_line(link(**changes), EN, HOME, version)
    assert line == f"- [#7 Empty tank]({QUIET}/issues/7): same error.{ending}"
    assert "{" not in link_line(link(**changes), ZH, HOME, version)


def test_a_report_that_only_reads_alike_is_no_sign_of_a_regression():
    assert "2.4.0" not in link_line(link(reason="similar_text", ending=FIX), EN, HOME, "2.4.0")


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("[Bug]: Empty tank.", "Empty tank"),
        ("Misc. bug: Empty tank", "Empty tank"),
        ("[ROCm] Empty tank", r"\[ROCm\] Empty tank"),
        ("tank " * 30, "tank " * 15 + "tank…"),
    ],
)
def test_a_title_is_cut_to_what_tells_it_apart(title, shown):
    assert link_line(link(title=title), EN, HOME, None).startswith(f"- [#7 {shown}](")


def test_a_sisters_release_is_never_compared_with_our_version():
    sister = Repository(2, "acme/core", "https://github.com/acme/core")
    line = link_line(link(repository=sister, ending=FIX), EN, HOME, "2.1.0")
    assert "[acme/core#7 " in line
    assert "2.1.0" not in line


def test_on_another_host_the_address_leaves_the_host_out():
    enterprise = replace(HOME, html_url="https://git.acme.test/acme/widgets")
    assert "](/acme/widgets/issues/7)" in link_line(
        link(repository=enterprise), EN, enterprise, None
    )


@pytest.mark.parametrize(
    ("release", "version", "status"),
    [
        ("v2.3.1", "2.1.0+cu118", "upgrade"),
        ("v2.10.0", "2.9.1", "upgrade"),
        ("v2.3.1", "2.3.1", "regression"),
        ("v0.6.1.post2", "0.6.1", "upgrade"),
        ("release/2.3.1", "2.4.0.dev20250101", "regression"),
        ("b4521", "b4400", "upgrade"),
        ("py3-lib-1.4.0", "1.5.0", "regression"),
        ("v2.3.1", "2.3", None),
        ("v2.3.0", "2.3.0a0+git1234", None),
        ("v2.3.1", "2.3.0.dev20250101", None),
        ("v2.3.1", "0.0.0", None),
        ("b4521", "0.3.1", None),
        ("nightly", "2.1.0", None),
        ("v2.3.1", "main", None),
    ],
)
def test_a_version_is_before_or_after_the_fix_only_where_that_is_sure(release, version, status):
    assert fix_status(release, version) == status
