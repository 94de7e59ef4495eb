import json
import subprocess
import sys

import pytest

import armwise
from armwise.cli import findings, main
from armwise.protocol import read_protocol
from tests.support.protocols import BINARY, protocol

TRIAL = protocol(arms=[{"id": "a", "name": "[bold]A"}, {"id": "b"}], sample_size=600, schedule={"batches": 3})


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs in a folder that holds TRIAL as p.json."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    (tmp_path / "p.json").write_text(json.dumps(TRIAL))

    def run(line, expect=0):
        monkeypatch.setattr(sys, "argv", ["armwise", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        assert (ended.value.code or 0) == expect, printed
        return printed

    return run


def test_every_option_reaches_the_simulation_and_json_is_all_that_is_printed(command, tmp_path):
    trial = TRIAL | {"outcome": BINARY | {"type": "continuous", "follow_up_days": 20}}
    (tmp_path / "p.json").write_text(json.dumps(trial))
    options = "--sd 1,2 --distribution lognormal --drift -0.2 --missing 0.1 --accrual 3 --ramp-days 30"
    printed = command(f"simulate p.json --truth 2,2.5 {options} --runs 200 --seed 7 --json")
    scenario = {"distribution": "lognormal", "drift": -0.2, "missing": 0.1, "accrual": 3, "ramp_days": 30}
    expected = armwise.simulate(trial, [2, 2.5], sd=[1, 2], runs=200, seed=7, **scenario).to_json()
    assert json.loads(printed.out) | {"seconds": 0} == expected | {"seconds": 0, "warnings": []}
    assert printed.err == ""


def test_real_outcomes_are_resampled_from_a_file_as_people_save_it(command, tmp_path):
    (tmp_path / "d.csv").write_text("Arm;Responded\r\n[bold]A;yes\r\na;no\r\nb;1\r\nb;\r\n", "utf-8-sig")
    printed = command("simulate p.json --data d.csv --runs 50 --json")
    assert json.loads(printed.out)["scenario"]["truth"] == [0.5, 1]
    assert "Left out 1 " in printed.err


def test_the_summary_has_standard_errors_and_warnings_and_names_the_report(command, tmp_path):
    (tmp_path / "p.json").write_text(json.dumps(TRIAL | {"policy": {"rule": "textbook"}}))
    text = " ".join(command("simulate p.json --truth 0.5,0.55 --runs 100 --report r.html").out.split())
    assert "[bold]A 50% 300.0 (0.1)" in text
    assert "could hardly ever drop an arm" in text and "r.html" in text
    assert "could hardly ever drop an arm" in (tmp_path / "r.html").read_text("utf-8")


def test_a_long_run_shows_a_progress_bar_on_a_terminal_only(command, monkeypatch):
    monkeypatch.setattr(findings, "_QUIET_SECONDS", 0)
    line = "simulate p.json --truth 0.5,0.6 --runs 100 --json"
    assert "Simulating" not in command(line).err
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    printed = command(line)
    assert "Simulating" in printed.err and json.loads(printed.out)["runs"] == 100


@pytest.mark.slow
def test_design_prints_and_writes_a_protocol_that_loads(command, tmp_path):
    found = json.loads(command("design p.json --truth 0.5,0.65 --truth 0.7,0.4 --output o.json --json").out)
    assert read_protocol(tmp_path / "o.json").to_json() == found["protocol"]
    assert [each["regret"]["mean"] < each["as_given"]["regret"]["mean"] for each in found["scenarios"]] == [
        True
    ] * 2


@pytest.mark.slow
def test_design_shows_its_floor_and_never_lowers_an_equal_part_that_somebody_chose(command, tmp_path):
    (tmp_path / "p.json").write_text(json.dumps(TRIAL | {"policy": {"equal_part": 0.25}}))
    text = command("design p.json --truth 0.5,0.65 --selection 0.9").out
    policy = json.loads(text[text.index("{") :])["policy"]
    assert "90.0%)" in text and policy["allocation"] == "weighted" and policy["equal_part"] >= 0.25


@pytest.mark.slow
def test_design_says_what_it_assumed(command, tmp_path):
    (tmp_path / "p.json").write_text(json.dumps(TRIAL | {"outcome": BINARY | {"type": "continuous"}}))
    assert "standard deviation 1 (by default)" in " ".join(command("design p.json --truth 0,0.5").out.split())


@pytest.mark.slow
def test_the_sample_size_for_a_power_is_close_to_that_of_an_ordinary_trial(command, tmp_path):
    """Rates of 0.3 and 0.5 need about 93 participants on each arm for 80% power at one-sided 0.025."""
    (tmp_path / "p.json").write_text(json.dumps(TRIAL | {"control": "a"}))
    found = json.loads(command("design p.json --truth .3,.5 --power .8 --find-sample-size --json").out)
    assert 180 <= found["sample_size"] <= 220
    assert found["scenarios"][0]["power"]["mean"] > 0.8


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate p.json", "--truth"),
        ("simulate p.json --truth 0.3;0.4", "commas between them"),
        ("simulate p.json --truth 0,3,0,4", "each of the 2 arms"),
        ("simulate p.json --truth 30,40", "from 0 to 1"),
        ("simulate p.json --truth nan,0.4", "'nan' is not a number"),
        ("simulate p.json --truth .3,.4 --runs 0", "runs"),
        ("simulate p.json --truth .3,.4 --sheet x", "--data"),
        ("simulate p.json --truth .3,.4 --report no/r.html", "no folder"),
        ("design p.json --truth .3,.4 --output p.json", "is an input"),
        ("design p.json --truth .3,.3", "all alike"),
        ("design p.json --truth .3,.4 --selection 90", "such as 0.9"),
        (
            "design p.json --truth .3,.4 --power 0.8",
            "no chance of confirming at least one arm that works",
        ),
        ("design p.json --truth .3,.4 --output o.toml", "as JSON"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_cause(command, line, cause):
    printed = command(line, expect=2)
    assert printed.out == "" and printed.err.count("\n") == 1 and cause in printed.err


def test_simulating_from_python_loads_no_web_framework_database_or_charts():
    script = (
        f"import sys, armwise; armwise.simulate({TRIAL!r}, [0.5, 0.6], runs=5);"
        "sys.exit(', '.join({'flask', 'sqlalchemy', 'matplotlib'} & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_repeated_truths_and_ranges_give_a_scenario_each(command):
    found = json.loads(
        command("simulate p.json --truth 0.5,0.5 --truth 0.5,0.7:0.6:0.05 --runs 50 --json").out
    )
    assert [each["scenario"]["truth"][1] for each in found["scenarios"]] == [0.5, 0.7, 0.65, 0.6]
    alone = json.loads(command("simulate p.json --truth 0.5,0.65 --runs 50 --json").out)
    assert found["scenarios"][2] | {"seconds": 0} == alone | {"seconds": 0, "name": "b 65%"}


def test_a_grid_of_files_and_sizes_is_printed_whole_and_written(command, tmp_path):
    (tmp_path / "q.json").write_text(json.dumps(TRIAL | {"id": "with-a-control", "control": "a"}))
    (tmp_path / "s.toml").write_text('[[scenarios]]\nname = "slow"\ntruth = [0.5, 0.6]\naccrual = 1\n')
    line = "simulate q.json p.json --scenarios s.toml --sample-size 200:400:200 --accrual 9 --runs 99"
    text = command(f"{line} --report r.html --csv t.csv --arms-csv a.csv").out
    assert "at 1 a day" in " ".join(text.split()) and "…" not in text
    assert len((tmp_path / "t.csv").read_text("utf-8").splitlines()) == 1 + 4 * 2
    assert len((tmp_path / "a.csv").read_text("utf-8").splitlines()) == 1 + 4 * 2 * 2
    assert "with-a-control with 400" in (tmp_path / "r.html").read_text("utf-8")
    assert len(json.loads(command(f"{line} --json").out)["designs"]) == 4


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (
            "--truth 0.5,0.5:0.6:0.03",
            "Steps of 0.03 from 0.5 do not land on 0.6. Change the step or the end.",
        ),
        ("--truth 0.5,0.5:0.6", "is not a range"),
        ("--truth 0.5,0.5:x:0.1", "'x' is not a number"),
        ("--truth 0.5,0.5:inf:0.1", "'inf' is not a number"),
        ("--truth 0.5,0:1:1e-300", "more than 200 values"),
        ("--truth 0.5,0.6 --sample-size 200:500:200", "Steps of 200 from 200 do not land on 500."),
        ("--truth 0.5,0.6 --report out.pdf", "ends in .html"),
        ("--truth 0.5,0.6 --csv out.xlsx", "ends in .csv"),
        ("--truth 0.5,0.5:0.6:0", "Give a step above 0"),
        ("--truth 0.1:0.2:0.1,0.5:0.7:0.1", "same number of steps"),
        ("--truth 0.5,0.6 --sample-size 1,000", "without thousands marks"),
        ("--scenarios p.json", "one field, `scenarios`"),
        ("--truth 0.5,0.6 --csv x --report x", "a name of its own"),
    ],
)
def test_a_mistake_in_a_grid_is_named(command, options, said):
    assert said in command(f"simulate p.json {options}", expect=2).err


def test_a_new_protocol_is_simulated_and_written_up_and_never_overwritten(command, tmp_path):
    assert "stampede" in command("new --list").out
    command("new my-trial.toml")
    assert read_protocol(tmp_path / "my-trial.toml").id == "my-trial"
    assert "exists already" in command("new my-trial.toml --template tailor", expect=2).err
    assert "Did you mean 'tailor'" in command("new --template tailr", expect=2).err
    assert "## Power" not in command("section my-trial.toml").out
    command("section my-trial.toml --truth 0.3,0.3,0.3,0.5 --runs 50 --seed 9 --output s.html")
    assert "50 virtual trials with seed 9" in (tmp_path / "s.html").read_text("utf-8")
    assert "sample_size" in json.loads(command("schema").out)["required"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "[[scenarios]]\ntruth = [0.5, 0.6]\n[[scenarios]]\naccrual = 1",
            "Scenario 2 in s.toml has no `truth`",
        ),
        ("accrual = 1\n[[scenarios]]\ntruth = [0.5, 0.6]", "the field `accrual` at its top level"),
    ],
)
def test_a_mistake_in_a_file_of_scenarios_is_named(command, tmp_path, text, said):
    (tmp_path / "s.toml").write_text(text)
    assert said in command("simulate p.json --scenarios s.toml", expect=2).err


def test_a_public_submodule_needs_no_import_of_its_own():
    script = "import armwise; armwise.errors.Invalid, armwise.tuning.warnings"
    subprocess.run([sys.executable, "-c", script], check=True)
