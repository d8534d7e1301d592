"""Each signature's hits and precision, worst first."""

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from tracetriage.diagnose import dump_signatures
from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.dashboard.issues import IssueFilter, find_issues
from tracetriage.store.dashboard.signatures import Score, scores
from tracetriage.store.learned import load_lessons
from tracetriage.web.dashboard.current import REPOSITORY, profile, reading, repository
from tracetriage.web.dashboard.exports import csv_response, json_response, wanted_format

blueprint = Blueprint("signatures", __name__)
_LATEST = 10


@blueprint.get(f"{REPOSITORY}/signatures")
def page() -> ResponseReturnValue:
    export, own = wanted_format("json", "csv"), profile().context.library.own.entries
    with reading() as connection:
        found = scores(connection, repository().id, own)
    if export == "csv":
        return csv_response("signatures", Score, found)
    if export:
        return json_response({"signatures": found})
    return render_template("signatures.html", scores=found, own=own)


@blueprint.get(f"{REPOSITORY}/signatures/<id>")
def one(id: str) -> ResponseReturnValue:
    export, library, home = wanted_format("json"), profile().context.library, repository().id
    signature = library.get(id)
    with reading() as connection:
        known = scores(connection, home, [id] if signature or id == POSSIBLE_BUG else [])
        latest = find_issues(connection, home, IssueFilter(signature=id), _LATEST)
        lesson = next((each for each in load_lessons(connection, home) if each.id == id), None)
    score = next((each for each in known if each.signature == id), None)
    if score is None:
        abort(404, "There is no such signature.")
    if export:
        return json_response({"signature": signature, "score": score, "latest": latest})
    return render_template(
        "signature.html",
        score=score,
        latest=latest,
        lesson=lesson,
        is_own=id in library.own.entries,
        text=signature and dump_signatures([signature]),
    )
