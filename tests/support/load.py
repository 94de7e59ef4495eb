"""Sites that run one trial after another, remember all that was acknowledged, and then look for it."""

import io
import random
import threading
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count

import armwise
from armwise.ledger import records
from tests.support.client import PatientClient
from tests.support.protocols import protocol

_DESIGN = {
    "sample_size": 400,
    "strata": {"sex": ["f", "m"]},
    "schedule": {"type": "counts", "at": [*range(20, 400, 20)]},
    "policy": {"on_winner": "continue"},
}
_RATES = {"alder": 0.6, "birch": 0.55, "cedar": 0.3}


@dataclass
class Acknowledged:
    assignments: dict = field(default_factory=dict)
    outcomes: dict = field(default_factory=lambda: defaultdict(list))  # each participant's values, in order
    plans: dict = field(default_factory=dict)


class Load:
    """Runs for the length of a `with` block. Every request is sent until it is answered."""

    def __init__(self, servers, token, sites=4):
        self.clients = [PatientClient(servers[site % len(servers)], token) for site in range(sites)]
        self.trials = defaultdict(Acknowledged)
        self._stop, self._pool = threading.Event(), ThreadPoolExecutor(sites)

    def __enter__(self):
        self._sites = [self._pool.submit(self._run_site, *each) for each in enumerate(self.clients)]
        return self

    def __exit__(self, *error):
        self._stop.set()
        self._pool.shutdown()
        self._raise_any_failure()

    def _raise_any_failure(self):
        for site in self._sites:
            if site.done():
                site.result()

    @property
    def enrolled(self):
        self._raise_any_failure()
        return sum(len(trial.assignments) for trial in list(self.trials.values()))

    def _run_site(self, site, client):
        chance, ids = random.Random(site), (f"site{site}-{number}" for number in count())
        for trial in (f"t{number}" for number in count(1)):
            client.post("/trials", protocol(id=trial, **_DESIGN), expect=(201, 409))
            client.post(f"/trials/{trial}/activate", expect=(200, 409))
            while self._visit(client, trial, ids, chance):
                if self._stop.is_set():
                    return

    def _visit(self, client, trial, ids, chance):
        """Enrol one or a few, and record their outcomes. False once the trial is full."""
        path, known = f"/trials/{trial}", self.trials[trial]
        size = chance.choice([1, 1, 1, 2, 5])
        cohort = [{"id": next(ids), "strata": {"sex": chance.choice("fm")}} for _ in range(size)]
        route, body = ("participants", cohort[0]) if size == 1 else ("cohorts", {"participants": cohort})
        answer = client.post(f"{path}/{route}", body, expect=(200, 201, 409))
        if "places_left" in answer:
            return answer["places_left"] > 0
        assigned = answer.get("items", [answer])
        known.assignments.update({each["id"]: each for each in assigned})
        values = {each["id"]: int(chance.random() < _RATES[each["arm"]]) for each in assigned}
        rows = [{"participant": id, "value": value} for id, value in values.items()]
        client.post(f"{path}/outcomes", {"outcomes": rows})
        for id, value in values.items():
            known.outcomes[id].append(value)
        if chance.random() < 0.1:
            client.put(f"{path}/participants/{id}/outcome", {"value": 1 - value, "reason": "Mistyped."})
            known.outcomes[id].append(1 - value)
        if chance.random() < 0.2:
            plan = client.get(f"{path}/plans/current")
            assert known.plans.setdefault(plan["number"], plan) == plan, "A published plan changed."
        return True

    def audit(self):
        """Close each trial, and require exactly what was acknowledged. Returns counts of what was there."""
        tally = Counter()
        for trial, known in self.trials.items():
            tally += _audit(self.clients[0], f"/trials/{trial}", known)
        return tally


def _audit(client, path, known):
    client.post(f"{path}/close", {"reason": "The load has ended."})
    stored = client.items(f"{path}/participants?limit=1000")
    assert [each["sequence"] for each in stored] == [*range(1, len(stored) + 1)], "The sequence has a gap."
    assert sorted(each["id"] for each in stored) == sorted(known.assignments), "Participants differ."
    for each in stored:
        assert known.assignments[each["id"]].items() <= each.items(), "An assignment changed."

    entries, versions = client.items(f"{path}/audit?limit=1000"), defaultdict(list)
    for entry in entries:
        if entry["action"] == records.OUTCOMES_RECORDED:
            for row in entry["details"]["participants"]:
                versions[stored[row["sequence"] - 1]["id"]].append(row["value"])
    assert versions == known.outcomes, "An outcome was lost or recorded twice."

    plans, looks = client.items(f"{path}/plans"), client.items(f"{path}/looks")
    assert all(plan in plans for plan in known.plans.values()), "A published plan was lost."
    assert len({look["boundary"] for look in looks}) == len(looks) == len(plans) - 1, "A look ran twice."

    verification = armwise.verify(io.BytesIO(client.send("GET", f"{path}/audit/bundle").data))
    assert verification, verification.failure
    outcomes = sum(map(len, versions.values()))
    return Counter(trials=1, participants=len(stored), outcomes=outcomes, looks=len(looks))
