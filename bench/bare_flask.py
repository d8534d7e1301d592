"""The ceiling for `bench.webhook`: our gunicorn, with a handler that only checks and parses."""

import hmac
import json
import os
from collections.abc import Callable

from flask import Flask, request

from tracetriage.config import load_config
from tracetriage.web.server import listen, run


def _start() -> tuple[Flask, Callable[[], None]]:
    app = Flask(__name__)
    secret = os.environ["GITHUB_WEBHOOK_SECRET"].encode()

    @app.post("/webhook")
    def receive() -> tuple[str, int]:
        expected = "sha256=" + hmac.new(secret, request.get_data(), "sha256").hexdigest()
        if not hmac.compare_digest(request.headers["X-Hub-Signature-256"], expected):
            return "", 401
        json.loads(request.get_data())
        return "", 202

    print("tracetriage is listening", flush=True)
    return app, lambda: None


if __name__ == "__main__":
    config = load_config()
    run(config, listen(config.host, config.port), _start)
