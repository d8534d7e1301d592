"""From an analysis to the writes that bring an issue up to date: only what is not there yet."""

from dataclasses import replace

from tracetriage.model.actions import Action, AddLabels, EditComment, PostComment, RemoveLabel
from tracetriage.model.analysis import Analysis
from tracetriage.model.issue import Issue
from tracetriage.model.thread import Seen, Thread
from tracetriage.redact import had_live_key, redact
from tracetriage.reply import marker
from tracetriage.reply.comment import comment_for
from tracetriage.reply.labels import POSSIBLE_BUG, labels_for, their_name
from tracetriage.reply.statement import Occasion, conclusion
from tracetriage.reply.words import EN, ZH, words_for
from tracetriage.settings import Settings

LINKS = "links"
"""Stands for the similar issues among what a maintainer called wrong."""


def plan(analysis: Analysis, thread: Thread, settings: Settings) -> tuple[Action, ...]:
    """The comment first, then the labels. Once they are applied, planning again gives nothing."""
    if LINKS in thread.rulings.wrong:
        tracked = tuple(link for link in analysis.similar if link.reason == "tracked")
        analysis = replace(analysis, similar=tracked)
    seen = seen_now(analysis, thread, settings)
    occasion = occasion_of(analysis, thread, settings)
    return (
        *_comment(analysis, thread, settings, occasion, seen),
        *_labels(analysis, thread, settings, occasion, seen),
    )


def reason_for_silence(thread: Thread, settings: Settings) -> str | None:
    """Why we leave this issue alone unless we are asked, or None if we follow it."""
    issue, record = thread.issue, thread.record
    reasons = {
        "it is closed": issue.state != "open",
        "it is locked": issue.locked,
        "it is muted": thread.rulings.muted,
        "a bot opened it": issue.author.is_bot,
        "the settings ignore its author or a label": is_ignored(issue, settings),
        "it is old": thread.is_stale or not (thread.is_new or record.seen or thread.comment),
        "its author has reached the hourly limit": thread.is_flood,
        "a maintainer has replied": "after-maintainer-reply" in settings.keep_quiet
        and _has_maintainer_reply(issue),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def is_ignored(issue: Issue, settings: Settings) -> bool:
    """Whether the settings name its author or one of its labels."""
    authors = {name.removeprefix("@") for name in _lower(settings.ignore_authors)}
    labels = _lower(issue.labels) & _lower(settings.ignore_labels)
    return issue.author.login.lower() in authors or bool(labels)


def is_revised(thread: Thread) -> bool:
    """Whether a maintainer's word has yet to reach GitHub."""
    return thread.was_taught or thread.rulings.ruled_at > thread.record.ruled_at


def occasion_of(analysis: Analysis, thread: Thread, settings: Settings) -> Occasion:
    """The circumstances that the comment and the labels depend on."""
    wrong = thread.rulings.wrong
    cause = cause_of(analysis, thread, settings)
    return Occasion(
        repository=thread.repository,
        by_maintainer=thread.issue.author.is_maintainer,
        asked=thread.asked_by is not None,
        withdrawn=cause in wrong if cause else bool(wrong and is_revised(thread)),
        cause_label=thread.rulings.cause_label,
        source_url=thread.source_url,
        unread=thread.unread,
        warned=thread.comment is not None
        and any(words.leaked_key in thread.comment.body for words in (EN, ZH)),
    )


def cause_of(analysis: Analysis, thread: Thread, settings: Settings) -> str | None:
    """The id of what we conclude, which feedback counts for or against."""
    occasion = Occasion(asked=thread.asked_by is not None)
    diagnosis, suspect = conclusion(analysis, settings, occasion)
    chosen = diagnosis or analysis.request
    return chosen.signature if chosen else POSSIBLE_BUG if suspect else None


def seen_now(analysis: Analysis, thread: Thread, settings: Settings) -> Seen:
    """The digests of the report as it stands."""
    root, judgement = analysis.root_failure, analysis.judgement
    cause = cause_of(analysis, thread, settings)
    failure = marker.digest(
        root and (root.type, root.message[:500], [frame.function for frame in root.frames[-3:]]),
        root and (judgement.version, judgement.is_problem_report),
        cause_of(analysis, replace(thread, asked_by=None), settings),
        had_live_key(analysis.text),
    )
    return Seen(marker.digest(analysis.text), failure, cause)


def _comment(
    analysis: Analysis, thread: Thread, settings: Settings, occasion: Occasion, seen: Seen
) -> list[Action]:
    is_wanted = thread.asked_by == "maintainer" or (thread.comment and is_revised(thread))
    if settings.mode == "labels-only" and not is_wanted:
        return []
    is_following = reason_for_silence(thread, settings) is None
    if thread.comment:
        has_changed = is_following and seen.differs_from(marker.seen_in(thread.comment))
        if not (has_changed or occasion.asked or is_revised(thread)):
            return []
        text = comment_for(analysis, settings, occasion) or words_for(analysis, settings).outdated
        # Comments come back from GitHub redacted, ours among them.
        if redact(text).split() == thread.comment.body.partition("\n")[2].split():
            return []
        return [EditComment(thread.comment.id, marker.marked(text, seen))]
    was_deleted = thread.record.comment_id is not None
    may_start = is_following and not (was_deleted or occasion.withdrawn or thread.was_taught)
    if occasion.asked or (may_start and seen.differs_from(thread.record.seen)):
        first = comment_for(analysis, settings, occasion)
        return [PostComment(marker.marked(first, seen))] if first else []
    return []


def _labels(
    analysis: Analysis, thread: Thread, settings: Settings, occasion: Occasion, seen: Seen
) -> list[Action]:
    record, rulings = thread.record, thread.rulings
    is_following = reason_for_silence(thread, settings) is None
    is_due = occasion.asked or (is_following and seen.differs_from(record.seen))
    if not (is_due or is_revised(thread)):
        return []
    wanted = labels_for(analysis, settings, occasion)
    present = _lower(thread.issue.labels)
    # A label that we added and that is missing now was removed, whether or not we heard of it.
    barred = present | _lower(record.labels) | rulings.removed_labels
    may_add = is_due or record.labels or thread.comment
    new = [name for name in wanted if may_add and name.lower() not in barred]
    if rulings.cause_label and rulings.ruled_at > record.ruled_at:
        chosen = their_name(rulings.cause_label, settings)
        new += [chosen] if chosen and chosen.lower() not in present | _lower(tuple(new)) else []
    # One that a person removed and put back is theirs.
    kept = _lower(wanted) | rulings.removed_labels
    stale = [name for name in (*record.labels, *record.adding) if name.lower() not in kept]
    return [*([AddLabels(tuple(new))] if new else []), *map(RemoveLabel, dict.fromkeys(stale))]


def _has_maintainer_reply(issue: Issue) -> bool:
    return any(
        comment.author.is_maintainer
        and not comment.author.is_bot
        and comment.author.login != issue.author.login
        and not marker.is_marked(comment)
        and any(
            not line.lstrip().startswith("/") for line in comment.body.split("\n") if line.strip()
        )
        for comment in issue.comments
    )


def _lower(names: tuple[str, ...]) -> set[str]:
    return {name.lower() for name in names}
