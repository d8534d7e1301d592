from datetime import UTC, datetime, timedelta

import pytest

from tracetriage.model.issue import Author, Comment, Ending, Issue
from tracetriage.similar import ending_of

CLOSED = datetime(2024, 5, 1, tzinfo=UTC)
REPORTER, MAINTAINER = Author("ada"), Author("max", "MEMBER")
STRANGER, BOT = Author("sam"), Author("stale[bot]", is_bot=True)
ADVICE = "The loader expects one file for each shard, so export the model again with shards=1."
STALE = "This issue has been automatically marked as stale and will be closed in a week."


def closed(*said, **fields):
    comments = tuple(
        each if isinstance(each, Comment) else Comment(id_, each[1], each[0], CLOSED)
        for id_, each in enumerate(said, 1)
    )
    return Issue(50, "", "", "closed", REPORTER, closed_at=CLOSED, comments=comments, **fields)


def test_an_open_issue_has_no_ending():
    assert ending_of(Issue(1, "", ""), pull_request=2) is None


def test_what_github_states_outranks_the_thread():
    issue = closed((MAINTAINER, "Duplicate of #3"), labels=("stale",))
    assert ending_of(issue, pull_request=7, commit="abc") == Ending("fixed", 7, "abc")
    assert ending_of(issue, duplicate_of=4) == Ending("duplicate", duplicate_of=4)
    known = Ending("fixed", pull_request=7, release="v2")
    assert ending_of(closed((MAINTAINER, "Duplicate of #3"), ending=known)) == known


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("Duplicate of #3", Ending("duplicate", duplicate_of=3)),
        ("Thanks! Closing as a dupe of #3.", Ending("duplicate", duplicate_of=3)),
        ("Closing this in favour of #3", Ending("duplicate", duplicate_of=3)),
        ("与 #3 重复", Ending("duplicate", duplicate_of=3)),
        ("Fixed in #61. Reopen if it is not.", Ending("fixed", pull_request=61)),
        ("Resolved by PR #61", Ending("fixed", pull_request=61)),
        ("#61 fixes this.", Ending("fixed", pull_request=61)),
        ("Closed by 9a718e2", Ending("fixed", commit="9a718e2")),
        ("已在 #61 中修复", Ending("fixed", pull_request=61)),
    ],
)
def test_a_maintainer_can_name_the_fix_or_the_original(words, ending):
    assert ending_of(closed((MAINTAINER, words))) == ending


@pytest.mark.parametrize(
    "words",
    [
        "Not a duplicate of #3.",
        "Is it a duplicate of #3?",
        "Possibly fixed by #61",
        "It wasn't fixed by #61",
        "> Fixed by #61\nno",
        "Fixed by other/project#61",
        "Fixed in 20240501",
        "Duplicate of #50",
    ],
)
def test_a_doubt_a_quotation_or_a_foreign_number_settles_nothing(words):
    assert ending_of(closed((MAINTAINER, words))) == Ending("closed")


def test_a_stranger_cannot_redirect_an_issue():
    assert ending_of(closed((STRANGER, "Duplicate of #3"))) == Ending("closed")


def test_a_comment_long_after_the_closing_does_not_explain_it():
    def after(delay):
        return ending_of(closed(Comment(1, "Fixed by #61", MAINTAINER, CLOSED + delay))).kind

    assert (after(timedelta(minutes=1)), after(timedelta(days=30))) == ("fixed", "closed")


@pytest.mark.parametrize(
    ("issue", "kind"),
    [
        (closed(), "closed"),
        (closed(state_reason="duplicate"), "duplicate"),
        (closed(state_reason="not_planned"), "not_planned"),
        (closed(labels=("status: wontfix",)), "not_planned"),
        (closed(labels=("Stale",), state_reason="not_planned"), "stale"),
        (closed((MAINTAINER, ADVICE), (BOT, STALE)), "stale"),
        (closed((MAINTAINER, "Closing for lack of activity.")), "stale"),
        (closed((MAINTAINER, "Could you tell us which version of the loader you run?")), "closed"),
        (closed((MAINTAINER, ADVICE), (REPORTER, "It still fails.")), "closed"),
        (closed((STRANGER, ADVICE), (REPORTER, "That worked, but it fails later.")), "closed"),
    ],
)
def test_the_kind_follows_from_reason_labels_and_last_words(issue, kind):
    assert ending_of(issue) == Ending(kind)


@pytest.mark.parametrize(
    "thread",
    [
        [(MAINTAINER, ADVICE), (REPORTER, "Thanks!")],
        [(STRANGER, ADVICE), (REPORTER, "Thanks, that worked."), (BOT, STALE)],
        [
            Comment(1, ADVICE, STRANGER, thumbs_up=5),
            Comment(2, "I have the same problem on two machines since Monday.", thumbs_up=40),
        ],
    ],
)
def test_an_answer_is_a_maintainers_a_confirmed_or_an_upvoted_comment(thread):
    assert ending_of(closed(*thread)) == Ending("answered", comment_id=1)
