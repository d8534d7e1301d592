"""GET /healthz for a load balancer, and GET /metrics for Prometheus."""

import hmac

from flask import Blueprint, Response, abort, jsonify, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError

from tracetriage import metrics
from tracetriage.store.operations import count_failed_jobs
from tracetriage.web.services import Services


def blueprint(services: Services) -> Blueprint:
    """Both routes."""
    routes = Blueprint("probes", __name__)

    def failed_jobs() -> int:
        with services.engine.connect() as connection:
            return count_failed_jobs(connection)

    @routes.get("/healthz")
    def healthz() -> Response:
        failed_jobs()
        return jsonify(status="ok")

    @routes.get("/metrics")
    def prometheus() -> Response:
        token = services.config.metrics_token
        if token is None:
            abort(404)
        given = request.headers.get("Authorization", "")
        if not hmac.compare_digest(given.encode(), f"Bearer {token}".encode()):
            abort(401)
        metrics.JOBS_WAITING.set(sum(services.jobs.waiting().values()))
        metrics.JOBS_FAILED.set(failed_jobs())
        return Response(generate_latest(), content_type=CONTENT_TYPE_LATEST)

    @routes.errorhandler(SQLAlchemyError)
    def unreachable(error: SQLAlchemyError) -> tuple[Response, int]:
        return jsonify(status="the database is unreachable"), 503

    return routes
