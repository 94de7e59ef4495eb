"""Whichever process does the work, the answer and the recorded reads are the same."""

import io
from zipfile import ZipFile

import pytest

from armwise.features.results import sizes
from armwise.ledger import records
from armwise.runtime import background
from armwise.runtime.access import Grant
from armwise.runtime.background.process import Process
from tests.support.packs import run_trial
from tests.support.results import T

pytestmark = pytest.mark.slow

EXPORTS = ["participants.csv", "participants.xlsx"]
WHOLE_TRIAL = ["analysis", "analysis/report", "analysis/pack", *EXPORTS]


@pytest.fixture(scope="module")
def process():
    with background.serving([]):
        yield background._pool


def content(response):
    if not response.data.startswith(b"PK"):
        return response.status_code, response.data
    with ZipFile(io.BytesIO(response.data)) as archive:  # the one that is left out holds the time
        return 200, {name: archive.read(name) for name in archive.namelist() if name != "docProps/core.xml"}


@pytest.fixture
def compare(process, monkeypatch):
    """Returns the statuses, and the reads that each way recorded."""
    sent, request = [], Process._request
    monkeypatch.setattr(Process, "_request", lambda *given, **how: sent.append(1) or request(*given, **how))
    monkeypatch.setattr(sizes, "_MOST_PARTICIPANTS", -1)

    def both_ways(clinic, caller, paths):
        def reads():
            return [each["details"] for each in clinic.auditor.items(f"{T}/audit?action={records.READ}")]

        sent.clear()
        found = []
        for pool in (None, process):
            monkeypatch.setattr(background, "_pool", pool)
            before, answers = len(reads()), [content(caller.send("GET", f"{T}/{path}")) for path in paths]
            found.append((answers, reads()[before:]))
        assert found[0] == found[1]
        statuses = [status for status, _ in answers]
        assert len(sent) == statuses.count(200)
        return statuses, [each["what"] for each in found[0][1]]

    return both_ways


@pytest.mark.parametrize(("kind", "design"), [("time_to_event", "platform"), ("ordinal", "adjusted")])
def test_a_closed_trial(clinic, compare, kind, design):
    run_trial(clinic, kind, design)
    assert compare(clinic, clinic.statistician, WHOLE_TRIAL) == ([200] * 5, [])


def test_a_running_blinded_trial_for_each_kind_of_reader(either_clinic, compare):
    clinic = either_clinic
    clinic.start(blinding="blinded", sites=["north", "south"], control="alder")
    clinic.enrol(20, site="north"), clinic.enrol(10, site="south")
    clinic.record([f"p{number}" for number in range(1, 31)], succeed=["birch"])
    assert clinic.tick()
    clinic.statistician.post(f"{T}/reviews", {"reason": "A meeting."})
    reports = [f"{of}/1/{kind}-report" for of in ("looks", "reviews") for kind in ("closed", "open")]
    statuses, reads = compare(clinic, clinic.statistician, ["analysis", *EXPORTS, *reports])
    assert statuses == [200] * 7 and reads == ["analysis", "export", "export", "closed report", "review"]
    south = clinic.user("south", Grant("coordinator", sites=("south",)))
    assert compare(clinic, south, WHOLE_TRIAL) == ([403, 403, 403, 200, 200], [])


def test_a_covariate_rule(clinic, compare):
    covariates = {"age": {"type": "number", "range": [18, 90]}}
    clinic.start(covariates=covariates, policy={"type": "linucb"}, control="alder")
    clinic.record(clinic.enrol(30, covariates={"age": 40}), succeed=["birch"])
    assert clinic.tick()
    assert compare(clinic, clinic.statistician, ["analysis", "participants.csv"])[0] == [200, 200]
