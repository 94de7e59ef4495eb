import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

from armwise.errors import Conflict
from armwise.features.accounts import users
from armwise.features.audit.user_integrity import check_users
from armwise.runtime.access import Actor, Grant, system_actor
from tests.support.visitor import Visitor, visitor, words

AUDITOR, SURE = {"grants": [{"role": "auditor"}]}, {"sure": "yes"}
OPERATOR = system_actor("command line", "admin")


def changes(clinic):
    return [entry for entry in clinic.admin.items("/audit") if entry["action"] != "user.signed_in"]


def test_the_only_admin_cannot_shut_themselves_out(either_clinic):
    clinic, admin = either_clinic, either_clinic.admin
    token = f"/users/admin/tokens/{admin.token.split('_')[1]}"
    clinic.user("disabled", Grant("admin"))
    admin.post("/users/disabled/disable")
    users.add_user(clinic.service, OPERATOR, "never set up", [Grant("admin")], with_token=False)
    before, someone = changes(clinic), visitor(clinic, "admin")

    assert "no admin who can sign in" in admin.put("/users/admin/grants", AUDITOR, expect=409)["detail"]
    admin.post("/users/admin/disable", expect=409)
    admin.call("DELETE", token, expect=409)
    someone.submit("/user?name=admin", "ungrant", SURE | {"grant": "admin"}, 409)
    page = words(someone.get("/user?name=admin").text)
    assert "Remove" not in page and "Disable" not in page
    assert changes(clinic) == before and check_users(clinic.service).ok

    admin.post("/users/disabled/enable")
    admin.put("/users/admin/grants", AUDITOR)
    admin.get("/users", expect=403)


def test_the_operator_can_still_shut_out_the_only_admin(clinic):
    admin = clinic.admin
    users.set_disabled(clinic.service, OPERATOR, "admin", disabled=True)
    admin.get("/me", expect=401)


def test_two_admins_cannot_disable_each_other_at_once(either_clinic):
    for name in "ab":
        either_clinic.user(name, Grant("admin"))

    def disable(by, name):
        try:
            return users.set_disabled(
                either_clinic.service, Actor(by, (Grant("admin"),)), name, True
            ).disabled
        except Conflict:
            return False

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(disable, "ab", "ba")) == [False, True]


@pytest.mark.parametrize(
    ("action", "effect", "repeated"),
    [
        ("ungrant", "no role left", "no longer has that role"),
        ("revoke", "cannot be brought back", "revoked already"),
        ("disable", "will be signed out", "disabled already"),
    ],
)
def test_a_removal_shows_its_effect_first_and_is_reported_as_saved_only_once(
    clinic, action, effect, repeated
):
    form = {"grant": "auditor in every trial", "token": clinic.auditor.token.split("_")[1]}
    admin, page = visitor(clinic, "admin"), "/user?name=auditor"
    before = changes(clinic)
    assert effect in admin.submit(page, action, form) and changes(clinic) == before
    assert "The change is saved" in admin.submit(page, action, form | SURE)
    clinic.auditor.get("/audit", expect=(401, 403))
    again = admin.submit(page, action, form | SURE, 409)
    assert repeated in again and "is saved" not in again and len(changes(clinic)) == len(before) + 1


def test_nothing_is_called_saved_when_it_was_so_already(clinic):
    assert clinic.auditor
    admin, page = visitor(clinic, "admin"), "/user?name=auditor"
    before = changes(clinic)
    assert "has that role already" in admin.submit(page, "grant", {"role": "auditor"}, 409)
    assert "enabled already" in admin.submit(page, "enable", expect=409)
    assert len(clinic.admin.put("/users/auditor/grants", AUDITOR)["grants"]) == 1
    assert changes(clinic) == before


def test_a_disabled_user_gets_no_link_and_no_token_that_seems_to_work(clinic):
    assert clinic.auditor
    clinic.admin.post("/users/auditor/disable")
    admin, page = visitor(clinic, "admin"), "/user?name=auditor"
    refused = admin.submit(page, "link", expect=409)
    assert "Enable the user first" in refused and "/set-up/" not in refused
    assert "Make a set-up link" not in refused and changes(clinic)[-1]["action"] == "user.disabled"
    assert "will not work until the user is enabled" in admin.submit(page, "token")


def test_the_history_says_who_changed_whom_newest_first(either_clinic):
    clinic = either_clinic
    for name in ("ann", "anna"):
        clinic.admin.post("/users", AUDITOR | {"name": name})
    clinic.admin.put("/users/ann/grants", {"grants": [{"role": "unblinder", "sites": ["york"]}]})
    clinic.admin.post("/users/ann/disable")
    auditor = Visitor(clinic, "anna")
    assert "History of users" in auditor.get("/").text

    def rows(query):
        page = auditor.get(f"/users/history?{query}").text
        return [words(row).partition(" 1 Jan")[0] for row in page.split("<tr>")[2:]]

    disabled, regranted, issued, added = rows("name=ann")
    assert (disabled, added) == ("ann Disabled by admin", "ann Added. Now auditor in every trial by admin")
    assert "Now unblinder in every trial at york" in regranted and "Token issued" in issued
    assert (rows("")[0], rows("sign_ins=yes")[0]) == (disabled, "anna Signed in by anna")
    assert "There is no user" in auditor.get("/users/history?name=nobody").text

    clinic.user("limited", Grant("auditor", trials=("t",)))
    limited = Visitor(clinic, "limited")
    assert limited.get("/users/history").status_code == 403 and "History" not in limited.get("/").text


def test_the_historys_pages_miss_nothing_and_keep_their_filter(clinic):
    assert clinic.manager
    for _ in range(60):
        clinic.admin.post("/users/manager/tokens")
    admin, path, seen = visitor(clinic, "admin"), "/users/history?name=manager", []
    while path:
        page = admin.get(path).text
        seen += re.findall(r'class="code">(\w+)', page)
        path = unescape("".join(re.findall(r'href="([^"]*)" rel="next"', page)))
    issued = [each["details"] for each in changes(clinic) if each["action"] == "token.issued"]
    assert seen[::-1] == [each["token"] for each in issued if each["user"] == "manager"]
