"""From a report to its failures, root, causes and a maintainer's judgement, as one pure call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tracetriage.diagnose import Library, builtin_library
from tracetriage.diagnose.matcher import match
from tracetriage.diagnose.ranking import answers, roles_of
from tracetriage.diagnose.root import choose_root
from tracetriage.extract import extract
from tracetriage.judge import judge
from tracetriage.judge.doubt import doubted
from tracetriage.judge.projects import own_project
from tracetriage.judge.versions import Versions
from tracetriage.language import language_of
from tracetriage.model.analysis import Analysis, Report, Role
from tracetriage.model.failure import Evidence, Failure
from tracetriage.model.issue import Issue

_SEPARATOR = "\n\n"


@dataclass(frozen=True)
class Context:
    """What a repository brings to the analysis of its issues."""

    library: Library = field(default_factory=builtin_library)
    repository: str | None = None
    """As `owner/name`."""
    packages: tuple[str, ...] = ()
    """Its own packages and native namespaces. Guessed from its name where this is empty."""
    components: Mapping[str, str] = field(default_factory=dict)
    """Labels, by path or namespace."""


def report_of(issue: Issue, follow_ups: bool) -> Report:
    """What the reporter wrote: the issue, and optionally their later comments."""
    login = issue.author.login if follow_ups else ""
    later = tuple(c.body for c in issue.comments if login and c.author.login == login)
    return Report(
        issue.body, issue.title, follow_ups=later, labels=issue.labels, number=issue.number
    )


def analyse(report: Report, context: Context | None = None) -> Analysis:
    """Everything but the similar issues, which need an index."""
    parts = [_SEPARATOR.join([report.body, *report.attachments]), *report.follow_ups, report.title]
    text = _SEPARATOR.join(parts)
    failures, groups, repaired = _extract_parts(parts)
    language = language_of(report.title, report.body, [(f.start, f.end) for f in failures])
    if not failures:
        return Analysis(text, language)

    context = context or Context()
    project = own_project(context.repository, context.packages)
    versions = Versions(text, project)
    matches, rejections = match(context.library, failures, repaired, versions.of)
    roles = roles_of(matches, len(failures))
    root = _root(failures, roles, groups)
    diagnoses, request, verdicts = answers(matches, failures, roles, root)
    best = diagnoses[0] if diagnoses else None
    settled = bool(request or (best and best.confidence == "high"))
    failure = None if root is None else failures[root]
    if failure and project:
        diagnoses = doubted(diagnoses, failure, project, context.library.own.entries)
    return Analysis(
        text,
        language,
        failures=tuple(failures),
        roles=roles,
        root=root,
        diagnoses=diagnoses,
        request=request,
        verdicts=(*verdicts, *rejections),
        judgement=judge(
            report, failure, versions, project, context.components, best, settled=settled
        ),
    )


def _extract_parts(parts: Sequence[str]) -> tuple[list[Failure], list[slice], str]:
    """All failures, which of them each part gave, and the repaired text.

    The last part is the title. It repeats or abridges the body's error, so it is a last resort.
    """
    failures: list[Failure] = []
    groups, texts, offset = [], [], 0
    for position, part in enumerate(parts, 1):
        if part and (position < len(parts) or all(f.cut or _is_logged(f) for f in failures)):
            extraction, first = extract(part), len(failures)
            failures += (_shifted(failure, offset, first) for failure in extraction.failures)
            groups.append(slice(first, len(failures)))
            texts.append(extraction.text)
        offset += len(part) + len(_SEPARATOR)
    return failures, groups, _SEPARATOR.join(texts)


def _shifted(failure: Failure, characters: int, indexes: int) -> Failure:
    if not characters and not indexes:
        return failure
    cause = None if failure.cause is None else failure.cause + indexes
    return replace(
        failure, start=failure.start + characters, end=failure.end + characters, cause=cause
    )


def _root(
    failures: Sequence[Failure], roles: Sequence[Role], groups: Sequence[slice]
) -> int | None:
    """The first part's root. A later part may complete it, but not bring another error."""
    root = None
    for group in groups:
        chosen = choose_root([_shifted(f, 0, -group.start) for f in failures[group]], roles[group])
        if chosen is None:
            continue
        later = group.start + chosen
        if root is None or _replaces(failures[later], roles[later], failures[root], roles[root]):
            root = later
    return root


def _replaces(later: Failure, role: Role, first: Failure, first_role: Role) -> bool:
    if _is_logged(later) or _is_logged(first):
        return not _is_logged(later)
    return role not in ("wrapper", "noise") and (
        first_role in ("wrapper", "noise") or _completes(later, first)
    )


def _is_logged(failure: Failure) -> bool:
    return failure.evidence == Evidence.LOGGED


def _completes(later: Failure, first: Failure) -> bool:
    if first.cut:
        return not later.cut
    same = later.short_type == first.short_type and later.message.startswith(first.message[:40])
    return same and len(later.frames) > len(first.frames)
