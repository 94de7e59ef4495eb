"""Twin trials that differ in who had an event, and when, for each kind of outcome that can tell one early."""

from contextlib import closing

import pytest

from armwise.storage.home import Home, postgresql_url
from tests.app.test_twins_over_time import everything_readable
from tests.app.test_who_sees_what import told_apart
from tests.support.clinic import Clinic
from tests.support.contacts import WHY, T, by_events, go_to, report

NAME = "death"
DEATH = {"name": NAME, "follow_up_days": 90}
TIMED = DEATH | {"type": "time_to_event", "better": "later", "contact_days": 30}
YES_OR_NO = DEATH | {"type": "binary", "better": "lower"}
LEVELS = DEATH | {"type": "ordinal", "better": "higher", "levels": ["dead", "ill", "well"]}
COUNT = DEATH | {"type": "count", "better": "lower"}
SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 90}
# What is sent for an event, and for its absence at the end of follow-up.
SAID = {
    "time_to_event": ({"event": True, "days": 4}, {"event": False, "days": 90}),
    "binary": ({"value": 1}, {"value": 0}),
    "ordinal": ({"value": "dead"}, {"value": "well"}),
    "count": ({"value": 1}, {"value": 0}),
}
DESIGNS = {
    "time to event": (TIMED, {"outcome": TIMED}),
    "by events": (TIMED, {"outcome": TIMED, "schedule": by_events([8], 40, max_wait_days=200)}),
    "by control events": (
        TIMED,
        {
            "outcome": TIMED,
            "control": "alder",
            "schedule": by_events([6], 40, max_wait_days=200, counting="control_events"),
        },
    ),
    "ordinal": (LEVELS, {"outcome": LEVELS}),
    "early": (YES_OR_NO, {"outcome": SCORE, "early_outcome": YES_OR_NO}),
    "early time to event": (TIMED, {"outcome": SCORE, "early_outcome": TIMED}),
    "secondary": (TIMED, {"outcome": SCORE, "secondary_outcomes": [TIMED]}),
    "safety": (COUNT, {"outcome": SCORE, "safety_outcomes": [COUNT]}),
}
LEDGER = {"T/audit", "GET T/audit", "GET T/audit/bundle", "GET T/audit/check", "GET T/audit/checkpoints"}
ONE_VALUE = {"T/participant", "GET T/participants/{participant_id}"}
TO_ENTER = {"T/worklist", "GET T/worklist/overdue-outcomes"}


def follow(home, design, blinding, dead):
    """Twenty join on day 0, and fifteen on day 40 just before the deaths are reported. No look runs."""
    outcome, changes = DESIGNS[design]
    (event, no_event), answers = SAID[outcome["type"]], {}
    alive = [number for number in range(1, 16) if number not in {*dead, 3}]
    home.upgrade()
    with closing((clinic := Clinic(home)).service):

        def read_on(day):
            go_to(clinic, day)
            clinic.tick()
            seen = everything_readable(clinic, "p2")
            seen["manager", "POST T/close"] = str(clinic.manager.post(f"{T}/close", WHY, expect=409))
            answers.update({(*key, day): text for key, text in seen.items()})

        clinic.start(
            **{"schedule": {"type": "counts", "at": [30], "max_wait_days": 200}} | changes, blinding=blinding
        )
        clinic.enrol(20)
        go_to(clinic, 40)
        clinic.enrol(15)
        go_to(clinic, 45)
        report(clinic, dead, NAME, **event)
        if changes["outcome"] is SCORE:
            report(clinic, dead, status="missing")
        clinic.coordinator.post(f"{T}/participants/p3/withdraw", WHY | {"from": "follow_up"})
        read_on(46)
        go_to(clinic, 91)
        report(clinic, alive, NAME, **no_event)
        if changes["outcome"] is SCORE:
            report(clinic, alive, value=7)
        read_on(92)
        assert clinic.manager.get(T)["looks"] == 0
        return answers


def assert_blind(homes, design, blinding):
    one = follow(homes[0], design, blinding, [2, 3, 5, 8, 12, 17, 18, 25, 31])
    other = follow(homes[1], design, blinding, [9, 13])
    differing = {(role, route) for role, route, _ in told_apart(one, other)}
    # The ledger must date each outcome, and shows an auditor no arms beside them.
    assert {route for role, route in differing if role == "auditor"} <= LEDGER
    assert '"arm"' not in one["auditor", "GET T/audit", 92]
    # A coordinator reads one value, and whose are still to be entered. Both are recorded.
    assert {key for key in differing if key[0] != "auditor"} == {
        ("coordinator", route) for route in ONE_VALUE | TO_ENTER
    }


@pytest.mark.parametrize("blinding", ["open", "blinded"])
@pytest.mark.parametrize("design", DESIGNS)
def test_no_blind_role_can_count_events_of_any_outcome(tmp_path, design, blinding):
    assert_blind([Home(tmp_path / name) for name in "ab"], design, blinding)


@pytest.mark.parametrize("design", ["by events", "safety"])
def test_nor_on_postgresql(tmp_path, postgres, design):
    homes = [Home(tmp_path / name, postgresql_url(postgres.new_database())) for name in "ab"]
    assert_blind(homes, design, "open")


def test_neither_an_overdue_look_nor_the_look_itself_tells_whose_events_reached_the_count(tmp_path):
    def run(name, dead, days):
        with closing((clinic := Clinic(Home(tmp_path / name))).service):
            clinic.start(outcome=TIMED, schedule=by_events([6], 40), blinding="blinded")
            clinic.enrol(30)
            go_to(clinic, 45)
            report(clinic, dead, event=True, days=days)
            for day in (46, 58, 59, 60):
                go_to(clinic, day)
                if day == 60:
                    report(clinic, sorted({*range(1, 31)} - {*dead}), event=False, days=60)
                done = clinic.tick()
                yield from (((*key, day), text) for key, text in everything_readable(clinic).items())
                assert bool(done) == (day >= 59)

    one, other = dict(run("a", range(2, 8), 3)), dict(run("b", range(20, 28), 44))
    assert {role for role, *_ in told_apart(one, other)} == {"auditor", "coordinator"}
