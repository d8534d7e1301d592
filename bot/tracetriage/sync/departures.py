"""Forgets issues that were deleted or transferred while no webhook told us.

GitHub lists what changed, but not what left. Its count of issues shows that something did, and an
issue that was moved to a private repository must not be linked, by its title, from a public one.
"""

from sqlalchemy import Engine

from tracetriage.github.client import GitHub
from tracetriage.github.errors import Gone
from tracetriage.github.repository import RepositoryClient
from tracetriage.model.issue import Repository
from tracetriage.store.backlog import stored_numbers
from tracetriage.store.issues import delete_issue
from tracetriage.store.repositories import repository_row, update_repository

# How many more issues GitHub counted than we held, when we last compared them all.
_UNSEEN = "unseen_issues"


def forget_departed(engine: Engine, gh: GitHub, repository: Repository) -> None:
    """Call it just after catching up. It costs one query, unless the count is off."""
    with engine.connect() as connection:
        row = repository_row(connection, repository.id)
        if row is None or row.backfilled_at is None:
            return
        held = stored_numbers(connection, repository.id)
    client = gh.on(repository)
    client.keep_reserve("graphql")
    page = client.history.numbers()
    # An issue that opened a moment ago would hide one that left.
    if page is None or not held.issuperset(page.numbers[:1]):
        return
    expected = page.total - row.extra.get(_UNSEEN, 0)
    unlisted = set(held)
    while page and len(held) != expected:
        unlisted.difference_update(page.numbers)
        # Newest first, where most deletions are. An issue that moved here is out of order.
        passed = {n for n in unlisted if page.cursor is None or n > page.numbers[-1]}
        unlisted -= passed
        for number in (n for n in passed if _is_gone(client, n)):
            with engine.begin() as connection:
                delete_issue(connection, repository.id, number)
            held.remove(number)
        if page.cursor is None:
            with engine.begin() as connection:
                extra = {**row.extra, _UNSEEN: page.total - len(held)}
                update_repository(connection, repository.id, extra=extra)
            return
        if len(held) != expected:
            client.keep_reserve("graphql")
            page = client.history.numbers(page.cursor)


def _is_gone(client: RepositoryClient, number: int) -> bool:
    client.keep_reserve("core")
    try:
        client.issue(number)
    except Gone:
        return True
    return False
