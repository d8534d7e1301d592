"""Opens the database and brings its schema up to date."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, Literal

from filelock import FileLock
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from tracetriage.config import make_data_dir
from tracetriage.errors import InputError
from tracetriage.store.sqlite import connector

Insert = sqlite.Insert | postgresql.Insert

_MIGRATION_LOCK = 0x7472_6163_6500  # any number that no other user of the database picks


def open_database(url: str) -> Engine:
    """Connect and migrate. Several processes may do this at once."""
    engine = connect(url)
    try:
        migrate(engine)
    except DBAPIError as error:
        raise InputError(f"cannot open the database {engine.url}: {reason(error)}") from error
    return engine


def connect(url: str) -> Engine:
    """An engine for a database whose schema is taken as it is."""
    address = _parse(url)
    if address.get_backend_name() == "postgresql":
        return create_engine(
            address,
            # A fleet shares PostgreSQL's hundred connections.
            pool_size=4,
            max_overflow=12,
            pool_timeout=5,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={"connect_timeout": 3, "tcp_user_timeout": 8000},
        )
    make_data_dir(Path(str(address.database)).parent)
    creator = connector(str(address.database))
    return create_engine(
        address, creator=creator, pool_size=16, max_overflow=-1, hide_parameters=True
    )


def migrate(engine: Engine, revision: str = "head") -> None:
    """Run the missing migrations in one transaction, one process at a time."""
    if engine.dialect.name == "postgresql":
        with engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _upgrade(connection, revision)
        return
    with FileLock(f"{engine.url.database}.lock"), engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # SQLite alters a table by copying and dropping it, which must not cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.detach()
        # The driver begins no transaction for DDL, and a crash would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _upgrade(connection, revision)
        connection.commit()


def schema_age(connection: Connection) -> Literal["older", "current", "newer"]:
    """The database's schema beside ours. An empty database is older."""
    if not inspect(connection).has_table("alembic_version"):
        return "older"
    # A migration's file is named for its revision: 0002_what_it_does.py.
    files = (Path(__file__).parent / "migrations/versions").glob("[0-9]*.py")
    known = sorted(file.name.partition("_")[0] for file in files)
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision == known[-1]:
        return "current"
    return "older" if revision in (None, *known) else "newer"


def insert(connection: Connection, table: Table) -> Insert:
    """An INSERT with `on_conflict_do_update` and `on_conflict_do_nothing`, on either database."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def prepared[**P, T](
    build: Callable[Concatenate[Connection, P], T],
) -> Callable[Concatenate[Connection, P], T]:
    """Build a statement once for each kind of database, since that costs more than running it."""
    built: dict[object, T] = {}

    def statement(connection: Connection, /, *arguments: P.args, **named: P.kwargs) -> T:
        key = connection.dialect.name, arguments, *named.items()
        if key not in built:
            built[key] = build(connection, *arguments, **named)
        return built[key]

    return statement


def upsert(connection: Connection, table: Table, **values: Any) -> None:
    """Insert a row, or set these values in the row that has its primary key."""
    connection.execute(upsert_of(connection, table, tuple(values)), values)


@prepared
def upsert_of(connection: Connection, table: Table, columns: tuple[str, ...]) -> Insert:
    """The statement that inserts rows, or sets these columns in those that are there."""
    statement = insert(connection, table)
    changes = {name: statement.excluded[name] for name in columns}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def reason(error: DBAPIError) -> str:
    """What the database said, on one line and without the statement."""
    return str(error.orig).partition("\n")[0]


def _parse(url: str) -> URL:
    try:
        address = make_url(url)
    except ArgumentError, ValueError:
        address = URL.create("unknown")
    backend = address.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and address.database not in (None, "", ":memory:"):
        return address
    raise InputError("DATABASE_URL must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")


def _upgrade(connection: Connection, revision: str) -> None:
    age = schema_age(connection)
    if age == "newer":
        raise InputError("the database was written by a newer tracetriage; upgrade this one")
    if age == "older":
        # Alembic takes 10 MB, and nearly every start can do without it.
        from alembic import command
        from alembic.config import Config as AlembicConfig

        config = AlembicConfig(attributes={"connection": connection})
        config.set_main_option("script_location", "tracetriage.store:migrations")
        command.upgrade(config, revision)
