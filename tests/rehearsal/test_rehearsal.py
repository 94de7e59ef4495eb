import json
import os
from contextlib import closing
from pathlib import Path

import pytest

from armwise.errors import Conflict, Refusal
from armwise.features.participants import listing
from armwise.protocol import load_protocol, read_protocol
from armwise.rehearsal.demo import demo_config
from armwise.rehearsal.population import Rates, RealOutcomes
from armwise.rehearsal.run import rehearse
from armwise.rehearsal.sources import read_source
from armwise.rehearsal.trial import ACTOR, RehearsalConfig
from armwise.runtime.service import Service
from armwise.storage.home import Home, postgresql_url
from tests.support.postgres import free_port
from tests.support.processes import run
from tests.support.protocols import BINARY, protocol

EXAMPLES = Path(__file__).parents[2] / "examples"
SLOW = BINARY | {"follow_up_days": 10}
CALENDAR = {"type": "calendar", "at": ["2031-03-01T09:00", "2031-04-01T09:00"], "timezone": "Europe/London"}


def config(rates=(1, 1, 1), seed=1, accrual=None, **changes):
    return RehearsalConfig(load_protocol(protocol(**changes)), Rates(rates), seed, accrual)


def looks(summary):
    """Each look's day, enrolment and outcomes."""
    return [(look.day, look.enrolled, sum(arm["n"] for arm in look.arms)) for look in summary.looks]


def test_without_a_rate_every_outcome_is_in_before_each_look():
    summary = rehearse(config(outcome=SLOW, schedule={"type": "counts", "at": [100, 106]}))
    assert looks(summary) == [(10, 100, 100), (20, 106, 106)]
    assert (summary.participants, summary.plans, summary.days, summary.verified) == (120, 3, 30, True)


@pytest.mark.parametrize(
    ("waiting", "expected"),
    [("continue", [(19, 57, 30), (29, 87, 60)]), ("pause", [(19, 30, 30), (38, 60, 60)])],
)
def test_at_a_steady_rate_enrolment_overruns_a_boundary_unless_it_pauses(waiting, expected):
    schedule = {"type": "counts", "at": [30, 60], "min_outcomes": 1, "while_waiting": waiting}
    assert looks(rehearse(config(accrual=3, outcome=SLOW, schedule=schedule))) == expected


def test_a_day_of_fast_accrual_still_stops_for_each_look():
    assert looks(rehearse(config(accrual=1000))) == [(0, 30, 30), (0, 60, 60)]


def test_calendar_looks_run_on_their_dates():
    assert looks(rehearse(config(outcome=SLOW, schedule=CALENDAR))) == [(11, 40, 40), (41, 80, 80)]


@pytest.mark.slow
@pytest.mark.parametrize("accrual", [None, 2.5])
@pytest.mark.parametrize(
    "changes",
    [
        {
            "strata": {"sex": ["f", "m"]},
            "sites": ["north", "south"],
            "stratify_by_site": True,
            "eligibility": ["consent"],
            "id_pattern": r"^(N|S)-[0-5]\d$",
            "blinding": "blinded",
            "control": "alder",
        },
        {"schedule": CALENDAR | {"every_months": 1, "while_waiting": "pause"}},
        {"schedule": CALENDAR, "outcome": BINARY | {"follow_up_days": 45.5}, "sample_size": 240},
        {"policy": {"type": "ucb"}},
        {"approval": "committee"},
        {"policy": {"allocation": "weighted", "on_winner": "continue"}},
    ],
)
def test_every_kind_of_protocol_runs_to_a_verified_close(changes, accrual):
    summary = rehearse(config((0.4, 0.5, 0.6), accrual=accrual, **{"outcome": SLOW} | changes))
    assert summary.verified, summary.verification_failure
    assert summary.plans > 1
    assert summary.participants == sum(arm.participants for arm in summary.arms) > 30
    assert not summary.notes


@pytest.mark.parametrize("pattern", [r"\d", r"\p{Greek}+"])
def test_a_pattern_that_yields_too_few_ids_is_reported(pattern):
    summary = rehearse(config(id_pattern=pattern))
    assert summary.participants == 120
    assert "id_pattern" in summary.notes[0]


@pytest.mark.parametrize(("better", "rates"), [("higher", (0, 0, 1)), ("lower", (1, 1, 0))])
def test_after_an_early_stop_the_rest_count_as_given_the_selected_arm(better, rates):
    summary = rehearse(config(rates, outcome=BINARY | {"better": better}))
    assert (summary.participants, summary.selected) == (30, "cedar")
    assert summary.regret == 30 - summary.arms[2].participants
    assert summary.fixed_equal_regret == pytest.approx(80)


def test_selecting_the_wrong_arm_is_charged_for_every_place_left():
    class Misleading(RealOutcomes):
        means = (1, 0, 0)

    summary = rehearse(RehearsalConfig(load_protocol(protocol()), Misleading([[0], [0], [1]], 0), 1))
    assert summary.regret == 120 - summary.arms[0].participants


def test_a_seed_fixes_the_run():
    first, again, other = (rehearse(config((0.4, 0.5, 0.6), seed)) for seed in (1, 1, 2))
    assert first == again
    assert first.looks != other.looks


def test_a_kept_home_holds_the_trial_and_is_never_reused(tmp_path):
    summary = rehearse(config((0, 1, 1)), tmp_path / "kept")
    with closing(Service.open(Home(tmp_path / "kept"))) as service:
        stored = listing.list_participants(service, ACTOR, "t", limit=1000).items
    assert [sum(each.arm == arm.id for each in stored) for arm in summary.arms] == [
        arm.participants for arm in summary.arms
    ]
    assert all(each.outcome.value == (each.arm != "alder") for each in stored)
    with pytest.raises(Conflict, match="not empty"):
        rehearse(config(), tmp_path / "kept")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("alder,1\nbirch,2\ncedar,0", "Row 3: '2' in column 'responded'"),
        ("alder,1\nbirsh,1\ncedar,0", "Row 3: 'birsh' is not an arm's id or name. Did you mean 'birch'"),
        ("alder,1\n,1\ncedar,0", "Row 3: It has an outcome but no arm"),
        ("alder,1\nbirch,NA\ncedar,0", "No row has an outcome for the arm 'birch'"),
    ],
)
def test_bad_data_is_refused_by_row(tmp_path, rows, cause):
    (data := tmp_path / "data.csv").write_text(f"arm,responded\n{rows}")
    with pytest.raises(Refusal, match=cause):
        read_source(load_protocol(protocol()), data, None, None)


@pytest.mark.slow
def test_replay_prints_one_object_and_leaves_the_users_installation_alone(tmp_path):
    home = Home(tmp_path / "home", postgresql_url(f"postgresql://nobody@127.0.0.1:{free_port()}/none"))
    data = tmp_path / "data.csv"
    data.write_text("Arm;Weight gain lb\ncontrol;-0,5\ncbt;\nCBT;3\nFamily therapy;7,25\n", "utf-16")
    result = json.loads(run(home, "replay", EXAMPLES / "anorexia.toml", data, "--json").stdout)
    assert [(arm["id"], arm["mean_outcome"]) for arm in result["arms"]] == [
        ("control", -0.5),
        ("cbt", 3),
        ("family", 7.25),
    ]
    assert {"participants", "mean_outcome", "plans"} < set(result)
    assert not home.folder.exists()


@pytest.mark.slow
def test_the_demo_tells_each_look_and_the_comparison(home):
    told = " ".join(run(home, "demo").stdout.split())
    for words in (
        "Day 284, 200 enrolled. Look 1, on",
        "Participants a day: 0.7.",
        "fewer events by day 1,096",
        "against fixed equal allocation",
        "against 89.2",
        "history verifies",
    ):
        assert words in told
    assert not home.folder.exists()


def test_the_demo_is_the_colon_example():
    assert demo_config(1).population.means == pytest.approx([0.506, 0.506, 0.362])
    assert demo_config(1).protocol == read_protocol(EXAMPLES / "colon-survival.json")


@pytest.mark.parametrize("example", ["colon.json", "ist.toml", "anorexia.toml", "ibs_dose.toml"])
def test_each_example_replays_on_its_trials_data(example):
    design = read_protocol(EXAMPLES / example)
    if not (folder := os.environ.get("ARMWISE_TRIAL_DATA")):
        pytest.skip("ARMWISE_TRIAL_DATA does not name a folder of real trials' data.")
    real = read_source(design, Path(folder, example).with_suffix(".csv"), None, None)
    assert real.size + real.left_out == design.sample_size
    assert rehearse(RehearsalConfig(design, real, 1)).verified


@pytest.mark.parametrize("accrual", [None, 7])
def test_counts_on_the_control_are_rehearsed_by_whole_groups(accrual):
    schedule = {"type": "counts", "counting": "control_participants", "at": [8, 15], "final": 25}
    design = {"control": "alder", "policy": {"type": "fixed"}, "schedule": schedule}
    summary = rehearse(config(accrual=accrual, **design))
    assert [enrolled for _, enrolled, _ in looks(summary)] == [30, 50]
    assert (summary.participants, summary.verified) == (80, True)
