"""The data folder and the database."""

import getpass
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from tracetriage.config import Config
from tracetriage.doctor.verdict import Verdict, fault, ok, warning
from tracetriage.errors import InputError
from tracetriage.store import checks
from tracetriage.store.engine import connect, reason, schema_age
from tracetriage.store.operations import count_failed_jobs
from tracetriage.store.repositories import repository_rows

_LITTLE_SPACE = 500 * 10**6
_DATABASE = "Database"


def check_data_folder(config: Config) -> Iterator[Verdict]:
    subject, folder = "Data folder", config.data_dir
    elsewhere = "or set TRACETRIAGE_DATA_DIR to another folder."
    if not _can_write_in(folder):
        yield fault(subject, f"cannot write in {folder}", f"Give it to {_user()}, {elsewhere}")
        return
    free = shutil.disk_usage(_nearest(folder)).free
    if free < _LITTLE_SPACE:
        yield warning(subject, f"{folder} has {free // 10**6} MB free", f"Make room, {elsewhere}")
    else:
        yield ok(subject, f"{folder}, {free / 10**9:,.1f} GB free")


def check_database(config: Config) -> Iterator[Verdict]:
    file = _sqlite_file(config)
    if file and not _can_write_in(file.parent, file):
        remedy = f"Give it and its folder to {_user()}, or set DATABASE_URL."
        yield fault(_DATABASE, f"cannot write {file}", remedy)
        return
    if file and not file.exists():
        yield ok(_DATABASE, f"{file} will be made at the first start")
        return
    try:
        with _connected(config) as connection:
            yield from _check_contents(connection, str(file or checks.name_of(connection)))
    except (InputError, DBAPIError) as error:
        text = reason(error) if isinstance(error, DBAPIError) else str(error)
        remedy = (
            f"Restore {file} from a backup, or move it away and the history is loaded again."
            if file
            else "Check DATABASE_URL, and that PostgreSQL is running and lets this machine in."
        )
        yield fault(_DATABASE, text, remedy)


def served_names(config: Config) -> list[str]:
    """The repositories that the database knows we serve; none where it cannot be read."""
    file = _sqlite_file(config)
    if file is None or os.path.isfile(file):  # noqa: PTH113 (`Path` raises in a closed folder)
        with suppress(InputError, SQLAlchemyError), _connected(config) as connection:
            return [row.full_name for row in repository_rows(connection) if not row.offline]
    return []


def _check_contents(connection: Connection, name: str) -> Iterator[Verdict]:
    checks.check_integrity(connection.engine)
    schema = schema_age(connection)
    if schema == "newer":
        yield fault(_DATABASE, f"a newer tracetriage wrote {name}", "Upgrade this one.")
    elif schema == "current":
        yield ok(_DATABASE, f"{name}, up to date")
        if failed := count_failed_jobs(connection):
            remedy = "The dashboard's health page says why, and runs them again."
            yield warning("Jobs", f"{failed:,} failed", remedy)
    elif checks.can_create_tables(connection):
        yield ok(_DATABASE, f"{name} will be migrated at the next start")
    else:
        remedy = "Make that user the database's owner: ALTER DATABASE ... OWNER TO ..."
        yield fault(_DATABASE, f"the user in DATABASE_URL may not create tables in {name}", remedy)


@contextmanager
def _connected(config: Config) -> Iterator[Connection]:
    engine = connect(config.database_url)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def _sqlite_file(config: Config) -> Path | None:
    with suppress(ArgumentError, ValueError):
        url = make_url(config.database_url)
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return Path(str(url.database)).absolute()
    return None


def _nearest(folder: Path) -> Path:
    return next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))


def _can_write_in(folder: Path, file: Path | None = None) -> bool:
    """A folder that is not there yet will be made in the nearest one that is."""
    nearest = _nearest(folder)
    is_open = nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)
    return is_open and (file is None or not file.exists() or os.access(file, os.R_OK | os.W_OK))


def _user() -> str:
    with suppress(KeyError, OSError):  # a container's user may have no name
        return f"the user {getpass.getuser()}"
    return "this user"
