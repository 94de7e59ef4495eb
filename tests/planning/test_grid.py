"""Several designs in several scenarios, with the null hypothesis and the spread of size."""

import csv
import math

import numpy as np
import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from scipy.stats import norm

import armwise
from armwise.planning.null import null_scenario
from armwise.planning.report import grid_charts, grid_words, words
from armwise.planning.report.grid_charts import scenario_axis
from armwise.planning.simulation import spread
from armwise.planning.simulation.imbalance import with_imbalance
from armwise.planning.simulation.scenario import load_scenario
from tests.support.protocols import BINARY

PAIR = armwise.template("plain-2to1")
FOUR = armwise.template("multi-arm")
RISING = [[0.3, 0.3, 0.35, rate] for rate in (0.35, 0.42, 0.5)]
MEAN = {"type": "continuous", "better": "higher", "follow_up_days": 0}
TIME = {"type": "time_to_event", "better": "later", "follow_up_days": 700}
LEVELS = {"type": "ordinal", "better": "lower", "levels": [1, 2, 3], "follow_up_days": 0}


@pytest.fixture(scope="module")
def grid():
    other = FOUR.changed(id="weighted", policy={"allocation": "weighted"})
    return armwise.simulate_grid([FOUR, other], RISING, accrual=2, runs=2000, seed=5)


def test_each_cell_is_what_simulate_gives_alone(grid):
    alone = armwise.simulate(grid.designs[1].protocol, RISING[2], accrual=2, runs=2000, seed=5)
    assert grid.designs[1].simulations[2].table() == alone.table()
    assert grid.designs[0].simulations[2].regret != alone.regret


def test_power_and_error_by_size_are_those_of_a_t_test():
    grid = armwise.simulate_grid(PAIR, [[0.4, 0]], sample_sizes=[300, 600], sd=1, runs=20_000)
    for design, size in zip(grid.designs, (300, 600), strict=True):
        (power, se), (error, error_se) = design.simulations[0].power, design.null.family_wise_error
        assert power == pytest.approx(norm.sf(1.96 - 0.4 * math.sqrt(size * 2 / 9)), abs=0.01 + 3 * se)
        assert error == pytest.approx(0.025, abs=0.002 + 3 * error_se)
        assert design.null.power is None


@pytest.mark.parametrize(
    ("outcome", "margin", "scenario", "on_the_margin"),
    [
        (BINARY, 0.1, {"truth": [0.7, 0.6]}, 0.5),
        (BINARY | {"better": "lower"}, 0.1, {"truth": [0.1, 0.2]}, 0.3),
        (MEAN, 2, {"truth": [1e6, 1e6], "sd": 5}, 1e6 - 2),
        (TIME, 1.3, {"truth": [500, 520]}, 400),
        (TIME, 1.44, {"truth": [500, 480], "shape": 2}, 400),
        (TIME | {"better": "sooner"}, 1.25, {"truth": [100, 100]}, 125),
        (LEVELS, 1.5, {"truth": [1, 1]}, 1.5),
    ],
)
def test_under_a_margin_the_null_is_on_it_and_has_the_error_alpha(outcome, margin, scenario, on_the_margin):
    protocol = PAIR.changed(outcome=outcome, analysis={"margin": margin})
    null = armwise.simulate_grid(protocol, [scenario], runs=1500).designs[0].null
    assert null.scenario.truth == pytest.approx((on_the_margin, scenario["truth"][1]), abs=1e-4)
    assert null.family_wise_error.mean == pytest.approx(0.025, abs=0.014)


def test_a_null_that_cannot_exist_is_left_out_and_the_report_says_so():
    protocol = PAIR.changed(outcome=BINARY, analysis={"margin": 0.2})
    grid = armwise.simulate_grid(protocol, [[0.1, 0.1]], runs=50)
    assert grid.designs[0].null is None and grid.table()["scenario"] == ["1"]
    assert "The error was not simulated" in grid.report()


def test_under_the_null_no_covariate_favours_an_arm():
    covariates = {"age": {"type": "number", "range": [0, 1]}}
    protocol = PAIR.changed(
        arms=[{"id": "new"}, {"id": "usual"}], covariates=covariates, policy={"type": "linucb"}, schedule=None
    )
    scenario = load_scenario(protocol, {"truth": [1, 0], "effects": {"age": [2, 0.5]}})
    null = null_scenario(protocol, scenario)
    assert (null.truth, null.effects) == ((0, 0), {"age": [0.5, 0.5]})
    design = armwise.simulate_grid(
        protocol, [{"truth": [1, 0], "effects": {"age": [2, 0.5]}}], runs=20
    ).designs[0]
    assert design.simulations[0].power.mean > 0.5 and design.null.power is None


def test_the_spread_of_size_is_that_of_the_endings():
    protocol = PAIR.changed(schedule={"at": [108]}, analysis={"spending": "pocock"})
    found = armwise.simulate(protocol, [0.4, 0], sd=1, runs=5000)
    early = found.to_json()["endings"]["efficacy"]["mean"]
    assert 0.05 < early < 0.5
    assert found.size[2:] == (108, 108, 216, 216, 216, 216)
    assert found.size.mean == pytest.approx(216 - 108 * early)
    assert found.duration is None


def test_a_trial_without_looks_lasts_for_its_enrolment_and_follow_up():
    assert set(armwise.simulate(PAIR, [0, 0], accrual=2, runs=10).duration[2:]) == {216 / 2 + 28}


def test_percentiles_come_from_the_first_runs_whatever_the_cores(monkeypatch):
    monkeypatch.setattr(spread, "MOST_RUNS_KEPT", 9000)
    one, three = (armwise.simulate(FOUR, RISING[2], runs=30_000, workers=n, compare=False) for n in (1, 3))
    assert one.arms == three.arms and len(one.kept_runs["enrolled"]) == 9000
    on_the_best = with_imbalance(one.rules, one.scenario, one.kept_runs, one.seed)[:, 3]
    assert (
        np.mean(on_the_best <= one.arms[3].enrolled.p95)
        >= 0.95
        > np.mean(on_the_best < one.arms[3].enrolled.p95)
    )


def test_tables_have_a_row_for_each_cell_and_keep_text_as_text(tmp_path):
    grid = armwise.simulate_grid(FOUR, [{"name": "=1+1 | <b>", "truth": RISING[2]}], runs=100)
    table, cell = grid.table(), grid.designs[0].simulations[0]
    assert table["power"] == [cell.power.mean, None] and "duration" not in table.columns
    assert grid.arms_table()["works"] == [None, False, True, True, None, False, False, False]
    assert table.to_pandas()["size_p95"].tolist() == table["size_p95"]
    table.to_csv(tmp_path / "t.csv")
    first, _ = csv.DictReader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines())
    assert (first["scenario"], float(first["regret"])) == ("'=1+1 | <b>", cell.regret.mean)
    assert r"=1+1 \| \<b\>" in str(table)
    assert "<b>" not in table._repr_html_() + grid.report()


def test_with_a_control_the_report_leads_with_error_and_power(grid):
    page = BeautifulSoup(grid.report(), "html.parser")
    assert [each.text for each in page.select("h2")][:5] == [
        "Scenarios",
        "Error under the null hypothesis",
        "Power",
        "Sample size",
        "Duration",
    ]
    last = page.find("h2", string="Power").find_next("table").select("tbody tr")[-1].select("td")
    assert last[1].text == "weighted"
    assert float(last[2].text.split("%")[0]) == pytest.approx(
        100 * grid.designs[1].simulations[2].power.mean, abs=0.06
    )
    assert len(page.select("img")) == 3 and "seed 5" in page.text


def test_without_a_control_it_leads_with_selection():
    page = armwise.simulate_grid(FOUR.changed(control=None), RISING[:2], runs=100).report()
    assert (
        page.index("Selection and regret") < page.index("A given arm is dropped") and "<h2>Power" not in page
    )


def test_a_curve_joins_only_scenarios_that_are_steps_along_one_path(grid):
    assert scenario_axis(grid).places == pytest.approx([5, 12, 20])  # percentage points
    for scattered in ([[0.3, 0.4, 0.3, 0.3], RISING[2]], [RISING[0], {"truth": RISING[2], "missing": 0.2}]):
        assert scenario_axis(armwise.simulate_grid(FOUR, scattered, runs=10)).names


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"scenarios": [0.3, 0.3, 0.3, 0.4]}, "Give a list of them"),
        ({"scenarios": [RISING[0], [0.3, 0.4]]}, "scenario 2.truth: Give one mean for each of the 4 arms"),
        ({"scenarios": [{"truth": RISING[0], "name": "null"}]}, "scenario 1.name: 'null' is taken"),
        ({"scenarios": [RISING[0], {"truth": RISING[0], "name": 3}]}, "scenario 2.name"),
        ({"scenarios": [{"truth": RISING[0], "seed": 3}]}, "same for every scenario"),
        ({"scenarios": RISING * 67}, "1 to 200 scenarios"),
        ({"designs": [FOUR, PAIR]}, "plain-2to1, scenario 1.truth"),
        ({"sample_sizes": [400, 400]}, "each size once"),
        ({"designs": armwise.template("tailor"), "sample_sizes": [400]}, "schedule.final"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(arguments, said):
    with pytest.raises(armwise.Invalid, match=said):
        armwise.simulate_grid(**{"designs": FOUR, "scenarios": RISING, "runs": 10**9} | arguments)


@pytest.mark.slow
def test_design_takes_plain_lists_and_gives_a_table():
    tuned = armwise.design(
        FOUR.changed(control=None, sample_size=300), [RISING[2]], selection=0.8, missing=0.1
    )
    table = tuned.table()
    assert table["design"] == ["tuned", "as_given", "fixed_equal"]
    assert table["regret"][0] < table["regret"][2] and table["best_selected"][0] >= 0.8
    assert tuned.best.simulations[0].scenario.missing == 0.1


def exhibit(grid, title):
    table = next(each.table for each in grid_words.exhibits(grid) if each.title == title)
    return dict(zip(table.header, zip(*table.body, strict=True), strict=True))


def test_ticks_stand_at_the_scenarios_in_the_axis_units(grid, monkeypatch):
    figure = Figure()
    monkeypatch.setattr(grid_charts, "draw", lambda paint, *_, **__: paint(figure))
    grid_charts.spread_by_scenario(grid, "Participants", lambda each: each.size)
    (axes,) = figure.axes
    assert "percentage points" in axes.get_xlabel()
    assert [label.get_text() for label in axes.get_xticklabels()] == ["5", "12", "20"]


def test_a_drift_in_a_rate_is_told_in_percentage_points():
    said = armwise.simulate(FOUR, RISING[0], drift=0.1, runs=2).assumed()["assumptions"]
    assert "drifts by +10 percentage points" in " ".join(said)


@pytest.mark.parametrize(
    ("scenarios", "names"),
    [
        (RISING[:2], ["Treatment C 35%", "Treatment C 42%"]),
        ([RISING[0], {"truth": RISING[1], "name": "hoped"}], ["Treatment C 35%", "hoped"]),
        ([RISING[0], {"truth": RISING[0], "missing": 0.1}], ["1", "2"]),
        ([RISING[0], RISING[1], RISING[1]], ["1", "2", "3"]),
        ([[0.3] * 4, [0.4] * 4], ["1", "2"]),
    ],
)
def test_a_scenario_is_named_by_what_moves_if_that_tells_them_apart(scenarios, names):
    assert armwise.simulate_grid(FOUR, scenarios, runs=5).scenarios == names


def test_the_error_with_an_added_arm_stands_beside_the_sum_of_the_alphas():
    timetable = [{"at": 100, "add_arm": {"id": "later", "alpha": 0.01}}]
    grid = armwise.simulate_grid(PAIR, [[0, 0, 0]], timetable=timetable, runs=20)
    assert exhibit(grid, "Error under the null hypothesis")["Alpha"] == ("3.5% in all",)


def test_among_equal_arms_none_is_called_the_best():
    grid = armwise.simulate_grid(FOUR, [[0.3] * 4, RISING[2]], runs=200)
    table = exhibit(grid, grid_words.SELECTION)
    assert table["The best is selected"][0] == table["A given arm is dropped"][1] == "–"
    labels = [row[0] for row in words.comparison(FOUR, grid.designs[0].null.to_json()).body]
    assert "A given arm is dropped" in labels and not any("best arm" in label for label in labels)
