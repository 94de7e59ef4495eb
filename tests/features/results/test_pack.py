"""The analysis pack. `benchmarks/packs.py` runs more designs, and the R scripts."""

import pytest

from armwise.runtime.access import Grant
from tests.support.followed import outcome
from tests.support.packs import figures, rows_of, run_script, run_trial, unpack
from tests.support.results import T, analysis, close, run_batches
from tests.support.visitor import visitor

pytestmark = pytest.mark.slow

PACK = f"{T}/analysis/pack"
MEANS = {"alder": 0.3, "birch": 0.6, "cedar": 0.4}


@pytest.mark.parametrize(
    ("kind", "design"),
    [
        ("binary", "platform"),
        ("continuous", "stagewise"),
        ("continuous", "adjusted"),
        ("ordinal", "adjusted"),
        ("time_to_event", "adjusted"),
        ("time_to_event", "control events"),
    ],
)
def test_the_python_script_recomputes_the_estimate_and_the_test(clinic, tmp_path, kind, design):
    run_trial(clinic, kind, design)
    pack = unpack(clinic.manager, tmp_path / "pack")
    done = run_script(pack)
    assert done.returncode == 0, done.stdout + done.stderr
    found, answer = figures(pack / "recomputed.csv"), analysis(clinic)
    assert bool(answer["adjusted_for"]) == (design not in ("stagewise", "control events"))
    for arm in answer["arms"]:
        for name in ("estimate", "raw_estimate", "statistic", "p_value", "rejected"):
            assert found[arm["id"], name] == pytest.approx(float(arm[name]), abs=0.002), (arm["id"], name)
    described = [row["column"] for row in rows_of(pack / "dictionary.csv")]
    tables = ("participants.csv", "stages.csv", "armwise_results.csv")
    assert described == [name for table in tables for name in rows_of(pack / table)[0]]


def test_the_script_computes_from_the_data_and_fails_if_they_differ(clinic, tmp_path):
    clinic.start(control="alder")
    run_batches(clinic, MEANS, 30, 30, 60)
    pack = unpack(clinic.statistician, tmp_path / "pack")
    data = pack / "participants.csv"
    data.write_bytes(data.read_bytes().replace(b'"recorded",1,', b'"recorded",0,', 5))
    done = run_script(pack)
    assert done.returncode == 1
    assert "DIFFERS" in done.stdout, done.stderr


def test_only_those_who_may_see_everything_get_it_and_that_is_recorded(clinic):
    clinic.start(control="alder", sites=["north", "south"])
    clinic.record(clinic.enrol(6, site="north"))
    for role in ("manager", "coordinator", "committee", "auditor"):
        getattr(clinic, role).get(PACK, expect=403)
    assert PACK not in visitor(clinic, "manager").get(f"{T}/reports").text
    statistician = visitor(clinic, "statistician")
    assert PACK in statistician.get(f"{T}/reports").text
    assert statistician.get(PACK).mimetype == "application/octet-stream"
    reads = [each for each in clinic.auditor.items(f"{T}/audit") if each["action"] == "unblinded_data.read"]
    assert [(each["actor"], each["details"]["what"]) for each in reads] == [("statistician", "analysis pack")]
    clinic.manager.post(f"{T}/lock", {"reason": "Review."})
    clinic.manager.get(PACK, expect=403)
    close(clinic)
    assert clinic.manager.send("GET", PACK).status_code == 200
    clinic.user("nurse", Grant("coordinator", sites=("south",))).get(PACK, expect=403)
    clinic.auditor.get(PACK, expect=403)


def test_a_pack_says_what_it_does_not_recompute_and_keeps_text_as_text(clinic, tmp_path):
    further = [outcome("pain", "continuous", "lower", 0), outcome("stroke", "time_to_event", "later", 9)]
    clinic.start(title="'); system('x')", secondary_outcomes=further)
    clinic.coordinator.post(f"{T}/participants", {"id": "=1+1"})
    pack = unpack(clinic.statistician, tmp_path / "pack")
    readme = (pack / "README.md").read_text()
    assert "do not recompute this trial's main result.** This trial has no control" in readme
    assert "INTERIM" in readme
    assert rows_of(pack / "participants.csv")[0]["id"] == "'=1+1"
    assert not any("system(" in (pack / f"recompute.{each}").read_text() for each in ("py", "R"))
    assert run_script(pack).returncode == 0
    assert {name for _, name in figures(pack / "recomputed.csv")} == {"assigned", "outcomes"}


def test_a_practice_trials_pack_is_marked(clinic, tmp_path):
    clinic.start(control="alder")
    clinic.statistician.get(PACK.replace("/t/", "/none/"), expect=404)
    clinic.manager.post(f"{T}/copy", {"id": "drill", "practice": True})
    clinic.statistician.get("/trials/drill/analysis/pack", expect=409)
    clinic.manager.post("/trials/drill/activate")
    clinic.enrol(3, "drill")
    pack = unpack(clinic.statistician, tmp_path / "pack", "/trials/drill")
    assert pack.name.startswith("PRACTICE-")
    for name in ("README.md", "settings.json", "recompute.py", "recompute.R"):
        assert "PRACTICE TRIAL" in (pack / name).read_text()
    assert {row["practice"] for row in rows_of(pack / "participants.csv")} == {"1"}
