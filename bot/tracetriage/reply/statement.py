"""Decide what is worth saying. A wrong or needless word costs more than silence."""

from dataclasses import dataclass

from tracetriage.judge.requests import backtrace_command
from tracetriage.model.analysis import CONFIDENCE_RANK, Analysis, Diagnosis
from tracetriage.model.failure import Frame
from tracetriage.model.issue import Repository
from tracetriage.model.link import Link
from tracetriage.redact import had_live_key
from tracetriage.settings import DEFAULT_SETTINGS, Settings

MAX_LINKS = 3
LEARNED = "learned-"
"""How the id of an answer that a maintainer taught begins."""


@dataclass(frozen=True, slots=True)
class Occasion:
    """The circumstances of a comment, beyond the report itself."""

    repository: Repository | None = None
    by_maintainer: bool = False
    """Whether a maintainer opened the issue."""
    asked: bool = False
    """Whether someone asked with `/triage`, which always gets an answer."""
    withdrawn: bool = False
    """Whether a maintainer called the diagnosis wrong."""
    cause_label: str | None = None
    """The cause label that a maintainer chose in place of ours."""
    source_url: str | None = None
    """The suspect's line in the repository, at the reporter's version."""
    unread: tuple[tuple[str, str], ...] = ()
    """The name of each attachment that could not be read (none for a screenshot), and why."""
    warned: bool = False
    """Whether we have warned of a pasted key. Editing it out does not make it safe."""


UNASKED = Occasion()


@dataclass(frozen=True, slots=True)
class Statement:
    """The parts of a comment."""

    diagnosis: Diagnosis | None = None
    suspect: Frame | None = None
    held_back: Diagnosis | None = None
    """The cause whose advice gives way to the suspect. It is named, and no more."""
    request: Diagnosis | None = None
    is_cut: bool = False
    backtrace_command: str | None = None
    links: tuple[Link, ...] = ()
    version_command: str | None = None
    leaked_key: bool = False

    @property
    def has_finding(self) -> bool:
        """Whether it says something about the failure. A missing version alone is not enough."""
        asks = self.request or self.is_cut or self.backtrace_command
        return bool(self.diagnosis or self.suspect or asks or self.links)


def statement_for(analysis: Analysis, settings: Settings, occasion: Occasion) -> Statement:
    """What a comment on this report would hold."""
    leaked_key = occasion.warned or had_live_key(analysis.text)
    root = analysis.root_failure
    if root is None or not concerns_us(analysis, settings, occasion):
        return Statement(leaked_key=leaked_key)
    links = tuple(link for link in analysis.similar if link.shown)[:MAX_LINKS]
    is_expert = occasion.by_maintainer and "maintainer-issues" in settings.keep_quiet
    if occasion.withdrawn or (is_expert and not occasion.asked):
        return Statement(links=links, leaked_key=leaked_key)
    diagnosis, suspect = conclusion(analysis, settings, occasion)
    request = None if diagnosis else analysis.request
    if request and not _is_confident(request, settings, occasion):
        request = None
    if diagnosis:
        links = tuple(link for link in links if not _is_dead_end(link))
    suspect = None if request else suspect
    best = analysis.diagnoses[0] if suspect and analysis.diagnoses else None
    is_settled = diagnosis is not None and diagnosis.confidence == "high"
    return Statement(
        diagnosis=diagnosis,
        suspect=suspect,
        held_back=best if best and _is_confident(best, settings, UNASKED) else None,
        request=request,
        is_cut=root.cut and not (diagnosis or request or links),
        backtrace_command=None if diagnosis or request else backtrace_command(analysis),
        links=links,
        version_command=None if is_settled else analysis.judgement.version_command,
        leaked_key=leaked_key,
    )


def concerns_us(analysis: Analysis, settings: Settings, occasion: Occasion) -> bool:
    """False for a feature request or the like that merely quotes an error."""
    return (
        analysis.judgement.is_problem_report
        or occasion.asked
        or "feature-requests" not in settings.keep_quiet
    )


def conclusion(
    analysis: Analysis, settings: Settings, occasion: Occasion
) -> tuple[Diagnosis | None, Frame | None]:
    """The cause that we stand behind, or else the place of a possible bug: never both."""
    if occasion.withdrawn or not concerns_us(analysis, settings, occasion):
        return None, None
    best = analysis.diagnoses[0] if analysis.diagnoses else None
    suspect = analysis.judgement.suspect
    if best and _is_confident(best, settings, occasion):
        return (best, None) if best.confidence == "high" or not suspect else (None, suspect)
    return None, suspect


def diagnoses_for(
    analysis: Analysis, settings: Settings = DEFAULT_SETTINGS, occasion: Occasion = UNASKED
) -> tuple[Diagnosis, ...]:
    """The diagnoses that the comment gives: its cause, or its request for the real error."""
    statement = statement_for(analysis, settings, occasion)
    return tuple(each for each in (statement.diagnosis, statement.request) if each)


def links_for(
    analysis: Analysis, settings: Settings = DEFAULT_SETTINGS, occasion: Occasion = UNASKED
) -> tuple[Link, ...]:
    """The past issues that the comment links."""
    return statement_for(analysis, settings, occasion).links


def _is_dead_end(link: Link) -> bool:
    """Beside a known cause, an issue that nobody answered adds nothing."""
    return link.reason != "tracked" and link.ending is not None and link.ending.kind == "stale"


def _is_confident(diagnosis: Diagnosis, settings: Settings, occasion: Occasion) -> bool:
    lowest = CONFIDENCE_RANK["low" if occasion.asked else settings.min_confidence]
    return CONFIDENCE_RANK[diagnosis.confidence] >= lowest
