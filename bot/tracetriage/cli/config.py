"""`tracetriage config`: a repository's settings."""

from pathlib import Path

import click

from tracetriage.cli._files import library_with, read_texts
from tracetriage.cli._suggest import suggest
from tracetriage.errors import InputError
from tracetriage.reply.labels import OUR_LABELS
from tracetriage.settings import SETTINGS_PATH, SIGNATURES_FOLDER, parse_settings


@click.group()
def command() -> None:
    """Work with a repository's .github/tracetriage.yml."""


command.add_command(suggest)


@command.command()
@click.argument("path", default=".", type=click.Path(path_type=Path))
def check(path: Path) -> None:
    """Check the settings and signatures of the checkout at PATH, or the settings file PATH."""
    file = path / SETTINGS_PATH if path.is_dir() else path
    folder = path / SIGNATURES_FOLDER
    has_signatures = folder.is_dir()
    if file.exists() or not has_signatures:
        if file.is_dir():
            raise InputError(f"{file}: is a folder, not a settings file")
        settings = parse_settings(read_texts([file])[str(file)], str(file), OUR_LABELS)
        click.echo(f"{file}: valid (mode: {settings.mode})")
    if has_signatures:
        count = len(library_with([folder]).own.entries)
        click.echo(f"{folder}: valid ({count} signature{'' if count == 1 else 's'})")
