"""Questions about a database's health. They change nothing in it."""

from sqlalchemy import Connection, Engine, text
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


def can_create_tables(connection: Connection) -> bool:
    """The job queue also makes a schema of its own."""
    may = text(
        "SELECT has_database_privilege(current_database(), 'CREATE')"
        " AND has_schema_privilege(current_schema(), 'CREATE')"
    )
    return connection.dialect.name == "sqlite" or bool(connection.scalar(may))


def name_of(connection: Connection) -> str:
    """Its address, with no password, wherever in it one was written."""
    return str(connection.engine.url.set(drivername=connection.dialect.name, query={}))
