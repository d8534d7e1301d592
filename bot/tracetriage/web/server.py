"""Runs the application and its jobs under gunicorn.

There is one process with threads, since several would fight over SQLite's one writer; a fleet runs
more copies. The supervising process imports nothing large, and opens no connection to inherit.
"""

import ctypes
import errno
import gc
import logging
import os
import platform
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

import click
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from tracetriage.config import Config
from tracetriage.errors import InputError
from tracetriage.logs import configure_logging

Start = Callable[[], tuple[Any, Callable[[], None]]]
"""Runs after the fork, and returns the WSGI application and what stops its background work."""

_THREADS = 16
_GRACE_SECONDS = 25
# After `kill -9`, the old supervisor's child holds the port until it sees that it is an orphan.
_PORT_SECONDS = 3
_M_ARENA_MAX, _M_MMAP_THRESHOLD = -8, -3


def listen(host: str, port: int) -> socket.socket:
    """Take the port now, so that a busy one is a clear error and port 0 can be reported."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    deadline = time.monotonic() + _PORT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                reason = str(error.strerror).partition(" (while")[0]
                raise InputError(f"cannot listen on {host} port {port}: {reason}") from error
            time.sleep(0.1)


def run(config: Config, listener: socket.socket | None, start: Start) -> None:
    """Serve until SIGTERM or SIGINT, then exit."""
    configure_logging(config)
    _keep_heap_small()
    _Application(listener, start).run()


def _keep_heap_small() -> None:
    """glibc would give each thread a heap, which keeps the most that it has ever held."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 512 * 1024)


class _Application(BaseApplication):
    def __init__(self, listener: socket.socket | None, start: Start) -> None:
        self._bind = [f"fd://{listener.detach()}"] if listener else []
        self._start = start
        self._stop: Callable[[], None] = lambda: None
        super().__init__()

    def load_config(self) -> None:
        settings = {
            "bind": self._bind,
            "workers": 1,
            "worker_class": "gthread",
            "threads": _THREADS,
            # A migration may take minutes, and is not a hung process.
            "timeout": 0,
            "graceful_timeout": _GRACE_SECONDS,
            # Longer than proxies keep an idle connection, or they would send on a closed one.
            "keepalive": 75,
            "control_socket_disable": True,
            "logger_class": _Logger,
            "proc_name": "tracetriage",
            "worker_exit": lambda arbiter, worker: self._stop(),
        }
        for name, value in settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        try:
            application, self._stop = self._start()
        except InputError as error:
            click.ClickException(str(error)).show()
            os._exit(Arbiter.WORKER_BOOT_ERROR)
        # A thread that waits on the database gets the interpreter back after 1 ms, and not 5.
        sys.setswitchinterval(0.001)
        # A full collection stops every thread, and would spend that time on what was imported.
        gc.collect()
        gc.freeze()
        return application


class _Logger(Logger):
    """Sends gunicorn's warnings through our formatter, and keeps no access log: links hold keys."""

    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True
        self.error_log.addFilter(_is_news)


def _is_news(record: logging.LogRecord) -> bool:
    """A process that could not start has said why, and gunicorn's three lines add nothing."""
    message = record.getMessage()
    failed_start = message.endswith(f"exited with code {Arbiter.WORKER_BOOT_ERROR}.")
    return not (failed_start or message.startswith(("Shutting down:", "Reason:")))
