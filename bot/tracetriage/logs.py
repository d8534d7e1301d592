"""Log lines that name the delivery and the issue that they are about, and hold no secret."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime

from tracetriage.config import Config
from tracetriage.redact import redact

_fields: ContextVar[Mapping[str, object] | None] = ContextVar("log_fields", default=None)


@contextmanager
def log_fields(**fields: object) -> Iterator[None]:
    """Add these fields to whatever this thread logs inside the block."""
    known = {name: value for name, value in fields.items() if value is not None}
    token = _fields.set({**(_fields.get() or {}), **known})
    try:
        yield
    finally:
        _fields.reset(token)


def configure_logging(config: Config) -> None:
    """Send our news, and libraries' warnings, to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(config.log_format == "json", config.secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tracetriage").setLevel(logging.INFO)
    # DBOS adds a handler of its own to a logger that has none.
    logging.getLogger("dbos").addHandler(logging.NullHandler())


class Formatter(logging.Formatter):
    """One line a record, as JSON or as text with `name=value` fields."""

    def __init__(self, as_json: bool, secrets: tuple[str, ...]) -> None:
        super().__init__()
        self._as_json = as_json
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = self._scrub(record.getMessage())
        trace = self._scrub(self.formatException(record.exc_info)) if record.exc_info else None
        fields = _fields.get() or {}
        if self._as_json:
            entry = {"time": time, "level": record.levelname.lower(), "logger": record.name}
            return json.dumps(
                {**entry, "message": message, **fields, **({"trace": trace} if trace else {})}
            )
        pairs = (f"{name}={value}" for name, value in fields.items())
        line = _printable(" ".join([time, record.levelname, message, *pairs]))
        return "\n    ".join([line, *map(_printable, trace.split("\n") if trace else ())])

    def _scrub(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return redact(text)


def _printable(text: str) -> str:
    """A report's text can reach a message, where it must not forge a line or drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
