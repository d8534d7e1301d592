"""What was derived from each issue, and which issues need deriving again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select, update

from tracetriage.store.engine import insert, prepared
from tracetriage.store.revisions import publish
from tracetriage.store.tables import findings, issues, search_entries

_JOINED = issues.outerjoin(
    findings,
    (findings.c.repository_id == issues.c.repository_id) & (findings.c.number == issues.c.number),
)


@dataclass(frozen=True, slots=True)
class Finding:
    """One issue's row of `findings`, and its features for the search index."""

    number: int
    columns: dict[str, Any]
    features: bytes | None
    edition: int | None = None
    """The edition of the issue that was analysed. None is the one that is stored now."""


def save_findings(connection: Connection, repository_id: int, batch: Sequence[Finding]) -> None:
    """Store them, but none over that of a later edition, and none of an issue deleted meanwhile."""
    numbers = [finding.number for finding in batch]
    alive = select(issues.c.number, issues.c.edition).where(
        issues.c.repository_id == repository_id, issues.c.number.in_(numbers)
    )
    held = alive.order_by(issues.c.number).with_for_update(read=True, key_share=True)
    editions = {row.number: row.edition for row in connection.execute(held)}
    kept = {finding.number: finding for finding in batch if finding.number in editions}
    if not kept:
        return
    rows = [
        {"repository_id": repository_id, "number": n, "edition": f.edition or editions[n]}
        | f.columns
        for n, f in sorted(kept.items())
    ]
    taken = connection.scalars(_later_edition_wins(connection, tuple(rows[0])), rows).all()
    # Most events change no text, and each new revision costs every process an index commit.
    indexed = _features(connection, repository_id, taken)
    changed = {n: kept[n].features for n in taken if kept[n].features != indexed.get(n)}
    publish(connection, repository_id, changed)


def stale_issues(
    connection: Connection,
    repository_id: int,
    analysis_version: str,
    numbers: Collection[int] | None = None,
) -> dict[int, int]:
    """The edition, by number and newest first, of each issue whose findings are out of date."""
    query = select(issues.c.number, issues.c.edition).select_from(_JOINED)
    query = query.where(
        issues.c.repository_id == repository_id,
        findings.c.edition.is_distinct_from(issues.c.edition)
        | (findings.c.analysis_version != analysis_version),
    )
    if numbers is not None:
        query = query.where(issues.c.number.in_(list(numbers)))
    rows = connection.execute(query.order_by(issues.c.number.desc()))
    return {row.number: row.edition for row in rows}


def never_analysed(connection: Connection, repository_id: int, below: int, count: int) -> list[int]:
    """Of the `count` issues just before number `below`, those that have no findings yet."""
    query = select(issues.c.number, findings.c.edition).select_from(_JOINED)
    query = query.where(issues.c.repository_id == repository_id, issues.c.number < below)
    rows = connection.execute(query.order_by(issues.c.number.desc()).limit(count))
    return [row.number for row in rows if row.edition is None]


def invalidate(connection: Connection, repository_id: int) -> None:
    """Mark every failure's diagnosis as out of date, since the repository's signatures changed."""
    failures = (findings.c.repository_id == repository_id) & findings.c.fingerprint.is_not(None)
    connection.execute(update(findings).where(failures).values(analysis_version=""))


@prepared
def _later_edition_wins(connection: Connection, columns: tuple[str, ...]) -> Any:
    statement = insert(connection, findings)
    return statement.on_conflict_do_update(
        index_elements=["repository_id", "number"],
        set_={name: statement.excluded[name] for name in columns},
        where=statement.excluded.edition >= findings.c.edition,
    ).returning(findings.c.number)


def _features(
    connection: Connection, repository_id: int, numbers: Sequence[int]
) -> dict[int, bytes | None]:
    entry = search_entries.c
    query = select(entry.number, entry.features)
    query = query.where(entry.repository_id == repository_id, entry.number.in_(numbers))
    return {row.number: row.features for row in connection.execute(query)}
