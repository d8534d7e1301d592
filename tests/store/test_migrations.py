"""These hold for every schema to come, with no change here."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tracetriage.errors import InputError
from tracetriage.jobs.queue import JobQueue, migrate_jobs
from tracetriage.store import tables
from tracetriage.store.engine import connect, migrate, open_database
from tracetriage.store.issues import load_issue

FIRST = "0001"


def sample(column):
    """Every key is 7, so that each row belongs to the one repository and the one issue."""
    by_type = {
        sa.Boolean: True,
        sa.Integer: 7,
        sa.DateTime: datetime.fromisoformat("2024-05-06T07:08:09"),
        sa.LargeBinary: b"\x00\xff",
        sa.JSON: {} if column.name == "ending" else ["显存"],
        sa.String: f"{column.name}: 显存不足 'and' \"more\"",
    }
    return next(value for kind, value in by_type.items() if isinstance(column.type, kind))


def schema_of(engine):
    schema = sa.MetaData()
    schema.reflect(engine, only=lambda name, _: name != "alembic_version")
    return schema


def test_a_database_written_at_the_first_migration_opens_whole_at_the_last(database_url):
    old = connect(database_url)
    migrate(old, FIRST)
    written = {}
    with old.begin() as connection:
        for table in schema_of(old).sorted_tables:
            written[table.name] = {column.name: sample(column) for column in table.c}
            connection.execute(table.insert(), written[table.name])
    old.dispose()
    assert {"issues", "actions", "decisions", "learned"} <= written.keys()

    new = open_database(database_url)
    schema = schema_of(new)
    with new.connect() as connection:
        for name, row in written.items():
            columns = schema.tables[name].c[tuple(row)]
            assert connection.execute(sa.select(*columns)).mappings().all() == [row]
        assert load_issue(connection, 7, 7).comments[0].body == written["comments"]["body"]
    new.dispose()


def test_the_migrations_build_the_tables_that_the_code_describes(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_several_can_migrate_one_empty_database_at_once(database_url):
    together = threading.Barrier(4)

    def start(_):
        together.wait()
        engine = open_database(database_url)
        migrate_jobs(engine)
        try:
            return JobQueue(engine).waiting()
        finally:
            engine.dispose()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [{}] * 4


def test_a_database_from_a_newer_release_is_refused_in_words(engine, database_url):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="written by a newer tracetriage"):
        open_database(database_url)
