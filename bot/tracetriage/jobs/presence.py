"""Tells live workers from dead ones, by a lock that each holds for as long as it lives.

A heartbeat would not do: a worker that was only paused would wake beside its successor.
"""

import hashlib
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import DBAPIError


class Presence(ABC):
    """One worker's lock, and its view of the others'. For one thread at a time."""

    @abstractmethod
    def hold(self) -> None:
        """Take our lock, or take it again if it was lost."""

    @abstractmethod
    def is_held(self, worker: str) -> bool:
        """Whether another worker holds its lock."""

    @abstractmethod
    def release(self) -> None:
        """Give our lock up."""


def presence_of(engine: Engine, worker: str) -> Presence:
    """The kind of lock that every process of this database can see."""
    if engine.dialect.name == "postgresql":
        return _AdvisoryLocks(engine, worker)
    return _FileLocks(Path(f"{engine.url.database}.workers"), worker)


class _FileLocks(Presence):
    def __init__(self, folder: Path, worker: str) -> None:
        folder.mkdir(exist_ok=True)
        self._folder = folder
        self._own = FileLock(folder / worker, thread_local=False)

    def hold(self) -> None:
        if not self._own.is_locked:
            self._own.acquire()

    def is_held(self, worker: str) -> bool:
        try:
            with FileLock(self._folder / worker, blocking=False):
                (self._folder / worker).unlink(missing_ok=True)
        except Timeout:
            return True
        return False

    def release(self) -> None:
        Path(self._own.lock_file).unlink(missing_ok=True)
        self._own.release()


class _AdvisoryLocks(Presence):
    def __init__(self, engine: Engine, worker: str) -> None:
        self._engine = engine
        self._worker = worker
        self._connection: Connection | None = None

    def hold(self) -> None:
        if self._connection is not None:
            try:
                self._connection.execute(select(1))
                return
            except DBAPIError:
                self.release()
        connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        connection.detach()
        self._connection = connection
        try:
            # Otherwise the lock of a machine that vanished would be held for two hours.
            for name, value in (("idle", "15"), ("interval", "5"), ("count", "3")):
                connection.execute(select(func.set_config(f"tcp_keepalives_{name}", value, False)))
            connection.execute(select(func.pg_advisory_lock_shared(_key(self._worker))))
        except DBAPIError:
            self.release()
            raise

    def is_held(self, worker: str) -> bool:
        with self._engine.begin() as connection:
            return not connection.scalar(select(func.pg_try_advisory_xact_lock(_key(worker))))

    def release(self) -> None:
        if self._connection is not None:
            with suppress(DBAPIError):
                self._connection.close()
            self._connection = None


def _key(worker: str) -> int:
    return int.from_bytes(hashlib.sha256(worker.encode()).digest()[:8], signed=True)
