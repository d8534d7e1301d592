import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from tests.similar.reports import HOME, features, trace, unrelated
from tracetriage.analysis import analyse
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Ending, Issue, Repository
from tracetriage.store import search as search_module
from tracetriage.store.issues import delete_issue, save_issue
from tracetriage.store.repositories import delete_repository, save_repository
from tracetriage.store.revisions import publish
from tracetriage.store.search import Search

SISTER = Repository(2, "acme/core", "https://github.com/acme/core")


def store(engine, number, body, repository=HOME, **fields):
    with engine.begin() as connection:
        save_repository(connection, repository)
        save_issue(connection, repository.id, Issue(number, f"Issue {number}", body, **fields))
        publish(connection, repository.id, {number: features(body).encode()})


def links(search, number=999, **options):
    report = Report(trace(home="/opt/bo"), number=number)
    return search.links(HOME, report, analyse(report), **options)


def shown(search, **options):
    return [link.number for link in links(search, **options) if link.shown]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "index"


@pytest.fixture
def search(sqlite_engine, folder):
    with closing(Search(sqlite_engine, folder)) as search:
        yield search


@pytest.mark.parametrize("committed", [False, True])
def test_the_index_follows_new_edited_closed_and_deleted_issues(engine, folder, committed):
    with closing(Search(engine, folder)) as search:
        settle = search.catch_up if committed else lambda: None
        assert shown(search) == []
        store(engine, 1, trace())
        store(engine, 2, unrelated(2))
        settle()
        assert shown(search) == [1]
        store(engine, 1, unrelated(1))
        store(engine, 2, trace(), state="closed", ending=Ending("fixed", pull_request=7))
        assert shown(search) == [2]
        settle()
        assert links(search)[0].ending == Ending("fixed", pull_request=7)
        store(engine, 2, trace(), state="open")
        assert (links(search)[0].state, links(search)[0].ending) == ("open", None)
        with engine.begin() as connection:
            delete_issue(connection, HOME.id, 2)
        assert 2 not in [link.number for link in links(search)]


def test_an_issue_is_not_similar_to_itself(sqlite_engine, search):
    store(sqlite_engine, 1, trace())
    store(sqlite_engine, 2, trace())
    assert shown(search, number=2) == [1]


def test_only_a_named_public_sister_is_searched(sqlite_engine, search):
    store(sqlite_engine, 999, trace(), SISTER)
    assert links(search) == ()
    [link] = links(search, sisters=["Acme/Core", "acme/core", "acme/unknown"])
    assert (link.repository, link.number, link.shown) == (SISTER, 999, True)
    with sqlite_engine.begin() as connection:
        save_repository(connection, replace(SISTER, private=True))
    assert links(search, sisters=["acme/core"]) == ()


def leave_an_index(engine, folder):
    for number in range(1, 6):
        store(engine, number, trace() if number == 3 else unrelated(number))
    with closing(Search(engine, folder)) as search:
        search.catch_up()
    [index] = folder.glob("0/1/*")
    return index


def test_a_restart_reads_only_what_is_new(sqlite_engine, folder):
    index = leave_an_index(sqlite_engine, folder)
    segments = set(index.glob("*.store"))
    store(sqlite_engine, 6, trace())
    with closing(Search(sqlite_engine, folder)) as search:
        assert shown(search) == [6, 3]
    assert segments and segments == set(index.glob("*.store"))


@pytest.mark.parametrize("pattern", ["meta.json", "checksums.json", "*.idx", "*.term", "*.store"])
@pytest.mark.parametrize("harm", ["delete", "empty", "scramble"])
def test_a_damaged_index_is_rebuilt(sqlite_engine, folder, pattern, harm, caplog):
    [file] = leave_an_index(sqlite_engine, folder).glob(pattern)
    content = file.read_bytes()
    file.unlink()
    if harm != "delete":
        noise = random.Random(0).randbytes(20)
        file.write_bytes(b"" if harm == "empty" else noise + content[20:])
    with closing(Search(sqlite_engine, folder)) as search:
        assert shown(search) == [3]
    assert "Rebuilding" in caplog.text


def test_a_folder_that_vanishes_under_a_running_process_is_rebuilt(sqlite_engine, folder, search):
    store(sqlite_engine, 1, trace())
    search.catch_up()
    shutil.rmtree(folder / "0")
    store(sqlite_engine, 2, trace())
    search.catch_up()
    assert shown(search) == [2, 1]


def test_an_index_of_another_analysis_version_is_replaced(sqlite_engine, folder, monkeypatch):
    old = leave_an_index(sqlite_engine, folder)
    monkeypatch.setattr(search_module, "ANALYSIS_VERSION", "newer")
    with closing(Search(sqlite_engine, folder)) as search:
        assert shown(search) == [3]
    assert not old.exists()


def test_an_index_of_a_database_that_is_gone_is_not_believed(sqlite_engine, folder):
    leave_an_index(sqlite_engine, folder)
    with sqlite_engine.begin() as connection:
        delete_repository(connection, HOME.id)
    for number in range(1, 8):
        store(sqlite_engine, number, trace() if number == 1 else unrelated(number))
    with closing(Search(sqlite_engine, folder)) as search:
        assert shown(search) == [1]


def test_a_removed_repository_leaves_no_index(sqlite_engine, folder):
    index = leave_an_index(sqlite_engine, folder)
    with sqlite_engine.begin() as connection:
        delete_repository(connection, HOME.id)
    with closing(Search(sqlite_engine, folder)) as search:
        search.catch_up()
    assert not index.parent.exists()


def test_unreadable_features_hide_only_their_own_issue(sqlite_engine, search):
    store(sqlite_engine, 1, trace())
    store(sqlite_engine, 2, trace())
    with sqlite_engine.begin() as connection:
        publish(connection, HOME.id, {2: b"from another version"})
    assert shown(search) == [1]


def test_two_searches_given_one_folder_keep_apart(sqlite_engine, folder, search):
    store(sqlite_engine, 1, trace())
    with closing(Search(sqlite_engine, folder)) as other:
        for each in (search, other):
            each.catch_up()
            assert shown(each) == [1]
    assert len(list(folder.glob("*/1/*/meta.json"))) == 2


def test_each_thread_finds_what_it_has_just_stored(sqlite_engine, search):
    def store_and_find(number):
        store(sqlite_engine, number, unrelated(number))
        if number % 5 == 0:
            search.catch_up()
        report = Report(unrelated(number), number=999)
        return search.links(HOME, report, analyse(report))[0].number

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(store_and_find, range(1, 31))) == list(range(1, 31))
