"""`tracetriage analyze`: what the bot makes of an issue body, a log or a screenshot."""

import re
from dataclasses import asdict
from pathlib import Path

import click
import msgspec

from tracetriage.analysis import Context, analyse
from tracetriage.attachments import Limits, to_text
from tracetriage.cli._files import library_with, settings_in
from tracetriage.errors import InputError
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Repository
from tracetriage.redact import redact
from tracetriage.reply import Occasion, comment_for, diagnoses_for, labels_for
from tracetriage.results import as_json

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--json", "json_lines", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--explain", is_flag=True, help="Say why each signature matched or lost.")
@click.option("--repo", metavar="OWNER/NAME", help="Judge it as an issue of this repository.")
@click.option("--title", default="", help="The issue's title.")
@click.option("--settings", "settings_file", type=_PATH, help="A tracetriage.yml to apply.")
@click.option("--signatures", multiple=True, type=_PATH, help="A file or folder of your own.")
def command(
    files: tuple[str, ...],
    json_lines: bool,
    explain: bool,
    repo: str | None,
    title: str,
    settings_file: Path | None,
    signatures: tuple[Path, ...],
) -> None:
    """Show what the bot makes of an issue body, a log, an archive or a screenshot.

    A FILE of - is standard input. A file that cannot be read is reported, and the rest are still
    analysed.
    """
    if repo and not re.fullmatch(r"[\w.-]+/[\w.-]+", repo):
        raise InputError(f"--repo must look like OWNER/NAME, not {repo!r}")
    settings = settings_in(settings_file)
    context = Context(library_with(signatures), repo, settings.packages, settings.components)
    occasion = Occasion(Repository(0, repo, f"https://github.com/{repo}") if repo else None)
    unread = 0
    for file in files:
        source = click.format_filename(file)
        try:
            analysis = analyse(Report(redact(_read(file)), redact(title)), context)
        except InputError as error:
            unread += 1
            click.echo(f"Error: {source}: {error}", err=True)
            if json_lines:
                click.echo(msgspec.json.encode({"source": source, "error": str(error)}))
            continue
        comment = comment_for(analysis, settings, occasion)
        labels = labels_for(analysis, settings, occasion)
        if json_lines:
            posted = diagnoses_for(analysis, settings, occasion)
            result = {"source": source, **as_json(analysis, comment, posted), "labels": labels}
            if explain:
                result["verdicts"] = [asdict(verdict) for verdict in analysis.verdicts]
            click.echo(msgspec.json.encode(result))
        else:
            # Imported here so that --json does not wait for rich to load.
            from tracetriage.cli._view import show

            show(source, analysis, comment, labels, explain=explain)
    if unread:
        raise SystemExit(1)


def _read(file: str) -> str:
    try:
        with click.open_file(file, "rb") as stream:
            return to_text(stream.read(Limits().file_bytes + 1))
    except OSError as error:
        raise InputError(error.strerror) from error
