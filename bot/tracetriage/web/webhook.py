"""POST /webhook: check the signature, store the event and its jobs together, then answer."""

import hashlib
import hmac
import json
import logging
import uuid
from functools import partial
from urllib.parse import parse_qs

import regex
from flask import Blueprint, Response, abort, jsonify, request
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException

from tracetriage import metrics
from tracetriage.errors import InputError
from tracetriage.jobs.job import Job
from tracetriage.jobs.retries import describe
from tracetriage.logs import log_fields
from tracetriage.store.operations import save_delivery
from tracetriage.sync import events
from tracetriage.web.services import Services

# GitHub sends nothing larger.
_LARGEST = 25 * 2**20
# 72d3162e-cc78-11e3-81ab-4c9367dc0958
_DELIVERY_ID = regex.compile(r"[!-~]{1,100}")

logger = logging.getLogger(__name__)


def blueprint(services: Services) -> Blueprint:
    """The receiver's route."""
    routes = Blueprint("webhook", __name__)

    @routes.post("/webhook")
    def receive() -> Response:
        with metrics.WEBHOOK_SECONDS.time():
            status, message = _answer(services)
        metrics.WEBHOOKS.labels(status).inc()
        response = jsonify(message=message)
        response.status_code = status
        return response

    return routes


def _answer(services: Services) -> tuple[int, str]:
    delivery = request.headers.get("X-GitHub-Delivery") or str(uuid.uuid4())
    with log_fields(delivery=delivery[:100]):
        try:
            return 202, _accept(services, delivery)
        except HTTPException as error:
            status, message = error.code or 400, str(error.description)
        except InputError as error:
            status, message = 400, str(error)
        except SQLAlchemyError as error:
            logger.error("webhook not stored: %s", describe(error))
            return 503, "The event could not be stored. Deliver it again later."
        logger.warning("webhook refused with %d: %s", status, message)
        return status, message


def _accept(services: Services, delivery: str) -> str:
    body = _signed_body(services.config.webhook_secret)
    name = request.headers.get("X-GitHub-Event")
    if not name:
        raise InputError("The X-GitHub-Event header is missing.")
    if not _DELIVERY_ID.fullmatch(delivery):
        raise InputError("The X-GitHub-Delivery header is not a delivery's id.")
    payload = _decode(body)
    if not events.is_used(name):
        return "This event is not used."
    with services.rush.answering():
        jobs = services.commits.run(partial(_store, services, delivery, name, payload))
    if jobs is None:
        return "This delivery was already accepted."
    if not services.rush.is_on:
        for job in jobs:
            services.jobs.wake(job.queue)
    logger.info("accepted %s, with %d job(s)", name, len(jobs))
    return "Accepted."


def _store(
    services: Services, delivery: str, name: str, payload: object, connection: Connection
) -> list[Job] | None:
    if not save_delivery(connection, delivery, name):
        return None
    config = services.config
    tasks = events.apply(
        connection, name, payload, accounts=config.served_accounts, web_url=config.web_url
    )
    jobs = [Job.on(task.kind, task.repository, task.number, delivery) for task in tasks]
    for job in jobs:
        services.jobs.add(connection, job)
    return jobs


def _signed_body(secret: str | None) -> bytes:
    if not secret:
        abort(401, "No webhook is accepted until GITHUB_WEBHOOK_SECRET is set.")
    # A chunked body states no length, so it is read only to just past the limit.
    request.max_content_length = _LARGEST + 1
    if (request.content_length or 0) > _LARGEST or len(request.get_data()) > _LARGEST:
        abort(413, "The payload is larger than 25 MB.")
    body = request.get_data()
    expected = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    given = request.headers.get("X-Hub-Signature-256", "")
    if not hmac.compare_digest(given.encode(), expected.encode()):
        abort(401, "The signature does not match. Is GITHUB_WEBHOOK_SECRET the webhook's secret?")
    return body


def _decode(body: bytes) -> dict[str, object]:
    try:
        text = body.decode()
        if request.mimetype == "application/x-www-form-urlencoded":
            text = parse_qs(text, max_num_fields=10)["payload"][0]
        payload = json.loads(text)
    except KeyError:
        raise InputError("The form has no `payload` field.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"The payload is not JSON: {error}") from error
    if not isinstance(payload, dict):
        raise InputError("The payload is not a JSON object.")
    return payload
