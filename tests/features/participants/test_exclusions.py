"""Participants who may not have every arm."""

from collections import Counter
from io import BytesIO

import pytest

import armwise
from tests.support.histories import Forgery
from tests.support.platforms import CONTROLLED, amend, given
from tests.support.results import T, analysis, by_id, record, run_batches
from tests.support.visitor import visitor, words

EVEN = {"alder": 0.5, "birch": 0.5, "cedar": 0.5}
BLINDED = CONTROLLED | {"blinding": "blinded"}


def enrol(clinic, id, *excluded, expect=201):
    return clinic.coordinator.post(f"{T}/participants", {"id": id, "exclude_arms": excluded}, expect=expect)


def send_file(clinic, text, expect=(200, 201), **query):
    options = {"data": text, "content_type": "text/csv", "query_string": query}
    return clinic.coordinator.post(f"{T}/cohorts", expect=expect, **options)


def without_birch(clinic):
    clinic.start(**BLINDED)
    run_batches(clinic, EVEN | {"birch": 0}, 150)


@pytest.mark.parametrize("method", ["urn", "minimisation"])
def test_each_set_of_eligible_arms_is_balanced_by_itself(either_clinic, method):
    clinic = either_clinic
    arms = [{"id": "alder", "ratio": 2}, {"id": "birch"}, {"id": "cedar"}]
    clinic.start(**CONTROLLED, arms=arms, randomisation={"method": method})
    people = [{"id": f"p{n}", "exclude_arms": ["cedar"] * (n % 2)} for n in range(120)]
    answers = clinic.coordinator.post(f"{T}/cohorts", {"participants": people})["items"]
    free, limited = (Counter(each["arm"] for each in answers[start::2]) for start in (0, 1))
    assert free == pytest.approx({"alder": 30, "birch": 15, "cedar": 15}, abs=3)
    assert limited == pytest.approx({"alder": 40, "birch": 20}, abs=3)
    clinic.assert_history_holds()


def test_a_retry_gets_the_same_arm_and_one_with_other_exclusions_gets_409(clinic):
    clinic.start(**CONTROLLED)
    amend(clinic, add_arm={"id": "damson"})
    first = enrol(clinic, "p1", "cedar", "birch")
    assert enrol(clinic, "p1", "birch", "cedar", "birch", expect=200) == first
    for others in ((), ("birch",), (first["arm"], "birch")):
        assert "`exclude_arms`" in enrol(clinic, "p1", *others, expect=409)["detail"]
    assert clinic.manager.get(T)["enrolled"] == 1


def test_an_arm_is_not_credited_with_the_health_of_those_who_could_have_it(clinic):
    clinic.start(**CONTROLLED | {"policy": {"allocation": "weighted"}})
    for _ in range(4):
        record(clinic, clinic.enrol(75), dict.fromkeys(EVEN, 0.8))
        record(clinic, clinic.enrol(75, exclude_arms=["cedar"]), dict.fromkeys(EVEN, 0.1))
        clinic.tick()
    found, people = analysis(clinic), clinic.statistician.items(f"{T}/participants")
    means, cedar = {each["id"]: each["mean"] for each in found["participants"]}, by_id(found)["cedar"]
    assert means["cedar"] - means["alder"] > 0.3
    assert cedar["estimate"] == pytest.approx(0, abs=0.04) and not cedar["rejected"]
    assert cedar["control_n"] == sum(each["arm"] == "alder" and "exclude_arms" not in each for each in people)
    assert clinic.committee.get(f"{T}/plans/current")["arms"][2]["share"] < 0.45


def test_an_open_trial_refuses_too_few_arms_and_takes_a_corrected_request(clinic):
    clinic.start(**CONTROLLED)
    assert "fewer than two arms" in enrol(clinic, "p1", "birch", "cedar", expect=409)["detail"]
    assert enrol(clinic, "p1", "birch")["arm"] != "birch"
    assert clinic.committee.items(f"{T}/refusals") == []


def test_a_blinded_refusal_is_recorded_once_and_fixes_the_exclusions(either_clinic):
    without_birch(clinic := either_clinic)
    for _ in range(2):
        assert "recorded for the committee" in enrol(clinic, "x", "cedar", expect=409)["detail"]
    assert "was refused before" in enrol(clinic, "x", expect=409)["detail"]
    (listed,) = clinic.committee.items(f"{T}/refusals")
    assert (listed["asked_by"], listed["exclude_arms"], "id" in listed) == ("coordinator", ["cedar"], False)
    assert "cedar" not in str(clinic.auditor.items(f"{T}/audit?action=participants.refused"))
    amend(clinic, add_arm={"id": "damson"})
    amend(clinic, add_arm={"id": "elder"})
    enrol(clinic, "x", "cedar", "elder")
    assert given(clinic, ["x"])[0] in ("alder", "damson")
    clinic.assert_history_holds()


def test_a_blinded_cohort_is_not_told_whose_arms_were_too_few(clinic):
    without_birch(clinic)
    answers = []
    for excluded in (["birch", "cedar"], ["cedar", "birch"]):
        people = [{"id": f"{excluded[0]}{n}", "exclude_arms": [arm]} for n, arm in enumerate(excluded)]
        answers.append(
            clinic.coordinator.post(f"{T}/cohorts", {"participants": people}, expect=409)["detail"]
        )
    assert answers[0] == answers[1] and len(clinic.committee.items(f"{T}/refusals")) == 4
    assert clinic.manager.get(T)["enrolled"] == 150


def test_a_blinded_dry_run_knows_only_the_protocols_arms(clinic):
    without_birch(clinic)
    assert send_file(clinic, "id,exclude_arms\nx,cedar\n", dry_run=True)["new"] == 1
    refused = send_file(clinic, "id,exclude_arms\nx,cedar;birch\n", expect=422, dry_run=True)
    assert "fewer than two arms" in str(refused) and clinic.committee.items(f"{T}/refusals") == []


@pytest.mark.parametrize("heading", ["exclude_arms", "Excluded arms", "Must not be given"])
def test_a_file_gives_exclusions_by_id_or_by_name(clinic, heading):
    clinic.start(**CONTROLLED)
    amend(clinic, add_arm={"id": "d", "name": "Damson, stewed"})
    rows = f'id,{heading}\np1,\np2,Birch; cedar\np3,"Damson, stewed"\np4,"cedar, d"\n'
    found = [each.get("exclude_arms") for each in send_file(clinic, rows)["items"]]
    assert found == [None, ["birch", "cedar"], ["d"], ["cedar", "d"]]
    assert "Unknown arm 'brich'" in str(send_file(clinic, f"id,{heading}\np5,brich\n", expect=422))


@pytest.mark.parametrize("design", [{"policy": {"type": "bayesian"}}, {"analysis": {"test": "stagewise"}}])
def test_a_design_that_would_be_misled_by_exclusions_refuses_them(clinic, design):
    assert not clinic.start(**CONTROLLED | design)["takes_exclusions"]
    assert "cannot exclude arms" in str(enrol(clinic, "p1", "birch", expect=422))


def test_a_column_of_exclusions_that_would_go_unread_refuses_the_file(clinic):
    clinic.start(**CONTROLLED)
    for text in (
        "id,Exclusions\np1,\np2,Birch\n",
        "id,exclude\np1,none\np2,brich\n",
        "id,Contraindicated arms\np1,\np2,birch and cedar\n",
        "id,Allergies\np1,latex\np2,rash with birch\n",
        "id,nicht geben\np1,keine\np2,birch\n",
        "id,exclude_arms___birch\np1,0\np2,1\n",
        "id,Birch\np1,\np2,no\n",
        "id,Birch review\np1,fine\np2,Contraindicated\n",
        "id,excl_birch\np1,0\np2,1\n",
        "id,elig_birch\np1,1\np2,0\n",
        "id,Birch hypersensitivity\np1,no\np2,yes\n",
        "id,Notes\np1,tall\np2,should not receive birch\n",
        "id,exclude_arms,second\np1,,\np2,birch,cedar\n",
    ):
        said = send_file(clinic, text, expect=(400, 422))["detail"]
        assert "in row 3, and it would not be read" in said, text
    assert clinic.manager.get(T)["enrolled"] == 0
    mapped = send_file(clinic, "id,Exclusions\np1,\np2,Birch\n", columns="exclude_arms=Exclusions")
    assert [each.get("exclude_arms") for each in mapped["items"]] == [None, ["birch"]]


def test_a_column_that_is_plainly_something_else_is_left_alone(clinic):
    clinic.start(**CONTROLLED | {"control": "a"}, arms=[{"id": "a"}, {"id": "b"}, {"id": "1"}])
    text = "id,arm,ward,visit,exclusion criteria met,notes\np1,a,A,1,no,a long wait\np2,b,F,1,0,\n"
    assert send_file(clinic, text, dry_run=True)["read_as"]["exclusions"] == []
    text = "id,Can use a phone,Never had a stroke,Contraindications\np1,no,yes,None known\n"
    assert send_file(clinic, text, dry_run=True)["read_as"]["exclusions"] == []
    for name in ("exclude_b", "B contraindicated", "Drug A allergy", "Exclude from A (Y/N)", "Arm B"):
        assert "would not be read" in str(send_file(clinic, f"id,{name}\np1,yes\n", expect=(400, 422))), name
    assert "would not be read" in str(send_file(clinic, "id,skip\np1,\np2,1\n", expect=(400, 422)))


def test_a_note_that_only_mentions_an_arm_is_left_alone(clinic):
    clinic.start(**CONTROLLED)
    assert send_file(clinic, "id,Notes,Prior birch\np1,No previous birch,Never\n", dry_run=True)["read_as"]


def test_the_check_of_a_file_shows_its_exclusions_or_says_that_there_are_none(clinic):
    clinic.start(**CONTROLLED)
    nurse, rows = visitor(clinic, "coordinator"), "".join(f"p{n},\n" for n in range(30))

    def checked(text):
        form = {"kind": "participants", "file": (BytesIO(text.encode()), "cohort.csv")}
        return words(nurse.post(f"{T}/upload", "preview", form).text)

    assert "Must not be given 32 p99 birch No arm is" in checked(f"id,exclude_arms\n{rows}p99,Birch\n")
    assert "No exclusions were read" in checked("id\np1\n")
    strange = "id,ei saa antaa,,ward\np1,2,x,\n"
    assert "used in the draw: ei saa antaa ; Column 3 ; ward ." in checked(strange)
    assert send_file(clinic, strange, dry_run=True)["read_as"]["unread_columns"][0] == "ei saa antaa"


def test_a_refusal_is_recorded_again_once_the_sites_arms_or_the_cohort_differ(clinic):
    clinic.start(**BLINDED, sites=["north"])
    record(clinic, clinic.enrol(150, site="north"), EVEN | {"birch": 0})
    clinic.tick()
    for arms in (["alder", "birch"], ["birch", "cedar"]):
        amend(clinic, site_arms={"site": "north", "arms": arms})
        said = clinic.coordinator.post(f"{T}/participants", {"id": "x", "site": "north"}, expect=409)[
            "detail"
        ]
        assert "since their site's arms leave" in said and "were sent" not in said
    listed = clinic.committee.items(f"{T}/refusals")
    assert [each["site_arms"] for each in listed] == [["alder", "birch"], ["birch", "cedar"]]
    assert "Its arms: birch; cedar" in words(visitor(clinic, "committee").get(f"{T}/looks").text)
    amend(clinic, site_arms={"site": "north", "arms": None})
    y, z, free = ({"id": id, "site": "north"} for id in "yzf")
    y, z = y | {"exclude_arms": ["cedar"]}, z | {"exclude_arms": ["birch"]}
    for people, recorded in (([y, z], 4), ([z, y], 4), ([y, free], 5)):
        said = clinic.coordinator.post(f"{T}/cohorts", {"participants": people}, expect=409)["detail"]
        assert len(clinic.committee.items(f"{T}/refusals")) == recorded
    assert "since their exclusions leave" in said
    clinic.assert_history_holds()


def test_a_refusal_that_the_protocol_alone_gives_is_not_recorded_and_fixes_nothing(clinic):
    without_birch(clinic)
    assert "recorded" not in enrol(clinic, "x", "birch", "cedar", expect=409)["detail"]
    assert clinic.committee.items(f"{T}/refusals") == []
    enrol(clinic, "x", "birch")


def test_a_release_lets_a_refused_participant_have_other_exclusions_and_the_verifier_needs_it(clinic):
    without_birch(clinic)
    enrol(clinic, "x", "cedar", expect=409), enrol(clinic, "y", "cedar", expect=409)
    said = enrol(clinic, "x", "birch", expect=409)["detail"]
    assert "must not be given: cedar." in said and "release refusal 1" in said
    why = {"reason": "The wrong box was ticked."}
    clinic.manager.post(f"{T}/refusals/1/release", why, expect=403)
    clinic.committee.post(f"{T}/refusals/3/release", why, expect=404)
    done = visitor(clinic, "committee").post(f"{T}/looks", "release", why | {"number": "1"})
    assert done.status_code == 303
    clinic.statistician.post(f"{T}/refusals/1/release", why, expect=409)
    assert [each["released"] for each in clinic.committee.items(f"{T}/refusals")] == [True, False]
    enrol(clinic, "x", "cedar", expect=409)
    assert "release refusal 3" in enrol(clinic, "x", "birch", expect=409)["detail"]
    assert clinic.statistician.post(f"{T}/refusals/3/release", why)["released"]
    enrol(clinic, "x", "birch")
    clinic.assert_history_holds()
    forgery = Forgery(clinic.bundle("statistician"))
    forgery.find("refusal.released", 1)["details"]["refusal"] = 2
    assert "was refused before" in str(armwise.verify(forgery.signed_with(clinic.service.keys)))
