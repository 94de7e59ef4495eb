"""A trial from registration to verification, against real commands."""

import json
import time
from itertools import count

from tests.support.client import Client
from tests.support.processes import Process, command, eventually, serving
from tests.support.protocols import ARMS

# Outcomes are certain, so every secret leads to the same decisions.
GOOD_ARMS = ("alder", "birch")


def names(first, last):
    return [f"patient-{number}" for number in range(first, last + 1)]


def test_a_whole_trial_runs_by_itself_and_nobody_gets_a_dropped_arm(either_home, either_token, tmp_path):
    with serving(either_home, warm=True) as server:
        client = Client(server, either_token)
        client.start(sample_size=150, schedule={"type": "counts", "at": [60, 100]})
        for number, id in zip(count(1), names(1, 150)):
            arm = client.post("/trials/t/participants", {"id": id}, expect=201)["arm"]
            client.put(f"/trials/t/participants/{id}/outcome", {"value": int(arm in GOOD_ARMS)})
            # Enrolment races each look for a while, and then lets it finish.
            if plan := {80: 2, 120: 3}.get(number):
                eventually(lambda plan=plan: client.plan_number() == plan)
        assert client.get("/trials/t")["status"] == "follow_up"
        client.post("/trials/t/participants", {"id": "late"}, expect=409)
        client.post("/trials/t/close", {"reason": "Complete."})
        plans, entries = client.items("/trials/t/plans"), client.items("/trials/t/audit")
        (bundle := tmp_path / "t.jsonl").write_bytes(client.send("GET", "/trials/t/audit/bundle").data)

    open_arms = [[arm["id"] for arm in plan["arms"] if arm["status"] == "open"] for plan in plans]
    assert open_arms == [[*ARMS], [*GOOD_ARMS], [*GOOD_ARMS]]
    given = []
    for entry in entries:
        if entry["action"] == "plan.published":
            given.append(set())
        elif entry["action"] == "participants.enrolled":
            given[-1].update(row["arm"] for row in entry["details"]["participants"])
    assert given == [set(arms) for arms in open_arms]
    assert [entry["actor"] for entry in entries if entry["action"] == "look.taken"] == ["(scheduler)"] * 2
    assert "drawn again from the secret" in command(either_home, "verify", bundle)
    assert "plan 3 was published" in server.log
    assert not [word for word in ("patient-", "value", either_token, *ARMS) if word in server.log]


def test_without_its_scheduler_the_server_leaves_looks_to_tick_or_to_the_scheduler(home, token, tmp_path):
    with serving(home, "--no-scheduler", warm=True) as server:
        client = Client(server, token)
        client.start()
        client.enrol_with_outcomes(names(1, 30))
        time.sleep(0.75)  # three readings of the schedule, had there been a scheduler
        assert client.plan_number() == 1
        assert "t: look 1 ran and plan 2 was published" in command(home, "tick")
        assert json.loads(command(home, "tick", "--json")) == {"trials": []}

        # This look falls due while no scheduler runs, and is caught up.
        client.enrol_with_outcomes(names(31, 60))
        with Process(home, "scheduler", "--heartbeat", tmp_path / "beat", warm=True):
            eventually(lambda: client.plan_number() == 3)
            eventually((tmp_path / "beat").exists)
