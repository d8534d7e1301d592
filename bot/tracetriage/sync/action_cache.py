"""The folder that the Action keeps in the Actions cache.

Any workflow of the repository can read a cache, even one that a fork's pull request started. So
it must hold nothing that the repository does not show now: no trace of deleted or edited text, and
nothing of another repository that is not public.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Engine

from tracetriage.config import Config
from tracetriage.errors import InputError
from tracetriage.store.checks import check_integrity
from tracetriage.store.engine import open_database
from tracetriage.store.search import Search


@contextmanager
def open_cache(
    config: Config, say: Callable[[str], None], *, will_be_saved: bool
) -> Iterator[tuple[Engine, Search]]:
    """A cache that is damaged, or from a newer version, is as good as lost: start again."""
    file, index = config.data_dir / "tracetriage.db", config.data_dir / "index"
    is_cached = config.database_url == f"sqlite:///{file}"
    try:
        engine = open_database(config.database_url)
        if will_be_saved:
            check_integrity(engine)
    except InputError as error:
        if not (is_cached and file.is_file()):
            raise
        say(f"Starting without the cache: {error}")
        for part in config.data_dir.glob(f"{file.name}*"):
            part.unlink()
        engine = open_database(config.database_url)
    try:
        with closing(Search(engine, index)) as search:
            yield engine, search
    finally:
        if is_cached and will_be_saved:
            # An index and a database both keep what was deleted until they are rewritten.
            shutil.rmtree(index)
            with closing(Search(engine, index)) as search:
                search.catch_up()
            with engine.connect() as connection:
                connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("VACUUM")
        engine.dispose()
