"""A light HTTP client for load on a loopback server, with the retries that a site's own would make."""

import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from armwise.features.accounts import users
from armwise.runtime.access import Grant, system_actor
from armwise.runtime.service import Service
from tests.support.clinic import Caller
from tests.support.protocols import protocol

CLIENTS = 16


class Reply(NamedTuple):
    status_code: int
    data: bytes
    headers: Any

    @property
    def text(self):
        return self.data.decode()

    @property
    def json(self):
        return json.loads(self.data)


def add_operator(home):
    """The token of a user who may do all that a trial needs."""
    home.upgrade()
    grants = [Grant("statistician"), Grant("coordinator", sites=("all",))]
    with closing(Service.open(home)) as service:
        return users.add_user(service, system_actor("tests", "admin"), "operator", grants).token


class Client(Caller):
    """One keep-alive connection to `server.port`, which is read again at each reconnection."""

    def __init__(self, server, token):
        self.server, self.token, self._connection = server, token, None

    def __del__(self):
        self.close()

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def send(self, method, path, body=None, data=None):
        if self._connection is None:
            self._connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=120)
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        content = data if body is None else json.dumps(body).encode()
        self._connection.request(method, "/api/v1" + path.removeprefix("/api/v1"), content, headers)
        response = self._connection.getresponse()
        return Reply(response.status, response.read(), response.headers)

    def start(self, **changes):
        trial = self.post("/trials", protocol(**changes))
        return self.post(f"/trials/{trial['id']}/activate")

    def enrol_with_outcomes(self, ids, succeed=(), trial="t"):
        """A cohort, with 1 for those on the arms in `succeed` and 0 for the rest."""
        cohort = self.post(f"/trials/{trial}/cohorts", {"participants": [{"id": id} for id in ids]})["items"]
        rows = [{"participant": each["id"], "value": int(each["arm"] in succeed)} for each in cohort]
        self.post(f"/trials/{trial}/outcomes", {"outcomes": rows})
        return cohort

    def plan_number(self, trial="t"):
        return self.get(f"/trials/{trial}")["plan"]


class PatientClient(Client):
    """Sends the same request again after a 503 or a broken connection, until it gets an answer."""

    cut_off = 0  # requests that may or may not have been carried out
    unavailable = 0

    def send(self, *request, **options):
        deadline = time.monotonic() + 180
        while time.monotonic() < deadline:
            try:
                reply = super().send(*request, **options)
                if reply.status_code != 503:
                    return reply
                self.unavailable += 1
            except (OSError, http.client.HTTPException) as error:
                self.cut_off += not isinstance(error, ConnectionRefusedError)
                self.close()
            time.sleep(0.05)
        raise AssertionError("The service never came back.")


def at_once(work, count=CLIENTS):
    """`work(0)`, `work(1)` and so on, each in its own thread."""
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(work, range(count)))
