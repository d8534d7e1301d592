"""A replay's summary in the terminal."""

from collections import Counter

from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from tracetriage.cli._view import comment_text, plain_text
from tracetriage.model.issue import Repository
from tracetriage.replay.summary import Summary

_TOP = 10


def show(repository: Repository, summary: Summary) -> None:
    """Print the counts, the top causes and labels, and the sample comments."""
    console = Console(highlight=False)

    def heading(words: str) -> None:
        console.rule(plain_text(words, "bold"), align="left", style="dim")

    heading(repository.full_name)
    console.print(_counts(summary))
    for name, counts in (("Top causes", summary.causes), ("Top labels", summary.labels)):
        if counts:
            console.print()
            heading(name)
            console.print(_top(counts))
    for sample in sorted(summary.samples, key=lambda sample: sample.number):
        console.print()
        heading(f"On #{sample.number}: {sample.title}")
        console.print(Padding(comment_text(sample.comment), (0, 2), expand=False))


def _counts(summary: Summary) -> Table:
    table = _table()
    table.add_row(f"{summary.issues:,}", "issues")
    table.add_row(f"{summary.with_failure:,}", "with a failure")
    table.add_row(f"{summary.answered:,}", "would have had a comment", style="bold")
    for count, words in (
        (summary.with_cause, "  with a likely cause"),
        (summary.with_link, "  with a link to a past issue"),
        (summary.possible_bugs, "  saying that it is possibly a bug here"),
        (summary.with_request, "  asking for the real error"),
        (summary.with_version, "failures come with the project's version"),
        (summary.not_problems, "failures are only quoted, in a feature request or the like"),
    ):
        table.add_row(f"{count:,}", words)
    return table


def _top(counts: Counter[str]) -> Table:
    table = _table()
    for name, count in counts.most_common(_TOP):
        table.add_row(f"{count:,}", plain_text(name))
    return table


def _table() -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", min_width=7)
    table.add_column(overflow="fold")
    return table
