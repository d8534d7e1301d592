"""The comment: the cause, what to try and past issues, with the evidence folded away."""

from collections.abc import Iterator
from urllib.parse import quote

from tracetriage.judge.projects import by_package
from tracetriage.judge.suspect import is_compilers_own
from tracetriage.model.analysis import Analysis, Diagnosis
from tracetriage.model.failure import Failure, Frame
from tracetriage.reply import inert
from tracetriage.reply.links import link_line
from tracetriage.reply.place import name_of, place_of
from tracetriage.reply.statement import LEARNED, UNASKED, Occasion, Statement, statement_for
from tracetriage.reply.words import Words, words_for
from tracetriage.settings import DEFAULT_SETTINGS, Settings

EVIDENCE_FRAMES = 3
EVIDENCE_LINES = 6
EVIDENCE_CHARS = 600
ADVICE_CHARS = 30_000


def comment_for(
    analysis: Analysis, settings: Settings = DEFAULT_SETTINGS, occasion: Occasion = UNASKED
) -> str | None:
    """The comment's markdown, or None where the bot has nothing to add."""
    statement = statement_for(analysis, settings, occasion)
    if not (statement.has_finding or statement.leaked_key or occasion.asked or occasion.withdrawn):
        return None
    words = words_for(analysis, settings)
    root = analysis.root_failure
    parts = [words.leaked_key] if statement.leaked_key else []
    if occasion.withdrawn:
        parts.append(words.withdrawn)
    elif occasion.asked and not statement.has_finding:
        parts.append(words.no_cause if root else words.no_failure)
    if root:
        parts += _findings(statement, analysis, root, words, occasion)
    parts += _unread(occasion, words)
    if root and (statement.has_finding or occasion.asked):
        parts.append(_evidence(root, words))
    parts += settings.footer.strip(), f"<sub>{words.sign_off}</sub>"
    return "\n\n".join(part for part in parts if part)


def _findings(
    statement: Statement, analysis: Analysis, root: Failure, words: Words, occasion: Occasion
) -> Iterator[str]:
    if diagnosis := statement.diagnosis:
        heading = words.guess if diagnosis.confidence == "low" else words.cause
        is_learned = diagnosis.signature.startswith(LEARNED)
        yield from _advice(diagnosis, words.learned if is_learned else heading, words)
    if statement.request:
        yield from _advice(statement.request, "**{title}**", words)
    if statement.suspect:
        yield from _bug(statement.suspect, analysis, root, words, occasion)
    if statement.held_back:
        title = statement.held_back.advice(words.language).title
        yield words.held_back.format(title=" ".join(title.split()).rstrip(".。"))
    if statement.is_cut:
        yield words.cut
    if statement.backtrace_command:
        yield words.backtrace.format(command=inert.code(statement.backtrace_command))
    if statement.links:
        version = analysis.judgement.version
        yield words.similar
        yield "\n".join(link_line(k, words, occasion.repository, version) for k in statement.links)
    if statement.version_command and (statement.has_finding or occasion.asked):
        command = inert.code(statement.version_command, 200)
        package = inert.code(analysis.judgement.package or "it")
        yield words.version.format(command=command, package=package)


def _advice(diagnosis: Diagnosis, heading: str, words: Words) -> Iterator[str]:
    advice = diagnosis.advice(words.language)
    yield heading.format(title=" ".join(advice.title.split()))
    # A repository's own signature can be longer than a comment may be. A cut could open a code
    # span, so whole steps are left out.
    room = ADVICE_CHARS - len(advice.cause)
    yield advice.cause.strip() if room > 0 else ""
    steps = [step.strip().replace("\n", "\n  ") for step in advice.fix]
    steps += (f"<{url}>" for url in diagnosis.references[:2])
    yield "\n".join(f"- {step}" for step in steps if (room := room - len(step)) > 0)


def _bug(
    suspect: Frame, analysis: Analysis, root: Failure, words: Words, occasion: Occasion
) -> Iterator[str]:
    name = name_of(suspect, root)
    place = place_of(suspect, analysis.judgement.source_path)
    place = place and inert.code(place)
    if place and occasion.source_url:
        place = f"[{place}]({quote(occasion.source_url, safe='/:#%')})"
    source = words.bug_source.format(place=place) if name and place else ""
    if is_compilers_own(root, analysis.text, by_package(analysis.judgement.package or "")):
        heading = words.compiler_bug if name else words.compiler_bug_somewhere
        reason = words.compiler_bug_why
    else:
        heading = words.bug if name else words.bug_somewhere
        reason = words.bug_call if name and suspect in root.frames[:-1] else words.bug_where
    yield heading.format(function=inert.code(name or "", 80))
    yield reason.format(source=source)


def _unread(occasion: Occasion, words: Words) -> Iterator[str]:
    """A line for each problem. In a private repository, every file has the same one."""
    by_problem: dict[str, dict[str, None]] = {}
    for name, problem in occasion.unread:
        shown = inert.code(name, 60) if name else words.screenshot
        by_problem.setdefault(problem, {})[shown] = None
    for problem, names in list(by_problem.items())[:3]:
        yield words.unread.format(names=", ".join(names), problem=inert.prose(problem, 200))


def _evidence(root: Failure, words: Words) -> str:
    message = root.message.strip()
    start = [line.rstrip() for line in message[:EVIDENCE_CHARS].splitlines() if line.strip()]
    is_whole = len(message) <= EVIDENCE_CHARS and len(start) <= EVIDENCE_LINES
    shown = "\n".join(start[:EVIDENCE_LINES]) + ("" if is_whole else " …")
    # "Check failed: …" and "SIGSEGV (@0x50) …" name their type themselves.
    names_itself = message[:200].replace(" ", "").lower().startswith(root.type.lower())
    lines = [
        ": ".join(filter(None, ["" if names_itself else inert.one_line(root.type, 120), shown]))
    ]
    for frame in reversed(root.frames[-EVIDENCE_FRAMES:]):
        function, place = (
            inert.one_line(each, 100) for each in (frame.function or "", place_of(frame))
        )
        lines.append(
            f"  at {function} ({place})" if function and place else f"  at {function}{place}"
        )
        # A `raise` would only repeat the message.
        if frame is root.frames[-1] and frame.source and not frame.source.startswith("raise "):
            lines.append(f"     {inert.one_line(frame.source, 100)}")
    if root.count > 1:
        lines.append(words.copies.format(count=root.count))
    quoted = inert.block("\n".join(lines))
    return f"<details><summary>{words.evidence}</summary>\n\n{quoted}\n\n</details>"
