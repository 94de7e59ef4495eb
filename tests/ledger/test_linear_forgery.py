"""What the holder of the key might change in a covariate trial's history."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from armwise import verify
from armwise.storage.home import Home
from tests.support.clinic import Clinic
from tests.support.histories import Forgery
from tests.support.linear import personalised, treat

ENROLLED, LOOK, KEPT, PLAN = "participants.enrolled", "look.taken", "rule.kept", "plan.published"


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    with closing((clinic := Clinic(Home(tmp_path_factory.mktemp("linucb")))).service):
        clinic.start(**personalised("linucb", schedule={"every": 5}, sample_size=200))
        treat(clinic, 160)
        clinic.manager.post("/trials/t/close", {"reason": "Done."})
        return SimpleNamespace(bundle=clinic.bundle(), keys=clinic.service.keys)


def tilt_the_odds(forgery, by=2):
    masses = forgery.find(ENROLLED, 3)["results"]["participants"][0]["masses"]
    masses[masses.index(max(masses))] += by
    return "odds are not the rule's"


def give_a_ruled_out_arm_a_chance(forgery):
    drawn = forgery.find(ENROLLED, -1)["results"]["participants"]
    masses = next(each["masses"] for each in drawn if 0 in each["masses"])
    masses[masses.index(0)] = 1
    return "odds are not the rule's"


def swap_an_arm(forgery):
    first = forgery.find(ENROLLED)["arms"]["participants"][0]
    first["arm"] = "alder" if first["arm"] == "birch" else "birch"
    return "not the one that the rules give"


def move_an_outcome_to_another_layer(forgery):
    forgery.find(ENROLLED)["results"]["participants"][0]["layer"] = 1
    return "not the one that the rules give"


def change_an_age(forgery):
    covariates = forgery.find(ENROLLED)["personal"]["participants"][0]["covariates"]
    covariates["age"] += 1 if covariates["age"] < 90 else -1
    return "not what the recorded outcomes give"


def nudge_the_estimate(forgery):
    forgery.find(LOOK, 2)["results"]["state"]["arrays"]["estimate"][0][0][1] += 1e-4
    return "not what the recorded outcomes give"


def publish_an_older_rule(forgery):
    forgery.find(PLAN, 2)["results"]["rule"] = forgery.find(PLAN, 1)["results"]["rule"]
    return "rule is not the one"


def sit_on_a_switch(forgery):
    look = forgery.find(LOOK, 2)
    del look["details"]["look"], look["details"]["enrolled"]
    look.update(action=KEPT, results=None)
    return "A switch was due"


def switch_early(forgery):
    kept = forgery.find(KEPT)
    kept.update(action=LOOK, details=kept["details"] | {"edition": 2})
    return "No switch was due"


@pytest.mark.parametrize(
    "change",
    [
        tilt_the_odds,
        give_a_ruled_out_arm_a_chance,
        swap_an_arm,
        move_an_outcome_to_another_layer,
        change_an_age,
        nudge_the_estimate,
        publish_an_older_rule,
        sit_on_a_switch,
        switch_early,
    ],
)
def test_a_forged_covariate_history_is_caught(trial, change):
    expected = change(forgery := Forgery(trial.bundle))
    assert expected in verify(forgery.signed_with(trial.keys)).failure.reason


def test_a_mass_that_another_machine_rounded_the_other_way_still_verifies(trial):
    tilt_the_odds(forgery := Forgery(trial.bundle), by=1)
    verified = verify(forgery.signed_with(trial.keys))
    assert verified, verified.failure
    assert any("No switch was due at any boundary" in line for line in verified.proved)
