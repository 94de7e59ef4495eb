import pytest

import armwise
from armwise.charts.drawing import count_tick, percent_tick
from armwise.planning.report import words
from armwise.planning.search.evaluator import keywords
from tests.planning.test_simulation_report import page_of, rows, words_in_charts
from tests.support.designs import design


def test_people_are_counted_by_arm_only_if_they_were_enrolled():
    simulation, page = page_of(design(2, 600), [0.5, 0.65])
    found = simulation.to_json()
    worse, better = found["arms"]
    assert worse["enrolled"] + better["enrolled"] == pytest.approx(found["enrolled"]["mean"])
    assert better["enrolled"] == pytest.approx(worse["enrolled"], abs=3)
    assert worse["participants"] + better["participants"] == pytest.approx(600)
    assert better["participants"] > better["enrolled"] + 50
    assert rows(page)["2. arm1"][1] == words.amount(*simulation.by_arm("enrolled")[1])
    assert "50% of those enrolled" in page.text
    assert all(sum(each["enrolled_by_arm"]) == each["enrolled"] for each in found["examples"])


@pytest.mark.parametrize(
    ("better", "truth"), [("higher", [0.3, 0.5, 0.45, 0.3]), ("lower", [0.7, 0.5, 0.55, 0.7])]
)
def test_power_is_given_for_each_arm_that_works_for_any_and_for_all(better, truth):
    simulation, page = page_of(design(4, 600, outcome={"better": better}, control="arm0"), truth)
    found, shown = simulation.to_json(), rows(page)
    _, first, second, useless = found["arms"]
    assert found["power"] + found["power_all"] == pytest.approx(first["power"] + second["power"])
    assert found["power_all"] < second["power"] < first["power"] < found["power"]
    assert useless["power"] is None and "Power for arm3" not in shown
    assert shown["Power for arm2"][0] == words.percent(second["power"], second["power_se"])
    assert shown["Power for all arms that work"][0] == words.percent(
        found["power_all"], found["power_all_se"]
    )


def test_there_is_no_power_where_no_arm_works():
    simulation, page = page_of(design(3, 300, control="arm0"), [0.3, 0.3, 0.3])
    assert simulation.to_json()["power_all"] == 0
    assert not any(label.startswith("Power") for label in rows(page))


def test_every_setting_that_was_filled_in_is_named():
    trial = design(2, 100, "continuous")
    simulation, page = page_of(trial, [0, 0.5])
    filled = {"sd": [1, 1], "distribution": "normal", "drift": 0, "missing": 0, "accrual": None}
    assert simulation.to_json()["defaults"] == filled
    assert page.text.count("(by default)") == len(filled)
    assert "standard deviation 1 (by default)" in page.text
    # The service and the design search load a scenario a second time.
    assert armwise.simulate(trial, runs=1, **keywords(simulation.scenario)).assumed() == simulation.assumed()


def test_a_setting_that_was_given_is_not_called_a_default():
    given = {"sd": 1, "distribution": "normal", "drift": 0, "missing": 0, "accrual": 2, "ramp_days": 0}
    found = armwise.simulate(design(2, 100, "continuous"), [0, 0.5], runs=1, **given).to_json()
    assert found["defaults"] == {} and "default" not in " ".join(found["assumptions"])


def test_a_tick_is_never_rounded_to_another_number():
    assert [percent_tick(each) for each in (-1e-17, 0.025, 0.07, 0.075, 1)] == [
        "0%",
        "2.5%",
        "7%",
        "7.5%",
        "100%",
    ]
    assert [count_tick(each) for each in (2.5, 10_000_000.0)] == ["2.5", "10,000,000"]
    _, page = page_of(design(2, 600), [0.5, 0.535])
    assert {"2.5%", "7.5%"} <= set(words_in_charts(page)[2].split())


def test_an_arms_error_is_averaged_over_the_trials_in_which_it_has_an_estimate():
    """The last arm is nearly always dropped before any of its main outcomes is known."""
    early = [0.05, 0.1, 0.1, 0.1, 0.3]
    found = armwise.simulate(
        armwise.template("truncate-tb"), [0.1] * 5, early_truth=early, accrual=1, runs=1000, compare=False
    ).to_json()
    kept, dropped = found["arms"][1], found["arms"][4]
    assert dropped["estimated"] < 0.1 < 0.9 < kept["estimated"]
    assert dropped["rmse"] == pytest.approx(kept["rmse"], rel=0.35)
    assert dropped["rmse_se"] > 2 * kept["rmse_se"]


def test_an_arm_that_never_has_an_estimate_has_no_error():
    early = [0.05, 0.1, 0.1, 0.1, 0.95]
    found = armwise.simulate(armwise.template("truncate-tb"), [0.1] * 5, early_truth=early, accrual=1, runs=5)
    assert found.to_json()["arms"][4]["rmse"] is None and "estimated in 0% of trials" in found.report()
