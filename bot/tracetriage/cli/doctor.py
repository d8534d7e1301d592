"""`tracetriage doctor`: check a set-up."""

import logging

import click

from tracetriage.doctor import Verdict, examine

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


@click.command()
@click.argument("names", metavar="[OWNER/REPO]...", nargs=-1)
def command(names: tuple[str, ...]) -> None:
    """Check credentials, permissions, the database and settings.

    It says how to mend each problem, changes nothing, and exits with 1 if it finds a fault. Run it
    with the server's environment, as the server's user.
    """
    # Mistakes in settings are also logged, which would say them twice.
    logging.getLogger("tracetriage").addHandler(logging.NullHandler())
    levels = [_show(verdict) for verdict in examine(names)]
    if "fault" in levels:
        raise SystemExit(1)


def _show(verdict: Verdict) -> str:
    level = click.style(f"{verdict.level:8}", fg=_COLOURS[verdict.level])
    line = f"{verdict.subject}: {verdict.text}"
    # A settings file can put anything into a message, even a terminal's control codes.
    click.echo(level + "".join(char if char.isprintable() else " " for char in line))
    if verdict.remedy:
        click.echo(f"{'':8}{verdict.remedy}")
    return verdict.level
