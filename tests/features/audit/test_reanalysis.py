"""A bundle gives, away from the service, the analysis that the service gave."""

import io

import pytest

import armwise
from tests.support.golden import differences
from tests.support.histories import run_eventful_trial
from tests.support.packs import run_trial
from tests.support.results import T


def assert_as_the_service(clinic):
    served = clinic.statistician.get(f"{T}/analysis")
    found = armwise.analyse(io.BytesIO(clinic.bundle()))
    assert differences(served | {"as_of": None}, found.to_json() | {"as_of": None}) == []
    return served, found


@pytest.mark.parametrize("close", [True, False])
def test_an_eventful_trial_is_analysed_as_the_service_did(clinic, close):
    run_eventful_trial(clinic, close)
    served, found = assert_as_the_service(clinic)
    assert found.table()["estimate"] == [arm["estimate"] for arm in served["arms"]]
    assert found.verification.trial == "t"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "design"), [("time_to_event", "adjusted"), ("ordinal", "adjusted"), ("continuous", "stagewise")]
)
def test_each_kind_of_outcome_is(clinic, kind, design):
    run_trial(clinic, kind, design)
    served, found = assert_as_the_service(clinic)
    assert found.table()["interval_low"] == [arm["interval"][0] for arm in served["arms"]]
    assert found.stages_table()["combined_z"][-1] == served["stages"][-1]["arms"][-1]["combined_z"]


def test_a_bundle_that_is_blind_or_altered_is_refused(clinic):
    run_eventful_trial(clinic, close=False)
    with pytest.raises(armwise.Refusal, match="withholds the results"):
        armwise.analyse(io.BytesIO(clinic.bundle("auditor")))
    with pytest.raises(armwise.Refusal, match="does not verify"):
        armwise.analyse(io.BytesIO(clinic.bundle().replace(b"alder", b"older", 1)))
    with pytest.raises(armwise.Refusal, match="another key"):
        armwise.analyse(io.BytesIO(clinic.bundle()), "0" * 64)
