"""Jobs, rate limits, loading of histories and errors in settings, as far as the viewer may see."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tracetriage.store.columns import now
from tracetriage.store.dashboard import health
from tracetriage.web.dashboard.access import viewer
from tracetriage.web.dashboard.current import reading, services
from tracetriage.web.dashboard.exports import csv_response, json_response, wanted_format

blueprint = Blueprint("health", __name__)
_FAILED_SHOWN = 50


@blueprint.get("/health")
def page() -> ResponseReturnValue:
    export, visible = wanted_format("json", "csv"), viewer().repositories
    owners = _with_server([each.id for each in visible])
    github = services().github
    with reading() as connection:
        if export == "csv":
            failed = health.find_failed(connection, owners, None)
            return csv_response("failed-jobs", health.FailedJob, failed)
        progress = health.progress(connection, [each.id for each in visible])
        data = {
            "failed_count": health.count_failed(connection, owners),
            "failed": health.find_failed(connection, owners, _FAILED_SHOWN),
            "rate_limits": health.quotas(
                connection, visible, github.rate_limits() if github else {}
            ),
        }
    waiting = services().jobs.waiting()
    data["waiting"] = sum(waiting.get(owner, 0) for owner in owners)
    data["repositories"] = [
        {"repository": each, "waiting": waiting.get(each.id, 0), "state": progress[each.id]}
        for each in visible
        if each.id in progress
    ]
    if export:
        return json_response(data)
    retriable = {each.full_name for each in visible if each.id in viewer().changeable}
    return render_template("health.html", **data, retriable=retriable | {None}, now=now())


@blueprint.post("/health/retry")
def retry() -> ResponseReturnValue:
    """One job, or without an id every job that the viewer may retry."""
    with reading() as connection:
        theirs = health.find_failed(connection, _with_server([*viewer().changeable]), None)
    wanted = request.form.get("id")
    count = sum(services().jobs.retry(job.id) for job in theirs if wanted in (None, job.id))
    if count:
        flash(f"Queued {count:,} {'job' if count == 1 else 'jobs'} again.")
    else:
        flash("There is no such failed job that you may retry.", "warning")
    return redirect(url_for(".page"))


def _with_server(ids: list[int]) -> list[int | None]:
    return [*ids, None] if viewer().runs_server else [*ids]
