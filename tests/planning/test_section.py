"""The statistical section says what the trial will really do."""

import re

import pytest
from bs4 import BeautifulSoup

import armwise
from armwise.protocol.authoring import templates
from tests.support.protocols import ARMS, protocol
from tests.support.results import T, run_batches

FOUR = armwise.template("multi-arm")
TIME = {"type": "time_to_event", "better": "later", "follow_up_days": 700}


def bounds(section):
    table = next(part for part in section.parts if part.heading == "Boundaries").blocks[0]
    return dict(zip(table.header, zip(*table.body, strict=True), strict=True))


@pytest.mark.parametrize("name", templates.names())
def test_every_example_has_a_section_with_its_arms_and_its_hash(name):
    example = armwise.template(name)
    section = armwise.statistical_section(example)
    text = BeautifulSoup(section.html(), "html.parser").get_text(" ")
    assert all(arm.name in text for arm in example.arms) and example.digest() in section.markdown()
    assert "None" not in text and "nan" not in text.split()
    prose, _ = section.markdown().split("## Software")
    assert not re.search(r"(?i)\b(batch(es)?|looks?)\b| = ", prose)


def test_the_bounds_are_lan_and_demets():
    """For three even looks at a one-sided 0.025, as rpact's getDesignGroupSequential gives them."""
    pair = armwise.template("plain-2to1").changed(schedule={"at": [72, 144]})
    assert bounds(armwise.statistical_section(pair))["Efficacy z"] == ("3.710", "2.511", "1.993")


def test_the_bounds_are_those_that_the_live_trial_uses(clinic):
    design = {"control": "alder", "sample_size": 600, "schedule": {"at": [240, 420]}}
    planned = bounds(armwise.statistical_section(protocol(**design)))
    clinic.start(**design)
    run_batches(clinic, dict.fromkeys(ARMS, 0.5), 240, 180, 180)
    stages = clinic.statistician.get(f"{T}/analysis")["stages"]
    assert planned["Efficacy z"] == tuple(f"{stage['efficacy_bound']:.3f}" for stage in stages)
    used = max(arm["bound"] or 0 for arm in clinic.statistician.get(f"{T}/looks/2")["arms"])
    assert float(planned["Dropping z"][1]) == pytest.approx(used, abs=0.05)


def test_a_time_to_event_without_looks_has_the_whole_alpha():
    plain = armwise.template("plain-2to1").changed(outcome=TIME)
    assert bounds(armwise.statistical_section(plain))["Efficacy z"] == ("1.960",)
    assert armwise.simulate(plain, [500, 500], runs=2).to_json()["efficacy_bounds"] == [
        pytest.approx(1.96, abs=1e-3)
    ]


def test_a_protocols_own_rules_are_in_the_table():
    tailor, rossini, stampede = (
        bounds(armwise.statistical_section(armwise.template(name)))
        for name in ("tailor", "rossini2", "stampede")
    )
    assert (tailor["Efficacy z"], tailor["Futility z"]) == (("2.782", "2.086"), ("0.000", "–"))
    assert rossini["Most arms kept"] == ("5", "3", "–") and rossini["Efficacy z"][:2] == ("–", "–")
    assert stampede["When"][-2:] == (
        "334 events (failure) in the control arm",
        "400 events (death) in the control arm",
    )
    assert 1.96 < float(stampede["Efficacy z"][-1]) < 2


def test_a_calendars_information_is_simulated_or_else_marked_as_an_illustration():
    dated = FOUR.changed(schedule={"at": ["2031-06-01T09:00"], "timezone": "Asia/Tokyo", "every_months": 6})
    assert "only as an illustration" in armwise.statistical_section(dated).markdown()
    simulated = armwise.simulate(dated, [0.3] * 4, accrual=2, start="2031-01-01", runs=10)
    table = bounds(armwise.statistical_section(dated, simulated))
    assert table["When"] == ("2031-06-01", "2031-12-01", "800 participants")
    assert table["Information"] == ("31%", "76%", "100%")


def test_simulated_figures_come_with_their_seed_and_only_for_this_protocol():
    simulated = armwise.simulate(FOUR, [0.3, 0.3, 0.3, 0.45], runs=1000, seed=77)
    text = armwise.statistical_section(FOUR, simulated).markdown()
    assert f"{simulated.power.mean:.1%}" in text and "1,000 virtual trials with seed 77" in text
    with pytest.raises(armwise.Invalid, match="another protocol"):
        armwise.statistical_section(FOUR.changed(sample_size=801), simulated)


def test_a_name_stays_text():
    name = "<script>x</script> | *a* [b](c)"
    section = armwise.statistical_section(
        FOUR.changed(title=name, arms=[{"id": "usual", "name": name}, {"id": "b"}])
    )
    assert "<script>" not in section.html() + section.markdown()
    assert r"\| \*a\* \[b\](c)" in section.markdown()


def text_of(name, **changes):
    parts = armwise.statistical_section(armwise.template(name).changed(**changes)).parts
    return " ".join(block for part in parts for block in part.blocks if isinstance(block, str))


@pytest.mark.parametrize(
    ("name", "changes", "said"),
    [
        ("truncate-tb", {}, "a margin of 12 percentage points"),
        ("truncate-tb", {}, "percentage points against the control is 12 or higher"),
        ("plain-2to1", {"analysis": {"margin": 2}}, "means against the control is -2 or lower"),
        ("plain-2to1", {"outcome": TIME, "analysis": {"margin": 1.3}}, "control is 1.3 or higher"),
        ("colon", {}, "wrongly ruled out is at most 0.05."),
        ("colon", {}, "own estimate pools its periods"),
        ("multi-arm", {}, "(yes or no), assessed 28 days after randomisation. A higher rate is better."),
        ("multi-arm", {}, "Zhao's mass-weighted urn design"),
        ("esett", {}, "a drift can therefore bias its decisions, including any winner"),
    ],
)
def test_the_section_says_what_the_code_does(name, changes, said):
    assert said in text_of(name, **changes)


@pytest.mark.parametrize("control", ["usual", None])
@pytest.mark.parametrize(
    ("policy", "pools"),
    [
        ({"type": "elimination"}, False),
        ({"type": "fixed"}, False),
        ({"type": "elimination", "rule": "textbook"}, True),
        ({"type": "ucb"}, True),
        ({"type": "bayesian"}, True),
    ],
)
def test_a_rule_that_pools_periods_is_said_to_be_open_to_drift(control, policy, pools):
    assert ("pools all periods" in text_of("multi-arm", control=control, policy=policy)) == pools


def test_bounds_stay_sound_when_every_simulated_trial_stops_early():
    design = armwise.template("plain-2to1").changed(
        outcome=TIME | {"follow_up_days": 300},
        sample_size=1000,
        schedule={"at": [500, 750]},
        analysis={"expected_events": 600},
    )
    simulated = armwise.simulate(design, [500, 200], accrual=0.5, runs=50)
    assert simulated.size.most < 1000
    first, second, last = simulated.to_json()["efficacy_bounds"]
    assert first > second > last > 1.96 and last < 2.1
    section = armwise.statistical_section(design, simulated)
    shares = [int(each.removesuffix("%")) for each in bounds(section)["Information"]]
    assert shares == sorted(set(shares)) and shares[-1] > 95 and "the null scenario" in section.markdown()
