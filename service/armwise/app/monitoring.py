"""A request id, a log line and metrics for each request. A route's pattern names it, and holds no id."""

import os
import re
import secrets
import time

from flask import Flask, Response, current_app, g, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from structlog.contextvars import bind_contextvars

from armwise.logs import log
from armwise.runtime.access import Actor, Right
from armwise.runtime.health import vitals
from armwise.runtime.service import Service
from armwise.web.endpoint import Endpoint

_PROXYS_ID = re.compile(r"[0-9a-fA-F-]{16,64}")  # anything else might be a participant's
PROBES = ("/healthz", "/readyz")
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)
_VITALS = {
    "scheduler_lag_seconds": "How long the trial that has waited longest for the scheduler has waited.",
    "overdue_looks": "Looks that have waited for their outcomes longer than max_wait_days.",
    "looks_awaiting_committee": "Looks whose plan waits for the committee.",
    "failing_trials": "Trials on which the scheduler's last attempt failed.",
    "notifications_waiting": "Notifications that have yet to be delivered.",
    "notification_lag_seconds": "How long the notification that has waited longest has waited.",
    "clock_alarms": "Ledgers that are ahead of the clock, or 1 if this process's clock has leapt.",
}


def watch(app: Flask) -> None:
    registry = app.extensions["metrics"] = CollectorRegistry()
    labels = ("method", "route", "status")
    seconds = Histogram(
        "armwise_request_seconds", "Time to answer.", labels, registry=registry, buckets=_BUCKETS
    )

    @app.before_request
    def begin() -> None:
        sent = request.environ.get("HTTP_X_REQUEST_ID", "")
        request_id = sent if _PROXYS_ID.fullmatch(sent) else secrets.token_hex(8)
        g.began = request_id, time.perf_counter()
        bind_contextvars(request_id=request_id)

    @app.after_request
    def end(response: Response) -> Response:
        (request_id, began), rule, status = g.began, request.url_rule, response.status_code
        method, route = (request.method, rule.rule) if rule else ("", "")
        took = time.perf_counter() - began
        response.headers["X-Request-ID"] = request_id
        seconds.labels(method, route, status).observe(took)
        if route not in PROBES:
            log.info("request", method=method, route=route, status=status, ms=round(1000 * took, 1))
        return response


def metrics(service: Service, actor: Actor) -> Response:
    lines = [
        f"# HELP armwise_{name} {_VITALS[name]}\n# TYPE armwise_{name} gauge\narmwise_{name} {value}\n"
        for name, value in vitals(service, actor)._asdict().items()
    ]
    registry = current_app.extensions["metrics"]
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return Response(
        "".join(lines).encode() + generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4
    )


ENDPOINTS = [
    Endpoint(
        "GET", "/metrics", Right.READ_METRICS, metrics, "Read metrics for Prometheus", media_type="text/plain"
    ),
]
