"""`tracetriage analyze`: what the bot makes of an issue body, a log or a screenshot."""

import re
from dataclasses import asdict, dataclass
from pathlib import Path

import click
import msgspec

from tracetriage.analysis import Context, analyse
from tracetriage.attachments import Limits, to_text
from tracetriage.cli._files import library_with, settings_in
from tracetriage.errors import InputError
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Repository
from tracetriage.parallel import in_parallel, workers_for
from tracetriage.redact import redact
from tracetriage.reply import Occasion, comment_for, diagnoses_for, labels_for
from tracetriage.results import as_json
from tracetriage.settings import Settings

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
    reader = _Reader(context, settings, occasion, redact(title), explain)
    # Only this process has standard input, and the terminal.
    most = len(files) if json_lines and "-" not in files else 0
    results = in_parallel(reader.as_line if json_lines else reader.show, files, workers_for(most))
    unread = 0
    for file, result in zip(files, results, strict=True):
        if isinstance(result, InputError):
            unread += 1
            source = click.format_filename(file)
            click.echo(f"Error: {source}: {result}", err=True)
            if json_lines:
                click.echo(msgspec.json.encode({"source": source, "error": str(result)}))
        elif result:
            click.echo(result)
    if unread:
        raise SystemExit(1)


@dataclass(frozen=True, slots=True)
class _Reader:
    """Its methods return the error of a file that cannot be read, so that the rest go on."""

    context: Context
    settings: Settings
    occasion: Occasion
    title: str
    explain: bool

    def as_line(self, file: str) -> bytes | InputError:
        analysis = self._analysis(file)
        if isinstance(analysis, InputError):
            return analysis
        case = analysis, self.settings, self.occasion
        result = as_json(analysis, comment_for(*case), diagnoses_for(*case))
        result = {"source": click.format_filename(file), **result, "labels": labels_for(*case)}
        if self.explain:
            result["verdicts"] = [asdict(verdict) for verdict in analysis.verdicts]
        return msgspec.json.encode(result)

    def show(self, file: str) -> InputError | None:
        # Imported here so that --json does not wait for rich to load.
        from tracetriage.cli._view import show

        analysis = self._analysis(file)
        if isinstance(analysis, InputError):
            return analysis
        case = analysis, self.settings, self.occasion
        source = click.format_filename(file)
        show(source, analysis, comment_for(*case), labels_for(*case), explain=self.explain)
        return None

    def _analysis(self, file: str) -> Analysis | InputError:
        try:
            with click.open_file(file, "rb") as stream:
                text = to_text(stream.read(Limits().file_bytes + 1))
            return analyse(Report(redact(text), self.title), self.context)
        except OSError as error:
            return InputError(error.strerror)
        except InputError as error:
            return error
