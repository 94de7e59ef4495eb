"""Whatever people do to a trial, in whatever order, its history verifies and no due look is left asleep."""

from datetime import timedelta
from random import Random

import pytest

from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import reading
from armwise.trial.progress.due import readiness
from tests.support.protocols import ARMS, BINARY

WHY = {"reason": "It was needed."}


def any_design(chance):
    calendar = {"type": "calendar", "at": ["2030-01-06", "2030-01-13"], "timezone": "UTC", "every_months": 1}
    waiting = {"while_waiting": chance.choice(["pause", "continue"]), "max_wait_days": 2}
    policies = [{}, {"allocation": "weighted"}, {"type": "ucb"}, {"rule": "textbook", "constant": 0.3}]
    return {
        "outcome": BINARY | {"follow_up_days": chance.choice([0, 3])},
        "schedule": chance.choice([{"type": "counts", "at": [20, 40, 60, 90]}, calendar]) | waiting,
        "policy": chance.choice(policies),
        "sites": ["north", "south"],
        "approval": chance.choice(["automatic", "committee"]),
    } | chance.choice(
        [{}, {"blinding": "blinded"}, {"control": "alder"}, {"policy": {"on_winner": "continue"}}]
    )


def any_request(clinic, chance, rates):
    """A role, a method, a path and a body. Many will be refused, which is part of the test."""
    trial, arms, pick = clinic.manager.get("/trials/t"), clinic.arms(), chance.choice
    newcomers = [
        {"id": f"p{len(arms) + n}", "site": pick(["north", "south"])} for n in range(pick([1, 10, 10]))
    ]
    overdue = [each["id"] for each in clinic.manager.items("/trials/t/worklist/overdue-outcomes")]
    rows = [
        {"participant": id, "value": int(chance.random() < rates[arms[id]])}
        for id in overdue
        if chance.random() < 0.9
    ]
    someone, look = f"participants/{pick([*arms, 'p0'])}", f"looks/{trial['looks']}"
    meeting = WHY | {"meeting_date": str(clinic.now.date())}
    by_hand = {"participant": newcomers[0], "arm": pick(ARMS), "allocated_at": clinic.now.isoformat()}
    move = {
        "boundary": chance.randint(1, 3),
        "to": (clinic.now + timedelta(chance.randint(1, 15))).isoformat(),
    }
    return pick(
        [
            *[("coordinator", "POST", "cohorts", {"participants": newcomers})] * 5,
            *[("coordinator", "POST", "outcomes", {"outcomes": rows})] * 5,
            ("committee", "POST", f"{look}/approve", meeting),
            (
                "committee",
                "POST",
                f"{look}/override",
                meeting | {"keep_arms": chance.sample(ARMS, pick([2, 3]))},
            ),
            ("committee", "POST", "looks/approve-short-data", WHY),
            ("committee", "POST", f"arms/{pick(ARMS)}/{pick(['suspend', 'reinstate', 'reinstate'])}", WHY),
            (
                pick(["committee", "manager"]),
                "POST",
                pick(["pause", "resume"]),
                WHY | pick([{}, {"site": "north"}]),
            ),
            ("pharmacist", "POST", "emergency-allocations", WHY | by_hand),
            ("coordinator", "POST", f"{someone}/withdraw", WHY | {"from": pick(["follow_up", "data_use"])}),
            ("coordinator", "PUT", f"{someone}/outcome", WHY | pick([{"value": 1}, {"status": "pending"}])),
            ("manager", "POST", "amendments", WHY | {"approval_reference": "A1", "move_look": move}),
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_random_honest_history_verifies_and_leaves_no_look_asleep(clinic, seed):
    chance = Random(seed)
    clinic.start(**any_design(chance))
    rates = {arm: chance.choice([0.05, 0.5, 0.95]) for arm in ARMS}
    for _ in range(50):
        role, method, path, body = any_request(clinic, chance, rates)
        assert getattr(clinic, role).send(method, f"/trials/t/{path}", body).status_code < 500, path
        clinic.wait(days=chance.choice([0, 0, 0.01, 2]))
        if chance.random() < 0.5:
            clinic.tick()
            with reading(clinic.service, SCHEDULER, "t", None) as context:
                ready = readiness(context.trial, context.roster(), context.now)
            assert not ready.due and (ready.overdue or 0) <= context.trial.overdue_boundary
    clinic.assert_history_holds()
    pending = [
        each["id"] for each in clinic.statistician.items("/trials/t/participants") if not each["outcome"]
    ]
    clinic.coordinator.post(
        "/trials/t/outcomes", {"outcomes": [{"participant": id, "status": "missing"} for id in pending]}
    )
    clinic.manager.post("/trials/t/close", WHY)
    clinic.manager.get("/trials/t/analysis")
    clinic.assert_history_holds()
