"""Replaying real participants with their covariates."""

import json
import os
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pytest
from click.testing import CliRunner

from armwise import simulate
from armwise.cli import plan
from armwise.cli import rehearse as commands
from armwise.errors import Refusal
from armwise.protocol import load_protocol, read_protocol
from armwise.rehearsal.run import rehearse
from armwise.rehearsal.sources import read_source
from armwise.rehearsal.trial import RehearsalConfig
from tests.support.linear import by_age, covariates_of, personalised
from tests.support.protocols import ARMS, protocol

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def data(tmp_path):
    lines = ["age,gene,best,arm,responded"]
    for number in range(240):
        who, arm = covariates_of(number), ARMS[number % 3]
        best = next(each for each in ARMS if by_age(who, each))
        lines.append(f"{who['age']},{(who['gene'] or 'NA').lower()},{best},{arm},{by_age(who, arm)}")
    (path := tmp_path / "data.csv").write_text("\n".join(lines))
    return path


def cases(trial, path, correct_arm="best"):
    return read_source(trial, path, None, correct_arm)


def run(command, trial, tmp_path, *arguments):
    (path := tmp_path / "trial.json").write_text(json.dumps(trial))
    done = CliRunner().invoke(command, [str(each) for each in (path, *arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize("source", [("--correct-arm", "best"), ()], ids=["correct arm", "finished trial"])
def test_the_commands_learn_from_a_files_covariates(tmp_path, data, source):
    trial = protocol(**personalised("linucb"))
    replayed = json.loads(run(commands.replay, trial, tmp_path, data, *source, "--json"))
    assert replayed["verified"] and replayed["mean_outcome"] > 0.7 and replayed["selected"] is None
    simulated = json.loads(
        run(plan.simulate, trial, tmp_path, "--data", data, *source, "--runs", 10, "--json")
    )
    assert simulated["best_assigned"]["mean"] > 0.7
    assert simulated["fixed_equal"]["regret"]["mean"] == pytest.approx(
        replayed["fixed_equal_regret"], rel=0.05
    )


def test_the_commands_tell_a_covariate_trial_in_words(tmp_path, data):
    trial = protocol(**personalised("distributional"))
    assert "their own best arm" in run(commands.replay, trial, tmp_path, data, "--correct-arm", "best")
    linear = "--truth", "0.5,0.5,0.5", "--effect", "gene=AG=0.2,0,-0.2", "--runs", 3
    assert "from 240 real participants" in run(plan.simulate, trial, tmp_path, *linear, "--data", data)


@pytest.mark.slow
def test_a_replay_agrees_with_the_simulation(data):
    trial = load_protocol(protocol(**personalised("suplinucb", sample_size=60)))
    real = cases(trial, data)
    regrets = [rehearse(RehearsalConfig(trial, real, seed)).regret for seed in range(8)]
    mean, se = simulate(trial, participants=real.covariates, means=real.means_by_row, compare=False).regret
    assert fmean(regrets) == pytest.approx(mean, abs=3 * (stdev(regrets) / 8**0.5 + se))


@pytest.mark.parametrize(
    ("slopes", "least", "most"),
    [((0, 0, 0), 0, 0.01), ((0.3, 0.3, 0.3), 0, 0.015), ((0.3, 0, -0.3), 0.1, 0.18)],
    ids=["noise", "the same effect on every arm", "a real gain of 0.15"],
)
def test_a_finished_trial_shows_a_gain_from_personalising_only_if_there_is_one(tmp_path, slopes, least, most):
    trial, path, gains = load_protocol(protocol(**personalised("linucb"))), tmp_path / "trial.csv", []
    for chance in map(Random, range(10)):
        lines = ["age,gene,arm,responded"]
        for arm, slope in list(zip(ARMS, slopes, strict=True)) * 200:
            age = chance.randint(18, 90)
            lines.append(f"{age},AA,{arm},{int(chance.random() < 0.4 + slope * (age - 54) / 36)}")
        path.write_text("\n".join(lines))
        real = cases(trial, path, None)
        gains.append(real.means_by_row.max(axis=1).mean() - max(real.means))
    assert least - 1e-9 <= fmean(gains) <= most


def test_the_order_of_the_rows_changes_nothing(data):
    trial = load_protocol(protocol(**personalised("linucb")))
    before, (header, *rows) = cases(trial, data), data.read_text().splitlines()
    data.write_text("\n".join([header, *reversed(rows)]))
    after = cases(trial, data)
    assert before.covariates == after.covariates and (before.means_by_row == after.means_by_row).all()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",AA,alder", "Row 3: age: Required"),
        ("91,AA,alder", "Row 3: age: Must be from 18 to 90"),
        ("old,AA,alder", "Row 3: 'old' in column 'age' is not a number"),
        ("40,GG,alder", "Row 3: gene: Unknown level 'GG'"),
        ("40,AA,oak", "Row 3: 'oak' is not an arm"),
    ],
)
def test_a_bad_row_is_refused_by_its_number(tmp_path, row, message):
    (path := tmp_path / "bad.csv").write_text(f"age,gene,best\n30,AA,alder\n{row}\n")
    with pytest.raises(Refusal, match=message):
        cases(load_protocol(protocol(**personalised("linucb"))), path)


@pytest.mark.parametrize(
    ("example", "file", "correct_arm"),
    [
        ("migraine", "migraine_dose", None),
        ("ibs-quadratic", "ibs_dose", None),
        ("ist-factorial", "ist", None),
        ("warfarin", "warfarin_iwpc", "correct_arm"),
    ],
)
def test_the_linear_examples_load_and_read_their_real_data(example, file, correct_arm):
    trial = read_protocol(EXAMPLES / f"{example}.toml")
    if not (folder := os.environ.get("ARMWISE_TRIAL_DATA")):
        pytest.skip("ARMWISE_TRIAL_DATA is not set.")
    real = cases(trial, Path(folder) / f"{file}.csv", correct_arm)
    assert real.size + real.left_out == trial.sample_size
