"""Paste a report and see the comment. It needs no credentials and stores nothing."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tracetriage.model.issue import Issue
from tracetriage.redact import redact
from tracetriage.web.dashboard.access import viewer
from tracetriage.web.dashboard.opinion import UNNUMBERED, opinion_of

blueprint = Blueprint("playground", __name__)


@blueprint.get("/playground")
def page() -> ResponseReturnValue:
    return render_template("playground.html", opinion=None, chosen=viewer().usual)


@blueprint.post("/playground")
def answer() -> ResponseReturnValue:
    title, body, name = (request.form.get(key, "") for key in ("title", "body", "repository"))
    chosen = viewer().find(name) if name else None
    opinion = opinion_of(Issue(UNNUMBERED, redact(title), redact(body)), chosen)
    return render_template("playground.html", opinion=opinion, chosen=chosen)
