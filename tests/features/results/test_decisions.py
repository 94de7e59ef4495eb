"""What the committee is shown before it decides, and what is said of the look afterwards."""

from itertools import combinations

import pytest

from tests.support.linear import personalised
from tests.support.protocols import ARMS
from tests.support.visitor import boxes, problems, visitor, words

LOOK = "/trials/t/looks/1"
MEETING = {"reason": "As minuted.", "meeting_date": "2030-01-01"}


def await_committee(clinic, succeed=("alder",), **design):
    clinic.start(approval="committee", **design)
    clinic.record(clinic.enrol(30), succeed=succeed)
    assert clinic.tick() == ["look 1 ran and waits for the committee"]


def everything_said(clinic):
    committee = visitor(clinic, "committee")
    paths = (LOOK, "/trials/t/looks", f"{LOOK}/closed-report")
    # The report ends with the design's rules, which hold whatever happened.
    return [words(committee.get(path).text).partition("Design and methods")[0] for path in paths]


def dropped(look):
    return [arm["id"] for arm in look["arms"] if arm["dropped"]]


def test_an_overridden_look_says_what_the_committee_did_and_calls_the_rest_a_proposal(either_clinic):
    clinic = either_clinic
    await_committee(clinic)
    clinic.committee.post(f"{LOOK}/override", MEETING | {"keep_arms": ["alder", "birch"]})
    look = clinic.committee.get(LOOK)
    assert look["effect"] == {"dropped": ["cedar"], "ending": None}
    assert (dropped(look), look["ending"]) == (["birch", "cedar"], "winner")
    assert [arm["share"] for arm in look["plan"]["arms"]] == [0.5, 0.5, 0]
    assert look["explanation"] == (
        "Look 1, on 30 outcomes, was overridden: the committee kept alder and birch, dropped cedar, and did "
        "not end enrolment. The rule proposed to drop birch and cedar, and to end enrolment because only "
        "alder would be left."
    )
    assert clinic.committee.items("/trials/t/looks") == [
        {name: value for name, value in look.items() if name != "with_corrections"}
    ]
    page, _, report = said = everything_said(clinic)
    for text in said:
        assert look["explanation"] in text and "enrolment ends" not in text and "is dropped" not in text
    assert "birch Dropped" not in page and "cedar Dropped" in page
    assert "The committee kept birch. The rule proposed to drop birch: " in report
    assert "takes effect only once" not in report and "50%" in report
    clinic.assert_history_holds()


def test_an_override_that_ends_enrolment_is_not_put_down_to_the_rule(clinic):
    await_committee(clinic, succeed=ARMS)
    clinic.committee.post(f"{LOOK}/override", MEETING | {"keep_arms": ["birch"]})
    look = clinic.committee.get(LOOK)
    assert look["effect"] == {"dropped": ["alder", "cedar"], "ending": "committee"}
    assert look["proposal"] == "The rule proposed to drop no arm, and to go on enrolling."
    assert look["arms"][0]["explanation"].startswith("The committee dropped alder. The rule proposed to keep")
    assert all("and ended enrolment" in text and "stays open" not in text for text in everything_said(clinic))


def test_a_stop_just_after_an_override_is_not_put_down_to_it(clinic):
    await_committee(clinic, succeed=ARMS)
    clinic.committee.post(f"{LOOK}/override", MEETING | {"keep_arms": ["alder", "birch"]})
    clinic.manager.post("/trials/t/close", {"reason": "No funds."})
    assert clinic.committee.get(LOOK)["effect"]["ending"] is None


def test_a_lapsed_look_dropped_nothing_and_ended_nothing(either_clinic):
    clinic = either_clinic
    await_committee(clinic)
    clinic.enrol(90)
    look = clinic.committee.get(LOOK)
    assert look["effect"] == {"dropped": [], "ending": None}
    for text in everything_said(clinic):
        assert "took no effect" in text and "The rule proposed to drop birch and cedar" in text
        assert not [
            false for false in ("Dropped", "is dropped", "enrolment ends", "only once") if false in text
        ]


def test_a_waiting_look_is_a_proposal_until_it_is_approved(clinic):
    await_committee(clinic)
    waiting = clinic.committee.get(LOOK)
    assert (dropped(waiting), waiting["ending"]) == (["birch", "cedar"], "winner")
    assert all("has changed nothing yet. The rule proposes" in text for text in everything_said(clinic))
    assert "Enrolment would end." in everything_said(clinic)[0]
    clinic.committee.post(f"{LOOK}/approve", MEETING)
    approved = clinic.committee.get(LOOK)
    assert "effect" not in waiting and "proposal" not in approved
    assert approved["effect"] == {"dropped": ["birch", "cedar"], "ending": "winner"}
    assert all("drops birch and cedar; enrolment ends" in text for text in everything_said(clinic))


CHOICES = [
    {},
    {"keep_arms": list(ARMS), "end_enrolment": True},
    *({"keep_arms": ["alder", *others]} for size in range(3) for others in combinations(ARMS[1:], size)),
]


@pytest.mark.parametrize("suspended", [False, True])
@pytest.mark.parametrize("choice", CHOICES, ids=str)
def test_a_decision_does_just_what_its_preview_showed(clinic, choice, suspended):
    await_committee(clinic, ("alder", "birch"), control="alder", policy={"allocation": "weighted"})
    if suspended:
        clinic.committee.post("/trials/t/arms/birch/suspend", {"reason": "A liver signal."})
    before = clinic.committee.get("/trials/t")
    preview = clinic.committee.post(f"{LOOK}/preview", choice)
    assert clinic.committee.get("/trials/t") == before
    decision = MEETING | choice | {"fingerprint": preview["fingerprint"]}
    plan = clinic.committee.post(f"{LOOK}/{'override' if choice else 'approve'}", decision)
    trial = clinic.committee.get("/trials/t")
    assert (preview["status"], preview["paused_because"]) == (trial["status"], trial["paused_because"])
    assert preview["ends_enrolment"] == (trial["status"] == "follow_up")
    assert preview["drops"] == [arm["id"] for arm in plan["arms"] if arm["status"] == "dropped"]
    for shown, arm in zip(preview["arms"], plan["arms"], strict=True):
        assert shown["status"] == arm["status"]
        assert shown.get("share") == (None if preview["ends_enrolment"] else arm["share"])


def test_a_preview_under_a_covariate_rule_gives_no_shares(clinic):
    clinic.start(**personalised("linucb", schedule={"every": 30}), approval="committee")
    clinic.record(clinic.enrol(30, covariates={"age": 40}), succeed=("alder",))
    clinic.tick()
    preview = clinic.committee.post(f"{LOOK}/preview", {"keep_arms": ["alder", "birch"]})
    assert preview["by_covariates"] and not [arm for arm in preview["arms"] if "share" in arm]
    assert "depending on their covariates" in everything_said(clinic)[0]


def test_a_decision_is_refused_if_its_effect_has_changed_since_the_preview(either_clinic):
    clinic = either_clinic
    await_committee(clinic, ARMS)
    fingerprint = {"fingerprint": clinic.committee.post(f"{LOOK}/preview")["fingerprint"]}
    clinic.committee.post(f"{LOOK}/override", MEETING | fingerprint | {"keep_arms": ["alder"]}, expect=409)
    clinic.committee.post("/trials/t/arms/birch/suspend", {"reason": "A liver signal."})
    clinic.committee.post(f"{LOOK}/approve", MEETING | fingerprint, expect=409)
    fingerprint = {"fingerprint": clinic.committee.post(f"{LOOK}/preview")["fingerprint"]}
    clinic.enrol(2)
    clinic.committee.post(f"{LOOK}/approve", MEETING | fingerprint)


def test_a_preview_refuses_what_the_decision_would_and_is_a_recorded_read(clinic):
    await_committee(clinic, control="alder")
    assert (
        "control" in clinic.committee.post(f"{LOOK}/preview", {"keep_arms": ["birch"]}, expect=422)["detail"]
    )
    clinic.committee.post(f"{LOOK}/preview", {"end_enrolment": True}, expect=422)
    clinic.committee.post("/trials/t/looks/2/preview", expect=409)
    before = len(clinic.auditor.items("/trials/t/audit"))
    clinic.statistician.post(f"{LOOK}/preview")
    assert [each["actor"] for each in clinic.auditor.items("/trials/t/audit")[before:]] == ["statistician"]


def test_the_console_decides_nothing_that_has_not_been_shown_and_confirmed(clinic):
    await_committee(clinic, ARMS)
    committee = visitor(clinic, "committee")
    shown = committee.post(LOOK, "override", MEETING | {"keep_arms": "birch"})
    assert "Enrolment would end." in words(shown.text)
    half = committee.post(LOOK, "override", boxes(shown) | {"sure_of_dropping": "yes"})
    assert problems(half) == ["I understand that this ends enrolment: Tick this to go on."]
    assert clinic.committee.get("/trials/t")["awaiting_committee"]
    visitor(clinic, "statistician").submit(LOOK, "override", boxes(half) | {"sure_of_ending": "yes"}, 403)
    assert "and ended enrolment" in committee.submit(
        LOOK, "override", boxes(half) | {"sure_of_ending": "yes"}
    )
    late = committee.submit(LOOK, "override", boxes(half) | {"sure_of_ending": "yes"}, 409)
    assert "not waiting for a decision" in late and "The committee overrode this look" in late
