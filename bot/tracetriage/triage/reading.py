"""Everything that a reporter wrote or attached, and what their repository makes of it."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import Connection, Engine

from tracetriage.analysis import analyse
from tracetriage.attachments import Attachment
from tracetriage.diagnose.matcher import Match
from tracetriage.diagnose.ranking import answers
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Comment, Issue, Repository
from tracetriage.model.link import Link
from tracetriage.reply.marker import is_marked
from tracetriage.reply.statement import LEARNED
from tracetriage.store.attachments import load_attachments
from tracetriage.store.issues import load_issues
from tracetriage.store.threads import Place
from tracetriage.triage.profile import Profile

MAX_FOLLOW_UPS = 30


def analyse_stored(
    engine: Engine, repository_id: int, profile: Profile, issue: Issue
) -> tuple[Report, Analysis]:
    """Analyse a stored issue with the attachments that are stored, with no request to GitHub."""
    files: dict[str, Attachment] = {}
    if any("://" in text for text in reporters_texts(issue).values()):
        with engine.connect() as connection:
            files = load_attachments(connection, Place(repository_id, issue.number))
    report = _report(issue, files)
    analysis = analyse(report, profile.context)
    # A maintainer's own answer comes before any signature, however specific.
    ranked = sorted(analysis.diagnoses, key=lambda each: not each.signature.startswith(LEARNED))
    return report, replace(analysis, diagnoses=tuple(ranked))


def with_tracker(
    connection: Connection,
    repository: Repository,
    profile: Profile,
    number: int,
    analysis: Analysis,
) -> Analysis:
    """Put first the issue in which a maintainer said that this failure is tracked."""
    root = analysis.root_failure
    targets = [
        each.lesson.target
        for each in profile.taught
        if root and each.fingerprint == root.fingerprint and each.lesson.target
    ]
    if not targets or targets[-1] == number:
        return analysis
    for it in load_issues(connection, repository.id, targets[-1:], with_comments=False):
        link = Link(repository, it.number, it.title, it.state, 1.0, True, "tracked", it.ending)
        others = (
            k for k in analysis.similar if (k.repository.id, k.number) != (repository.id, it.number)
        )
        return replace(analysis, similar=(link, *others))
    return analysis


def with_signature(analysis: Analysis, profile: Profile, id: str | None) -> Analysis:
    """Make a maintainer's choice of signature the diagnosis, whether or not it matches."""
    signature = profile.context.library.get(id or "")
    if signature is None or analysis.root is None:
        return analysis
    forced = Match(signature, analysis.root, {}, 0, own=True)
    unmatched = answers([forced], analysis.failures, analysis.roles, analysis.root)[0]
    chosen = [each for each in (*analysis.diagnoses, *unmatched) if each.signature == id]
    return (
        replace(analysis, diagnoses=(replace(chosen[0], confidence="high"),))
        if chosen
        else analysis
    )


def _follow_ups(issue: Issue) -> list[Comment]:
    """On the reporter's own token, our comments carry their name."""
    login = issue.author.login
    theirs = [c for c in issue.comments if login and c.author.login == login and not is_marked(c)]
    return theirs[:MAX_FOLLOW_UPS]


def reporters_texts(issue: Issue) -> dict[int | None, str]:
    """The body, under None, and the reporter's comments by id."""
    return {None: issue.body, **{comment.id: comment.body for comment in _follow_ups(issue)}}


def _report(issue: Issue, files: Mapping[str, Attachment]) -> Report:
    unplaced = {url: each.text for url, each in files.items() if each.text}

    def attached_to(text: str) -> list[str]:
        return [
            unplaced.pop(url) for url in sorted(filter(text.__contains__, unplaced), key=text.find)
        ]

    return Report(
        body=issue.body,
        title=issue.title,
        attachments=tuple(attached_to(issue.body)),
        follow_ups=tuple("\n\n".join([c.body, *attached_to(c.body)]) for c in _follow_ups(issue)),
        labels=issue.labels,
        number=issue.number,
    )
