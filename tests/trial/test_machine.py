"""The service and the verifier change a trial through one state machine."""

import copy
import io
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise import verify
from armwise.errors import Conflict, Refusal
from armwise.ledger import records
from armwise.methods.policies.interface import freeze
from armwise.methods.randomisers.interface import NO_DRAW
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.trial import events, machine
from armwise.trial.facts import Assignment
from armwise.trial.looks import first_state, plan_from
from armwise.trial.state import TrialState
from tests.support.histories import Forgery
from tests.support.protocols import ARMS, protocol

NOW = datetime(2030, 1, 1, tzinfo=UTC)
WHY = {"reason": "Safety."}
REASON = events.Reason("Safety.", informed=False)
RULES = freeze(load_protocol(protocol(sites=["north"], approval="committee")))
SITES = st.sampled_from([None, "north", "south"])
EVENTS = st.one_of(
    st.just(events.Activated(RULES, "", "", False)),
    st.just(events.Edited(RULES.protocol)),
    st.builds(events.Paused, SITES, st.booleans(), st.just(REASON)),
    st.builds(events.Resumed, SITES, st.booleans(), st.just(REASON)),
    st.builds(
        events.SuspensionChanged,
        st.sampled_from([*ARMS, "elm"]),
        st.booleans(),
        st.just("Why."),
        st.just(first_state(RULES)),
    ),
    st.sampled_from(
        [
            events.Amended({change: "south"}, "EC-1", events.Reason("Why.", False))
            for change in ("add_site", "close_site")
        ]
    ),
    st.builds(events.LookTaken, st.integers(1, 2), st.just(events.Snapshot(1, NOW, 0)), st.none()),
    st.builds(events.Decided, st.integers(1, 2), st.none(), st.just(NOW.date()), st.just("Why.")),
    st.builds(events.Closed, st.just(b""), st.just("Why."), st.integers(0, 1)),
    st.sampled_from(
        [events.Stopped(REASON), events.ShortDataApproved("Why."), events.EnrolmentEnded("closure")]
    ),
)


@settings(max_examples=200)
@given(st.booleans(), st.lists(EVENTS, max_size=12))
def test_a_refused_event_leaves_the_state_as_it_was_and_its_sequels_are_never_refused(active, tried):
    state, stamp = TrialState(), machine.Stamp(1, NOW, "manager", machine.EDITION)
    start = [events.Registered(RULES.protocol), events.Activated(RULES, "", "", False)]
    for event in start[: 1 + active] + tried:
        before = copy.copy(state)
        try:
            sequels = machine.apply(state, event, stamp).then
        except Refusal:
            assert vars(state) == vars(before)
        else:
            for sequel in sequels:
                machine.apply(state, sequel, stamp)


def resume_the_committees_pause(clinic):
    clinic.committee.post("/trials/t/pause", WHY)
    refusal = clinic.manager.post("/trials/t/resume", WHY, expect=403)
    clinic.committee.post("/trials/t/resume", WHY)
    return refusal, "enrolment.resumed", {"by_committee": False}


def pause_an_unknown_site(clinic):
    refusal = clinic.manager.post("/trials/t/pause", WHY | {"site": "west"}, expect=422)
    clinic.manager.post("/trials/t/pause", WHY)
    return refusal, "enrolment.paused", {"site": "west"}


def meet_before_the_look(clinic):
    clinic.record(clinic.enrol(30))
    clinic.tick()
    refusal = clinic.committee.post(
        "/trials/t/looks/1/approve", WHY | {"meeting_date": "2029-06-01"}, expect=422
    )
    clinic.committee.post("/trials/t/looks/1/approve", WHY | {"meeting_date": "2030-01-01"})
    return refusal, "look.decided", {"meeting_date": "2029-06-01"}


@pytest.mark.parametrize(
    "attempt", [resume_the_committees_pause, pause_an_unknown_site, meet_before_the_look]
)
def test_what_the_service_refuses_the_verifier_refuses_in_the_same_words(clinic, attempt):
    clinic.start(approval="committee")
    refusal, action, forged = attempt(clinic)
    (entry := (forgery := Forgery(clinic.bundle())).find(action))["details"].update(forged)
    failure = verify(forgery.signed_with(clinic.service.keys)).failure
    assert failure.entry == entry["sequence"] and refusal["detail"] in failure.reason


@pytest.fixture
def tighten(monkeypatch):
    """Become a release in which a pause cannot be lifted by a manager."""

    def stricter(state, event, stamp, apply=machine.apply, edition=machine.EDITION + 1):
        if stamp.edition >= edition and isinstance(event, events.Resumed) and not event.by_committee:
            raise Conflict("Ask the committee.")
        return apply(state, event, stamp)

    def upgrade():
        monkeypatch.setattr(machine, "apply", stricter)
        monkeypatch.setattr(machine, "EDITION", machine.EDITION + 1)
        monkeypatch.setattr(records, "REVISED_ACTIONS", {records.PAUSED, records.RESUMED})

    return upgrade


def test_a_stricter_rule_binds_only_entries_written_after_the_upgrade(clinic, tighten):
    clinic.start()
    for action in ("pause", "resume", "pause"):
        clinic.manager.post(f"/trials/t/{action}", WHY)
    tighten()
    clinic.manager.post("/trials/t/resume", WHY, expect=409)
    clinic.committee.post("/trials/t/resume", WHY)
    clinic.assert_history_holds()

    forgery = Forgery(clinic.bundle())
    forgery.find("enrolment.resumed", 1)["details"]["by_committee"] = False
    assert "Ask the committee" in verify(forgery.signed_with(clinic.service.keys)).failure.reason


def test_an_entry_cannot_go_back_to_older_rules_and_later_ones_need_a_later_program(
    clinic, tighten, monkeypatch
):
    clinic.start()
    tighten()
    clinic.manager.post("/trials/t/pause", WHY)
    clinic.committee.post("/trials/t/resume", WHY)
    forgery = Forgery(bundle := clinic.bundle())
    forgery.find("enrolment.resumed")["details"]["edition"] -= 1
    assert "older rules" in verify(forgery.signed_with(clinic.service.keys)).failure.reason
    monkeypatch.undo()
    assert "later rules" in verify(io.BytesIO(bundle)).failure.reason


def test_a_re_signed_history_cannot_hold_a_protocol_that_registration_would_refuse(clinic):
    clinic.start()
    forgery = Forgery(clinic.bundle())
    forgery.find("trial.registered")["details"]["protocol"]["outcome"]["window_days"] = 5
    assert verify(forgery.signed_with(clinic.service.keys)).failure.entry == 1


def test_nobody_is_enrolled_on_an_arm_that_is_not_open():
    state, stamp = TrialState(), machine.Stamp(1, NOW, "manager", machine.EDITION)
    held = plan_from(RULES, first_state(RULES), suspended=frozenset({2}))
    for event in (
        events.Registered(RULES.protocol),
        events.Activated(RULES, "", "", False),
        events.PlanPublished(held, None),
    ):
        machine.apply(state, event, stamp)
    assignment = Assignment.of(Participant("p1", "north"), 1, 1, 2, NO_DRAW, None, NOW, 1)
    with pytest.raises(Conflict, match="an arm that is not open"):
        machine.apply(state, events.Enrolled([assignment]), stamp)


def test_a_later_edition_still_holds_old_entries_to_the_old_rules_for_protocols(clinic, monkeypatch):
    clinic.start()
    forgery = Forgery(clinic.bundle())
    forgery.find("trial.registered")["details"]["protocol"]["control"] = "nobody"
    monkeypatch.setattr(machine, "EDITION", machine.EDITION + 1)
    assert "protocol is not allowed" in str(verify(forgery.signed_with(clinic.service.keys)).failure)


@pytest.mark.parametrize("covariates", [None, [], 0])
def test_an_entry_whose_covariates_are_no_object_is_refused(clinic, covariates):
    clinic.start()
    clinic.enrol(1)
    forgery = Forgery(clinic.bundle())
    forgery.find(records.ENROLLED)["personal"]["participants"][0]["covariates"] = covariates
    assert not verify(forgery.signed_with(clinic.service.keys))
