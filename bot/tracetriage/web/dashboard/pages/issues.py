"""The list of issues. Its filter is its address."""

from collections.abc import Iterator

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tracetriage.errors import InputError
from tracetriage.store.dashboard.issues import (
    VIEWS,
    IssueFilter,
    IssueRow,
    count_issues,
    find_issues,
    github_labels,
    used_signatures,
)
from tracetriage.store.dashboard.windows import ALL, Window, load_timeline
from tracetriage.web.dashboard.current import REPOSITORY, page_number, reading, repository
from tracetriage.web.dashboard.exports import csv_response, json_response, wanted_format
from tracetriage.web.dashboard.pages.review import choices

blueprint = Blueprint("issues", __name__)
PAGE_SIZE = 50
_EXPORTED_AT_ONCE = 5000
_MOST_WORDS = 20


@blueprint.get(f"{REPOSITORY}/issues")
def page() -> ResponseReturnValue:
    export, id, number = wanted_format("json", "csv"), repository().id, page_number()
    with reading() as connection:
        timeline = load_timeline(connection, id)
        wanted = _filter(timeline.window(request.args.get("period") or ALL))
        if export == "csv":
            return csv_response("issues", IssueRow, _every_row(id, wanted))
        counts = count_issues(connection, id, wanted)
        skipped = (number - 1) * PAGE_SIZE
        # Told how many are left, the database stops looking once it has found them.
        left = max(0, counts[wanted.show] - skipped)
        rows = find_issues(connection, id, wanted, min(PAGE_SIZE, left), skipped)
        if export:
            return json_response({"total": counts[wanted.show], "page": number, "issues": rows})
        labels, signatures = github_labels(connection, id), used_signatures(connection, id)
    return render_template(
        "issues.html",
        rows=rows,
        counts=counts,
        views=VIEWS,
        wanted=wanted,
        timeline=timeline,
        page=number,
        size=PAGE_SIZE,
        github_labels=labels,
        signatures=signatures,
        choices=choices(),
    )


def _filter(window: Window) -> IssueFilter:
    given = {name: value for name, value in request.args.items() if value}
    show, state = given.get("show", "failures"), given.get("state")
    words = tuple(dict.fromkeys(given.get("q", "").split()))
    if show not in VIEWS:
        raise InputError(f"show must be one of {', '.join(VIEWS)}")
    if state not in (None, "open", "closed"):
        raise InputError("state must be open or closed")
    if len(words) > _MOST_WORDS:
        raise InputError(f"A search has at most {_MOST_WORDS} words.")
    label, signature, fingerprint = map(given.get, ("label", "signature", "fingerprint"))
    return IssueFilter(show, words, label, signature, state, fingerprint, window)


def _every_row(repository_id: int, wanted: IssueFilter) -> Iterator[IssueRow]:
    """A slow download holds no connection between its batches."""
    below = None
    while True:
        with reading() as connection:
            rows = find_issues(connection, repository_id, wanted, _EXPORTED_AT_ONCE, below=below)
        yield from rows
        if len(rows) < _EXPORTED_AT_ONCE:
            return
        below = rows[-1].number
