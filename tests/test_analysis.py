import pytest

from tracetriage.analysis import analyse, report_of
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Author, Comment, Issue

HEAD = 'Traceback (most recent call last):\n  File "a.py", line 1, in main\n    go()\n'
FIRST = HEAD + "ValueError: the first problem"
SECOND = HEAD + "KeyError: 'second'"


@pytest.mark.parametrize(
    ("report", "root"),
    [
        (Report("It crashes.", follow_ups=(SECOND,)), "KeyError"),
        (Report("See the log.", attachments=(SECOND,)), "KeyError"),
        (Report("As in the title.", title="KeyError: 'second'"), "KeyError"),
        (Report(FIRST, title="KeyError: 'second'"), "ValueError"),
        (Report(FIRST, follow_ups=(SECOND,)), "ValueError"),
        (Report(HEAD, follow_ups=("Sorry, one moment.", SECOND)), "KeyError"),
    ],
)
def test_a_later_part_can_complete_a_report_but_not_replace_its_error(report, root):
    analysis = analyse(report)
    failure = analysis.root_failure
    assert failure.type == root
    assert root in analysis.text[failure.start : failure.end]


def test_the_full_trace_in_a_follow_up_replaces_the_bare_line_that_it_repeats():
    analysis = analyse(Report("ValueError: the first problem", follow_ups=(FIRST,)))
    assert [frame.function for frame in analysis.root_failure.frames] == ["main"]


def test_only_the_reporters_own_comments_are_follow_ups():
    comments = (Comment(1, "mine", Author("ada")), Comment(2, "me too", Author("bo")))
    issue = Issue(1, "t", "b", author=Author("ada"), comments=comments)
    assert report_of(issue, follow_ups=True).follow_ups == ("mine",)
    assert report_of(issue, follow_ups=False).follow_ups == ()


@pytest.mark.parametrize(
    ("title", "body", "language"),
    [
        ("训练报错", FIRST, "zh"),
        ("ValueError", "运行时报错如下：\n" + FIRST, "zh"),
        ("Crash", "### 请提出你的问题 Please ask your question\nI get this:\n" + FIRST, "en"),
        ("Crash", HEAD + "OSError: [WinError 126] 找不到指定的模块。", "en"),
        ("Crash", "Loading D:\\数据\\模型 fails:\n" + FIRST, "en"),
        ("学習時のエラー", FIRST, "en"),
    ],
)
def test_the_language_is_that_of_the_reporters_own_words(title, body, language):
    assert analyse(Report(body, title)).language == language
