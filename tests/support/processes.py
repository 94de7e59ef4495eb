"""The `armwise` command and its servers, as real processes on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import requests
from sqlalchemy import select

from armwise.storage.tables import sign_in_attempts
from tests.support.forks import Fork
from tests.support.postgres import free_port

ARMWISE = [sys.executable, "-m", "armwise"]


def environment(home):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("ARMWISE_")}
    variables["ARMWISE_HOME"] = str(home.folder)
    if home.postgresql_url:
        variables["ARMWISE_DATABASE_URL"] = home.postgresql_url.render_as_string(hide_password=False)
    return variables


def run(home, *arguments, expect=0):
    line = [*ARMWISE, *map(str, arguments)]
    done = subprocess.run(line, env=environment(home), capture_output=True, text=True, timeout=120)
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


class Process:
    """A command in its own process group, so that its workers end with it. A `with` block ends it.

    A `warm` one starts at once, from a process that has done the imports. `prepare` runs in it first.
    """

    def __init__(self, home, *arguments, warm=False, prepare=None, variables=None):
        self._log = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115
        arguments = [*map(str, arguments)]
        variables = environment(home) | (variables or {})
        if warm:
            self.process = Fork(arguments, variables, self._log.name, prepare)
        else:
            with Path(self._log.name).open("a") as log:
                self.process = subprocess.Popen(
                    [*ARMWISE, *arguments],
                    env=variables,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def members(self):
        """The ids of the process and its workers, on Linux."""
        found = []
        for pid in (int(path.name) for path in Path("/proc").glob("[0-9]*")):
            with suppress(ProcessLookupError):
                found += [pid] * (os.getpgid(pid) == self.process.pid)
        return found

    def finish(self, expect=0):
        """Wait for the exit, and return all that was printed."""
        with self:
            assert self.process.wait(120) == expect, self.log
        return self.log

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def command(home, *arguments, expect=0):
    """Like `run`, but warm. Returns both outputs as one text."""
    return Process(home, *arguments, warm=True).finish(expect)


class Server(Process):
    def __init__(self, home, *options, port=None, **how):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = f"{self.url}/api/v1"
        super().__init__(home, "serve", "--port", self.port, *options, **how)

    def is_up(self):
        assert self.process.poll() is None, self.log
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        return False


@contextmanager
def serving(home, *options, **how):
    with Server(home, *options, **how) as server:
        eventually(server.is_up)
        yield server


def session(token):
    client = requests.Session()
    client.trust_env = False
    client.headers["Authorization"] = f"Bearer {token}"
    return client


def address_of_a_failed_sign_in(home, url, forwarded_for):
    """Fails once to sign in at a server of `home`, and says whom that was counted against."""
    with session("") as browser:
        browser.headers.update({"X-Forwarded-For": forwarded_for, "Cookie": "__Host-armwise=" + "0" * 64})
        csrf = re.search(r'name="csrf" value="(\w+)"', browser.get(f"{url}/sign-in").text)[1]
        form = {"csrf": csrf, "action": "sign_in", "name": "operator", "password": "not the password"}
        browser.post(f"{url}/sign-in", form)
    with closing(home.database()) as database, database.read() as connection:
        return connection.execute(select(sign_in_attempts.c.address)).scalar_one()


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
