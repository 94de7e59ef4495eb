"""Running the application under a production server."""

import logging
import os
import re
import signal
import socket
import struct
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import IO, Any

from flask import Flask, Response, request
from werkzeug.middleware.proxy_fix import ProxyFix

from armwise import scheduler
from armwise.errors import Misconfigured, Unreadable
from armwise.logs import describe, log
from armwise.runtime import background
from armwise.runtime.service import Service
from armwise.web.problems import problem_for

THREADS = 16
# What a process for long work imports ahead of its first job.
_FOR_LONG_WORK = (
    "armwise.features.results.downloads",
    "matplotlib.figure",
    "matplotlib.backends.backend_svg",
)
_SILENT_CLIENT_SECONDS = 30
_DISCARDING_SECONDS = 30


@dataclass(frozen=True)
class Listener:
    host: str
    port: int
    workers: int = 1
    proxies: int = 0

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def require_free(self) -> None:
        """The server itself would retry for some seconds, and then fail with a log rather than a sentence."""
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            socket.create_server((self.host, self.port), family=family).close()
        except OSError as error:
            raise Misconfigured(
                f"Cannot listen on {self.address}: {error.strerror}. Try another --port."
            ) from None


def serve(
    open_service: Callable[[], Service],
    create_app: Callable[[Service], Flask],
    listener: Listener,
    with_scheduler: bool,
) -> None:
    """Each worker opens its own service after the fork. A scheduler in each is safe: a look happens once."""
    running = ExitStack()

    def start_worker() -> Flask:
        service = running.enter_context(closing(open_service()))
        running.enter_context(background.serving(_FOR_LONG_WORK))
        if with_scheduler:
            running.enter_context(scheduler.in_background(service))
        app = create_app(service)
        if hops := listener.proxies:
            app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
        return app

    run_server(start_worker, listener, running.close)


def run_server(
    start_worker: Callable[[], Flask], listener: Listener, stop_worker: Callable[[], None] = lambda: None
) -> None:
    handler = _DiscreetHandler(logging.WARNING)
    logging.getLogger().addHandler(handler)
    if sys.platform == "win32":
        import waitress

        # Waitress would strip the forwarded headers, which `--proxies` and the console's check for TLS read.
        waitress.serve(
            start_worker(), listen=listener.address, threads=THREADS, clear_untrusted_proxy_headers=False
        )
        stop_worker()
    else:
        _run_gunicorn(start_worker, listener, stop_worker)


class _DiscreetHandler(logging.Handler):
    """Libraries quote paths and bodies, so from a process that serves only their opening words are kept."""

    def __init__(self, level: int) -> None:
        super().__init__(level)
        self._supervisor = None if sys.platform == "win32" else os.getpid()

    def emit(self, record: logging.LogRecord) -> None:
        if record.process == self._supervisor:
            event = record.getMessage()
        else:
            event = re.split("[^A-Za-z ]", str(record.msg), maxsplit=1)[0].strip()
        error = record.exc_info[1] if record.exc_info else None
        report = log.error if record.levelno >= logging.ERROR else log.warning
        report(event, source=record.name, **(describe(error) if error else {}))


def _run_gunicorn(
    start_worker: Callable[[], Flask], listener: Listener, stop_worker: Callable[[], None]
) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.glogging import Logger
    from gunicorn.http.errors import ParseException

    class PassingOn(Logger):  # type: ignore[misc]
        def setup(self, cfg: Any) -> None:
            self.error_log.propagate = True

    # Gunicorn's own access log stays off, because paths hold participants' ids.
    settings = {
        "bind": listener.address,
        "workers": listener.workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": 75,
        "graceful_timeout": 10,
        "logger_class": PassingOn,
        "control_socket_disable": True,
        "when_ready": _give_up_on_silent_clients,
        "post_worker_init": _finish_requests_on_ctrl_c,
        "worker_exit": lambda arbiter, worker: stop_worker(),
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            app = start_worker()
            app.after_request(_let_a_refusal_arrive)
            app.register_error_handler(
                ParseException, lambda _: problem_for(Unreadable("The body's chunks are malformed."))
            )
            return partial(_hold_to_declared_length, app)

    Application().run()


def _give_up_on_silent_clients(arbiter: Any) -> None:
    """A client that vanished in mid-request would hold a thread for ever. Connections inherit this."""
    for listening in arbiter.LISTENERS:
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            listening.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", _SILENT_CLIENT_SECONDS, 0))


def _finish_requests_on_ctrl_c(worker: Any) -> None:
    for stopping in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(stopping, worker.handle_exit)


def _hold_to_declared_length(app: Flask, environ: dict[str, Any], start_response: Any) -> Any:
    """Gunicorn passes off a body that was cut short as whole. Unless told to trust it, Flask counts."""
    if "CONTENT_LENGTH" in environ:
        environ.pop("wsgi.input_terminated", None)
    return app(environ, start_response)


def _let_a_refusal_arrive(response: Response) -> Response:
    """Most clients send a whole body before they read. Hanging up on them would hide why it was refused."""
    if response.status_code >= 400:
        response.call_on_close(partial(_discard, request.input_stream))
    return response


def _discard(body: IO[bytes]) -> None:
    deadline = time.monotonic() + _DISCARDING_SECONDS
    # The answer has been sent, so a body that turns out broken is nobody's concern.
    with suppress(Exception):
        while body.read(2**16) and time.monotonic() < deadline:
            pass
