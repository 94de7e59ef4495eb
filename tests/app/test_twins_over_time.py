"""Twin trials again, now with a clock that moves, and with words that only the unblinded may read."""

from contextlib import closing

import pytest

from armwise.runtime.access import ROLES
from armwise.storage.home import Home
from tests.app.test_who_sees_what import address_of, masked, request_for, told_apart
from tests.support.charts import each_chart_drawn_once
from tests.support.clinic import Clinic
from tests.support.routes import RULES
from tests.support.routes.pages import PAGE_RULES
from tests.support.routes.rule import UNBLINDED
from tests.support.visitor import Visitor

T = "/trials/t"
DEATH = {"name": "death", "type": "binary", "better": "lower", "follow_up_days": 90}
BLIND = sorted(ROLES.keys() - UNBLINDED)


@each_chart_drawn_once()
def everything_readable(clinic, participant="p1"):
    """What each blind role is told by every page, and by every route that changes nothing."""
    answers = {}
    for role in BLIND:
        caller, someone = getattr(clinic, role), Visitor(clinic, role)
        for page in (page for page, rule in PAGE_RULES.items() if role in rule.roles):
            answers[role, page] = masked(someone.get(address_of(page).replace("p1", participant)))
        for route in (route for route, rule in RULES.items() if route[:3] == "GET" and role in rule.roles):
            answers[role, route] = masked(caller.send(*request_for(route, participant_id=participant)))
    return answers


def record(clinic, numbers, value):
    rows = [{"participant": f"p{number}", "value": value} for number in numbers]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})


def follow_deaths(folder, dead, window_days, blinding):
    """The first twenty finish follow-up on day 90 and the rest on day 95. Sites report survivors late."""
    with closing((clinic := Clinic(Home(folder))).service):
        start, answers = clinic.now, {}

        def read_on(day):
            clinic.wait(days=day - (clinic.now - start).days)
            clinic.tick()
            seen = everything_readable(clinic, "p2")
            seen["manager", "POST T/close"] = clinic.manager.send("POST", f"{T}/close", {"reason": "x"}).text
            answers.update({(*key, day): text for key, text in seen.items()})

        clinic.start(outcome=DEATH | {"window_days": window_days}, blinding=blinding)
        clinic.enrol(20)
        clinic.wait(days=5)
        clinic.enrol(15)
        record(clinic, dead, 1)
        clinic.coordinator.post(f"{T}/participants/p3/withdraw", {"from": "follow_up", "reason": "Moved."})
        for day in (6, 76, 91):
            read_on(day)
        record(clinic, [number for number in range(1, 16) if number not in {*dead, 3}], 0)
        read_on(92)
        return answers


@pytest.mark.parametrize(("window_days", "blinding"), [(14, "open"), (0, "blinded")])
def test_no_list_count_or_status_tells_a_blind_role_of_early_events_on_any_day(
    tmp_path, window_days, blinding
):
    one = follow_deaths(tmp_path / "one", [2, 3, 5, 8, 12, 17, 18, 25, 31], window_days, blinding)
    other = follow_deaths(tmp_path / "other", [9, 13], window_days, blinding)
    assert "up to" in one["manager", "POST T/close", 92]
    differing = told_apart(one, other)
    # The ledger must date each outcome, and shows an auditor no arms beside them.
    assert {route for role, route, _ in differing if role == "auditor"} <= {
        "T/audit",
        "GET T/audit",
        "GET T/audit/bundle",
        "GET T/audit/check",
        "GET T/audit/checkpoints",
    }
    # A coordinator reads one value, and whose are still to be entered. Both are recorded.
    one_value = {"T/participant", "GET T/participants/{participant_id}"}
    to_enter = {"T/worklist", "GET T/worklist/overdue-outcomes"}
    assert {key for key in differing if key[0] != "auditor"} == {
        ("coordinator", route, day)
        for day in (6, 76, 91, 92)
        for route in (one_value | to_enter if day > 90 else one_value)
    }


def correct(clinic, words):
    clinic.coordinator.put(f"{T}/participants/p2/outcome", {"value": 1, "reason": words})


def allocate_by_hand(clinic, words):
    said = {"participant": {"id": "e1", "site": "north"}, "arm": "birch", "reason": words}
    clinic.pharmacist.post(f"{T}/emergency-allocations", said | {"allocated_at": clinic.now.isoformat()})


def amend(clinic, words):
    clinic.statistician.post(
        f"{T}/amendments", {"add_site": "york", "approval_reference": "A1", "reason": words}
    )


def decide(clinic, words):
    clinic.committee.post(f"{T}/looks/1/approve", {"meeting_date": "2030-01-01", "reason": words})


def holding(role, *paths):
    return lambda clinic, words: [
        getattr(clinic, role).post(f"{T}/{path}", {"reason": words}) for path in paths
    ]


def after(folder, step, argument):
    with closing((clinic := Clinic(Home(folder))).service):
        clinic.start(control="alder", blinding="blinded", sites=["north"], approval="committee")
        clinic.record(clinic.enrol(30, site="north"))
        clinic.tick()
        step(clinic, argument)
        return everything_readable(clinic), clinic.bundle("statistician").decode()


@pytest.mark.parametrize(
    "step",
    [
        correct,
        allocate_by_hand,
        amend,
        decide,
        pytest.param(holding("statistician", "pause", "resume", "stop"), id="statistician_holds"),
        pytest.param(holding("committee", "pause", "resume", "stop"), id="committee_holds"),
        pytest.param(holding("committee", "arms/birch/suspend", "arms/birch/reinstate"), id="suspend"),
    ],
)
def test_words_that_may_quote_an_arm_or_a_result_reach_no_blind_role(tmp_path, step):
    one, bundle = after(tmp_path / "one", step, "Birch is far ahead.")
    other, _ = after(tmp_path / "other", step, "Cedar is doing harm.")
    assert "Birch is far ahead." in bundle
    assert told_apart(one, other) == set()


def test_suspending_the_control_looks_like_a_pause_by_the_committee(tmp_path):
    def halt(clinic, path):
        clinic.committee.post(f"{T}/{path}", {"reason": "A safety signal."})

    (one, _), (other, _) = (
        after(tmp_path / "a", halt, "arms/alder/suspend"),
        after(tmp_path / "b", halt, "pause"),
    )
    # The metrics count requests by route, for all trials together, and name no trial or arm.
    assert {role for role, _ in told_apart(one, other)} == {"pharmacist", "metrics"}
