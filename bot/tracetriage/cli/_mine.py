"""What `tracetriage mine` prints. The list alone does not wait for triage's imports."""

from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.table import Table
from sqlalchemy import Engine

from tracetriage.cli._files import read_texts
from tracetriage.cli._view import plain_text
from tracetriage.model.issue import Repository
from tracetriage.store.dashboard.unexplained import count_groups, find_groups


def show_groups(engine: Engine, repository: Repository, limit: int, json_lines: bool) -> None:
    with engine.connect() as connection:
        total = count_groups(connection, repository.id, None)
        groups = find_groups(connection, repository.id, None, limit)
    if json_lines:
        click.echo(msgspec.json.Encoder().encode_lines(groups), nl=False)
        return
    if not groups:
        click.echo("No stored failure is unexplained.")
        return
    table = _table("Issues", "Newest", "Failure", "Ended")
    for group in groups:
        failure = f"{group.type}: {' '.join((group.message or '').split())[:140]}".rstrip(": ")
        failure += f" (in {group.function[:60]})" if group.function else ""
        ended = {"open": group.open} | group.endings
        endings = ", ".join(f"{n} {kind.replace('_', ' ')}" for kind, n in ended.items() if n)
        table.add_row(f"{group.count:,}", f"#{group.latest}", plain_text(failure), endings)
    Console(highlight=False).print(table)
    click.echo(
        f"\n{len(groups):,} of {total:,} unexplained failures. For a signature of the first:\n"
        f"  tracetriage mine {repository.full_name} --draft {groups[0].latest} > signature.yml"
    )


def show_draft(engine: Engine, repository: Repository, number: int) -> None:
    from tracetriage import mining
    from tracetriage.triage import Profiles

    profile = Profiles(engine).get(repository.id)
    click.echo(mining.draft(engine, repository.id, profile, number), nl=False)


def show_preview(engine: Engine, repository: Repository, file: Path, json_lines: bool) -> None:
    from tracetriage import mining
    from tracetriage.triage import Profiles

    profile = Profiles(engine).get(repository.id)
    signature = mining.one_signature(read_texts([file])[str(file)], str(file))
    for problem in mining.problems(signature, profile):
        click.echo(f"{file}: {problem}", err=True)
    hits = mining.preview(engine, repository.id, profile, signature).hits
    if json_lines:
        click.echo(msgspec.json.Encoder().encode_lines(hits), nl=False)
        return
    table = _table("Issue", "Answers it", "Title", "Diagnosis today")
    for hit in hits:
        issue, wins = hit.issue, "yes" if hit.wins else "no"
        table.add_row(f"#{issue.number}", wins, plain_text(issue.title), issue.signature)
    if hits:
        Console(highlight=False).print(table)
    click.echo(f"It matches {len(hits):,} and would answer {sum(hit.wins for hit in hits):,}.")


def _table(*headings: str) -> Table:
    """Two narrow columns, a wide one and a last one."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in headings[:2]:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(headings[2], overflow="fold")
    table.add_column(headings[3], overflow="fold", max_width=28)
    return table
