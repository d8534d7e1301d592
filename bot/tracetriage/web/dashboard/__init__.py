"""The dashboard: server-rendered pages, each closed to anyone who has not been let in."""

from flask import Flask, abort, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from tracetriage.store.sessions import cookie_key, new_link_key
from tracetriage.web.dashboard import browser, errors, formats, setup, signin
from tracetriage.web.dashboard.access import door_of, recognise
from tracetriage.web.dashboard.pages import BLUEPRINTS
from tracetriage.web.services import Services

# These store nothing, so they need not wait for GitHub to confirm a permission.
_ONLY_READ = ("editor.preview", "editor.download", "playground.answer")


def install(app: Flask, services: Services) -> None:
    """Add the pages. Routes that the app has already check their own callers, and are let be."""
    unguarded = frozenset(app.view_functions)
    app.extensions["dashboard"] = services
    with services.engine.begin() as connection:
        browser.protect(app, cookie_key(connection))
    for blueprint in (signin.blueprint, setup.blueprint, *BLUEPRINTS):
        app.register_blueprint(blueprint)
    app.before_request(lambda: None if request.endpoint in unguarded else _guard())
    errors.install(app, unguarded)
    formats.install(app)


def invitation(services: Services, base_url: str) -> str:
    """What to print at start. A link in it replaces the last one."""
    door = door_of(services.config)
    if door == "github":
        return f"Dashboard: {base_url}/"
    with services.engine.begin() as connection:
        link = f"{base_url}/enter?key={new_link_key(connection)}"
    if door == "setup":
        return f"Set-up and dashboard (the link works once): {link}"
    return f"Dashboard (keep the link secret): {link}"


def _guard() -> ResponseReturnValue | None:
    """Runs before every view, so that no page can forget who may see its repository."""
    if request.endpoint is None:
        return None
    browser.csrf.protect()
    if request.blueprint == signin.blueprint.name:
        return None
    is_post = request.method == "POST"
    viewer = recognise(ask_github=is_post and request.endpoint not in _ONLY_READ)
    if viewer is None:
        if "format" in request.args:
            abort(401, "Sign in first.")
        back = None if is_post or request.path == "/" else request.full_path.rstrip("?")
        return redirect(url_for("signin.page", next=back))
    g.viewer = viewer
    if (arguments := request.view_args) and "owner" in arguments:
        g.repository = viewer.find(f"{arguments.pop('owner')}/{arguments.pop('name')}")
        if session.get("repository") != g.repository.id:
            session["repository"] = g.repository.id
    return None
