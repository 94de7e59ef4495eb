import pytest

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from tests.support.visitor import Visitor, visitor

PASSWORD = "quiet café lantern"
NEW = {"password": PASSWORD, "again": PASSWORD}


def link_for(clinic, name="manager"):
    getattr(clinic, name)
    return f"/set-up/{sign_in.issue_link(clinic.service, system_actor('tests', 'admin'), name)}"


def is_signed_in(someone):
    return someone.get("/account").status_code == 200


def attempt(clinic, password, name="manager", address="192.0.2.1", path="/sign-in"):
    fields = {"name": name, "password": password}
    return Visitor(clinic).post(path, "sign_in", fields, environ_base={"REMOTE_ADDR": address})


@pytest.fixture
def manager(clinic):
    someone = Visitor(clinic)
    someone.submit(link_for(clinic), "set_up", NEW)
    return someone


def test_a_set_up_link_survives_being_looked_at_and_works_once(either_clinic):
    clinic = either_clinic
    link, someone = link_for(clinic), Visitor(clinic)
    assert someone.get(link).status_code == 200 and not is_signed_in(someone)
    assert "12 to 200" in someone.submit(link, "set_up", {"password": "short", "again": "short"}, 422)
    assert "differ" in someone.submit(link, "set_up", NEW | {"again": "x"}, 422)
    assert "Your password is set" in someone.submit(link, "set_up", NEW)
    assert Visitor(clinic).get(link).status_code == 404
    assert attempt(clinic, "quiet cafe\u0301 lantern", " Manager").status_code == 303


def test_making_a_link_ends_the_old_password_and_its_sessions(either_clinic):
    clinic, manager = either_clinic, Visitor(either_clinic)
    manager.submit(link_for(clinic), "set_up", NEW)
    admin, page = visitor(clinic, "admin"), "/user?name=manager"
    assert "will stop working at once" in admin.submit(page, "link")
    assert is_signed_in(manager) and attempt(clinic, PASSWORD).status_code == 303
    assert "/set-up/" in admin.submit(page, "link", {"sure": "yes"})
    assert not is_signed_in(manager) and attempt(clinic, PASSWORD).status_code == 400
    clinic.wait(days=4)
    assert attempt(clinic, PASSWORD).status_code == 400


@pytest.mark.parametrize(("path", "action"), [("/sign-in", "sign_in"), ("/account", "change_password")])
def test_a_password_that_is_ended_while_it_is_being_checked_opens_nothing(
    clinic, manager, monkeypatch, path, action
):
    check, links = sign_in.check_password_hash, []

    def check_while_a_link_is_made(*arguments):
        links.append(link_for(clinic))
        return check(*arguments)

    monkeypatch.setattr(sign_in, "check_password_hash", check_while_a_link_is_made)
    manager.submit(path, action, NEW | {"name": "manager", "current": PASSWORD}, 400)
    assert not is_signed_in(manager) and Visitor(clinic).get(links[0]).status_code == 200


def test_a_link_expires_and_is_no_session(clinic):
    link, someone = link_for(clinic), Visitor(clinic)
    someone.client.set_cookie("armwise", link.rpartition("/")[2])
    assert not is_signed_in(someone)
    clinic.wait(hours=72)
    assert Visitor(clinic).get(link).status_code == 404


def test_neither_a_password_nor_a_session_is_stored_as_it_is(clinic, manager):
    stored = b"".join(path.read_bytes() for path in clinic.home.folder.iterdir())
    assert b"scrypt:" in stored and PASSWORD.encode() not in stored
    assert manager.client.get_cookie("armwise").value.encode() not in stored


def test_guessing_is_throttled_without_locking_the_user_out_elsewhere(clinic, manager):
    for name in ("manager", "nobody"):
        assert [attempt(clinic, "wrong", name).status_code for _ in range(6)] == [400] * 5 + [429]
    assert attempt(clinic, PASSWORD).headers["Retry-After"] == "900"
    assert attempt(clinic, PASSWORD, address="192.0.2.2").status_code == 303


def test_a_session_ends_when_idle_and_after_twelve_hours_however_busy(clinic):
    idle, busy = visitor(clinic, "manager"), visitor(clinic, "auditor")
    for step in range(1, 36):
        clinic.wait(minutes=20)
        assert is_signed_in(busy)
        assert step != 2 or not is_signed_in(idle)
    clinic.wait(minutes=20)
    assert "timed out, so nothing was done" in busy.submit("/account", "change_password")


def test_signing_out_disabling_and_a_new_password_each_end_sessions(clinic, manager):
    other = visitor(clinic, "manager")
    assert "not your current" in manager.submit("/account", "change_password", NEW | {"current": "x"}, 422)
    manager.submit("/account", "change_password", NEW | {"current": PASSWORD})
    assert is_signed_in(manager) and not is_signed_in(other)
    stolen = manager.client.get_cookie("armwise").value
    manager.submit("/sign-in", "sign_out")
    manager.client.set_cookie("armwise", stolen)
    assert not is_signed_in(manager)
    other = visitor(clinic, "manager")
    clinic.admin.post("/users/manager/disable")
    assert not is_signed_in(other) and attempt(clinic, PASSWORD).status_code == 400


def test_a_form_from_elsewhere_does_nothing(clinic):
    clinic.start()
    coordinator = visitor(clinic, "coordinator")
    form = {"action": "randomise", "id": "a"}
    assert coordinator.client.post("/trials/t/enrol", data=form | {"csrf": "0" * 64}).status_code == 403
    assert (
        coordinator.post(
            "/trials/t/enrol", "randomise", form, headers={"Sec-Fetch-Site": "same-site"}
        ).status_code
        == 403
    )
    assert coordinator.client.post("/api/v1/trials/t/participants", json={"id": "a"}).status_code == 401
    assert clinic.manager.get("/trials/t")["enrolled"] == 0


@pytest.mark.parametrize(
    ("then", "goes_to"), [("/account", "/account"), ("//example.org", "/"), ("/%5Cexample.org", "/")]
)
def test_signing_in_leads_only_to_our_own_pages(clinic, manager, then, goes_to):
    assert attempt(clinic, PASSWORD, path=f"/sign-in?then={then}").location == goes_to


def test_cookies_are_secure_except_on_the_local_machine_and_pages_allow_no_inline_script(clinic):
    away = Visitor(clinic).get("/sign-in", base_url="http://trials.example")
    cookie = away.headers["Set-Cookie"]
    assert cookie.startswith("__Host-") and all(
        flag in cookie for flag in ("Secure", "HttpOnly", "SameSite=Lax")
    )
    assert (
        "Secure"
        in Visitor(clinic).get("/sign-in", headers={"X-Forwarded-For": "192.0.2.1"}).headers["Set-Cookie"]
    )
    policy = away.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
