"""The credentials, and what the App and its installations are allowed."""

from collections.abc import Generator, Iterator, Mapping, Sequence

from tracetriage.config import Config
from tracetriage.doctor.repositories import check_repositories
from tracetriage.doctor.verdict import Verdict, fault, ok, warning
from tracetriage.errors import InputError
from tracetriage.github.client import GitHub
from tracetriage.github.errors import GitHubError, Gone, RateLimited, Transient, Unauthorized
from tracetriage.model.github import REQUIRED_EVENTS, REQUIRED_PERMISSIONS, App, Installation

_CREDENTIALS, _WEBHOOK = "Credentials", "Webhook"
_LEVELS = ("read", "write", "admin")
_REACH = (
    "Check GITHUB_API_URL (https://HOST/api/v3 on Enterprise Server), HTTPS_PROXY, and for a"
    " private certificate authority REQUESTS_CA_BUNDLE."
)


def check_access(config: Config, names: Sequence[str]) -> Iterator[Verdict]:
    """With an App and no `names`, the repositories are those of its installations."""
    if not config.has_credentials:
        remedy = (
            "Run `tracetriage serve` and open its set-up link, or set GITHUB_APP_ID and"
            " GITHUB_APP_PRIVATE_KEY, or GITHUB_TOKEN."
        )
        yield fault(_CREDENTIALS, "there are none", remedy)
        return
    try:
        gh = GitHub(config.credentials)
        if config.app:
            installed = yield from _check_app(gh, config)
            names = names or installed
        else:
            yield ok(_CREDENTIALS, f"a token of {gh.identity().login} on {config.api_url}")
        yield from _check_hearing(gh, config, names)
        yield from check_repositories(gh, config, names)
    except (InputError, GitHubError) as error:
        yield fault(_CREDENTIALS, str(error), _remedy(config, error))


def _remedy(config: Config, error: Exception) -> str:
    new_key = "a private key on the App's settings page, and give the whole .pem file."
    if isinstance(error, InputError):
        return f"Generate {new_key}"
    if isinstance(error, RateLimited):
        return "Wait until then. If other programs use these credentials, give the bot its own."
    if isinstance(error, Unauthorized) and config.app:
        return f"Check GITHUB_APP_ID and this machine's clock, or generate {new_key}"
    if isinstance(error, Unauthorized):
        return "GITHUB_TOKEN is mistyped, expired or revoked: make a new one."
    if isinstance(error, Transient | Gone):
        return ("Check GITHUB_APP_ID. " if config.app and isinstance(error, Gone) else "") + _REACH
    return "Ask the account's owner to allow these credentials, from this machine's address."


def _check_app(gh: GitHub, config: Config) -> Generator[Verdict, None, list[str]]:
    """Returns the names of the repositories that it serves."""
    app = gh.app()
    yield ok(_CREDENTIALS, f"the App {app.slug} of {app.owner} on {config.api_url}")
    where = "under Permissions & events on the App's settings page"
    if missing := _missing(app.permissions):
        yield fault("App", f"it does not ask for {missing}", f"Add that {where}.")
    if config.webhook_secret and (unheard := [e for e in REQUIRED_EVENTS if e not in app.events]):
        yield fault("App", f"it does not hear of {', '.join(unheard)}", f"Subscribe {where}.")
    installations = gh.installations()
    if not installations:
        yield fault("App", "it is not installed", f"Install it: {app.html_url}/installations/new")
    found: list[str] = []
    for installation in installations:
        verdict = _check_installation(config, app, installation)
        yield verdict
        if verdict.level == "ok":
            found += (repository.full_name for repository in gh.repositories(installation.id))
    return found


def _check_installation(config: Config, app: App, installation: Installation) -> Verdict:
    subject, served = f"Installation on {installation.account}", config.served_accounts
    where = f"in {installation.account}'s settings, under GitHub Apps"
    if served is not None and installation.account.lower() not in served:
        return warning(subject, "it is ignored", "To serve it, add it to TRACETRIAGE_ACCOUNTS.")
    if installation.suspended:
        return fault(subject, "it is suspended", f"Unsuspend {app.slug} {where}.")
    if missing := _missing(installation.permissions):
        remedy = f"Accept {app.slug}'s request for new permissions {where}."
        return fault(subject, f"it has not granted {missing}", remedy)
    return ok(subject, "it has every permission")


def _missing(granted: Mapping[str, str]) -> str:
    return ", ".join(
        f"{scope.capitalize()}: {level}"
        for scope, level in REQUIRED_PERMISSIONS.items()
        if granted.get(scope) not in _LEVELS[_LEVELS.index(level) :]
    )


def _check_hearing(gh: GitHub, config: Config, names: Sequence[str]) -> Iterator[Verdict]:
    """Whether anything will tell us of a new issue."""
    if config.webhook_secret:
        if config.app:
            yield _check_delivery(gh.last_delivery_status())
        return
    remedy = "Set GITHUB_WEBHOOK_SECRET to the secret of a webhook that points at /webhook"
    if not config.catch_up_seconds:
        text = "there is no secret and catching up is off, so no issue is ever seen"
        yield fault(_WEBHOOK, text, f"{remedy}, or unset TRACETRIAGE_CATCH_UP_SECONDS.")
    elif not (config.app or config.repositories or names):
        text = "there is no secret and no repository to follow, so no issue is ever seen"
        yield fault(_WEBHOOK, text, f"{remedy}, or name one in TRACETRIAGE_REPOSITORIES.")
    else:
        text = f"there is no secret, so an issue waits up to {config.catch_up_seconds:g} seconds"
        yield warning(_WEBHOOK, text, f"{remedy}.")


def _check_delivery(status: int | None) -> Verdict:
    if status is None:
        remedy = "On the App's settings page, make the webhook active; then open an issue."
        return warning(_WEBHOOK, "GitHub has sent none lately", remedy)
    if 200 <= status < 300:
        return ok(_WEBHOOK, "the latest one was accepted")
    text = f"the latest one was answered with {status}" if status else "the latest got no answer"
    if status == 401:
        remedy = "Make GITHUB_WEBHOOK_SECRET and the secret on the App's settings page the same."
    elif 300 <= status < 500:
        remedy = "On the App's settings page, give this server's exact address, ending in /webhook."
    else:
        remedy = "Check that the server is running, that GitHub can reach it, and its log."
    return fault(_WEBHOOK, text, remedy)
