"""One issue: its trace beside what was pasted, the evidence, and what the bot did."""

from operator import attrgetter

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from tracetriage.model.issue import Comment, Issue
from tracetriage.reply import diagnoses_for
from tracetriage.reply.marker import is_marked
from tracetriage.results import as_json
from tracetriage.store.dashboard.activity import decisions_on
from tracetriage.store.dashboard.issues import issue_rows
from tracetriage.store.issues import load_issue
from tracetriage.store.threads import Place, action_log, load_record
from tracetriage.web.dashboard.current import (
    LARGEST_NUMBER,
    REPOSITORY,
    profile,
    reading,
    repository,
)
from tracetriage.web.dashboard.exports import json_response, wanted_format
from tracetriage.web.dashboard.opinion import opinion_of
from tracetriage.web.dashboard.pages.review import choices

blueprint = Blueprint("issue", __name__)


@blueprint.get(f"{REPOSITORY}/issues/<int(max={LARGEST_NUMBER}):number>")
def page(number: int) -> ResponseReturnValue:
    export, place = wanted_format("json"), Place(repository().id, number)
    with reading() as connection:
        issue = load_issue(connection, place.repository_id, number)
        if issue is None:
            abort(404, f"Issue {number} is not stored here.")
        row = issue_rows(connection, place.repository_id, [number]).get(number)
        actions, decisions = action_log(connection, place), decisions_on(connection, place)
        record = load_record(connection, place)
    opinion = opinion_of(issue, repository(), row.signature if row and row.review else None)
    analysis = opinion.analysis
    if export:
        found = as_json(analysis, opinion.comment, diagnoses_for(analysis, profile().settings))
        evidence = {"verdicts": analysis.verdicts, "similar": analysis.similar}
        return json_response(
            {"issue": row, **found, **evidence, "actions": actions, "decisions": decisions}
        )
    said = (*analysis.diagnoses, analysis.request)
    return render_template(
        "issue.html",
        issue=issue,
        row=row,
        opinion=opinion,
        diagnosis=next((d for d in said if d and row and d.signature == row.signature), None),
        posted=next((c for c in issue.comments if record and c.id == record.comment_id), None),
        last_word=_last_word(issue),
        activity=sorted([*actions, *decisions], key=attrgetter("created_at")),
        choices=choices(),
    )


def _last_word(issue: Issue) -> Comment | None:
    """The comment that answered it, or else the last that a person wrote."""
    people = [c for c in issue.comments if not (c.author.is_bot or is_marked(c))]
    answers = [c for c in people if issue.ending and c.id == issue.ending.comment_id]
    return next(iter(answers or people[-1:]), None)
