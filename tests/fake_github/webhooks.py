"""Webhook deliveries: recorded as things happen, signed, and sent."""

import hashlib
import hmac
import http.client
import json
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import wraps
from urllib.parse import urlencode, urlsplit


@dataclass(eq=False)
class Delivery:
    event: str
    payload: dict = field(repr=False)
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))
    status: int | None = None
    """What the last attempt was answered with: 0 for no answer, None before the first."""

    @property
    def action(self):
        return self.payload.get("action")


def action(method):
    """A change to GitHub: made under its lock, with its webhooks sent once that is released."""

    @wraps(method)
    def locked(self, *args, **kwargs):
        with self.github.changing():
            return method(self, *args, **kwargs)

    return locked


class Webhooks:
    def __init__(self):
        self.webhook_url = None
        self.webhook_secret = "fake-webhook-secret"
        self.deliveries = []
        self.lock = threading.RLock()
        self._thread = threading.local()
        self._held_back = 0
        self._echoes = ThreadPoolExecutor(1, "fake-github-webhooks")

    def deliver(self, delivery, url=None, *, form=False, secret=None):
        """Send a delivery, for the first time or again. Returns the status, or 0 for no answer."""
        body = json.dumps(delivery.payload)
        body = (urlencode({"payload": body}) if form else body).encode()
        key = (secret or self.webhook_secret).encode()
        headers = {
            "Content-Type": "application/x-www-form-urlencoded" if form else "application/json",
            "X-GitHub-Event": delivery.event,
            "X-GitHub-Delivery": delivery.guid,
            "X-Hub-Signature-256": "sha256=" + hmac.new(key, body, hashlib.sha256).hexdigest(),
        }
        address = urlsplit(url or self.webhook_url)
        assert address.hostname in ("127.0.0.1", "localhost"), "the fake delivers on loopback only"
        with closing(http.client.HTTPConnection(address.netloc, timeout=10)) as connection:
            try:
                connection.request("POST", address.path, body, headers)
                delivery.status = connection.getresponse().status
            except OSError, http.client.HTTPException:
                delivery.status = 0
        return delivery.status

    def wait_for_echoes(self):
        """Wait until the webhooks for the bot's own writes so far have been delivered."""
        self._echoes.submit(lambda: None).result()

    @contextmanager
    def undelivered(self):
        """Record deliveries without sending them. Yields a list that holds them afterwards."""
        missed, start = [], len(self.deliveries)
        self._held_back += 1
        try:
            yield missed
        finally:
            self._held_back -= 1
            missed += self.deliveries[start:]

    @contextmanager
    def changing(self, *, in_background=False):
        outermost = getattr(self._thread, "pending", None) is None
        if outermost:
            self._thread.pending = []
        try:
            with self.lock:
                yield
        finally:
            if outermost:
                pending, self._thread.pending = self._thread.pending, None
                for delivery, url in pending:
                    if in_background:
                        self._echoes.submit(self.deliver, delivery, url)
                    else:
                        self.deliver(delivery, url)

    def emit(self, event, payload):
        delivery = Delivery(event, payload)
        self.deliveries.append(delivery)
        if self.webhook_url and not self._held_back:
            self._thread.pending.append((delivery, self.webhook_url))
