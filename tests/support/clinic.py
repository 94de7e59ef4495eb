"""The real application and database in this process, with a clock that tests can move."""

import io
from datetime import UTC, datetime, timedelta

import armwise
from armwise import scheduler
from armwise.features.accounts import users
from armwise.runtime.access import ROLES, SITE_ROLES, Grant, system_actor
from armwise.runtime.service import Service
from armwise.storage import facts
from tests.support.applications import application
from tests.support.homes import set_up_if_new
from tests.support.protocols import protocol

START = datetime(2030, 1, 1, 9, tzinfo=UTC)


class Caller:
    """One user's calls. Paths start after /api/v1, and `expect` is the status that must come back."""

    def __init__(self, client, token):
        self.client, self.token = client, token

    def send(self, method, path, body=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **options.pop("headers", {})}
        path = "/api/v1" + path.removeprefix("/api/v1")
        return self.client.open(path, method=method, json=body, headers=headers, **options)

    def call(self, method, path, body=None, expect=(200, 201), **options):
        response = self.send(method, path, body, **options)
        assert response.status_code in ([expect] if isinstance(expect, int) else expect), response.text
        return response.json

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def put(self, path, body=None, **options):
        return self.call("PUT", path, body, **options)

    def items(self, path):
        """Every page of a list."""
        found = []
        while path:
            page = self.get(path)
            found, path = found + page["items"], page["next"]
        return found


class Clinic:
    """`clinic.coordinator`, `clinic.auditor` and so on are users with that role everywhere."""

    def __init__(self, home, secret=b"\x07" * 32):
        self.home, self.now = home, START
        set_up_if_new(home)
        self.service = Service.open(home, lambda: self.now, secret)
        self.app = application(self.service)
        self.client = self.app.test_client()

    def __getattr__(self, role):
        if role not in ROLES:
            raise AttributeError(role)
        setattr(self, role, self.user(role, Grant(role, sites=("all",) if role in SITE_ROLES else ())))
        return getattr(self, role)

    def user(self, name, *grants):
        added = users.add_user(self.service, system_actor("tests", "admin"), name, grants)
        return Caller(self.client, added.token)

    def wait(self, **length):
        self.now += timedelta(**length)

    def tick(self):
        passes = scheduler.tick(self.service)
        assert not [each for each in passes if each.failure]
        return [event for each in passes for event in each.events]

    def start(self, **changes):
        """Register and activate a trial, whose id is `t` unless changed."""
        trial = self.manager.post("/trials", protocol(**changes))
        return self.manager.post(f"/trials/{trial['id']}/activate")

    def enrol(self, count, trial="t", **fields):
        """Enrol the next participants, p1, p2 and so on, and return their ids."""
        first = self.manager.get(f"/trials/{trial}")["enrolled"] + 1
        ids = [f"p{number}" for number in range(first, first + count)]
        self.coordinator.post(
            f"/trials/{trial}/cohorts", {"participants": [{"id": id, **fields} for id in ids]}
        )
        return ids

    def arms(self, trial="t"):
        """Each participant's arm, from the database, so that no read is added to the ledger."""
        names = [arm["id"] for arm in self.manager.get(f"/trials/{trial}")["arms"]]
        with self.service.database.read() as connection:
            return {each.id: names[each.arm] for each in facts.assignments.page(connection, trial, 0, None)}

    def record(self, ids, succeed=(), trial="t"):
        """Record 1 for those on the arms in `succeed`, and 0 for the rest."""
        arms = self.arms(trial)
        rows = [{"participant": id, "value": int(arms[id] in succeed)} for id in ids]
        return self.coordinator.post(f"/trials/{trial}/outcomes", {"outcomes": rows})

    def bundle(self, role="statistician", trial="t"):
        response = getattr(self, role).send("GET", f"/trials/{trial}/audit/bundle")
        assert response.status_code == 200, response.text
        return response.data

    def assert_history_holds(self, trial="t"):
        for role in ("statistician", "auditor"):
            verification = armwise.verify(io.BytesIO(self.bundle(role, trial)))
            assert verification, verification.failure
        verdict = self.statistician.get(f"/trials/{trial}/audit/check")
        assert verdict["ok"], verdict
