"""`/triage explain`: the failures found, and why each signature and link was chosen."""

from collections.abc import Iterator

from tracetriage.model.analysis import Analysis
from tracetriage.model.thread import Thread
from tracetriage.reply import inert
from tracetriage.reply.links import issue_link
from tracetriage.reply.plan import occasion_of, reason_for_silence
from tracetriage.reply.statement import concerns_us, conclusion
from tracetriage.reply.words import EN
from tracetriage.settings import Settings

MAX_ITEMS = 10


def explanation(analysis: Analysis, thread: Thread, settings: Settings) -> str:
    """Markdown, in English like the matcher's reasons."""
    sections = {
        "Failures": _failures(analysis),
        "Signatures": _signatures(analysis),
        "Similar issues": _links(analysis, thread),
        "Decision": _decision(analysis, thread, settings),
    }
    parts: list[str] = []
    for heading, section in sections.items():
        items = list(section) or ["None found."]
        if len(items) > MAX_ITEMS:
            items[MAX_ITEMS:] = [f"And {len(items) - MAX_ITEMS} more."]
        parts += f"**{heading}**", "\n".join(f"- {item}" for item in items)
    return "\n\n".join(parts)


def _failures(analysis: Analysis) -> Iterator[str]:
    for index in sorted(range(len(analysis.failures)), key=lambda each: each != analysis.root):
        failure, role = analysis.failures[index], analysis.roles[index]
        notes = ["**the root**"] if index == analysis.root else []
        notes += [role] if role != "cause" else []
        notes += [f"printed {failure.count} times"] if failure.count > 1 else []
        notes += [f"raised from failure {failure.cause + 1}"] if failure.cause is not None else []
        function = failure.frames[-1].function if failure.frames else None
        yield (
            f"Failure {index + 1}: {inert.code(f'{failure.type}: {failure.message}'.rstrip(': '))}"
            + (f" in {inert.code(function, 60)}" if function else "")
            + (f" ({', '.join(notes)})" if notes else "")
        )


def _signatures(analysis: Analysis) -> Iterator[str]:
    for verdict in sorted(analysis.verdicts, key=lambda each: not each.matched):
        if verdict.matched or verdict.failure == analysis.root:
            outcome = "matches" if verdict.matched else "does not match"
            name = inert.code(verdict.signature)
            yield f"{name} {outcome} failure {verdict.failure + 1}: {verdict.reason}."


def _links(analysis: Analysis, thread: Thread) -> Iterator[str]:
    for link in analysis.similar:
        if link.repository.id == thread.repository.id or not link.repository.private:
            fate = "good enough to show" if link.shown else "not shown"
            reason = EN.reasons[link.reason]
            name = issue_link(link, thread.repository)
            yield f"{name}: {reason}, score {link.score:.2f}, {fate}."


def _decision(analysis: Analysis, thread: Thread, settings: Settings) -> Iterator[str]:
    occasion = occasion_of(analysis, thread, settings)
    diagnosis, suspect = conclusion(analysis, settings, occasion)
    if occasion.withdrawn:
        yield "A maintainer withdrew the diagnosis."
    elif not concerns_us(analysis, settings, occasion):
        yield "This reads as a request or a plan that merely quotes an error."
    elif diagnosis:
        name = inert.code(diagnosis.signature)
        yield f"The cause is {name}, with {diagnosis.confidence} confidence."
    elif suspect:
        place = analysis.judgement.place
        where = f", in {inert.code(place, 80)}" if place else ""
        yield f"Possibly a bug here{where}. Only a high-confidence signature overrules that."
    elif analysis.diagnoses:
        yield f"No signature reaches `min_confidence: {settings.min_confidence}`."
    else:
        yield "No known cause."
    if version := analysis.judgement.version:
        yield f"The reporter runs version {inert.code(version, 40)}."
    if occasion.by_maintainer and "maintainer-issues" in settings.keep_quiet:
        yield "A maintainer opened this issue, so it gets no advice unasked."
    if reason := reason_for_silence(thread, settings):
        yield f"I change nothing here unasked, because {reason}."
    if settings.mode != "comment":
        yield f"The mode is `{settings.mode}`."
