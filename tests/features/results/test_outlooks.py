"""Conditional power where arms are added, looks are still ahead, or there is a margin."""

from datetime import timedelta

import pytest

from tests.features.results.test_reviews import PAIR, WHY, report, table_after
from tests.support.platforms import amend, given
from tests.support.results import T, analysis, record, run_batches

EVEN = dict.fromkeys(("alder", "birch", "damson"), 0.4)
TIME = {"outcome": {"name": "death", "type": "time_to_event", "better": "later", "follow_up_days": 1000}}


def _outlook(clinic, arm):
    """The information in percent, and the last bound."""
    clinic.committee.post(f"{T}/reviews", WHY)
    _, information, bound, *_ = table_after(report(clinic.committee), "Conditional power")[arm]
    return int(information[:-1]), float(bound)


def _follow(clinic, ids, every):
    """After 30 days, with an event for one in so many of each arm."""
    clinic.wait(days=30)
    by_arm = [id for _, id in sorted(zip(given(clinic, ids), ids, strict=True))]
    rows = [{"participant": id, "event": place % every == 0, "days": 30} for place, id in enumerate(by_arm)]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})


def test_controls_who_come_after_an_arm_is_full_add_no_information(clinic):
    clinic.start(**PAIR, sample_size=3000, schedule={"batches": 1})
    clinic.enrol(60)
    amend(clinic, add_arm={"id": "damson", "sample_size": 40})
    record(clinic, clinic.enrol(90), EVEN)
    assert _outlook(clinic, "damson")[0] == pytest.approx(100 * 30 / 40, abs=2)


def test_an_added_arms_events_are_those_of_its_own_controls(clinic):
    clinic.start(**PAIR, **TIME, sample_size=400, schedule={"counting": "events", "at": [150], "final": 160})
    _follow(clinic, clinic.enrol(100), every=1)
    amend(clinic, add_arm={"id": "damson"})
    _follow(clinic, clinic.enrol(300), every=10)
    # All 60 events after the first 100 are among those who could have had it, and half have happened.
    assert _outlook(clinic, "damson")[0] == pytest.approx(50, abs=2)


@pytest.mark.parametrize("counting", ["events", "participants", "dates"])
@pytest.mark.parametrize(("spending", "bound"), [("pocock", 2.35), ("obrien_fleming", 2.01)])
def test_the_last_bound_allows_for_the_looks_ahead(clinic, counting, spending, bound):
    """Those are the last of four equally spaced bounds."""
    dates = [(clinic.service.clock() + timedelta(days=days)).date().isoformat() for days in (60, 120, 180)]
    schedule = {
        "events": {"counting": "events", "at": [40, 80, 120], "final": 160},
        "participants": {"at": [80, 160, 240]},
        "dates": {"at": [f"{each}T09:00:00" for each in dates], "timezone": "UTC"},
    }[counting]
    settings = {"spending": spending} | ({} if counting == "events" else {"expected_events": 160})
    clinic.start(**PAIR, **TIME, sample_size=320, schedule=schedule, analysis=settings)
    _follow(clinic, clinic.enrol(40), every=2)
    assert _outlook(clinic, "birch")[1] == bound


def test_under_a_margin_the_last_column_says_that_it_assumes_the_margin(clinic):
    clinic.start(**PAIR, analysis={"margin": 0.1})
    record(clinic, clinic.enrol(20), EVEN)
    clinic.committee.post(f"{T}/reviews", WHY)
    html = report(clinic.committee)
    assert "If the true effect is at the margin" in html and "With no further effect" not in html


def test_after_a_blind_cut_the_last_bound_is_the_one_that_the_trial_then_meets(clinic):
    clinic.start(**PAIR, sample_size=400, schedule={"at": [80, 240, 320]}, analysis={"spending": "pocock"})
    run_batches(clinic, EVEN, 80)
    amend(clinic, sample_size=200)
    record(clinic, clinic.enrol(60), EVEN)
    foretold = _outlook(clinic, "birch")[1]
    record(clinic, clinic.enrol(60), EVEN)
    assert foretold == pytest.approx(analysis(clinic)["stages"][-1]["efficacy_bound"], abs=0.006)


def test_an_informed_cut_leaves_conditional_power_out_of_later_reports_alone(clinic):
    clinic.start(**PAIR, sample_size=400, schedule={"batches": 1})
    record(clinic, clinic.enrol(60), EVEN)
    _outlook(clinic, "birch")
    amend(clinic, sample_size=200, advised=True)
    clinic.committee.post(f"{T}/reviews", WHY)
    reports = (clinic.committee.send("GET", f"{T}/reviews/{number}/closed-report").text for number in (1, 2))
    assert ["Conditional power" in each for each in reports] == [True, False]
