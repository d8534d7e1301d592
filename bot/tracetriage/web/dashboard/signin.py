"""The only pages that are open to anyone: the ways in and out."""

import re
import secrets

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tracetriage.github.signin import authorize_url, exchange_code
from tracetriage.jobs.job import Job
from tracetriage.store.sessions import use_link_key
from tracetriage.web.dashboard.access import door_of, let_in, let_out, recognise
from tracetriage.web.dashboard.current import base_url, services

blueprint = Blueprint("signin", __name__)
CALLBACK_PATH = "/signin/callback"
# A browser takes //host and /\host for another site, and drops tabs and line breaks first.
_LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]{0,1500}")


@blueprint.get("/signin")
def page() -> ResponseReturnValue:
    return render_template("signin.html", door=door_of(services().config), refused=False)


@blueprint.get("/enter")
def enter() -> ResponseReturnValue:
    door = door_of(services().config)
    with services().engine.begin() as connection:
        key = request.args.get("key", "")
        is_right = door != "github" and use_link_key(connection, key, once=door == "setup")
    if not is_right:
        if recognise(ask_github=False):  # the one-time link, opened again in the same browser
            return redirect(url_for("home.page"))
        return render_template("signin.html", door=door, refused=True), 403
    let_in()
    return redirect(url_for("setup.page" if door == "setup" else "home.page"))


@blueprint.get("/signin/github")
def start() -> ResponseReturnValue:
    config = services().config
    if door_of(config) != "github":
        return redirect(url_for(".page"))
    state, verifier = new_state("signin"), secrets.token_urlsafe(48)
    session.update(verifier=verifier, next=local_path(request.args.get("next")))
    return redirect(authorize_url(config.credentials, base_url() + CALLBACK_PATH, state, verifier))


@blueprint.get(CALLBACK_PATH)
def callback() -> ResponseReturnValue:
    code, destination = returned_code("signin"), session["next"]
    credentials = services().config.credentials
    let_in(exchange_code(credentials, code, base_url() + CALLBACK_PATH, session["verifier"]))
    # Without a webhook, a new installation would stay unknown until the next round.
    if (viewer := recognise(ask_github=False)) and viewer.awaited:
        services().jobs.ensure(Job("round"))
    return redirect(destination)


@blueprint.post("/signout")
def signout() -> ResponseReturnValue:
    let_out()
    return redirect(url_for(".page"))


def new_state(flow: str) -> str:
    """A value for GitHub to send back, which ties its answer to this browser."""
    state = session[f"{flow}_state"] = secrets.token_urlsafe(24)
    return state


def returned_code(flow: str) -> str:
    """The code that GitHub sent the browser back with, if this browser began the flow."""
    expected = session.pop(f"{flow}_state", "").encode()
    if not (expected and secrets.compare_digest(expected, request.args.get("state", "").encode())):
        abort(400, "This answer from GitHub is not for this browser, or was used. Start again.")
    return request.args.get("code") or abort(403, "GitHub was not given permission. Start again.")


def local_path(path: str | None) -> str:
    """The path if it stays on this site, or else the first page."""
    return path if path and _LOCAL_PATH.fullmatch(path) else url_for("home.page")
