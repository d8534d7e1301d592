"""REST: the App, its installations and tokens, and the signed-in user."""

from datetime import timedelta

from tests.fake_github import render
from tests.fake_github.accounts import Caller, new_id, now
from tests.fake_github.routing import REPOSITORY, Reply, error, not_found, paged, route


def _only(request, kind):
    if request.caller.kind == kind:
        return
    if kind == "app":
        raise error(401, "A JSON web token could not be decoded")
    if request.caller.kind == "anonymous":
        raise error(401, "Requires authentication")
    raise error(403, "Resource not accessible by integration")


def _installation(request, id):
    if int(id) not in request.github.installations:
        raise not_found()
    return request.github.installations[int(id)]


def _readable(request, installation):
    covered = request.github.repositories_of(installation)
    return [repo for repo in covered if repo.granted(request.login) != "none"]


@route("GET", "/app")
def get_app(request):
    _only(request, "app")
    return Reply(200, render.app(request.github))


@route("GET", "/app/hook/deliveries")
def list_deliveries(request):
    def show(delivery):
        return {
            **dict.fromkeys(("installation_id", "repository_id")),
            "id": new_id(),
            "guid": delivery.guid,
            "event": delivery.event,
            "action": delivery.action,
            "status": str(delivery.status),
            "status_code": delivery.status,
            "delivered_at": render.time(now()),
            "duration": 0.1,
            "redelivery": False,
        }

    _only(request, "app")
    sent = [each for each in reversed(request.github.deliveries) if each.status is not None]
    return paged(request, sent, show)


@route("GET", "/app/installations")
def list_installations(request):
    _only(request, "app")
    github = request.github
    return paged(
        request, [*github.installations.values()], lambda i: render.installation(github, i)
    )


@route("GET", r"/app/installations/(?P<id>\d+)")
def get_installation(request, id):
    _only(request, "app")
    return Reply(200, render.installation(request.github, _installation(request, id)))


@route("GET", rf"{REPOSITORY}/installation")
def get_repository_installation(request, repo):
    _only(request, "app")
    if repo.installation is None:
        raise not_found()
    return Reply(200, render.installation(request.github, repo.installation))


@route("POST", r"/app/installations/(?P<id>\d+)/access_tokens")
def create_token(request, id):
    _only(request, "app")
    github, installation = request.github, _installation(request, id)
    if installation.suspended_at:
        raise error(403, "This installation has been suspended")
    expires_at = now() + timedelta(seconds=github.token_lifetime)
    caller = Caller("installation", github.app.login, installation, expires_at=expires_at)
    token = github.issue_token("ghs", caller)
    return Reply(201, {"token": token, "expires_at": render.time(expires_at)})


@route("GET", "/installation/repositories")
def list_installed_repositories(request):
    _only(request, "installation")
    covered = request.github.repositories_of(request.caller.installation)
    return paged(request, covered, render.repository, "repositories")


@route("POST", r"/app-manifests/(?P<code>[^/]+)/conversions")
def convert_manifest(request, code):
    github = request.github
    if github.codes.pop(code, None) != "manifest":
        raise not_found()
    keys = {
        "client_id": github.app.client_id,
        "client_secret": github.app.client_secret,
        "webhook_secret": github.webhook_secret,
        "pem": github.app.pem,
    }
    return Reply(201, render.app(github) | keys)


@route("GET", "/user")
def get_user(request):
    _only(request, "user")
    profile = {
        **dict.fromkeys(("bio", "blog", "company", "email", "hireable", "location", "name")),
        **dict.fromkeys(("followers", "following", "public_gists", "public_repos"), 0),
        **dict.fromkeys(("created_at", "updated_at"), render.LONG_AGO),
    }
    return Reply(200, render.user(request.github, request.login) | profile)


@route("GET", "/user/installations")
def list_user_installations(request):
    _only(request, "user")
    github = request.github
    theirs = [each for each in github.installations.values() if _readable(request, each)]
    return paged(request, theirs, lambda each: render.installation(github, each), "installations")


@route("GET", r"/user/installations/(?P<id>\d+)/repositories")
def list_user_repositories(request, id):
    def show(repo):
        return render.repository(repo) | {
            "permissions": render.permissions(repo.role(request.login))
        }

    _only(request, "user")
    installation = _installation(request, id)
    if installation.suspended_at:
        raise error(403, "This installation has been suspended")
    return paged(request, _readable(request, installation), show, "repositories")
