"""What a browser starts and we finish: making the App from a manifest, and signing in."""

import base64
import hashlib
from urllib.parse import quote, urlencode

from github.Auth import Token

from tracetriage.github.errors import Forbidden, GitHubError, Gone, Unauthorized
from tracetriage.github.payloads import Json, permission_from, repository_from
from tracetriage.github.session import Session
from tracetriage.github.transport import Transport
from tracetriage.model.github import (
    REQUIRED_EVENTS,
    REQUIRED_PERMISSIONS,
    Credentials,
    NewApp,
    Permission,
)
from tracetriage.model.issue import Repository


def manifest(
    name: str,
    base_url: str,
    webhook_url: str | None = None,
    *,
    redirect_path: str,
    callback_path: str,
    setup_path: str = "/",
) -> Json:
    """A private App's description. Without a `webhook_url` it relies on catching up."""
    return {
        "name": name,
        "url": base_url,
        "description": "Reads the tracebacks in new issues and says what probably went wrong.",
        "public": False,
        # GitHub wants a public address even for a webhook that is switched off.
        "hook_attributes": {
            "url": webhook_url or "https://example.com/webhook",
            "active": webhook_url is not None,
        },
        "redirect_url": base_url + redirect_path,
        "callback_urls": [base_url + callback_path],
        "setup_url": base_url + setup_path,
        # Pull requests are read to say which one fixed an issue in a private repository.
        "default_permissions": {**REQUIRED_PERMISSIONS, "pull_requests": "read"},
        "default_events": [*REQUIRED_EVENTS, "repository"],
    }


def manifest_form_url(credentials: Credentials, state: str, organisation: str | None = None) -> str:
    """Where the browser posts the manifest, as JSON in the field `manifest`."""
    owner = f"/organizations/{quote(organisation, safe='')}" if organisation else ""
    return f"{credentials.web_url}{owner}/settings/apps/new?{urlencode({'state': state})}"


def convert_manifest(credentials: Credentials, code: str) -> NewApp:
    """Trade the code that GitHub sent the browser back with for the new App's keys."""
    session = Session(Transport(credentials.api_url), None)
    try:
        data = session.write("POST", f"/app-manifests/{quote(code, safe='')}/conversions")
    except GitHubError as error:
        # The message quotes the path, and until it is used the code is as good as the keys.
        if code and code in str(error):
            raise type(error)(str(error).replace(code, "CODE")) from None
        raise
    return NewApp(
        id=data["id"],
        slug=data["slug"],
        owner=data["owner"].get("login") or data["owner"]["slug"],
        html_url=data["html_url"],
        private_key=data["pem"],
        client_id=data["client_id"],
        client_secret=data["client_secret"],
        webhook_secret=data["webhook_secret"],
    )


def authorize_url(
    credentials: Credentials, redirect_uri: str, state: str, verifier: str | None = None
) -> str:
    """Where to send someone to sign in. Give `exchange_code` the same PKCE `verifier`."""
    query = {"client_id": credentials.client_id, "redirect_uri": redirect_uri, "state": state}
    if verifier:
        digest = hashlib.sha256(verifier.encode()).digest()
        query["code_challenge"] = base64.urlsafe_b64encode(digest).rstrip(b"=").decode()
        query["code_challenge_method"] = "S256"
    return f"{credentials.web_url}/login/oauth/authorize?{urlencode(query)}"


def exchange_code(
    credentials: Credentials, code: str, redirect_uri: str, verifier: str | None = None
) -> str:
    """The token of the person who signed in."""
    body = {
        "client_id": credentials.client_id,
        "client_secret": credentials.client_secret,
        "code": code,
        "redirect_uri": redirect_uri,
        **({"code_verifier": verifier} if verifier else {}),
    }
    session = Session(Transport(credentials.web_url), None)
    data = session.write("POST", "/login/oauth/access_token", body)
    # A refusal comes with status 200.
    if "access_token" not in data:
        raise Unauthorized(data.get("error_description") or "GitHub refused the sign-in")
    return str(data["access_token"])


class Visitor:
    """Someone who has signed in, as GitHub sees them."""

    def __init__(self, credentials: Credentials, token: str) -> None:
        self._session = Session(Transport(credentials.api_url), Token(token))

    def login(self) -> str:
        return str(self._session.get("/user")["login"])

    def repositories(self) -> dict[Repository, Permission]:
        """The App's repositories that they can read, and what they may do in each."""
        found = {}
        for installation in self._session.pages("/user/installations", "installations"):
            path = f"/user/installations/{installation['id']}/repositories"
            try:
                for data in self._session.pages(path, "repositories"):
                    repository = repository_from(data, installation["id"])
                    found[repository] = permission_from(data.get("permissions"))
            except Forbidden, Gone:
                # One suspended installation must not lock them out of the others.
                continue
        return found
