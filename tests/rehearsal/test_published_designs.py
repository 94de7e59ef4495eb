"""The published designs among the examples: their figures, and a run to a report and a verified bundle."""

import math
from pathlib import Path
from statistics import NormalDist

import pytest

import armwise
from armwise.planning.report.page import simulation_report
from armwise.protocol import load_protocol
from armwise.protocol.files import as_protocol
from armwise.protocol.outcome import Observation
from armwise.rehearsal.population import Rates, RealOutcomes
from armwise.rehearsal.rows import RealRow, RealRows
from armwise.rehearsal.run import rehearse
from armwise.rehearsal.trial import RehearsalConfig
from tests.support import protocols
from tests.support.visitor import words

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"
TAILOR, ROSSINI, TRUNCATE, STAMPEDE = (
    as_protocol(EXAMPLES / f"{name}.toml") for name in ("tailor", "rossini2", "truncate-tb", "stampede")
)
PLACES = [(place + 0.5) / 100 for place in range(100)]


def simulated(protocol, truth, runs, **scenario):
    return armwise.simulate(protocol, truth, runs=runs, compare=False, workers=1, **scenario).to_json()


def run(tmp_path, protocol, population, accrual=None):
    """The summary, and the words of the final report."""
    summary = rehearse(RehearsalConfig(protocol, population, 1, accrual), report=tmp_path / "report.html")
    assert summary.verified, summary.verification_failure
    return summary, words((tmp_path / "report.html").read_text("utf-8"))


def scaled_down(protocol, times):
    document, schedule = protocol.to_json(), protocol.schedule
    document["schedule"] |= {"at": [each // times for each in schedule.at], "final": schedule.final // times}
    return load_protocol(document | {"sample_size": protocol.sample_size // times})


def still_open(summary):
    return [arm.id for arm in summary.arms if arm.status == "open"]


def near(figure, expected, se):
    return abs(figure - expected) < 3 * se


def test_tailor_has_its_error_size_and_power():
    alike = simulated(TAILOR, [0] * 4, 10_000, sd=1)
    assert near(alike["family_wise_error"], 0.049, alike["family_wise_error_se"])
    assert alike["enrolled"]["mean"] == pytest.approx(261, rel=0.03)
    first = simulated(TAILOR, [0, 0.545, 0.178, 0.178], 5000, sd=1)["arms"][1]
    assert first["power"] == pytest.approx(0.92, abs=0.015)


def test_tailor_drops_two_doses_and_gives_the_third_only_its_own_second_stage(tmp_path):
    by_arm = [[NormalDist(mean).inv_cdf(place) for place in PLACES] for mean in (0, -0.6, -0.6, 0.45)]
    summary, report = run(tmp_path, TAILOR, RealOutcomes(by_arm, 0))
    assert [arm.participants for arm in summary.arms] == pytest.approx([84, 42, 42, 84], abs=5)
    assert "Telmisartan 80 mg is better than No telmisartan." in report


def test_rossini_has_its_error_and_power():
    alike = simulated(ROSSINI, [0.15] * 8, 1500)
    assert near(alike["family_wise_error"], 0.023, alike["family_wise_error_se"])
    one_works = simulated(ROSSINI, [0.15, 0.1] + [0.15] * 6, 1500)
    assert near(one_works["power"], 0.82, one_works["power_se"])


def test_rossini_keeps_five_arms_and_then_three_in_their_ratios(tmp_path):
    """Every arm works, so that it is not futility that drops them."""
    summary, report = run(tmp_path, scaled_down(ROSSINI, 4), Rates([0.4] + [0.15] * 7))
    assert [look.explanation.split("; ")[-1] for look in summary.looks] == [
        "6 arms remain.",
        "4 arms remain.",
    ]
    sizes = sorted(arm.participants for arm in summary.arms)
    assert sizes == pytest.approx([50, 50, 106, 106, 235, 235, 235, 471], abs=5)
    assert "are better than No intervention." in report


def test_truncate_tb_holds_each_comparisons_error_at_the_margin():
    found = simulated(TRUNCATE, [0.1, 0.1, 0.22, 0.22, 0.22], 3000, early_truth=[0.05] + [0.1] * 4, accrual=1)
    alike, *at_the_margin = found["arms"][1:]
    assert alike["power"] > 0.85
    assert all(near(arm["rejected"], 0.0125, arm["rejected_se"]) for arm in at_the_margin)


def test_truncate_tb_drops_on_relapse_and_shows_slightly_worse_arms_non_inferior(tmp_path):
    by_arm = [
        [RealRow({0: Observation(place < late), 1: Observation(place < early)}, {}) for place in PLACES]
        for late, early in [(0.04, 0.03), (0.16, 0.1), (0.06, 0.06), (0.3, 0.5), (0.06, 0.06)]
    ]
    summary, report = run(tmp_path, TRUNCATE, RealRows(TRUNCATE, by_arm))
    assert still_open(summary) == ["standard", "rif-lzd", "rif-cfz", "bdq-lzd"]
    assert "Rifampicin-clofazimine and Bedaquiline-linezolid are non-inferior to Standard" in report


def test_stampede_drops_idle_arms_and_mostly_confirms_one_that_works():
    deaths, failures = [1461, 1948] + [1461] * 4, [730, 973] + [730] * 4
    found = simulated(STAMPEDE, deaths, 100, early_truth=failures, accrual=1.4)
    works, *idle = found["arms"][1:]
    assert works["power"] > 0.7 and all(arm["dropped"] > 0.8 for arm in idle)


def test_stampede_drops_on_failures_and_concludes_on_deaths(tmp_path):
    def rows(ratio):
        # In whole quarters, so that many events are reported together.
        days = [90 * math.ceil(-8 * math.log2(place) / ratio) for place in PLACES]
        return [RealRow({0: Observation(1, 2 * each), 1: Observation(1, each)}, {}) for each in days]

    protocol = scaled_down(STAMPEDE, 4)
    population = RealRows(protocol, [rows(ratio) for ratio in (1, 1.5, 0.4, 1.5, 0.4, 1.5)])
    summary, report = run(tmp_path, protocol, population, accrual=1000)
    assert len(summary.looks) == 4 and still_open(summary) == ["control", "doc", "za-doc"]
    assert "are better than Hormone therapy alone." in report
    assert "when the final number of events had been reached" in report


def report_on(protocol, truth, **scenario):
    return words(simulation_report(armwise.simulate(protocol, truth, runs=200, workers=1, **scenario)))


def test_a_simulation_report_with_a_margin_claims_no_superiority():
    early_truth = [0.05, 0.1, 0.1, 0.1, 0.3]
    report = report_on(TRUNCATE, [0.1, 0.1, 0.1, 0.1, 0.3], early_truth=early_truth, accrual=1)
    assert "wrongly shown to be non-inferior to the control" in report and "Shown non-inferior" in report
    assert not any(claim in report for claim in ("beat", "better than the control", "Shown better"))


def test_a_simulation_report_shows_the_dropping_and_the_error_of_a_protocols_own_rules():
    report = report_on(TAILOR, [0, 0.545, 0.178, 0.178], sd=1)
    assert "Batches end at 42; 84 participants on the control." in report
    assert "Telmisartan 40 mg dropped" in report
    assert "Some arm was wrongly shown to beat the control in" in report and "protocol allows" not in report


def with_own_rules(**analysis):
    design = {"control": "alder", "sample_size": 600, "schedule": {"at": [300]}, "policy": {"type": "fixed"}}
    return load_protocol(protocols.protocol(**design, analysis=analysis))


def test_an_arm_that_was_closed_for_efficacy_is_selected_as_in_a_simulation(tmp_path):
    protocol, truth = with_own_rules(on_efficacy="close_arm"), (0.3, 0.3, 0.8)
    summary, _ = run(tmp_path, protocol, Rates(truth))
    assert "closes cedar for efficacy" in summary.looks[0].explanation
    assert (summary.selected, summary.arms[2].status) == ("cedar", "closed")
    assert simulated(protocol, truth, 100)["best_selected"]["mean"] == 1


@pytest.mark.parametrize(
    ("analysis", "said"),
    [
        ({"efficacy": [3, 2]}, "Enrolment ends early if an arm is shown to be better than the control."),
        ({"margin": 0.1}, "Enrolment ends early if an arm is shown to be non-inferior to the control."),
        ({"on_efficacy": "close_arm"}, "An arm is closed, and the others go on, if it is shown to be better"),
    ],
)
def test_an_ethics_committee_is_told_what_a_success_at_a_look_does(analysis, said):
    protocol = with_own_rules(**analysis)
    (told,) = (each for each in protocol.policy.kind.how_it_adapts(protocol) if "is shown to be" in each)
    assert told.startswith(said)
