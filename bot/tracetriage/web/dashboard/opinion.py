"""What the bot would make of a report today. Nothing is stored, and GitHub is not asked."""

from dataclasses import dataclass, replace

from tracetriage.model.analysis import Analysis
from tracetriage.model.issue import Issue, Repository
from tracetriage.reply import Occasion, comment_for, labels_for
from tracetriage.triage import analyse_stored
from tracetriage.triage.reading import with_signature, with_tracker
from tracetriage.web.dashboard.current import reading, services

UNNUMBERED = 0
"""In place of the number of a report that is no issue, or the id of no repository."""
_MARGIN = 20_000


@dataclass(frozen=True, slots=True)
class Opinion:
    analysis: Analysis
    comment: str | None
    labels: tuple[str, ...]

    def pasted(self, title: str) -> tuple[str, str, str]:
        """The text before, of and after the root failure. A huge log is cut down around it."""
        text, root = self.analysis.text, self.analysis.root_failure
        if root is None or root.end <= len(text) - len(title):
            text = text.removesuffix(title).rstrip()
        start, end = (root.start, root.end) if root else (0, 0)
        first, stop = max(0, start - _MARGIN), min(end, start + 3 * _MARGIN)
        last = stop + _MARGIN
        before = f"[{first:,} characters left out]\n" if first else ""
        after = f"\n[{len(text) - last:,} characters left out]" if last < len(text) else ""
        return before + text[first:start], text[start:stop], text[stop:last] + after


def opinion_of(issue: Issue, repository: Repository | None, chosen: str | None = None) -> Opinion:
    """`chosen` is the signature that a maintainer picked for it."""
    id = repository.id if repository else UNNUMBERED
    profile = services().profiles.get(id)
    settings = profile.settings
    report, analysis = analyse_stored(services().engine, id, profile, issue)
    if repository:
        report = replace(report, number=issue.number or None)
        links = services().search.links(repository, report, analysis, settings.sister_repositories)
        with reading() as connection:
            analysis = replace(analysis, similar=links)
            analysis = with_tracker(connection, repository, profile, issue.number, analysis)
    analysis = with_signature(analysis, profile, chosen)
    occasion = Occasion(repository, by_maintainer=issue.author.is_maintainer)
    return Opinion(
        analysis,
        comment_for(analysis, settings, occasion),
        labels_for(analysis, settings, occasion),
    )
