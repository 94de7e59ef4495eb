"""Practice trials: a clock of their own, simulated participants, and no way to be taken for real."""

import io
import tomllib
from datetime import timedelta
from pathlib import Path

import pytest

import armwise
from armwise.ledger import records
from armwise.storage import tables
from tests.features.notifications.test_destinations import HOOK
from tests.support.clinic import START
from tests.support.followed import outcome
from tests.support.histories import Forgery
from tests.support.protocols import BINARY, protocol
from tests.support.results import T, analysis, close, report_words

SLOW = {"outcome": BINARY | {"follow_up_days": 28}}
EXAMPLES = Path(__file__).parents[3] / "examples"


def practise(clinic, **changes):
    clinic.manager.post("/trials?practice=true", protocol(**changes))
    return clinic.manager.post(f"{T}/activate")


def fill(clinic, participants, expect=200, **more):
    return clinic.manager.post(
        f"{T}/simulated-participants", {"participants": participants, **more}, expect=expect
    )


def move(clinic, days, expect=200):
    return clinic.manager.post(f"{T}/clock", {"days": days}, expect=expect)


def test_a_real_trial_has_no_clock_to_move_and_takes_no_simulated_participant(clinic):
    assert clinic.start()["practice"] is False
    assert "real trial" in move(clinic, 1, expect=409)["detail"] + fill(clinic, 1, expect=409)["detail"]


def test_an_outcome_at_28_days_can_be_entered_once_the_clock_has_moved(either_clinic):
    practise(clinic := either_clinic, **SLOW | {"outcome": SLOW["outcome"] | {"better": "lower"}})
    clinic.start(id="real", **SLOW)
    ids = clinic.enrol(30)
    clinic.coordinator.put(f"{T}/participants/p1/outcome", {"value": 0}, expect=422)
    assert move(clinic, 28)["now"].startswith("2030-01-29")
    clinic.record(ids)
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]
    assert clinic.coordinator.post("/trials/real/participants", {"id": "a"})["assigned_at"].startswith(
        "2030-01-01"
    )
    assert clinic.service.clock_alarms() == {}
    clinic.assert_history_holds()


def test_the_scheduler_follows_the_practice_clock_as_real_time_passes(clinic):
    practise(clinic, schedule={"at": ["2030-02-01T09:00"], "timezone": "UTC"})
    clinic.record(clinic.enrol(30))
    assert move(clinic, 30)["looks"] == 0
    clinic.wait(hours=23)
    assert clinic.tick() == []
    clinic.wait(hours=1)
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]


def test_each_look_on_the_way_runs_on_its_own_day(clinic):
    practise(
        clinic,
        schedule={"at": ["2030-01-20T09:00", "2030-01-21T09:00", "2030-03-01T09:00"], "timezone": "UTC"},
    )
    fill(clinic, 40)
    assert move(clinic, 900)["looks"] == 3
    assert [look["as_of"][:16] for look in clinic.committee.items(f"{T}/looks")][:2] == [
        "2030-01-20T09:00",
        "2030-01-21T09:00",
    ]
    assert not [each for each in armwise.verify(io.BytesIO(clinic.bundle())).remarks if "had not run" in each]


def test_simulated_participants_follow_the_truth_and_only_they_get_outcomes(clinic):
    practise(
        clinic, **SLOW, sample_size=400, schedule={"at": [150]}, id_pattern="[A-C][0-9]{3}", sites=["a", "b"]
    )
    clinic.coordinator.post(f"{T}/participants", {"id": "A001", "site": "a"})
    done = fill(clinic, 500, days=400, truth=[0.05, 0.7, 0.7])
    assert (done["enrolled"], done["stopped_because"]) == (399, "Enrolment has ended.")
    arms = {each["id"]: each for each in analysis(clinic)["participants"]}
    assert arms["alder"]["randomised"] < 70 and arms["birch"]["mean"] == pytest.approx(0.7, abs=0.12)
    assert sum(each["pending"] for each in arms.values()) == 1
    clinic.assert_history_holds()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tailor", "esett", "truncate-tb", "stampede", "warfarin"])
def test_a_published_design_runs_from_draft_to_report(clinic, name):
    document = tomllib.loads((EXAMPLES / f"{name}.toml").read_text())
    clinic.manager.post("/trials?practice=true", document | {"id": "t"})
    clinic.manager.post(f"{T}/activate")
    assert fill(clinic, 100, days=3)["enrolled"] == 100
    move(clinic, document["outcome"]["follow_up_days"] + 1)
    close(clinic)
    assert "Practice trial. Its participants and dates need not be real" in report_words(clinic)
    clinic.assert_history_holds()


def test_every_kind_of_outcome_is_made_up_within_its_rules(clinic):
    secondary = [
        outcome("pain", "continuous", "lower", 7, range=[0, 10]),
        outcome("scale", "ordinal", "lower", 14, levels=["well", "ill", "dead"]),
        outcome("home", "time_to_event", "sooner", 20, contact_days=7),
    ]
    practise(clinic, secondary_outcomes=secondary, safety_outcomes=[outcome("falls", "count", "lower", 10)])
    fill(clinic, 25, days=5)
    move(clinic, 21)
    summaries = analysis(clinic)["summaries"]
    assert len(summaries) == 5 and all(arm["awaited"] == 0 for each in summaries for arm in each["arms"])


def test_codes_receipts_exports_and_bundles_are_marked(clinic):
    practise(clinic, blinding="blinded")
    receipt = clinic.coordinator.post(f"{T}/participants", {"id": "p1"})
    assert receipt["practice"] and receipt["code"].startswith("TEST-") and len(receipt["code"]) == 14
    typed = receipt["code"].lower().replace("-", "")
    assert clinic.pharmacist.get(f"{T}/codes/{typed}")["participant"] == "p1"
    assert "practice" in clinic.manager.send("GET", f"{T}/participants.csv").text.splitlines()[0]
    for role in ("auditor", "statistician"):
        assert "This is a practice trial" in armwise.verify(io.BytesIO(clinic.bundle(role))).remarks[0]


def test_a_practice_history_cannot_be_signed_again_as_a_real_one(clinic):
    practise(clinic)
    move(clinic, 1)
    del (forgery := Forgery(clinic.bundle())).find(records.REGISTERED)["details"]["practice"]
    assert not armwise.verify(forgery.signed_with(clinic.service.keys))


def test_it_sends_only_to_a_destination_that_names_it_and_never_connects_to_redcap(clinic):
    clinic.manager.post("/trials?practice=true", protocol())
    for name, named in (("every", {}), ("named", {"trials": ["t"]})):
        clinic.admin.put(f"/destinations/{name}", HOOK | named)
    clinic.manager.post(f"{T}/activate")
    with clinic.service.database.read() as connection:
        (sent,) = connection.execute(tables.outbox.select()).all()
    assert (sent.destination, sent.body["data"]["practice"]) == ("named", True)
    assert sent.body["summary"].startswith("PRACTICE trial t") and sent.due_at <= START + timedelta(seconds=1)
    settings = {"url": "https://example.org/api/", "token": "A" * 32, "field": "responded"}
    assert "cannot connect" in clinic.admin.put(f"{T}/redcap", settings, expect=409)["detail"]


def test_one_step_copies_a_protocol_into_and_out_of_practice(clinic):
    real = clinic.start(sites=["north"])
    clinic.enrol(3, site="north")
    copy = clinic.manager.post(f"{T}/copy", {"id": "dry", "practice": True})
    assert (copy["practice"], copy["status"], copy["enrolled"]) == (True, "draft", 0)
    assert clinic.manager.put("/trials/dry", copy["protocol"] | {"title": "Edited"})["practice"]
    live = clinic.manager.post("/trials/dry/copy", {"id": "live", "practice": False})
    assert not live["practice"] and live["protocol"] == real["protocol"] | {"id": "live", "title": "Edited"}
    clinic.manager.post(f"{T}/copy", {"id": "dry", "practice": False}, expect=409)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"truth": [0.5, 0.5]}, "each of the 3 arms"),
        ({"truth": [0.5, 2, 1]}, "from 0 to 1"),
        ({"sd": 2}, "continuous"),
    ],
)
def test_an_impossible_truth_is_refused_and_nobody_is_enrolled(clinic, asked, said):
    practise(clinic)
    assert said in str(fill(clinic, 5, expect=422, **asked)) and clinic.manager.get(T)["enrolled"] == 0
