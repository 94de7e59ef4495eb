import pytest

from tests.support.clinic import Caller

AUDITOR = [{"role": "auditor"}]


def test_a_new_service_has_no_users(clinic):
    assert [user["name"] for user in clinic.admin.items("/users")] == ["admin"]


def test_a_token_is_stored_only_as_a_hash(clinic):
    token = clinic.admin.post("/users", {"name": "monitor", "grants": AUDITOR})["token"]
    assert Caller(clinic.client, token).get("/me")["name"] == "monitor"
    Caller(clinic.client, token[:-1] + "01"[token.endswith("0")]).get("/me", expect=401)
    stored = b"".join(path.read_bytes() for path in clinic.home.folder.iterdir())
    assert b"monitor" in stored and token[-64:].encode() not in stored


def test_revoking_disabling_and_regranting_apply_to_the_next_request(either_clinic):
    admin, client = either_clinic.admin, either_clinic.client
    added = admin.post("/users", {"name": "monitor", "grants": AUDITOR})
    first, second = (
        Caller(client, added["token"]),
        Caller(client, admin.post("/users/monitor/tokens")["token"]),
    )
    admin.call("DELETE", f"/users/monitor/tokens/{added['tokens'][0]['id']}")
    first.get("/me", expect=401)
    second.get("/audit")
    admin.put("/users/monitor/grants", {"grants": [{"role": "manager"}]})
    second.get("/audit", expect=403)
    admin.post("/users/monitor/disable")
    second.get("/me", expect=401)
    admin.post("/users/monitor/enable")
    second.get("/me")
    assert [entry["action"] for entry in admin.items("/audit?limit=3") if entry["actor"] == "admin"] == [
        "user.added",
        "token.issued",
        "token.issued",
        "token.revoked",
        "user.grants_set",
        "user.disabled",
        "user.enabled",
    ]


@pytest.mark.parametrize(
    ("user", "status", "cause"),
    [
        ({"name": "(scheduler)"}, 422, "brackets"),
        ({"name": "ADMIN"}, 409, "already"),
        ({"grants": [{"role": "owner"}]}, 422, "Must be one of"),
        ({"grants": [{"role": "auditor", "sites": ["north"]}]}, 422, "limited by site"),
        ({"grants": [{"role": "admin", "trials": ["t"]}]}, 422, "whole service"),
    ],
)
def test_a_user_who_could_mislead_is_refused(clinic, user, status, cause):
    assert (
        cause in clinic.admin.post("/users", {"name": "x", "grants": AUDITOR} | user, expect=status)["detail"]
    )
