"""Running the application under a production server."""

import socket
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import Flask

from armwise import scheduler
from armwise.api.app import create_app
from armwise.errors import Misconfigured
from armwise.operations.service import Service

THREADS = 16


@dataclass(frozen=True)
class Listener:
    host: str
    port: int
    workers: int = 1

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


def serve(open_service: Callable[[], Service], listener: Listener, with_scheduler: bool) -> None:
    """Each worker opens its own service after the fork. A scheduler in each is safe: a look happens once."""

    def start_worker() -> Flask:
        service = open_service()
        if with_scheduler:
            threading.Thread(target=scheduler.run, args=(service, threading.Event()), daemon=True).start()
        return create_app(service)

    run_server(start_worker, listener)


def run_server(start_worker: Callable[[], Flask], listener: Listener) -> None:
    if sys.platform == "win32":
        import waitress

        waitress.serve(start_worker(), listen=listener.address, threads=THREADS)
    else:
        _run_gunicorn(start_worker, listener)


def _run_gunicorn(start_worker: Callable[[], Flask], listener: Listener) -> None:
    from gunicorn.app.base import BaseApplication

    # There is no access log, because paths hold participants' ids.
    settings = {
        "bind": listener.address,
        "workers": listener.workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": 75,
        "graceful_timeout": 10,
        "loglevel": "warning",
        "control_socket_disable": True,
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return start_worker()

    Application().run()
