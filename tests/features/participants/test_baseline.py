"""Correcting a covariate, and the rosters that the service and the verifier build."""

from dataclasses import asdict

import numpy as np
import pytest

from armwise.features.audit.stored_chain import opened_entries
from armwise.ledger.chain import Chain
from armwise.ledger.checkpoint import Signers
from armwise.ledger.checks import replay
from armwise.ledger.history import History
from armwise.runtime.access import system_actor
from armwise.runtime.context import reading
from tests.support.entry import EVERY_KIND, WHY, T, report, start_following


def correct(clinic, id, expect=200, **covariates):
    body = {"covariates": covariates, **WHY}
    return clinic.coordinator.post(f"{T}/participants/{id}/wrong-covariate", body, expect=expect)


def test_a_correction_is_shown_beside_what_was_entered_and_changes_no_draw(clinic):
    arms = start_following(clinic).arms()
    correct(clinic, "p1", age=61)
    for _ in range(2):
        shown = correct(clinic, "p1", smoker=None)
    assert (shown["covariates"], shown["true_covariates"]) == ({"age": 50, "smoker": "yes"}, {"age": 61})
    assert [each["kind"] for each in shown["incidents"]] == ["wrong_covariate"] * 2
    assert "true_covariates" not in correct(clinic, "p1", age=50, smoker="yes")
    assert clinic.arms() == arms
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("covariates", "message"),
    [
        ({}, "at least one"),
        ({"age": None}, "Required"),
        ({"age": 17}, "from 18 to 100"),
        ({"age": "60"}, "without quotes"),
        ({"agee": 60}, "Did you mean 'age'?"),
        ({"smoker": ["yes"]}, "Must be text"),
    ],
)
def test_a_correction_is_checked_as_an_enrolment_is(clinic, covariates, message):
    assert message in correct(start_following(clinic), "p1", expect=422, **covariates)["detail"]


def test_the_service_and_the_verifier_have_the_same_roster_at_every_position(either_clinic):
    clinic, terms = either_clinic, {"adjust_for": ["age", "smoker", "sex", "site"]}
    clinic.start(**EVERY_KIND | {"sites": ["a"], "strata": {"sex": ["f", "m"]}, "analysis": terms})
    clinic.enrol(2, site="a", strata={"sex": "f"}, covariates={"age": 50, "smoker": "yes"})
    clinic.wait(days=100)
    report(clinic, "p1", event=False, days=30)
    correct(clinic, "p2", age=61, smoker=None)
    clinic.manager.post(f"{T}/amendments", {"add_site": "b", "approval_reference": "A1", **WHY})
    clinic.enrol(1, site="b", strata={"sex": "m"}, covariates={"age": 70.5})
    clinic.coordinator.post(f"{T}/participants/p1/wrong-stratum", {"strata": {"sex": "m"}, **WHY})
    report(clinic, "p2", "stroke", event=True, days=0)
    report(clinic, "p3", "falls", value=2)
    report(clinic, "p1", status="missing")
    correct(clinic, "p2", age=62)

    key, verified = Signers(clinic.service.keys.public_key), {}
    with reading(clinic.service, system_actor("tests", "admin"), "t", None) as context:
        history = History("t", key, (), context.secrets)
        for entry in opened_entries(context.connection, Chain("t", key)):
            replay(history, entry)
            verified[entry.sequence] = asdict(history.roster(entry.sequence))
        for position in [*verified, *reversed(verified), *verified]:
            for source in (context, history):
                np.testing.assert_equal(asdict(source.roster(position)), verified[position])
        roster = context.roster()
    np.testing.assert_equal(roster.baseline, [[50, 1, 1, 0], [62, np.nan, 0, 0], [70.5, np.nan, 1, 1]])
    np.testing.assert_equal(roster.days, [30, np.nan, np.nan])
    np.testing.assert_equal(roster.for_outcome(2).days, [np.nan, 0, np.nan])
    np.testing.assert_equal(roster.for_outcome(3).value, [np.nan, np.nan, 2])
