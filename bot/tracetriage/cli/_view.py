"""An analysis in the terminal. Text from the report is never read as markup or as escape codes."""

import re
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tracetriage.model.analysis import Analysis
from tracetriage.model.failure import Failure, Frame

MESSAGE_CHARS = 500
FRAMES = 4
OTHERS = 5

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# The folded evidence repeats the rows above, and the sign-off is about commands on GitHub.
_COMMENT_TAIL = re.compile(r"\n\n<(?:details|sub)>.*", re.DOTALL)
_STYLED = re.compile(r"(?P<code>`[^`\n]+`)|\*\*(?P<bold>.+?)\*\*")


def show(
    source: str, analysis: Analysis, comment: str | None, labels: Sequence[str], *, explain: bool
) -> None:
    """Print the root failure, the judgement and the comment."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for name, text in _rows(analysis, explain):
        table.add_row(name, text)
    if labels:
        table.add_row("Labels", plain_text(", ".join(labels)))
    table.add_row(
        "Comment", comment_text(comment) if comment else "None: the bot would stay silent."
    )
    console = Console(highlight=False)
    console.rule(plain_text(source, "bold"), align="left", style="dim")
    console.print(table)


def _rows(analysis: Analysis, explain: bool) -> Iterator[tuple[str, Text]]:
    root, judgement = analysis.root_failure, analysis.judgement
    yield "Failure", _headline(root, MESSAGE_CHARS) if root else Text("None found.")
    if root and root.frames:
        yield "In", plain_text("\n".join(map(_place, reversed(root.frames[-FRAMES:]))))
    others = [index for index in range(len(analysis.failures)) if index != analysis.root]
    for index in others[:OTHERS]:
        role = analysis.roles[index]
        yield "Also" if role == "cause" else role.title(), _headline(analysis.failures[index], 70)
    if len(others) > OTHERS:
        yield "", Text(f"and {len(others) - OTHERS} more; --json lists them all")
    if judgement.versions:
        yield "Versions", plain_text(", ".join(f"{k} {v}" for k, v in judgement.versions.items()))
    if not judgement.is_problem_report:
        yield "Kind", Text("A feature request, an RFC or a tracking issue.")
    for verdict in analysis.verdicts if explain else ():
        line = f"{verdict.signature} on {analysis.failures[verdict.failure].short_type}: "
        yield "Matched" if verdict.matched else "Rejected", plain_text(line + verdict.reason)
    if explain and root and not analysis.verdicts:
        yield "Signatures", Text("No signature's keywords occur in this report.")


def _headline(failure: Failure, limit: int) -> Text:
    message = " ".join(failure.message.split())
    line = plain_text(failure.type, "bold red")
    if message:
        line += plain_text(f": {message[:limit]}{'…' if len(message) > limit else ''}", "")
    if failure.count > 1:
        line += plain_text(f" ×{failure.count}", "dim")
    return line


def _place(frame: Frame) -> str:
    file = "/".join((frame.file or "").replace("\\", "/").split("/")[-3:])
    place = f"{file}:{frame.line}" if file and frame.line else file
    return f"{(frame.function or '?')[:100]}  {place}".rstrip()


def comment_text(markdown: str) -> Text:
    """Bold and code are all that a comment needs, and rich's markdown is slow to load."""
    text, position = Text(), 0
    markdown = _COMMENT_TAIL.sub("", markdown)
    for found in _STYLED.finditer(markdown):
        text += plain_text(markdown[position : found.start()])
        text += (
            plain_text(found["code"], "cyan")
            if found["code"]
            else plain_text(found["bold"], "bold")
        )
        position = found.end()
    return text + plain_text(markdown[position:])


def plain_text(plain: str, style: str = "") -> Text:
    return Text.assemble((_CONTROL.sub("�", plain), style))
