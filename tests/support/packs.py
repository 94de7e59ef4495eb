"""Trials of many designs, and running their packs' scripts. `benchmarks/packs.py` uses them too."""

import csv
import io
import subprocess
import sys
from zipfile import ZipFile

from tests.support.followed import Cohort, T, levels, outcome, times
from tests.support.platforms import amend

GRADES = ["=dead", "NA", 'ill, "very"', "bien é"]
KINDS = {
    "binary": (outcome("y", "binary", "lower", 10), lambda random, arm: int(random.random() < RATES[arm])),
    "continuous": (
        outcome("y", "continuous", "higher", 10),
        lambda random, arm: float(random.gamma(2 + SHIFTS[arm], 3)),
    ),
    "ordinal": (outcome("y", "ordinal", "higher", 10, levels=GRADES), levels(GRADES, 0, 0.9, 0.4, 0.6)),
    "time_to_event": (outcome("y", "time_to_event", "later", 60), times(20, 40, 28, 33, competing=0.1)),
}
RATES, SHIFTS = (0.55, 0.3, 0.45, 0.4), (0, 1, 0.4, 0.7)
ADJUSTED = {
    "strata": {"âge": ["NA", "=old"]},
    "covariates": {"weight": {"type": "number", "range": [0, 200], "optional": True}},
}
DESIGNS = {
    "plain": {},
    "adjusted": ADJUSTED | {"analysis": {"adjust_for": ["âge", "weight"], "futility": -1}},
    "platform": {"strata": ADJUSTED["strata"]},
    "stopped": {"analysis": {"spending": "pocock"}},
    "unspent": {"analysis": {"spending": "none", "multiplicity": "pairwise"}},
    "own_bounds": {"analysis": {"efficacy": [None, 3.0, 2.2]}},
    "margin": {"analysis": {"margin": 0.1}},
    "weighted": {"policy": {"allocation": "weighted"}},
    "small": {"sample_size": 48, "schedule": {"at": [24]}},
    "early": {"early_outcome": outcome("sign", "continuous", "higher", 5), "analysis": {"futility": -1}},
    "lagging": {},
    "control events": {},
    "logged": {},
    "stagewise": {"analysis": {"test": "stagewise"}},
}
_ONLY_FOR = {
    "early": ["binary"],
    "stagewise": ["binary", "continuous"],
    "logged": ["continuous"],
    "lagging": ["time_to_event"],
    "control events": ["time_to_event"],
}
CASES = [(kind, design) for design in DESIGNS for kind in _ONLY_FOR.get(design, KINDS)]


class _Lagging(Cohort):
    """Events are reported at once, but a third of the contacts are left out until follow-up ends."""

    def _reports(self, outcome):
        for row in super()._reports(outcome):
            if (
                row.get("event", True)
                or row["days"] == outcome["follow_up_days"]
                or self.random.random() > 1 / 3
            ):
                yield row


def run_trial(clinic, kind, design, seed=0):
    """Three arms and two looks, to closure. A platform also adds an arm, closes one and has exclusions."""
    (measured, draw), changes = KINDS[kind], DESIGNS[design]
    if design == "margin" and kind in ("ordinal", "time_to_event"):
        changes = {"analysis": {"margin": 1.3}}
    if design == "logged":
        measured = measured | {"scale": "log", "better": "lower"}
    if design == "lagging":
        changes = {"schedule": {"at": [70, 140], "counting": "events", "final": 250}}
    elif design == "control events":
        changes = {"schedule": {"at": [25, 50], "counting": "control_events", "final": 75}}
    elif kind == "time_to_event":
        events = 36 if design == "small" else 280
        changes = changes | {"analysis": changes.get("analysis", {}) | {"expected_events": events}}
    changes = {"sample_size": 360, "schedule": {"at": [120, 240]}} | changes
    kind_of_cohort = _Lagging if design == "lagging" else Cohort
    draws = {"y": draw} | ({"sign": KINDS["continuous"][1]} if design == "early" else {})
    cohort = kind_of_cohort(clinic, draws, seed, control="alder", outcome=measured, **changes)
    for group in range(9 if design == "stopped" else 12):
        if clinic.manager.get(T)["status"] != "enrolling":
            break
        fields = {"strata": {"âge": ["NA", "=old"][group % 2]}} if "strata" in changes else {}
        if "covariates" in changes:
            fields["covariates"] = {"weight": 50 + group * 7 % 11} if group % 5 else {}
        if design == "platform" and group in (3, 9):
            amend(clinic, **({"add_arm": {"id": "damson"}} if group == 3 else {"close_arm": "cedar"}))
        if design == "platform" and group == 5:
            fields["exclude_arms"] = ["cedar"]
        ids = cohort.enrol(changes["sample_size"] // 12, **fields)
        if group == 1:
            cohort.lose(ids[0])
        cohort.wait(11)
    if design == "stopped" and clinic.manager.get(T)["status"] == "enrolling":
        clinic.committee.post(f"{T}/stop", {"reason": "Enough."})
    cohort.wait(60)
    clinic.manager.post(f"{T}/close", {"reason": "Done."})


def unpack(caller, folder, trial=T):
    response = caller.send("GET", f"{trial}/analysis/pack")
    assert response.status_code == 200, response.text
    with ZipFile(io.BytesIO(response.data)) as archive:
        archive.extractall(folder)
    (inner,) = folder.iterdir()
    return inner


def run_script(pack, rscript=None):
    command = [rscript, "recompute.R"] if rscript else [sys.executable, "-I", "recompute.py"]
    return subprocess.run(command, cwd=pack, capture_output=True, encoding="utf-8", check=False)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def figures(path):
    return {(row["arm"], row["figure"]): float(row["value"]) for row in rows_of(path)}
