"""Search over the stored issues, through disposable indexes that follow the database."""

import logging
import shutil
import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import Engine, select

from tracetriage.analysis_version import ANALYSIS_VERSION
from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.issue import Ending, Repository
from tracetriage.model.link import Link
from tracetriage.similar import Features, features_of
from tracetriage.similar.damage import DamagedIndex
from tracetriage.similar.index import Index
from tracetriage.similar.links import Source, Standing, links_for
from tracetriage.similar.scoring import Match
from tracetriage.store.repositories import find_repository, list_repositories
from tracetriage.store.revisions import changes_since, latest
from tracetriage.store.tables import issues

log = logging.getLogger(__name__)


class Search:
    """One for a process, shared by its threads.

    Any number of processes may be given the same folder: each locks a subfolder for itself, and
    takes over what an earlier process left there.
    """

    def __init__(self, engine: Engine, folder: Path) -> None:
        self._engine = engine
        self._folder, self._claim = _claim(folder)
        self._followers: dict[int, _Follower] = {}
        self._lock = threading.Lock()

    def links(
        self,
        repository: Repository,
        report: Report,
        analysis: Analysis,
        sisters: Sequence[str] = (),
    ) -> tuple[Link, ...]:
        """The best past issues here, and in the named sisters that are stored and public."""
        if not analysis.failures:
            return ()
        features = features_of(report, analysis)
        sources = []
        for each in (repository, *self._public(sisters, repository)):
            itself = report.number if each is repository else None
            matches = self._follower(each.id).matches(features, itself)
            sources.append(Source(each, matches, partial(self._standings, each.id)))
        return links_for(repository, report.number, features, sources)

    def catch_up(self) -> None:
        """Bring every index up to date, so that no search has to, and delete those of no use."""
        with self._engine.connect() as connection:
            stored = {repository.id for repository in list_repositories(connection)}
        names = (path.name for path in self._folder.glob("*"))
        on_disk = {int(name) for name in names if name.removeprefix("-").isdecimal()}
        for repository_id in sorted(stored | on_disk):
            self._follower(repository_id).catch_up()

    def close(self) -> None:
        """Give up the folder. What was not yet written there is read from the database again."""
        with self._lock:
            for follower in self._followers.values():
                follower.close()
            self._followers.clear()
            self._claim.release()

    def _follower(self, repository_id: int) -> _Follower:
        with self._lock:
            if repository_id not in self._followers:
                folder = self._folder / str(repository_id)
                self._followers[repository_id] = _Follower(self._engine, repository_id, folder)
            return self._followers[repository_id]

    def _public(self, names: Sequence[str], home: Repository) -> Collection[Repository]:
        if not names:
            return ()
        with self._engine.connect() as connection:
            found = [find_repository(connection, name) for name in names]
        return {r.id: r for r in found if r and r.id != home.id and not r.private}.values()

    def _standings(self, repository_id: int, numbers: Collection[int]) -> dict[int, Standing]:
        query = select(issues.c.number, issues.c.title, issues.c.state, issues.c.ending).where(
            issues.c.repository_id == repository_id, issues.c.number.in_(list(numbers))
        )
        with self._engine.connect() as connection:
            return {
                number: Standing(title, state, Ending(**ending) if ending else None)
                for number, title, state, ending in connection.execute(query)
            }


def _claim(parent: Path) -> tuple[Path, BaseFileLock]:
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    slots = count()
    while True:
        folder = parent / str(next(slots))
        lock = FileLock(folder.with_suffix(".lock"), thread_local=False)
        with suppress(Timeout):
            lock.acquire(blocking=False)
            return folder, lock


class _Follower:
    """One repository's index. Each has its own lock, so that a rebuild holds up no other."""

    def __init__(self, engine: Engine, repository_id: int, folder: Path) -> None:
        self._engine, self._repository_id, self._folder = engine, repository_id, folder
        self._lock = threading.Lock()
        self._index: Index | None = None
        self._epoch, self._revision = "", 0

    def matches(self, features: Features, without: int | None) -> list[Match]:
        return self._with_index(lambda index: index.matches(features, without)) or []

    def catch_up(self) -> None:
        self._with_index(Index.commit)

    def close(self) -> None:
        with self._lock:
            self._index = None

    def _with_index[T](self, use: Callable[[Index], T]) -> T | None:
        with self._lock:
            try:
                index = self._current()
                return use(index) if index else None
            except DamagedIndex as error:
                log.warning("Rebuilding the search index in %s: %s", self._folder, error)
                self._discard()
            index = self._current()
            return use(index) if index else None

    def _current(self) -> Index | None:
        """The index with every stored change in it, or None if nothing is stored."""
        with self._engine.connect() as connection:
            stored = latest(connection, self._repository_id)
        if stored is None:
            self._discard()
            return None
        epoch, revision = stored
        index = self._index if self._index and epoch == self._epoch else self._open(epoch)
        if revision < self._revision:
            self._discard()
            index = self._open(epoch)
        while self._revision < revision and self._read_changes(index):
            pass
        return index

    def _read_changes(self, index: Index) -> bool:
        with self._engine.connect() as connection:
            changes = changes_since(connection, self._repository_id, self._revision)
        for revision, number, stored in changes:
            if features := _readable(stored):
                index.put(number, features, revision)
            else:
                index.remove(number)
            self._revision = revision
        return bool(changes)

    def _open(self, epoch: str) -> Index:
        folder = self._folder / f"{epoch}-{ANALYSIS_VERSION}"
        if not folder.is_dir():
            self._discard()
            folder.mkdir(parents=True)
        self._index = Index(folder)
        self._epoch, self._revision = epoch, max(self._index.revisions.values(), default=0)
        return self._index

    def _discard(self) -> None:
        self._index = None
        shutil.rmtree(self._folder, ignore_errors=True)


def _readable(stored: bytes | None) -> Features | None:
    """Features that another version wrote may be unreadable until they are derived again."""
    try:
        return Features.decode(stored) if stored else None
    except ValueError:
        return None
