import pytest

from armwise.features.accounts import sign_in
from armwise.features.accounts import users as accounts
from armwise.runtime.access import Grant, system_actor
from armwise.storage import users
from tests.support.visitor import Visitor, visitor, words

OPERATOR = system_actor("tests", "admin")


def stored_by_an_earlier_release(clinic, name, *grants):
    with accounts.administering(clinic.service, OPERATOR) as work:
        users.add(work.connection, name, grants, work.now)
        work.record("user.added", name, grants=grants)


def give_password(clinic, name, password):
    sign_in.set_password_by_link(clinic.service, sign_in.issue_link(clinic.service, OPERATOR, name), password)


def signed_in_as(clinic, typed, password):
    someone = Visitor(clinic)
    status = someone.post("/sign-in", "sign_in", {"name": typed, "password": password}).status_code
    return words(someone.get("/account").text).split("Roles of ")[1].split()[0] if status == 303 else status


def add(clinic, expect=201, name="x", **limits):
    user = {"name": name, "grants": [{"role": "unblinder", **limits}]}
    return clinic.admin.post("/users", user, expect=expect)


def test_names_that_differ_only_in_case_or_the_like_are_one_user(either_clinic):
    clinic = either_clinic
    alike = {"Örjan": "örjan", "Weiß": "WEISS", "Οδός": "ΟΔΌΣ", "a b": "a\u00a0 b", "mia": "\uff4di\u200da"}
    for name, other in alike.items():
        add(clinic, name=name)
        assert repr(name) in add(clinic, 409, other)["detail"]
    add(clinic, name="Orjan")
    give_password(clinic, "Örjan", "quiet river lantern")
    assert signed_in_as(clinic, "örjan", "quiet river lantern") == "Örjan"
    assert "Did you mean 'Örjan'" in clinic.admin.post("/users/örjan/disable", expect=404)["detail"]


@pytest.mark.slow
def test_stored_names_that_collide_stay_two_users(either_clinic):
    clinic, passwords = either_clinic, {"Örjan": "quiet river lantern", "örjan": "brisk meadow candle"}
    for name, password in passwords.items():
        stored_by_an_earlier_release(clinic, name, Grant("auditor"))
        give_password(clinic, name, password)
    for name, password in passwords.items():
        assert signed_in_as(clinic, name, password) == name
        assert signed_in_as(clinic, name[0] + "RJAN", password) == name
    assert signed_in_as(clinic, "örjan", passwords["Örjan"]) == 400
    clinic.admin.post("/users/örjan/disable")
    assert signed_in_as(clinic, "Örjan", passwords["Örjan"]) == "Örjan"
    assert "Disabled" not in words(visitor(clinic, "admin").get("/users/history?name=Örjan").text)


def test_no_namesake_clears_the_failures_of_another_and_no_spelling_escapes_them(clinic):
    for name in ("Örjan", "örjan"):
        stored_by_an_earlier_release(clinic, name, Grant("auditor"))
    give_password(clinic, "örjan", "brisk meadow candle")
    assert [signed_in_as(clinic, "Örjan", "guess") for _ in range(4)] == [400] * 4
    assert signed_in_as(clinic, "örjan", "brisk meadow candle") == "örjan"
    assert [signed_in_as(clinic, "ÖRJAN", "guess") for _ in range(2)] == [400, 429]


@pytest.mark.parametrize(
    ("limits", "advice"),
    [
        ({"sites": ["North"]}, "Did you mean 'north'?"),
        ({"sites": ["north", "EAST"], "trials": ["t"]}, "Did you mean 'east'?"),
        ({"sites": ["All"]}, "Did you mean 'all'?"),
        ({"sites": ["york, hull"]}, "name each by itself"),
        ({"sites": ["north"], "trials": ["T"]}, "Did you mean 't'?"),
    ],
)
def test_a_plainly_mistyped_grant_is_refused_at_every_door(clinic, limits, advice):
    clinic.start(sites=["north"])
    clinic.manager.post(
        "/trials/t/amendments", {"reason": "More.", "approval_reference": "A", "add_site": "east"}
    )
    assert advice in add(clinic, 422, **limits)["detail"]
    held = add(clinic, sites=["north"])["grants"]
    refused = clinic.admin.put(
        "/users/x/grants", {"grants": [*held, {"role": "unblinder", **limits}]}, expect=422
    )
    assert advice in refused["detail"] and list(refused["errors"]["grants"]) == ["1"]
    assert clinic.admin.items("/users")[-1]["grants"] == held


def test_the_console_shows_the_slip_at_its_box(clinic):
    clinic.start(sites=["north"])
    form = {"name": "x", "role": "unblinder", "sites": "North"}
    refused = visitor(clinic, "admin").post("/users", "add", form)
    assert refused.status_code == 422 and 'id="add-sites-error"' in refused.text


def test_a_grant_may_name_what_is_yet_to_come_and_a_stored_slip_blocks_nothing(clinic):
    clinic.start(sites=["north"])
    add(clinic, name="early", sites=["york"])
    add(clinic, name="elsewhere", sites=["North"], trials=["later"])
    slip, meant = Grant("unblinder", sites=("york, hull",)), Grant("unblinder", sites=("york", "hull"))
    stored_by_an_earlier_release(clinic, "old", slip)
    both = [{"role": "unblinder", "sites": list(each.sites)} for each in (slip, meant)]
    clinic.admin.put("/users/old/grants", {"grants": both})
    visitor(clinic, "admin").submit("/user?name=old", "ungrant", {"grant": str(slip), "sure": "yes"})
    assert [each["sites"] for each in clinic.admin.items("/users")[-1]["grants"]] == [["york", "hull"]]
