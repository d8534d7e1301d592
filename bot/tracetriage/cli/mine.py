"""`tracetriage mine`: the failures that no signature explains, and a draft for any of them."""

from pathlib import Path

import click

from tracetriage.config import load_config
from tracetriage.errors import InputError


@click.command()
@click.argument("repository", metavar="OWNER/REPO")
@click.option("--limit", type=click.IntRange(1, 10_000), default=20, show_default=True)
@click.option("--json", "json_lines", is_flag=True, help="Print one line of JSON for each.")
@click.option(
    "--draft",
    metavar="NUMBER",
    type=click.IntRange(1, 2**31 - 1),
    help="Print a signature for this issue's failure.",
)
@click.option(
    "--preview",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="List the past issues that the signature in FILE would match.",
)
def command(
    repository: str, limit: int, json_lines: bool, draft: int | None, preview: Path | None
) -> None:
    """List the stored failures that no signature explains, largest group first.

    Fill the database with `tracetriage backfill` or `tracetriage replay --save`.
    """
    # Imported here so that `tracetriage --help` does not wait for the database's libraries.
    from tracetriage.cli import _mine
    from tracetriage.store.engine import open_database
    from tracetriage.store.repositories import find_repository

    if draft and preview:
        raise click.UsageError("Give --draft or --preview, not both.")
    engine = open_database(load_config().database_url)
    try:
        with engine.connect() as connection:
            found = find_repository(connection, repository)
        if found is None:
            raise InputError(f"the database knows no repository called {repository!r}")
        if draft:
            _mine.show_draft(engine, found, draft)
        elif preview:
            _mine.show_preview(engine, found, preview, json_lines)
        else:
            _mine.show_groups(engine, found, limit, json_lines)
    finally:
        engine.dispose()
