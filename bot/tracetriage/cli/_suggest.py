"""`tracetriage config suggest`: a map of components, from how past issues were labelled."""

import json
from pathlib import Path

import click

from tracetriage.cli._files import settings_in
from tracetriage.cli.replay import history_from
from tracetriage.replay.components import labelled_failures, suggestions


@click.command()
@click.argument("source")
@click.option(
    "--settings",
    "settings_file",
    type=click.Path(path_type=Path),
    help="A tracetriage.yml that names the repository's packages.",
)
def suggest(source: str, settings_file: Path | None) -> None:
    """Propose `components` for the settings. SOURCE is OWNER/REPO or a history file."""
    history = history_from(source)
    past = list(labelled_failures(history.issues))
    found = suggestions(past, history.repository, settings_in(settings_file))
    if not found:
        click.echo(f"# No place in the code sets a label apart in {len(past)} labelled failures.")
        return
    click.echo("components:")
    for each in found:
        place, label = (json.dumps(text, ensure_ascii=False) for text in (each.place, each.label))
        click.echo(f"  {place}: {label}  # {each.labelled} of {each.issues} issues")
