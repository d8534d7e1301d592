"""Lets writers that arrive together share a commit, and so one wait for the disk."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

_Write = tuple[Callable[[Connection], Any], Future[Any]]


class Commits:
    """For SQLite's one writer. PostgreSQL groups commits by itself."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: SimpleQueue[_Write] = SimpleQueue()
        self._is_shared = engine.dialect.name == "sqlite"
        if self._is_shared:
            threading.Thread(target=self._serve, daemon=True).start()

    def run[T](self, write: Callable[[Connection], T]) -> T:
        """Return once `write` is committed. It may be rolled back and called again before that."""
        result: Future[T] = Future()
        if self._is_shared:
            self._waiting.put((write, result))
        else:
            self._commit([(write, result)])
        return result.result()

    def _serve(self) -> None:
        while True:
            first = self._waiting.get()
            self._commit([first, *(self._waiting.get() for _ in range(self._waiting.qsize()))])

    def _commit(self, batch: list[_Write]) -> None:
        try:
            with self._engine.begin() as connection:
                values = [write(connection) for write, _ in batch]
        except Exception as error:
            for each in batch:
                if len(batch) == 1 or isinstance(error, OperationalError):
                    each[1].set_exception(error)
                else:  # one writer's fault must not fail the others
                    self._commit([each])
        else:
            for (_, result), value in zip(batch, values, strict=True):
                result.set_result(value)
