"""`tracetriage learned`: export what maintainers taught the bot."""

import click

from tracetriage.config import load_config
from tracetriage.errors import InputError


@click.command()
@click.argument("repository", metavar="OWNER/REPO")
def command(repository: str) -> None:
    """Print a repository's learned answers and saved signatures as YAML.

    Commit the output to .github/tracetriage/ to review it, edit it and keep it with the code.
    """
    # Imported here so that `tracetriage --help` does not wait for the database's libraries.
    from tracetriage.store.engine import open_database
    from tracetriage.store.learned import load_lessons
    from tracetriage.store.repositories import find_repository
    from tracetriage.triage.lessons import export

    with open_database(load_config().database_url).connect() as connection:
        found = find_repository(connection, repository)
        if found is None:
            raise InputError(f"the database knows no repository called {repository!r}")
        click.echo(export(load_lessons(connection, found.id)), nl=False)
