"""What a visitor is shown when a request cannot be answered."""

import logging
from collections.abc import Collection

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.http import HTTP_STATUS_CODES

from tracetriage.errors import InputError
from tracetriage.github.errors import GitHubError
from tracetriage.store.engine import reason
from tracetriage.web.dashboard.exports import json_response

LARGEST_FORM = 4 * 2**20

logger = logging.getLogger(__name__)


def install(app: Flask, left_alone: Collection[str]) -> None:
    """Handle the errors of every endpoint but those in `left_alone`."""
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_FORM, MAX_FORM_MEMORY_SIZE=LARGEST_FORM)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> ResponseReturnValue:
        if request.endpoint in left_alone:
            return error
        if isinstance(error, CSRFError):
            return _page(400, "That form has expired. Go back, reload the page and try again.")
        if isinstance(error, RequestEntityTooLarge):
            return _page(413, f"That is more than the {LARGEST_FORM >> 20} MB that a form may be.")
        return _page(error.code or 500, str(error.description))

    @app.errorhandler(InputError)
    def mistaken(error: InputError) -> ResponseReturnValue:
        return _page(400, str(error))

    @app.errorhandler(GitHubError)
    def github_failed(error: GitHubError) -> ResponseReturnValue:
        return _page(502, f"GitHub did not answer as expected: {error}")

    @app.errorhandler(OperationalError)
    def database_failed(error: OperationalError) -> ResponseReturnValue:
        logger.error("a page could not use the database: %s", reason(error))
        return _page(503, "The database cannot be reached. Try again in a moment.")


def _page(status: int, message: str) -> ResponseReturnValue:
    if request.args.get("format") == "json":
        return json_response({"error": message}, status)
    return render_template("error.html", title=HTTP_STATUS_CODES[status], message=message), status
