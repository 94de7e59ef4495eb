"""For every route, who may call it and a request to send. Written apart from the code on purpose."""

from typing import Any, NamedTuple

from tests.support.protocols import protocol

TRIAL_ROLES = {"manager", "statistician", "committee", "coordinator", "pharmacist", "unblinder", "auditor"}
MANAGERS = {"manager", "statistician"}
READERS = {"manager", "statistician", "coordinator"}
AUDITORS = {"auditor", "statistician"}
UNBLINDED = {"statistician", "committee"}
REASON = {"reason": "It was needed."}
GRANTS = {"grants": [{"role": "auditor"}]}


class Rule(NamedTuple):
    roles: set[str]
    body: Any = None


# In the order in which they are walked. Those that end the trial come last.
RULES = {
    "GET /me": Rule(TRIAL_ROLES | {"admin"}),
    "POST /users": Rule({"admin"}, {"name": "spare", **GRANTS}),
    "GET /users": Rule({"admin"}),
    "PUT /users/{name}/grants": Rule({"admin"}, GRANTS),
    "POST /users/{name}/disable": Rule({"admin"}),
    "POST /users/{name}/enable": Rule({"admin"}),
    "POST /users/{name}/tokens": Rule({"admin"}),
    "DELETE /users/{name}/tokens/{token_id}": Rule({"admin"}),
    "GET /audit": Rule({"admin", "auditor"}),
    "POST /trials": Rule(MANAGERS, protocol(id="other")),
    "GET /trials": Rule(TRIAL_ROLES),
    "GET T": Rule(TRIAL_ROLES),
    "PUT T": Rule(MANAGERS, protocol()),
    "POST T/activate": Rule(MANAGERS),
    "POST T/participants": Rule({"coordinator"}, {"id": "p1"}),
    "POST T/cohorts": Rule({"coordinator"}, {"participants": [{"id": "p2"}, {"id": "p3"}]}),
    "GET T/participants": Rule(READERS),
    "GET T/participants/{participant_id}": Rule(READERS),
    "PUT T/participants/{participant_id}/outcome": Rule({"coordinator"}, {"status": "missing"}),
    "POST T/outcomes": Rule({"coordinator"}, {"outcomes": [{"participant": "p2", "status": "missing"}]}),
    "GET T/plans": Rule(TRIAL_ROLES),
    "GET T/plans/current": Rule(TRIAL_ROLES),
    "GET T/looks": Rule(UNBLINDED),
    "GET T/looks/{number}": Rule(UNBLINDED),
    "GET T/looks/{number}/outcomes": Rule({"statistician"}),
    "POST T/looks/approve-short-data": Rule({"committee"}, REASON),
    "GET T/codes": Rule({"pharmacist", "statistician"}),
    "GET T/codes/{code}": Rule({"pharmacist", "statistician"}),
    "POST T/participants/{participant_id}/unblind": Rule({"unblinder"}, REASON),
    "GET T/assignments/{participant_id}": Rule(AUDITORS),
    "GET T/audit/check": Rule(AUDITORS),
    "GET T/audit/checkpoints": Rule(AUDITORS),
    "GET T/audit": Rule(AUDITORS),
    "GET T/audit/bundle": Rule(AUDITORS),
    "POST T/close": Rule(MANAGERS, REASON),
}
PLACEHOLDERS = {
    "name": "spare",
    "token_id": "0" * 12,
    "participant_id": "p1",
    "number": 1,
    "code": "0000-0000",
}

OPEN_ROUTES = {
    "GET /healthz",
    "GET /api/openapi.json",
    "GET /api/docs",
    "GET /api/docs/{filename}",
    "GET /api/docs/swagger/{filename}",
}
