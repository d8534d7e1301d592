"""What belongs to the request that is being answered."""

from typing import cast

from flask import current_app, g, request
from sqlalchemy import Connection

from tracetriage.errors import InputError
from tracetriage.model.issue import Repository
from tracetriage.triage import Profile
from tracetriage.web.services import Services

REPOSITORY = "/r/<owner>/<name>"
"""The start of the address of a repository's pages."""
LARGEST_NUMBER = 2**31 - 1


def services() -> Services:
    """The process's configuration, database, GitHub client and jobs."""
    return cast(Services, current_app.extensions["dashboard"])


def reading() -> Connection:
    """A connection for a `with` block that only reads."""
    return services().engine.connect()


def repository() -> Repository:
    """The repository in the address. It is set only once the viewer is known to see it."""
    return cast(Repository, g.repository)


def profile() -> Profile:
    """That repository's settings and signatures."""
    if "profile" not in g:
        g.profile = services().profiles.get(repository().id)
    return cast(Profile, g.profile)


def base_url() -> str:
    """The address at which the browser reaches this server."""
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else request.scheme
    return services().config.public_url or f"{scheme}://{request.host}"


def page_number() -> int:
    """Which page of a long list is asked for, from 1."""
    return whole_number(request.args.get("page", "1"), "page")


def whole_number(text: str, name: str) -> int:
    """A positive number that fits a database column."""
    if not (text.isdecimal() and len(text) <= 10 and 0 < int(text) <= LARGEST_NUMBER):
        raise InputError(f"{name} must be a whole number from 1 to {LARGEST_NUMBER}")
    return int(text)
