"""Questions about a database's health. They change nothing in it."""

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from tracetriage.errors import InputError
from tracetriage.store.engine import reason


def check_integrity(engine: Engine) -> None:
    """Raise `InputError` if a SQLite file is damaged. This reads all of it."""
    if engine.dialect.name != "sqlite":
        return
    try:
        with engine.connect() as connection:
            verdict = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
    except DBAPIError as error:
        verdict = reason(error)
    if verdict != "ok":
        engine.dispose()
        raise InputError(f"the database {engine.url} is damaged: {' '.join(verdict.split())}")
