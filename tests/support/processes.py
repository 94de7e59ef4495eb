"""The `armwise` command and its servers, as real processes on loopback."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress

import requests

from tests.support.postgres import free_port

ARMWISE = [sys.executable, "-m", "armwise"]


def environment(home):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("ARMWISE_")}
    variables["ARMWISE_HOME"] = str(home.folder)
    if home.postgresql_url:
        variables["ARMWISE_DATABASE_URL"] = home.postgresql_url.render_as_string(hide_password=False)
    return variables


def run(home, *arguments, expect=0):
    command = [*ARMWISE, *map(str, arguments)]
    done = subprocess.run(command, env=environment(home), capture_output=True, text=True, timeout=120)
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


class Process:
    """A long-running command in its own process group, so that its workers end with it."""

    def __init__(self, home, *arguments):
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*ARMWISE, *map(str, arguments)],
            env=environment(home),
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
        )

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


class Server(Process):
    def __init__(self, home, *options, port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = f"{self.url}/api/v1"
        super().__init__(home, "serve", "--port", self.port, *options)

    def is_up(self):
        assert self.process.poll() is None, self.log
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        return False


@contextmanager
def serving(home, *options):
    server = Server(home, *options)
    try:
        eventually(server.is_up)
        yield server
    finally:
        server.kill()


def session(token):
    client = requests.Session()
    client.trust_env = False
    client.headers["Authorization"] = f"Bearer {token}"
    return client
