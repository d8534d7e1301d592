"""What belongs to the request that is being answered."""

from typing import TYPE_CHECKING, cast

from flask import current_app, g, request
from sqlalchemy import Connection

from tracetriage.errors import InputError
from tracetriage.model.issue import Repository

if TYPE_CHECKING:
    from tracetriage.web.services import Services

LARGEST_NUMBER = 2**31 - 1


def services() -> "Services":
    """The process's configuration, database, GitHub client and jobs."""
    return cast("Services", current_app.extensions["dashboard"])


def reading() -> Connection:
    """A connection for a `with` block that only reads."""
    return services().engine.connect()


def repository() -> Repository:
    """The repository in the address. It is set only once the viewer is known to see it."""
    return cast(Repository, g.repository)


def base_url() -> str:
    """The address at which the browser reaches this server."""
    return services().config.public_url or request.url_root.rstrip("/")


def page_number() -> int:
    """Which page of a long list is asked for, from 1."""
    return whole_number(request.args.get("page", "1"), "page")


def whole_number(text: str, name: str) -> int:
    """A positive number that fits a database column."""
    if not (text.isdecimal() and len(text) <= 10 and 0 < int(text) <= LARGEST_NUMBER):
        raise InputError(f"{name} must be a whole number from 1 to {LARGEST_NUMBER}")
    return int(text)
