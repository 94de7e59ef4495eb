"""UCB's batch goes to the open arms, in trials begun under the first edition of the rules too."""

import pytest

from armwise import verify
from armwise.features.scheduling import due_looks
from armwise.methods import versions
from armwise.trial import looks, machine
from tests.support.histories import Forgery

OVERRIDE = {"reason": "Safety.", "meeting_date": "2030-01-01", "keep_arms": ["birch", "cedar"]}
APPROVAL = {"reason": "Agreed.", "meeting_date": "2030-01-01"}


def take_looks_as_the_first_edition_did(patch):
    patch.setattr(due_looks, "look_if_called_for", lambda *given: looks.look_if_called_for(*given, edition=1))


def start(clinic):
    schedule = {"type": "counts", "at": [90, 120, 150]}
    clinic.start(
        policy={"type": "ucb", "constant": 0.1}, approval="committee", sample_size=180, schedule=schedule
    )


def run_batch(clinic, size):
    """Alder always succeeds, birch 3 times in 5 and cedar once."""
    ids, arms, rows = clinic.enrol(size), clinic.arms(), []
    for arm, in_five in (("alder", 5), ("birch", 3), ("cedar", 1)):
        own = [id for id in ids if arms[id] == arm]
        rows += [{"participant": id, "value": int(at % 5 < in_five)} for at, id in enumerate(own)]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    clinic.tick()


def decide(clinic, path, body):
    return [arm["share"] for arm in clinic.committee.post(f"/trials/t/looks/{path}", body)["arms"]]


@pytest.fixture
def upgraded(clinic):
    """The first release took two looks, the second after an override had dropped the leader."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(machine, "EDITION", 1)
        patch.delitem(versions.METHODS, 2)
        take_looks_as_the_first_edition_did(patch)
        start(clinic)
        run_batch(clinic, 90)
        decide(clinic, "1/override", OVERRIDE)
        run_batch(clinic, 30)
        assert decide(clinic, "2/approve", APPROVAL) == [0, 0.5, 0.5]
    return clinic


def test_the_plan_that_follows_an_override_already_favours_the_better_open_arm(clinic):
    start(clinic)
    run_batch(clinic, 90)
    assert decide(clinic, "1/override", OVERRIDE)[1] > 0.8
    clinic.assert_history_holds()


def test_a_running_trials_next_look_is_put_right_and_its_earlier_looks_still_verify(upgraded):
    run_batch(upgraded, 30)
    assert decide(upgraded, "3/approve", APPROVAL)[1] > 0.8
    upgraded.assert_history_holds()


def test_a_correction_repeats_an_old_look_under_its_own_rules(upgraded):
    first = next(id for id, arm in upgraded.arms().items() if arm == "cedar")
    upgraded.coordinator.post(
        "/trials/t/outcomes", {"outcomes": [{"participant": first, "value": 0}], "reason": "Typo."}
    )
    revised = upgraded.statistician.get("/trials/t/looks/2")["with_corrections"]
    assert (revised["corrected_outcomes"], revised["shares_differ"]) == (1, False)


def test_a_look_of_the_second_edition_is_not_allowed_the_old_rule(upgraded, monkeypatch):
    take_looks_as_the_first_edition_did(monkeypatch)
    run_batch(upgraded, 30)
    forgery, keys = Forgery(upgraded.bundle()), upgraded.service.keys
    assert "not what the recorded outcomes give" in verify(forgery.signed_with(keys)).failure.reason


def test_a_look_cannot_go_back_to_the_first_edition(clinic):
    start(clinic)
    run_batch(clinic, 90)
    decide(clinic, "1/override", OVERRIDE)
    run_batch(clinic, 30)
    forgery, keys = Forgery(clinic.bundle()), clinic.service.keys
    del forgery.find("look.taken", 1)["details"]["edition"]
    assert "older rules" in verify(forgery.signed_with(keys)).failure.reason
