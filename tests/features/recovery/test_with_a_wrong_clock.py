"""A restore and a wrong clock together, in a service that is no rehearsal."""

from contextlib import closing
from datetime import timedelta

import pytest

from armwise.features.audit import backups
from armwise.features.audit.clock import confirm_date, inspect_clock
from armwise.runtime.access import Grant, system_actor
from armwise.runtime.service import Service, wall_clock
from armwise.storage.home import Home
from tests.support.clinic import Clinic
from tests.support.restores import (
    DESIGN,
    WHY,
    RestoredClinic,
    enrol,
    enter,
    everyone,
    preview,
    records_of,
    resume,
)


@pytest.fixture
def real(home):
    with closing((clinic := Clinic(home, secret=None)).service):
        clinic.now = wall_clock() - timedelta(days=3)
        clinic.start(**DESIGN)
        enrol(clinic, 1, 6)
        yield clinic


def confirm(clinic):
    confirm_date(clinic.service, system_actor("command line", "admin"), clinic.now.date())


def restore(restorer, backup):
    home = Home(restorer.folder / "restored")
    assert backups.restore(home, backup).review
    clinic = RestoredClinic(home, secret=None)
    restorer.enter_context(closing(clinic.service))
    clinic.now = wall_clock()
    return clinic


@pytest.mark.slow
@pytest.mark.parametrize("source", ["bundle", "records"])
@pytest.mark.parametrize("backed_up", ["before", "while ahead", "after"])
def test_lost_assignments_can_be_entered_wherever_the_false_dates_fall(real, restorer, backed_up, source):
    backup = restorer.back_up(real)
    real.wait(days=30)
    enrol(real, 7, 8)
    backup = restorer.back_up(real) if backed_up == "while ahead" else backup
    real.wait(days=-30)
    confirm(real)
    backup, kept = restorer.back_up(real) if backed_up == "after" else backup, everyone(real)
    enrol(real, 9, 12)
    true_times = [each | {"assigned_at": kept["p6"]["assigned_at"]} for each in everyone(real).values()]
    lost = true_times[6 if backed_up == "before" else 8 :]
    restored = restore(restorer, backup)
    confirm(restored)
    enter(restored.pharmacist, real.bundle() if source == "bundle" else records_of(lost))
    assert restored.arms() == real.arms()
    restored.wait(days=1, hours=1)
    restored.record(["p12"])
    restored.assert_history_holds()


def test_restoring_a_backup_from_long_ago_leaves_the_date_in_doubt(home, restorer):
    with closing((clinic := Clinic(home, secret=None)).service):
        clinic.now = wall_clock() - timedelta(days=100)
        clinic.start(**DESIGN)
        backup = restorer.back_up(clinic)
    target = Home(restorer.folder / "restored")
    assert backups.restore(target, backup).review.topics[0].found[0].endswith("`armwise clock`.")
    with closing(Service.open(target)) as service:
        assert inspect_clock(service).leapt


def test_a_resume_that_is_sent_twice_after_a_restore_lifts_no_colleagues_pause(real, restorer):
    restored = restore(restorer, restorer.back_up(real))
    restored.user("other", Grant("manager")).post("/trials/t/pause", WHY)
    resume(restored)
    restored.manager.post("/trials/t/resume", WHY, expect=422)


def test_one_sites_pharmacist_cannot_leave_the_other_sites_out(real, restorer):
    backup = restorer.back_up(real)
    enrol(real, 7, 12)
    north = records_of(each for each in everyone(real).values() if each["site"] == "north")
    pharmacist = restore(restorer, backup).user("north", Grant("pharmacist", sites=("north",)))
    assert "statistician" in preview(pharmacist, north, "despite_gaps=true", expect=422)["detail"]


def test_a_bundle_whose_false_dates_were_never_corrected_can_be_entered(real, restorer):
    backup = restorer.back_up(real)
    real.wait(days=30)
    enrol(real, 7, 9)
    restored, bundle = restore(restorer, backup), real.bundle()
    shown = preview(restored.pharmacist, bundle)["confirm"]
    restored.wait(minutes=1)
    preview(restored.pharmacist, bundle, f"confirm={shown}", expect=201)
    assert restored.arms() == real.arms()
