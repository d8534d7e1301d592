"""Failures that no signature explains, largest group first."""

from collections.abc import Iterator
from itertools import count

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tracetriage.store.dashboard.unexplained import Group, count_groups, find_groups
from tracetriage.store.dashboard.windows import ALL, Window, load_timeline
from tracetriage.web.dashboard.current import REPOSITORY, page_number, reading, repository
from tracetriage.web.dashboard.exports import csv_response, json_response, wanted_format

blueprint = Blueprint("unexplained", __name__)
PAGE_SIZE = 25
_EXPORTED_AT_ONCE = 5000


@blueprint.get(f"{REPOSITORY}/unexplained")
def page() -> ResponseReturnValue:
    export, id, number = wanted_format("json", "csv"), repository().id, page_number()
    with reading() as connection:
        timeline = load_timeline(connection, id)
        window = timeline.window(request.args.get("period") or ALL)
        if export == "csv":
            return csv_response("unexplained", Group, _every_group(id, window))
        total = count_groups(connection, id, window)
        groups = find_groups(connection, id, window, PAGE_SIZE, (number - 1) * PAGE_SIZE)
    if export:
        return json_response({"total": total, "page": number, "groups": groups})
    return render_template(
        "unexplained.html",
        groups=groups,
        total=total,
        page=number,
        size=PAGE_SIZE,
        timeline=timeline,
        window=window,
    )


def _every_group(repository_id: int, window: Window) -> Iterator[Group]:
    for offset in count(0, _EXPORTED_AT_ONCE):
        with reading() as connection:
            groups = find_groups(connection, repository_id, window, _EXPORTED_AT_ONCE, offset)
        yield from groups
        if len(groups) < _EXPORTED_AT_ONCE:
            return
