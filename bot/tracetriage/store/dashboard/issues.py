"""The list of issues, and its filters."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Subquery, func, or_, select, true

from tracetriage.store.dashboard.reviewed import HAS_FAILURE, is_diagnosed, reviewed
from tracetriage.store.dashboard.windows import Window
from tracetriage.store.dashboard.words import has_word
from tracetriage.store.tables import findings, issue_labels

_OFFERED_LABELS = 200
_SEARCHED = ("title", "type", "message", "function")


@dataclass(frozen=True, slots=True)
class IssueFilter:
    """Every part that is set must hold."""

    show: str = "failures"
    """One of `VIEWS`."""
    words: tuple[str, ...] = ()
    label: str | None = None
    """A cause label, or one that the issue has on GitHub."""
    signature: str | None = None
    state: str | None = None
    fingerprint: str | None = None
    window: Window | None = None


@dataclass(frozen=True, slots=True)
class IssueRow:
    """An issue with its root failure. `signature` and `label` follow maintainers' corrections."""

    number: int
    title: str
    state: str
    created_at: datetime | None
    type: str | None
    message: str | None
    function: str | None
    fingerprint: str | None
    signature: str | None
    label: str | None
    bot_signature: str | None
    review: str | None
    """`confirmed`, `corrected` or `wrong`."""
    linked: bool


VIEWS = {
    "failures": "Failures",
    "diagnosed": "Diagnosed",
    "unexplained": "Unexplained",
    "linked": "Linked",
    "unreviewed": "To review",
    "all": "All",
}


def count_issues(connection: Connection, repository_id: int, wanted: IssueFilter) -> dict[str, int]:
    """How many issues pass the filter, in each of the views."""
    rows, conditions = _filtered(connection, repository_id, wanted)
    views = _views(rows)
    counts = select(*(func.count().filter(view) for view in views.values())).where(*conditions)
    return dict(zip(views, connection.execute(counts).one(), strict=True))


def find_issues(
    connection: Connection,
    repository_id: int,
    wanted: IssueFilter,
    limit: int,
    offset: int = 0,
    below: int | None = None,
) -> list[IssueRow]:
    """The issues that pass the filter, newest first."""
    rows, conditions = _filtered(connection, repository_id, wanted)
    query = select(*(rows.c[name] for name in IssueRow.__slots__))
    query = query.where(*conditions, _views(rows)[wanted.show])
    query = query if below is None else query.where(rows.c.number < below)
    query = query.order_by(rows.c.number.desc()).limit(limit).offset(offset)
    return [IssueRow(*row) for row in connection.execute(query)]


def issue_rows(
    connection: Connection, repository_id: int, numbers: Collection[int]
) -> dict[int, IssueRow]:
    """Those of these issues that have been analysed, newest first."""
    rows = reviewed(repository_id, findings.c.number.in_(list(numbers)))
    query = select(*(rows.c[name] for name in IssueRow.__slots__)).order_by(rows.c.number.desc())
    return {row.number: IssueRow(*row) for row in connection.execute(query)}


def github_labels(connection: Connection, repository_id: int) -> list[str]:
    """The labels that the repository uses most, by name."""
    name = issue_labels.c.name
    query = select(name).where(issue_labels.c.repository_id == repository_id).group_by(name)
    most_used = query.order_by(func.count().desc(), name).limit(_OFFERED_LABELS)
    return sorted(connection.scalars(most_used), key=str.lower)


def used_signatures(connection: Connection, repository_id: int) -> list[str]:
    """The ids of the diagnoses that the repository's issues have."""
    signature = reviewed(repository_id, HAS_FAILURE).c.signature
    return list(connection.scalars(select(signature).where(signature.is_not(None)).distinct()))


def _views(rows: Subquery) -> dict[str, ColumnElement[bool]]:
    failed = rows.c.fingerprint.is_not(None)
    return {
        "failures": failed,
        "diagnosed": failed & is_diagnosed(rows),
        "unexplained": failed & ~is_diagnosed(rows),
        "linked": failed & rows.c.linked,
        "unreviewed": failed & rows.c.signature.is_not(None) & rows.c.review.is_(None),
        "all": true(),
    }


def _filtered(
    connection: Connection, repository_id: int, wanted: IssueFilter
) -> tuple[Subquery, list[ColumnElement[bool]]]:
    rows = reviewed(repository_id, wanted.window.holds() if wanted.window else true())
    return rows, list(_conditions(connection, rows, repository_id, wanted))


def _conditions(
    connection: Connection, rows: Subquery, repository_id: int, wanted: IssueFilter
) -> Iterator[ColumnElement[bool]]:
    for name in ("signature", "state", "fingerprint"):
        if value := getattr(wanted, name):
            yield rows.c[name] == value
    if wanted.label:
        labelled = select(issue_labels.c.number).where(
            issue_labels.c.repository_id == repository_id, issue_labels.c.name == wanted.label
        )
        yield (rows.c.label == wanted.label) | rows.c.number.in_(labelled)
    for word in wanted.words:
        # Copied from an error line, the type brings its colon along.
        text = word.rstrip(":") or word
        found = or_(*(has_word(connection, rows.c[name], text) for name in _SEARCHED))
        digits = word.removeprefix("#")
        is_number = digits.isdecimal() and len(digits) < 10
        yield found | (rows.c.number == int(digits)) if is_number else found
