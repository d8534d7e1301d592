"""Draft a signature, see which past issues it would match, and save or download it."""

from typing import Any

from flask import Blueprint, Response, abort, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from tracetriage import mining
from tracetriage.diagnose import Signature, dump_signatures
from tracetriage.errors import InputError
from tracetriage.store.learned import Lesson, delete_lessons, load_lessons, save_lesson
from tracetriage.web.dashboard.access import require_triage, viewer
from tracetriage.web.dashboard.current import (
    REPOSITORY,
    profile,
    reading,
    repository,
    services,
    whole_number,
)
from tracetriage.web.dashboard.formats import to

blueprint = Blueprint("editor", __name__, url_prefix=f"{REPOSITORY}/editor")
_NAME = "signature"
_LIVE_SECONDS = 0.1
_LONGER_SECONDS = 3
_THOROUGH_SECONDS = 20


@blueprint.get("")
def page() -> ResponseReturnValue:
    """A draft from `?issue=`, or the signature `?id=` as it stands."""
    id = request.args.get("id", "")
    if not id:
        number = whole_number(request.args.get("issue", ""), "issue")
        return _editor(mining.draft(services().engine, repository().id, profile(), number), "")
    signature = profile().context.library.get(id) or abort(404, "There is no such signature.")
    saved = _lessons().get(id)
    written = saved.text if saved and saved.kind == "signature" else None
    return _editor(written or dump_signatures([signature]), id)


@blueprint.post("/preview")
def preview() -> ResponseReturnValue:
    """The pane alone while someone types and when they pause, or the page after a long search."""
    if "thorough" in request.form:
        return _editor(_text(), _editing(), _trial(_THOROUGH_SECONDS))
    seconds = _LONGER_SECONDS if "longer" in request.args else _LIVE_SECONDS
    return render_template("_preview.html", **_trial(seconds))


@blueprint.post("/download")
def download() -> ResponseReturnValue:
    try:
        signature = mining.one_signature(_text(), _NAME)
    except InputError:
        return _editor(_text(), _editing(), _trial(_LIVE_SECONDS), "Not downloaded."), 400
    response = Response(_text(), mimetype="application/yaml")
    response.headers.set("Content-Disposition", "attachment", filename=f"{signature.id}.yml")
    return response


@blueprint.post("/save")
def save() -> ResponseReturnValue:
    home = repository()
    require_triage(home)
    signature, problems = _checked()
    if signature is None or problems:
        return _editor(_text(), _editing(), _trial(_LIVE_SECONDS), "Not saved."), 400
    with services().engine.begin() as connection:
        delete_lessons(connection, home.id, [_editing()])
        save_lesson(connection, home.id, Lesson(signature.id, "signature", viewer().actor, _text()))
    services().jobs.rebuild(home.id)
    flash("Saved. It answers new issues from now on. Past ones are counted again, with no comment.")
    return redirect(to("signatures.one", id=signature.id))


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    home = repository()
    require_triage(home)
    with services().engine.begin() as connection:
        if not delete_lessons(connection, home.id, [request.form.get("id", "")]):
            abort(404, "No signature of that id is saved here.")
    services().jobs.rebuild(home.id)
    flash("Deleted. Comments that it gave stay as they are.")
    return redirect(to("signatures.page"))


def _editor(text: str, editing: str, trial: dict[str, Any] | None = None, refusal: str = "") -> str:
    return render_template("editor.html", text=text, editing=editing, trial=trial, refusal=refusal)


def _trial(seconds: float) -> dict[str, Any]:
    signature, problems = _checked()
    engine, id = services().engine, repository().id
    found = signature and mining.preview(engine, id, profile(), signature, seconds)
    return {"problems": problems, "preview": found}


def _checked() -> tuple[Signature | None, list[str]]:
    try:
        signature = mining.one_signature(_text(), _NAME)
    except InputError as error:
        return None, [str(error)]
    problems = mining.problems(signature, profile())
    if signature.id != _editing() and profile().context.library.get(signature.id):
        problems.append(f"the id `{signature.id}` is taken: choose another, or edit that signature")
    return signature, problems


def _lessons() -> dict[str, Lesson]:
    with reading() as connection:
        return {each.id: each for each in load_lessons(connection, repository().id)}


def _text() -> str:
    """A browser sends every line break as CRLF."""
    return request.form.get("text", "").replace("\r\n", "\n")


def _editing() -> str:
    """The id of the signature that was opened, which saving replaces."""
    return request.form.get("editing", "")
