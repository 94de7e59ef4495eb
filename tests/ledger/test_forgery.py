"""Changes made by someone who holds the key, and chains and signs the history again."""

import io
import json

import pytest

from armwise import verify
from armwise.storage.keys import Keys
from tests.support.histories import Forgery, run_eventful_trial

ENROLLED, LOOK, PLAN = "participants.enrolled", "look.taken", "plan.published"


def swap_an_arm(forgery):
    entry = forgery.find(ENROLLED, -1)
    last = entry["results"]["participants"][-1]
    last["arm"] = "alder" if last["arm"] == "birch" else "birch"
    return entry


def assign_the_dropped_arm(forgery):
    entry = forgery.find(ENROLLED, -1)
    entry["results"]["participants"][0]["arm"] = "cedar"
    return entry


def swap_a_code(forgery):
    entry = forgery.find(ENROLLED)
    entry["personal"]["participants"][0]["code"] = "0000-0000"
    return entry


def enrol_someone_twice(forgery):
    entry = forgery.find(ENROLLED, 1)
    entry["personal"]["participants"][0]["id"] = "p1"
    return entry


def spare_the_dropped_arm(forgery):
    entry = forgery.find(LOOK)
    entry["results"]["report"]["arms"][2]["dropped"] = False
    return entry


def drop_another_arm_in_the_plan(forgery):
    entry = forgery.find(PLAN, 1)
    entry["arms"]["arms"][0]["status"] = "dropped"
    entry["results"]["arms"][0]["weight"] = 0
    return entry


def tilt_the_shares(forgery):
    entry = forgery.find(PLAN)
    entry["results"]["arms"][0]["weight"] = 2
    return entry


def scale_the_weights(forgery):
    entry = forgery.find(PLAN)
    entry["results"]["arms"] = [{"weight": 671}] * 3
    return entry


def flip_an_outcome(forgery):
    row = forgery.find("outcomes.recorded")["results"]["participants"][0]
    row["value"] = 1 - row["value"]
    return forgery.find(LOOK)


def hide_a_corrections_reason(forgery):
    entry = forgery.find("outcomes.recorded", 1)
    entry["results"]["reason"] = None
    return entry


def look_before_the_outcomes(forgery):
    entry = forgery.find(LOOK)
    entry["details"]["position"] -= 1
    return entry


def loosen_the_protocol(forgery):
    forgery.find("trial.registered")["details"]["protocol"]["policy"]["risk"] = 0.2
    return forgery.find("trial.activated")


def use_another_secret(forgery):
    forgery.header["secret"] = forgery.find("trial.closed")["details"]["secret"] = "11" * 32
    return forgery.find("trial.activated")


def run_short_without_approval(forgery):
    approval = forgery.find("look.short_data_approved")
    approval.update(
        action="unblinded_data.read", details={"what": "looks", "participant": None}, results=None
    )
    return forgery.find(LOOK, 1)


def withhold_a_looks_plan(forgery):
    entry = forgery.find(PLAN, 1)
    forgery.entries.remove(entry)
    return entry


def end_enrolment_unasked(forgery):
    entry = forgery.find("enrolment.ended")
    entry["details"]["cause"] = "look"
    return entry


def garble_an_entry(forgery):
    entry = forgery.find(ENROLLED)
    entry["details"] = {"participants": 7}
    return entry


@pytest.mark.parametrize(
    "forge",
    [
        swap_an_arm,
        assign_the_dropped_arm,
        swap_a_code,
        enrol_someone_twice,
        spare_the_dropped_arm,
        drop_another_arm_in_the_plan,
        tilt_the_shares,
        scale_the_weights,
        flip_an_outcome,
        hide_a_corrections_reason,
        look_before_the_outcomes,
        loosen_the_protocol,
        use_another_secret,
        run_short_without_approval,
        withhold_a_looks_plan,
        end_enrolment_unasked,
        garble_an_entry,
    ],
)
def test_a_re_signed_history_fails_where_it_breaks_the_rules(story, forge):
    forgery = Forgery(story.closed)
    culprit = forge(forgery)
    assert verify(forgery.signed_with(story.keys)).failure.entry == culprit["sequence"]


def test_a_rewrite_within_the_rules_is_caught_by_a_kept_checkpoint_and_is_said_to_need_one(story):
    forgery = Forgery(story.closed)
    forgery.find(ENROLLED)["actor"] = "someone else"
    alone = verify(forgery.signed_with(story.keys), story.keys.public_key)
    assert alone and any("did not rewrite" in line for line in alone.not_proved)
    kept = verify(io.BytesIO(story.blind)).checkpoint
    assert "rewritten" in verify(forgery.signed_with(story.keys), checkpoint=kept).failure.reason
    assert verify(io.BytesIO(story.closed), checkpoint=kept)


def test_a_history_signed_by_a_stranger_is_caught_by_the_public_key(story):
    forged = Forgery(story.closed).signed_with(Keys(b"x" * 32)).getvalue()
    assert any("Who signed" in line for line in verify(io.BytesIO(forged)).not_proved)
    assert "another key" in verify(io.BytesIO(forged), story.keys.public_key).failure.reason


def test_an_older_bundle_is_caught_by_a_later_checkpoint(story, tmp_path):
    (tmp_path / "kept.json").write_bytes(story.closed.splitlines()[-1])
    assert "cut short" in verify(io.BytesIO(story.blind), checkpoint=tmp_path / "kept.json").failure.reason


def test_verification_says_what_each_bundle_leaves_unproved(story):
    def gaps(content):
        return " ".join(verify(io.BytesIO(content)).not_proved)

    assert json.loads(story.blind.splitlines()[0])["withheld"] == ["arms", "results"]
    assert all(gap in gaps(story.blind) for gap in ("Which arms", "withholds the results", "the secret"))
    assert "withholds" not in gaps(story.unblinded) and "the secret" in gaps(story.unblinded)
    assert "withholds" not in gaps(story.closed) and "the secret" not in gaps(story.closed)


def test_a_look_that_was_held_back_is_remarked_on(clinic):
    def late():
        return [line for line in verify(io.BytesIO(clinic.bundle())).remarks if "an hour after" in line]

    clinic.start()
    clinic.record(clinic.enrol(30))
    assert not late()
    clinic.wait(hours=2)
    assert len(late()) == 1
    clinic.tick()
    assert len(late()) == 1


@pytest.mark.parametrize("design", [{"policy": {"rule": "textbook"}}, {"policy": {"allocation": "weighted"}}])
def test_other_designs_verify_too(clinic, design):
    run_eventful_trial(clinic, **design)
    clinic.assert_history_holds()
