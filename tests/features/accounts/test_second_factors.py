"""Codes from an app, recovery codes, and confirming who one is."""

import re

import pyotp
import pytest
from sqlalchemy import update

from armwise.features.audit.user_integrity import check_users
from armwise.runtime.access import Grant
from armwise.storage import tables
from tests.features.accounts.test_sign_in import NEW, PASSWORD, is_signed_in, link_for
from tests.support.results import T
from tests.support.visitor import Visitor, boxes, words

PAGE = "/second-factor"


def with_password(clinic, name="manager"):
    (someone := Visitor(clinic)).submit(link_for(clinic, name), "set_up", NEW)
    return someone


def add_factor(clinic, someone):
    """Their app, and their recovery codes."""
    app = pyotp.TOTP(boxes(someone.get(PAGE))["secret"][0])
    sent = {"secret": app.secret, "code": app.at(clinic.now), "confirm_password": PASSWORD}
    return app, re.findall(r"(?:\w{5}-){3}\w{5}", someone.submit(PAGE, "set_up", sent))


def after_password(clinic, name="manager"):
    (someone := Visitor(clinic)).post("/sign-in", "sign_in", {"name": name, "password": PASSWORD})
    return someone


def accepts(clinic, code):
    (someone := after_password(clinic)).post(PAGE, "code", {"code": code})
    return is_signed_in(someone)


def test_a_required_factor_binds_open_sessions_and_leaves_tokens_alone(either_clinic):
    clinic, manager = either_clinic, with_password(either_clinic)
    clinic.start()
    clinic.admin.put("/sign-in-policy", {"second_factor_roles": ["manager"]})
    for page in ("/", "/account", T, f"{T}/participants.csv"):
        assert manager.get(page).location.startswith(PAGE)
    assert manager.post(f"{T}/manage", "pause", {"reason": "No."}).location.startswith(PAGE)
    assert not clinic.manager.get(T)["holds"]
    _, codes = add_factor(clinic, manager)
    assert len(set(codes)) == 10 and is_signed_in(manager) and check_users(clinic.service).ok


@pytest.mark.slow
def test_each_code_works_once_and_only_near_its_time(clinic):
    app, codes = add_factor(clinic, with_password(clinic))
    assert not is_signed_in(after_password(clinic)) and not accepts(clinic, app.at(clinic.now))
    clinic.wait(minutes=5)
    assert not accepts(clinic, app.at(clinic.now, counter_offset=-2)) and not accepts(
        clinic, app.at(clinic.now, counter_offset=2)
    )
    assert accepts(clinic, " ".join(app.at(clinic.now, counter_offset=-1))) and not accepts(
        clinic, app.at(clinic.now, counter_offset=-1)
    )
    assert accepts(clinic, codes[0].upper()) and not accepts(clinic, codes[0])
    assert "wrong, or has expired" in after_password(clinic).submit(PAGE, "code", {"code": "1"}, 422)
    assert check_users(clinic.service).ok


def test_a_right_password_brings_no_fresh_guesses(clinic):
    app, _ = add_factor(clinic, with_password(clinic))
    clinic.wait(minutes=1)
    assert not any(accepts(clinic, "wrong") for _ in range(5)) and not accepts(clinic, app.at(clinic.now))
    clinic.wait(minutes=16)
    assert accepts(clinic, app.at(clinic.now))


def test_a_password_or_a_set_up_link_alone_neither_replaces_nor_removes_a_factor(clinic):
    add_factor(clinic, with_password(clinic))
    for thief in (after_password(clinic), with_password(clinic)):
        own = pyotp.TOTP(pyotp.random_base32())
        thief.post(PAGE, "set_up", {"secret": own.secret, "code": own.at(clinic.now)})
        thief.post("/account", "remove_factor", {"confirm_password": PASSWORD})
        assert not is_signed_in(thief)
    assert not clinic.admin.call("DELETE", "/users/manager/second-factor")["second_factor"]
    assert is_signed_in(after_password(clinic)) and check_users(clinic.service).ok


def test_an_unblinder_needs_no_code_to_unblind_and_can_do_nothing_else_without_one(clinic):
    clinic.start(blinding="blinded")
    clinic.enrol(1)
    clinic.doctor = clinic.user("doctor", Grant("unblinder"), Grant("manager"))
    add_factor(clinic, with_password(clinic, "doctor"))
    doctor = after_password(clinic, "doctor")
    assert "only unblind" in words(doctor.get("/").text)
    assert doctor.get(f"{T}/manage").location.startswith(PAGE)
    sent = {"id": "p1", "reason": "Ill."}
    assert clinic.arms()["p1"] in doctor.submit(f"{T}/unblind", "reveal", sent)
    clinic.admin.put("/sign-in-policy", {"second_factor_roles": ["unblinder"]}, expect=422)


@pytest.mark.parametrize(
    "change", [{"sealed_factor": None}, {"recovery_hashes": ["0"]}, {"provider_account": "x"}]
)
def test_the_check_finds_a_way_in_that_was_changed_in_the_database(clinic, change):
    add_factor(clinic, with_password(clinic))
    with clinic.service.database.write() as connection:
        connection.execute(update(tables.users).values(change))
    assert "manager" in check_users(clinic.service).fault


def test_closing_asks_for_the_password_and_the_ledger_keeps_the_meaning(clinic):
    clinic.start()
    manager, page = with_password(clinic), f"{T}/manage"
    sent = boxes(manager.post(page, "close", {"reason": "It is <over>.", "sure": "yes"}))
    assert "not your password" in manager.submit(page, "close", sent | {"confirm_password": "no"}, 422)
    assert "organisation" in manager.submit(
        page, "close", {"confirmed_at_provider": "yes", "reason": "x", "sure": "yes"}, 422
    )
    assert clinic.manager.get(T)["status"] == "enrolling"
    assert "is closed" in manager.submit(page, "close", sent | {"confirm_password": PASSWORD})
    (signed,) = [each for each in clinic.auditor.items(f"{T}/audit") if "signed" in each["details"]]
    assert (signed["action"], signed["actor"], signed["details"]["reason"]) == (
        "trial.closed",
        "manager",
        "It is <over>.",
    )
    assert signed["details"]["signed"] == {
        "meaning": "I close this trial, and unblind it.",
        "confirmed_by": "password",
    }
    clinic.assert_history_holds()


@pytest.mark.parametrize("action", ["remove_factor", "link"])
def test_an_admin_confirms_who_they_are_to_end_their_own_way_in(clinic, action):
    add_factor(clinic, admin := with_password(clinic, "admin"))
    page = "/user?name=admin"
    sent = boxes(admin.post(page, action, {"sure": "yes"}))
    admin.submit(page, action, sent | {"confirm_password": "no"}, 422)
    assert is_signed_in(admin)
    admin.submit(page, action, sent | {"confirm_password": PASSWORD})
    assert not is_signed_in(admin)


def test_signing_in_to_unblind_leads_there_without_a_code_but_only_for_an_unblinder(clinic):
    clinic.start(blinding="blinded")
    for name, title in (("unblinder", "Find the participant"), ("manager", "Give your code")):
        add_factor(clinic, with_password(clinic, name))
        page = (someone := Visitor(clinic)).get(f"{T}/unblind").location
        assert title in someone.submit(page, "sign_in", {"name": name, "password": PASSWORD})


@pytest.mark.parametrize(("page", "action"), [("lock", "lock"), ("manage", "close")])
def test_nobody_is_asked_to_sign_for_a_step_that_pending_outcomes_refuse(clinic, page, action):
    clinic.start()
    clinic.enrol(1)
    said = with_password(clinic).submit(f"{T}/{page}", action, {"reason": "Over.", "sure": "yes"}, 409)
    assert "pending" in said and "Confirm who you are" not in said
