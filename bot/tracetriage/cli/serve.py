"""`tracetriage serve`: the webhook, the jobs and the dashboard in one command."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

from tracetriage.config import Config, load_config

_NO_CREDENTIALS = """\
There are no GitHub credentials yet. Open the set-up link, or start again with
  GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY    of a GitHub App, or
  GITHUB_TOKEN                                that may write to the repository's issues,
and with GITHUB_WEBHOOK_SECRET, the secret of the webhook."""
_NO_SECRET = "GITHUB_WEBHOOK_SECRET is not set, so no webhook is accepted."
_ANY_ACCOUNT = "Any account that can install the App is served. TRACETRIAGE_ACCOUNTS limits that."


@click.command()
@click.option("--host", help="Address to listen on.  [default: TRACETRIAGE_HOST, or 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: PORT, or 8000]")
@click.option("--jobs/--no-jobs", default=True, help="Run jobs here, or leave them to workers.")
def command(host: str | None, port: int | None, jobs: bool) -> None:
    """Receive webhooks, answer issues and serve the dashboard."""
    from tracetriage.web.server import listen, run

    config = load_config()
    listener = listen(host or config.host, config.port if port is None else port)
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(str(host), str(host))
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    run(config, listener, partial(_start, config, address, jobs))


def _start(config: Config, address: str, jobs: bool) -> tuple[Any, Callable[[], None]]:
    from tracetriage.jobs.worker import Worker
    from tracetriage.web.app import create_app
    from tracetriage.web.dashboard import invitation
    from tracetriage.web.services import Services

    services = Services(config)
    app = create_app(services)
    base_url = config.public_url or address
    worker = Worker(services, services.jobs)
    if jobs:
        worker.start()
    lines = [f"tracetriage is listening on {address}", *_advice(services.config, base_url)]
    click.echo("\n".join([*lines, invitation(services, base_url)]))
    return app, worker.stop if jobs else services.engine.dispose


def _advice(config: Config, base_url: str) -> list[str]:
    if not config.has_credentials:
        return [_NO_CREDENTIALS]
    lines = [f"Webhooks go to {base_url}/webhook" if config.webhook_secret else _NO_SECRET]
    if config.app and config.served_accounts is None:
        lines.append(_ANY_ACCOUNT)
    return lines
