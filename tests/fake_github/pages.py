"""The web side: creating and installing the App, signing in, and attachments."""

import base64
import hashlib
import json
import re
import secrets
from html import escape
from urllib.parse import urlencode, urlsplit

from tests.fake_github.accounts import App, Caller
from tests.fake_github.routing import Reply, route


def _form(title, action, button, fields=""):
    return Reply(
        200,
        f"<!doctype html><html lang=en><title>{title}</title><link rel=icon href=data:,><h1>{title}"
        f'</h1><form method=post action="{escape(action)}">{fields}<button>{button}</button></form>',
    )


def _redirect(url, **query):
    return Reply(302, None, {"Location": f"{url}?{urlencode(query)}" if query else url})


def _new_code(github, meaning):
    github.codes[code := secrets.token_hex(10)] = meaning
    return code


@route("POST", r"(?:/organizations/(?P<owner>[^/]+))?/settings/apps/new", on_api=False)
def review_manifest(request, owner=None):
    manifest = json.loads(request.body["manifest"])
    if "url" not in manifest or "url" not in manifest.get("hook_attributes", {"url": ""}):
        return Reply(422, 'Invalid GitHub App configuration: "url" was not supplied.')
    draft = _new_code(request.github, (manifest, owner, request.query.get("state", "")))
    return _form("Register a new GitHub App", f"/settings/apps/drafts/{draft}", "Create GitHub App")


@route("POST", r"/settings/apps/drafts/(?P<draft>\w+)", on_api=False)
def create_app(request, draft):
    github = request.github
    manifest, owner, state = github.codes.pop(draft)
    github.app = App(
        slug=re.sub(r"[^a-z0-9]+", "-", manifest.get("name", "app").lower()).strip("-"),
        owner=owner or github.browser_login,
        permissions=manifest.get("default_permissions", {}),
        events=manifest.get("default_events", []),
        manifest=manifest,
    )
    hook = manifest.get("hook_attributes")
    if hook and hook.get("active", True) and urlsplit(hook["url"]).hostname == "127.0.0.1":
        github.webhook_url = hook["url"]
    return _redirect(manifest["redirect_url"], code=_new_code(github, "manifest"), state=state)


@route("GET", r"/apps/[^/]+(?:/installations/new)?", on_api=False)
def offer_installation(request):
    return _form("Install the App", request.path, "Install")


@route("POST", r"/apps/[^/]+(?:/installations/new)?", on_api=False)
def install_app(request):
    """Installs it on every repository of the App's owner."""
    github = request.github
    owned = [repo for repo in github.repositories.values() if repo.owner == github.app.owner]
    installation = github.install(owned, github.app.owner)
    if setup_url := (github.app.manifest or {}).get("setup_url"):
        return _redirect(setup_url, installation_id=installation.id, setup_action="install")
    return Reply(200, "<h1>Installed</h1>")


@route("GET", "/login/oauth/authorize", on_api=False)
def ask_to_sign_in(request):
    app = request.github.app
    if request.query.get("client_id") != app.client_id:
        return Reply(404, "Not Found")
    if app.manifest and request.query.get("redirect_uri") not in app.manifest["callback_urls"]:
        return Reply(400, "The redirect_uri is not associated with this application.")
    field = (
        f'<label>Username <input name=login value="{escape(request.github.browser_login)}"></label>'
    )
    return _form("Sign in", f"{request.path}?{urlencode(request.query)}", "Authorize", field)


@route("POST", "/login/oauth/authorize", on_api=False)
def sign_in(request):
    code = _new_code(request.github, request.query | {"login": request.body["login"]})
    return _redirect(request.query["redirect_uri"], code=code, state=request.query.get("state", ""))


def _grant(github, asked):
    app = github.app
    if (asked.get("client_id"), asked.get("client_secret")) != (app.client_id, app.client_secret):
        return {
            "error": "incorrect_client_credentials",
            "error_description": "Wrong client secret.",
        }
    given = github.codes.pop(asked.get("code"), None)
    digest = hashlib.sha256(asked.get("code_verifier", "").encode()).digest()
    challenge = base64.urlsafe_b64encode(digest).rstrip(b"=").decode()
    if not isinstance(given, dict) or given.get("code_challenge", challenge) != challenge:
        return {
            "error": "bad_verification_code",
            "error_description": "The code is wrong or expired.",
        }
    if asked.get("redirect_uri", given["redirect_uri"]) != given["redirect_uri"]:
        return {"error": "redirect_uri_mismatch", "error_description": "Wrong redirect_uri."}
    token = github.issue_token("ghu", Caller("user", given["login"]))
    return {"access_token": token, "token_type": "bearer", "expires_in": 28800, "scope": ""}


@route("POST", "/login/oauth/access_token", on_api=False)
def exchange_code(request):
    grant = _grant(request.github, request.body)
    wants_json = request.headers.get("accept") == "application/json"
    return Reply(200, grant if wants_json else urlencode(grant).encode())


@route("GET", r"/user-attachments/(?:assets|files)/(?P<key>\d+)(?:/[^/]+)?", on_api=False)
def find_attachment(request, key):
    repo, _, elsewhere = request.github.attachments.get(key, (None, None, None))
    if repo is None or repo.private:
        return Reply(404, "Not Found")
    return _redirect(elsewhere or f"{request.github.web_url}/storage/signed/{key}?signature=good")


@route("GET", r"/storage/signed/(?P<key>\d+)", on_api=False)
def download_attachment(request, key):
    if "authorization" in request.headers:
        return Reply(400, "Only one auth mechanism allowed")
    return Reply(200, request.github.attachments[key][1])
