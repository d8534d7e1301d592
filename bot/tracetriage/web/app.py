"""The Flask applications: a server's, and a worker's."""

from flask import Flask

from tracetriage.web import dashboard, probes, webhook
from tracetriage.web.services import Services


def create_app(services: Services) -> Flask:
    """Everything that `tracetriage serve` answers."""
    app = Flask("tracetriage.web")
    app.register_blueprint(probes.blueprint(services))
    app.register_blueprint(webhook.blueprint(services))
    dashboard.install(app, services)
    return app


def create_probe_app(services: Services) -> Flask:
    """Health and metrics alone."""
    app = Flask("tracetriage.web", static_folder=None)
    app.register_blueprint(probes.blueprint(services))
    return app
