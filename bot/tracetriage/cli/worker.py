"""`tracetriage worker`: jobs alone, beside any number of servers on the same database."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

from tracetriage.config import Config, load_config
from tracetriage.errors import InputError


@click.command()
@click.option("--host", help="Address for --port.  [default: TRACETRIAGE_HOST, or 127.0.0.1]")
@click.option("--port", type=click.IntRange(1, 65535), help="Serve /healthz and /metrics here.")
def command(host: str | None, port: int | None) -> None:
    """Run jobs, with no webhook and no dashboard."""
    from tracetriage.web.server import listen, run

    config = load_config()
    if not config.has_credentials:
        raise InputError("set GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY, or GITHUB_TOKEN")
    run(config, listen(host or config.host, port) if port else None, partial(_start, config))


def _start(config: Config) -> tuple[Any, Callable[[], None]]:
    from tracetriage.jobs.worker import Worker
    from tracetriage.web.app import create_probe_app
    from tracetriage.web.services import Services

    services = Services(config)
    worker = Worker(services, services.jobs)
    worker.start()
    click.echo("tracetriage is taking jobs")
    return create_probe_app(services), worker.stop
