"""How a closed issue ended."""

import re
from collections.abc import Sequence
from datetime import timedelta

from tracetriage.model.issue import Comment, Ending, Issue

AFTERWORD = timedelta(minutes=30)
"""People often close first and explain next. Later comments no longer say why it was closed."""
_LAST_WORDS = 3
"""How many comments at the end of a thread may state its outcome."""
_READ = 2000
_SHORTEST_ANSWER = 40

_FLAGS = re.VERBOSE | re.IGNORECASE
_NOT_THEIR_WORDS = re.compile(r"```.*?(?:```|\Z)|^[ \t]*>[^\n]*", re.DOTALL | re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n|(?<=[。！？])")
# Duplicate of #12
_DUPLICATE = re.compile(
    r"""\b (?:dup(?:e|licated?|licates)?) \s+ (?:(?:of|with|to):?\s+)? (?:issue\s*)?
        \[?\#(?P<a>\d{1,9})\b
      | \b clos\w+ \s+ (?:\w+\s+){0,2}? in\s+favou?r\s+of\s+ \[?\#(?P<b>\d{1,9})\b
      | [与和跟] \s* \#(?P<c>\d{1,9}) \s* 重复""",
    _FLAGS,
)
# Fixed in #34.   Closed by 9a718e2
_FIXED = re.compile(
    r"""\b (?:fixed|resolved|closed|addressed|solved) \s+ (?:now\s+)? (?:by|in|via|with) \s+
        (?:(?:the\s+)?(?:pr|pull\s+request|commit)\s*)? \[?
        (?: \#(?P<a>\d{1,9}) | (?P<commit>(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}) ) \b
      | (?<![\w/]) \#(?P<b>\d{1,9}) \s+ (?:fixes|fixed|resolves|resolved) \s+ (?:this|it|the)\b
      | 已[在由] \s* \#(?P<c>\d{1,9}) \s* 中?\s*修复""",
    _FLAGS,
)
_DOUBT = re.compile(
    r"""[?？] | n['’]t\b | 不是 | 可能
      | \b(?:not|never|maybe|might|may|perhaps|possibl[ey]|if|whether|once|will|would
           |partial\w*)\b""",
    _FLAGS,
)
# This issue has been automatically marked as stale because it has not had recent activity.
_STALE = re.compile(
    r"""(?:marked|clos\w+) \s+ (?:\w+\s+){0,3}? stale
      | (?:clos\w+|stale) [^\n]{0,80}?
        (?:inactiv|lack\s+of\s+(?:recent\s+)?(?:activity|response)|no\s+(?:activity|response))
      | (?:长时间|超过\S{1,6})(?:未|没有)(?:回复|更新)""",
    _FLAGS,
)
# Thanks, that solved it.
_IT_WORKED = re.compile(
    r"""\b (?:that|this|it|solution|suggestion|workaround) \s+ (?:\w+\s+)?
        (?:works|worked|solved|fixed|helped|did\s+the\s+trick) \b
      | \b(?:works|working)\s+(?:fine\s+)?now\b | \bnow\s+work(?:s|ing)\b
      | 解决了 | 已解决 | 可以了""",
    _FLAGS,
)
_STILL_BROKEN = re.compile(r"\b(?:but|however|still)\b|但是|还是", re.IGNORECASE)
# Closing this for now, feel free to reopen.
_HOUSEKEEPING = re.compile(
    r"\bclos(?:e|ed|ing)\b|\bre-?open|\bplease\s+(?:provide|share|fill)|关闭", re.IGNORECASE
)
_STALE_LABEL = re.compile(r"\b(?:stale|inactive|rotten|abandoned|no[ -]response)\b")
_NOT_PLANNED_LABEL = re.compile(r"\b(?:won'?t[ -]?fix|not[ -]planned|invalid)$")


def ending_of(
    issue: Issue,
    pull_request: int | None = None,
    commit: str | None = None,
    duplicate_of: int | None = None,
) -> Ending | None:
    """How the issue ended, or None while it is open.

    The arguments are what GitHub itself states: what closed it, or what it was marked a duplicate
    of. Such a fact, there or in `issue.ending`, outranks whatever the thread says.
    """
    if issue.state != "closed":
        return None
    if pull_request or commit:
        return Ending("fixed", pull_request=pull_request, commit=commit)
    if duplicate_of:
        return Ending("duplicate", duplicate_of=duplicate_of)
    known = issue.ending
    if known and (known.pull_request or known.commit or known.duplicate_of):
        return known
    last = issue.closed_at + AFTERWORD if issue.closed_at else None
    thread = [c for c in issue.comments if not (last and c.created_at and c.created_at > last)]
    return _stated(issue, thread) or _inferred(issue, thread)


def _stated(issue: Issue, thread: Sequence[Comment]) -> Ending | None:
    """The fix or the original that the last comments name, without doubt."""
    for comment in reversed(thread[-_LAST_WORDS:]):
        author = comment.author
        if author.login and not (author.is_maintainer or author.login == issue.author.login):
            continue
        for sentence in _SENTENCE_END.split(_words(comment)):
            found = _DUPLICATE.search(sentence) or _FIXED.search(sentence)
            if not found or _DOUBT.search(sentence):
                continue
            number = int(found["a"] or found["b"] or found["c"] or 0) or None
            if number == issue.number:
                continue
            if found.re is _DUPLICATE:
                return Ending("duplicate", duplicate_of=number)
            return Ending("fixed", pull_request=number, commit=found["commit"])
    return None


def _inferred(issue: Issue, thread: Sequence[Comment]) -> Ending:
    labels = [label.lower() for label in issue.labels]
    if issue.state_reason == "duplicate" or "duplicate" in labels:
        return Ending("duplicate")
    answer = _confirmed_answer(issue, thread) or _upvoted_answer(thread)
    if answer is None:
        stale_notice = any(_STALE.search(_words(comment)) for comment in thread[-2:])
        if stale_notice or any(map(_STALE_LABEL.search, labels)):
            return Ending("stale")
        if issue.state_reason == "not_planned" or any(map(_NOT_PLANNED_LABEL.search, labels)):
            return Ending("not_planned")
        answer = _maintainers_answer(issue, thread)
    if answer is None:
        return Ending("closed")
    return Ending("answered", comment_id=answer.id if answer.id > 0 else None)


def _confirmed_answer(issue: Issue, thread: Sequence[Comment]) -> Comment | None:
    """The advice of which the reporter said that it worked, or their own account of the cure."""
    people = [comment for comment in thread if not comment.author.is_bot]
    for at in reversed(range(len(people))[-_LAST_WORDS:]):
        comment, words = people[at], _words(people[at])
        if comment.author.login != issue.author.login or _STILL_BROKEN.search(words):
            continue
        if any(_IT_WORKED.search(s) and not _DOUBT.search(s) for s in _SENTENCE_END.split(words)):
            if len(comment.body) >= 3 * _SHORTEST_ANSWER:
                return comment
            if at and len(people[at - 1].body) >= _SHORTEST_ANSWER:
                return people[at - 1]
    return None


def _upvoted_answer(thread: Sequence[Comment]) -> Comment | None:
    """People also upvote "same here", so only a comment that tells them something counts."""
    liked = [c for c in thread if c.thumbs_up - c.thumbs_down >= 3 and _tells_something(c)]
    liked = [c for c in liked if not re.search(r"(?i)\bsame\b|\+1|\bany update", _words(c))]
    return max(liked, key=lambda comment: comment.thumbs_up - comment.thumbs_down, default=None)


def _maintainers_answer(issue: Issue, thread: Sequence[Comment]) -> Comment | None:
    """A maintainer's explanation that had the last word, but for thanks and housekeeping."""
    for comment in reversed(thread[-_LAST_WORDS:]):
        if _tells_something(comment):
            theirs = comment.author.is_maintainer and comment.author.login != issue.author.login
            return comment if theirs else None
        if _STILL_BROKEN.search(_words(comment)):
            break
    return None


def _tells_something(comment: Comment) -> bool:
    told = [
        sentence
        for sentence in _SENTENCE_END.split(_words(comment))
        if not sentence.endswith(("?", "？")) and not _HOUSEKEEPING.search(sentence)
    ]
    return not comment.author.is_bot and sum(map(len, told)) >= _SHORTEST_ANSWER


def _words(comment: Comment) -> str:
    """What its author says, without quotations and code."""
    return _NOT_THEIR_WORDS.sub("", comment.body[:_READ])
