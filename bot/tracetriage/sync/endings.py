"""Records how closed issues ended, and which release first held each fix."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Engine

from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone, Rejected
from tracetriage.github.repository import RepositoryClient
from tracetriage.model.github import Release
from tracetriage.model.issue import Ending, Repository
from tracetriage.similar.endings import ending_of
from tracetriage.store.fixes import unreleased_fixes
from tracetriage.store.issues import load_issue, save_ending, save_issue

_FIXES_AT_A_TIME = 25


def record_ending(engine: Engine, gh: GitHub, repository: Repository, number: int) -> None:
    """Ask GitHub how a stored issue ended, and which release holds its fix."""
    if fix := store_ending(engine, gh, repository, number):
        client = gh.on(repository)
        _record_release(engine, client, number, fix, _releases(client))


def store_ending(engine: Engine, gh: GitHub, repository: Repository, number: int) -> Ending | None:
    """Store how it ended, and return that if it is a new fix. Without GraphQL, its thread tells."""
    with engine.connect() as connection:
        stored = load_issue(connection, repository.id, number)
    if stored is None or stored.state == "open":
        return None
    try:
        issue = gh.on(repository).history.issue(number)
    except Forbidden, Gone, Rejected:
        issue = replace(stored, ending=ending_of(stored))
    is_known = _fix(issue.ending) == _fix(stored.ending) != (None, None)
    with engine.begin() as connection:
        if load_issue(connection, repository.id, number) is None:
            return None
        save_issue(connection, repository.id, replace(issue, ending=None) if is_known else issue)
    return issue.ending if issue.ending and issue.ending.kind == "fixed" and not is_known else None


def find_releases(engine: Engine, gh: GitHub, repository: Repository) -> bool:
    """Look for the releases of some fixed failures, and say whether none is left to look for.

    Call it now and then: the release that holds a fix comes out long after the issue is closed.
    """
    with engine.connect() as connection:
        if not unreleased_fixes(connection, repository.id, None, 1):
            return True
    client = gh.on(repository)
    client.keep_reserve("core")
    if not (releases := _releases(client)):
        return True
    with engine.connect() as connection:
        fixes = unreleased_fixes(connection, repository.id, releases[-1].tag, _FIXES_AT_A_TIME)
    for number, ending in fixes.items():
        client.keep_reserve("core")
        _record_release(engine, client, number, ending, releases)
    return len(fixes) < _FIXES_AT_A_TIME


def _fix(ending: Ending | None) -> tuple[int | None, str | None]:
    return (ending.pull_request, ending.commit) if ending else (None, None)


def _releases(client: RepositoryClient) -> list[Release]:
    """None are known to credentials that may not read the repository's contents."""
    with suppress(Forbidden, Gone):
        return client.releases.published()
    return []


def _record_release(
    engine: Engine,
    client: RepositoryClient,
    number: int,
    ending: Ending,
    releases: Sequence[Release],
) -> None:
    if not releases:
        return
    release = None
    with suppress(Forbidden, Rejected):
        commit = ending.commit or (ending.pull_request and client.merge_commit(ending.pull_request))
        release = client.releases.first_holding(commit, releases) if commit else None
    found = replace(ending, release=release, searched_up_to=None if release else releases[-1].tag)
    with engine.begin() as connection:
        issue = load_issue(connection, client.repository.id, number)
        # It may have been reopened, and fixed by something else, while we were asking.
        if issue and issue.ending == ending:
            save_ending(connection, client.repository.id, number, found)
