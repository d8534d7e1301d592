"""SQLite connections whose writers wait in line.

SQLite has one writer at a time, and the others poll for their turn with ever longer sleeps. Under
load a thread then loses to newcomers for seconds on end, and its webhook is refused. So a process's
threads queue on a lock, and only other processes are left to SQLite's polling.
"""

import sqlite3
import threading
from collections.abc import Callable
from typing import Any

# GitHub waits ten seconds for the answer to a webhook.
_WAIT_SECONDS = 8
# The driver begins a transaction at the first of these, and reads outside any.
_WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE", "BEGIN")


def connector(path: str) -> Callable[[], sqlite3.Connection]:
    """Opens connections to this file that share one line."""
    line = threading.Lock()
    return lambda: _Connection(path, line)


class _Connection(sqlite3.Connection):
    def __init__(self, path: str, line: threading.Lock) -> None:
        self._line = line
        self._is_writing = False
        super().__init__(path, timeout=_WAIT_SECONDS, check_same_thread=False)
        self.execute("PRAGMA foreign_keys = ON")
        # GitHub never sends an acknowledged webhook again, so a commit must survive a power cut.
        self.execute("PRAGMA synchronous = FULL")
        # What is deleted, such as a repository that the App has left, must not linger in the file.
        self.execute("PRAGMA secure_delete = ON")
        # In kB. Each connection has a cache, which any other's write empties.
        self.execute("PRAGMA cache_size = -500")

    def cursor(self) -> sqlite3.Cursor:  # type: ignore[override]
        return super().cursor(_Cursor)

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self._leave()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._leave()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._leave()

    def wait_for_turn(self, statement: str) -> None:
        if not self._is_writing and statement.lstrip()[:7].upper().startswith(_WRITES):
            if not self._line.acquire(timeout=_WAIT_SECONDS):
                raise sqlite3.OperationalError("database is locked")
            self._is_writing = True

    def _leave(self) -> None:
        if self._is_writing:
            self._is_writing = False
            self._line.release()


class _Cursor(sqlite3.Cursor):
    connection: _Connection

    def execute(self, statement: str, parameters: Any = (), /) -> _Cursor:
        self.connection.wait_for_turn(statement)
        return super().execute(statement, parameters)

    def executemany(self, statement: str, rows: Any, /) -> _Cursor:
        self.connection.wait_for_turn(statement)
        return super().executemany(statement, rows)
