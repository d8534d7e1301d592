"""Creates the GitHub App from a manifest, and stores its keys."""

import ipaddress
import json
import re
import secrets
from urllib.parse import urlsplit

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tracetriage.config import AppKeys, save_app_keys
from tracetriage.errors import InputError
from tracetriage.github.signin import convert_manifest, manifest, manifest_form_url
from tracetriage.web.dashboard.access import let_out
from tracetriage.web.dashboard.current import base_url, services
from tracetriage.web.dashboard.signin import CALLBACK_PATH, new_state, returned_code

blueprint = Blueprint("setup", __name__)
_ORIGIN = re.compile(r"https?://(?:[\w.-]+|\[[0-9a-fA-F:]+\])(?::\d{1,5})?")


@blueprint.before_request
def _only_without_credentials() -> ResponseReturnValue | None:
    return redirect(url_for("home.page")) if services().config.has_credentials else None


@blueprint.get("/setup")
def page() -> ResponseReturnValue:
    address = base_url() if _is_public(base_url()) else ""
    return render_template("setup.html", address=address, error=None)


@blueprint.post("/setup")
def send() -> ResponseReturnValue:
    """GitHub takes a manifest only from the browser, so this page posts itself on."""
    organisation = request.form.get("organisation", "").strip()
    address = request.form.get("address", "").strip().rstrip("/").removesuffix("/webhook")
    try:
        _check(organisation, address)
    except InputError as error:
        return render_template("setup.html", address=address, error=error), 400
    described = manifest(
        # Names are unique across GitHub, and 34 characters at most.
        f"tracetriage-{organisation[:17] + '-' if organisation else ''}{secrets.token_hex(2)}",
        base_url(),
        f"{address}/webhook" if address else None,
        redirect_path=url_for(".callback"),
        callback_path=CALLBACK_PATH,
        setup_path=url_for("signin.start"),
    )
    if address and address != base_url():
        described["callback_urls"].append(address + CALLBACK_PATH)
    credentials = services().config.credentials
    action = manifest_form_url(credentials, new_state("setup"), organisation or None)
    return render_template("setup_send.html", action=action, manifest=json.dumps(described))


@blueprint.get("/setup/callback")
def callback() -> ResponseReturnValue:
    config = services().config
    app = convert_manifest(config.credentials, returned_code("setup"))
    keys = AppKeys(
        id=app.id,
        private_key=app.private_key,
        webhook_secret=app.webhook_secret,
        client_id=app.client_id,
        client_secret=app.client_secret,
        slug=app.slug,
        owner=app.owner,
    )
    save_app_keys(config.data_dir, keys)
    let_out()
    return redirect(f"{app.html_url}/installations/new")


def _check(organisation: str, address: str) -> None:
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,39}", organisation):
        raise InputError("The organisation is its name in GitHub's addresses, such as acme.")
    if address and not _ORIGIN.fullmatch(address):
        raise InputError("The public address has no path, such as https://triage.example.com.")


def _is_public(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith((".localhost", ".local"))
