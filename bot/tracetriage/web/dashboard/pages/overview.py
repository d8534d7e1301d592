"""What broke in a period, and how much of it the bot could answer."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tracetriage.errors import InputError
from tracetriage.store.dashboard import overview
from tracetriage.store.dashboard.overview import Bars, Grouping
from tracetriage.store.dashboard.windows import DAY, Window, default_window, load_timeline
from tracetriage.web.dashboard.current import REPOSITORY, reading, repository
from tracetriage.web.dashboard.exports import csv_response, json_response, wanted_format
from tracetriage.web.dashboard.formats import day, signature_title

blueprint = Blueprint("overview", __name__)
_GROUPINGS: dict[str, Grouping] = {"label": "label", "cause": "signature"}
_COLOURS = 7
_TRENDS = 6


@dataclass(frozen=True, slots=True)
class Bar:
    """How many failures of one label or cause were reported from `start` to the next bar."""

    start: datetime | int
    name: str | None
    failures: int


@blueprint.get(f"{REPOSITORY}/")
def page() -> ResponseReturnValue:
    export, id = wanted_format("json", "csv"), repository().id
    by = request.args.get("by", "label")
    if by not in _GROUPINGS:
        raise InputError(f"by must be {' or '.join(_GROUPINGS)}")
    with reading() as connection:
        timeline = load_timeline(connection, id)
        period = request.args.get("period")
        window = timeline.window(period) if period else default_window(connection, id, timeline)
        tally = overview.tally(connection, id, window, _GROUPINGS[by])
        bars = tally.bars
        if export == "csv":
            return csv_response("overview", Bar, _table(window, bars))
        recent = timeline.recent(window)
        data: dict[str, Any] = {
            "period": window.name,
            "totals": tally.totals,
            "failures_before": overview.failures_before(connection, id, window),
            "causes": tally.causes,
            "first_answer_seconds": overview.waits(connection, id, window),
            "trends": overview.trends(connection, id, recent, _TRENDS),
        }
    if export:
        return json_response(data | {"bars": _table(window, bars)})
    chart = {"labels": _labels(window), "series": _series(bars, by)}
    return render_template(
        "overview.html", **data, timeline=timeline, window=window, recent=recent, by=by, chart=chart
    )


def _table(window: Window, bars: Bars) -> list[Bar]:
    return [
        Bar(start, name, bars[name][index])
        for index, start in enumerate(window.bar_starts())
        for name in sorted(bars, key=str)
        if bars[name][index]
    ]


def _labels(window: Window) -> list[str]:
    is_long = window.end - window.start > 90 * DAY
    return [
        day(start, year=is_long) if isinstance(start, datetime) else f"#{start}"
        for start in window.bar_starts()
    ]


def _series(bars: Bars, by: str) -> list[dict[str, Any]]:
    """The largest groups, then the rest as one, then the failures that are in none."""
    ranked = sorted(filter(None, bars), key=lambda name: (-sum(bars[name]), name))
    series: list[dict[str, Any]] = [
        {
            "name": signature_title(name) if by == "cause" else name,
            "counts": bars[name],
            "shade": shade,
            "filter": {_GROUPINGS[by]: name},
        }
        for shade, name in enumerate(ranked[:_COLOURS])
    ]
    if rest := [bars[name] for name in ranked[_COLOURS:]]:
        counts = [sum(column) for column in zip(*rest, strict=True)]
        series.append({"name": "Others", "counts": counts, "shade": "other", "filter": None})
    if None in bars:
        name = "No known cause" if by == "cause" else "No label"
        series.append({"name": name, "counts": bars[None], "shade": "none", "filter": None})
    return series
