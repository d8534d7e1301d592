"""The `tracetriage` command. Each public module here is a subcommand, exposed as `command`."""

import importlib
import pkgutil

import click

from tracetriage import __version__
from tracetriage.errors import InputError
from tracetriage.parallel import collect_rarely


class _Commands(click.Group):
    """Imports only the subcommand that runs, since the server's libraries take a second to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [m.name for m in pkgutil.iter_modules(__path__) if not m.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        collect_rarely()
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(__version__)
def main() -> None:
    """Read the tracebacks in GitHub issues and say what probably went wrong."""
