"""A wrong clock, in a service that is no rehearsal."""

import io
import re
from datetime import timedelta

import pytest

import armwise
from armwise import scheduler
from armwise.errors import Invalid, Misconfigured
from armwise.features.accounts import sign_in
from armwise.features.audit.clock import confirm_date, inspect_clock
from armwise.features.audit.integrity import check_installation, with_clock_alarms
from armwise.runtime.access import system_actor
from armwise.runtime.authentication import resume_session
from armwise.runtime.service import Service
from armwise.storage import outbox
from tests.support.clinic import START, Clinic
from tests.support.histories import Forgery
from tests.support.protocols import BINARY, protocol

T = "/trials/t"
OPERATOR = system_actor("command line", "admin")
DEATH = BINARY | {"better": "lower", "follow_up_days": 90}
CALENDAR = {"type": "calendar", "at": ["2030-01-21T09:00", "2030-06-01T09:00"], "timezone": "UTC"}
YEAR = timedelta(days=365)


@pytest.fixture
def real(clinic):
    live = Clinic(clinic.home, secret=None)
    for role in ("manager", "coordinator", "statistician", "auditor", "unblinder", "admin", "metrics"):
        getattr(live, role)
    live.start(outcome=DEATH, schedule=CALENDAR, blinding="blinded")
    live.enrol(6)
    live.tick()
    yield live
    live.service.close()


def actions(clinic):
    return [entry["action"] for entry in clinic.auditor.items(f"{T}/audit")]


def failing(clinic):
    verdicts = with_clock_alarms(clinic.service, check_installation(clinic.service))
    return [each.trial for each in verdicts if not each.ok]


def alarms(clinic):
    metrics = clinic.metrics.send("GET", "/metrics").text
    return clinic.client.get("/readyz").status_code, int(
        re.search(r"\narmwise_clock_alarms (\d+)", metrics)[1]
    )


def confirm(clinic):
    confirm_date(clinic.service, OPERATOR, clinic.now.date())


def record(clinic, id, value, expect):
    clinic.coordinator.put(f"{T}/participants/{id}/outcome", {"value": value}, expect=expect)


def test_a_tick_a_year_ahead_does_nothing_and_the_right_clock_goes_on(real):
    before, wrong = actions(real), Service.open(real.home, lambda: START + YEAR)
    assert scheduler.tick(wrong) == [] and "2031-01-01" in wrong.clock_alarms()[None]
    wrong.close()
    assert actions(real) == before and alarms(real) == (200, 0) and not failing(real)
    assert real.coordinator.post(f"{T}/participants", {"id": "new"})["assigned_at"].startswith("2030-01-01")
    record(real, "new", 0, expect=422)


def test_a_process_that_has_leapt_ahead_records_nothing_until_the_date_is_confirmed(real):
    record(real, "p1", 1, expect=(200, 201))
    before = actions(real)
    real.now += YEAR
    assert "armwise clock" in real.coordinator.post(f"{T}/participants", {"id": "x"}, expect=503)["detail"]
    record(real, "p2", 0, expect=503)
    real.admin.post("/users", {"name": "late", "grants": [{"role": "auditor"}]}, expect=503)
    assert real.tick() == [] and actions(real) == before
    assert real.manager.get(f"{T}/worklist")["overdue_outcomes"] == 0
    assert "2031-01-01" in real.manager.get(T)["clock_alarm"]
    assert alarms(real) == (503, 1) and failing(real) == [None]
    with pytest.raises(Invalid, match="set the clock first"):
        confirm_date(real.service, OPERATOR, START.date())
    confirm(real)
    assert real.tick() and alarms(real) == (200, 0) and not failing(real)
    record(real, "p2", 0, expect=(200, 201))
    real.assert_history_holds()


def test_shorter_gaps_catch_up_and_add_up_to_any_length(real):
    for _ in range(6):
        real.wait(days=34)
        real.tick()
    assert real.manager.get(T)["looks"] == 1 and alarms(real) == (200, 0)


def test_the_gap_can_be_set(real, monkeypatch):
    monkeypatch.setenv("ARMWISE_LONGEST_GAP_DAYS", "3")
    strict = Service.open(real.home, lambda: START + timedelta(days=4))
    assert inspect_clock(strict).leapt
    strict.close()
    monkeypatch.setenv("ARMWISE_LONGEST_GAP_DAYS", "a month")
    with pytest.raises(Misconfigured, match="whole number"):
        Service(real.service.database, real.service.keys)


def dated_a_month_ahead(real):
    real.wait(days=30)
    real.tick()
    real.enrol(2)
    real.user("added meanwhile")
    real.now = START + timedelta(hours=1)


@pytest.mark.parametrize("go_wrong", [lambda real: real.wait(days=365), dated_a_month_ahead])
def test_emergency_unblinding_and_its_notice_work_while_the_date_is_in_doubt(real, go_wrong):
    hook = {"webhook": {"url": "https://hooks.example.org/armwise"}, "events": ["participant.unblinded"]}
    real.admin.put("/destinations/safety", hook)
    link = sign_in.issue_link(real.service, OPERATOR, "unblinder")
    sign_in.set_password_by_link(real.service, link, "seven green lanterns")
    go_wrong(real)
    session = sign_in.sign_in(real.service, "unblinder", "seven green lanterns", "here")
    assert resume_session(real.service, session).name == "unblinder"
    assert (
        real.unblinder.post(f"{T}/participants/p1/unblind", {"reason": "Overdose."})["arm"]
        == real.arms()["p1"]
    )
    entry = real.auditor.items(f"{T}/audit?action=participant.unblinded")[0]
    assert entry["at"].startswith("2030-01") and entry["details"]["clock_read"][:10] == f"{real.now:%Y-%m-%d}"
    for now in (real.now, START + timedelta(hours=1)):
        with real.service.database.read() as connection:
            assert outbox.destinations_due(connection, now) == ["safety"]
    confirm(real)
    assert "date was in doubt" in " ".join(armwise.verify(io.BytesIO(real.bundle())).remarks)


def test_a_session_begun_a_year_ahead_does_not_last_until_then(real):
    link = sign_in.issue_link(real.service, OPERATOR, "manager")
    sign_in.set_password_by_link(real.service, link, "seven green lanterns")
    real.now += YEAR
    session = sign_in.sign_in(real.service, "manager", "seven green lanterns", "here")
    real.now = START
    assert resume_session(real.service, session) is None


def test_a_ledger_that_is_ahead_is_put_back_by_a_new_entry(real):
    dated_a_month_ahead(real)
    real.coordinator.post(f"{T}/participants", {"id": "x"}, expect=503)
    assert alarms(real) == (503, 2) and failing(real) == ["t", None]
    before = real.auditor.items(f"{T}/audit")
    confirm(real)
    *kept, added = real.auditor.items(f"{T}/audit")
    assert kept == before and (added["action"], added["at"][:13]) == ("clock.corrected", "2030-01-01T10")
    assert alarms(real) == (200, 0) and not failing(real)
    real.wait(days=1)
    assert real.coordinator.post(f"{T}/participants", {"id": "x"})["assigned_at"].startswith("2030-01-02")
    early = real.auditor.items(f"{T}/audit?since=2030-01-02T00:00:00Z&until=2030-01-03T00:00:00Z")
    assert [entry["action"] for entry in early] == ["participants.enrolled"]
    assert "put back to 2030-01-01" in " ".join(armwise.verify(io.BytesIO(real.bundle())).remarks)


def test_follow_up_of_a_falsely_dated_assignment_is_timed_from_the_correction(real):
    dated_a_month_ahead(real)
    confirm(real)
    real.enrol(22)
    for days, expect in ((30, 422), (30, 422), (29, 422), (2, (200, 201))):
        real.wait(days=days)
        record(real, "p8", 0, expect=expect)
    real.record([f"p{number}" for number in range(1, 31) if number != 8], succeed=("alder",))
    for _ in range(2):
        real.wait(days=32)
        real.tick()
    assert real.statistician.get(f"{T}/analysis")["outcomes"] == 30
    real.assert_history_holds()


def test_no_other_entry_may_go_back_in_time(real):
    dated_a_month_ahead(real)
    confirm(real)
    forgery = Forgery(real.bundle())
    forgery.find("clock.corrected").update(action="look.overdue", details={"boundary": 1})
    assert "dated before" in armwise.verify(forgery.signed_with(real.service.keys)).failure.reason


def test_a_kept_rehearsal_raises_no_alarm_for_being_ahead(clinic):
    clinic.start()
    clinic.wait(days=400)
    clinic.enrol(3)
    today = Service.open(clinic.home, lambda: START - YEAR)
    assert today.clock_alarms() == {}
    today.close()


def test_a_clock_far_behind_starts_no_trial(real):
    real.now -= YEAR
    real.manager.post("/trials", protocol(id="u"), expect=503)


def test_a_last_run_in_the_future_is_reported_and_can_be_reset(real):
    ahead = Service.open(real.home, lambda: START + timedelta(days=10))
    scheduler.tick(ahead)
    ahead.close()
    assert inspect_clock(real.service).leapt
    confirm(real)
    assert inspect_clock(real.service)[1:3] == (START, False)
