"""A run of the Action as its job summary."""

from collections.abc import Iterator

from tracetriage.model.actions import (
    Action,
    AddLabels,
    EditComment,
    PostComment,
    React,
    RemoveLabel,
    Reply,
)
from tracetriage.model.issue import Repository
from tracetriage.reply import inert
from tracetriage.sync.action import Result
from tracetriage.triage import Outcome

# GitHub drops a summary of more than 1 MiB.
_MOST_ISSUES = 20


def summary(result: Result, repository: Repository) -> str:
    """Markdown. It shows each comment in full, which is how a dry run is read."""
    return "\n\n".join(["## tracetriage", *_parts(result, repository)]) + "\n"


def lines(result: Result) -> Iterator[str]:
    """The same for the log, with no text that a reporter wrote."""
    for number, outcome in _worth_telling(result):
        yield f"#{number}: {_what_happened(outcome)}"


def _parts(result: Result, repository: Repository) -> Iterator[str]:
    for heading, problems in (("Failed", result.errors), ("Warning", result.warnings)):
        for problem in problems[:_MOST_ISSUES]:
            yield f"**{heading}:** {inert.code(problem, 500)}"
    told = _worth_telling(result)
    for number, outcome in told[:_MOST_ISSUES]:
        yield f"[#{number}]({repository.html_url}/issues/{number}): {_what_happened(outcome)}"
        for action in outcome.actions:
            if isinstance(action, PostComment | EditComment):
                yield f"<details><summary>The comment</summary>\n\n{action.body}\n\n</details>"
    if len(told) > _MOST_ISSUES:
        yield f"The log lists {len(told) - _MOST_ISSUES} more."
    if not told:
        yield "No issue needed anything."
    if result.is_complete:
        yield "The history of past issues is complete."
    elif result.total:
        yield (
            f"{result.loaded:,} of {result.total:,} past issues are loaded."
            " Scheduled and manual runs load the rest, and keep it in the cache."
        )


def _worth_telling(result: Result) -> list[tuple[int, Outcome]]:
    told = [(n, o) for n, o in result.outcomes.items() if o.actions or n == result.own]
    return sorted(told, key=lambda pair: pair[0] != result.own)


def _what_happened(outcome: Outcome) -> str:
    if not outcome.actions:
        return f"left alone, since {outcome.silence}." if outcome.silence else "nothing to add."
    deeds = "; ".join(dict.fromkeys(map(_deed, outcome.actions)))
    return f"a dry run, which would have {deeds}." if outcome.dry_run else f"{deeds}."


def _deed(action: Action) -> str:
    match action:
        case PostComment():
            return "commented"
        case EditComment():
            return "updated the comment"
        case AddLabels(names):
            return "added " + ", ".join(map(inert.code, names))
        case RemoveLabel(name):
            return f"removed {inert.code(name)}"
        case Reply() | React():
            return "answered a command"
