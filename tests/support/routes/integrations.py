"""Each connection is removed before the route that would try it, so no request leaves the process."""

from tests.support.routes.rule import MANAGERS, READERS, Rule

_ADMIN = {"admin"}
_NOWHERE = "http://127.0.0.1:9/api/"
_EMAIL = {"to": ["desk@example.org"], "sender": "trial@example.org", "host": "127.0.0.1"}
RULES = {
    "PUT /destinations/{name}": Rule(_ADMIN, {"email": _EMAIL}),
    "POST /destinations/{name}/test": Rule(_ADMIN),
    "GET /destinations": Rule(_ADMIN),
    "GET /destinations/{name}/messages": Rule(_ADMIN),
    "DELETE /destinations/{name}": Rule(_ADMIN),
    "PUT T/redcap": Rule(_ADMIN, {"url": _NOWHERE, "token": "A" * 32, "field": "responded"}),
    "GET T/redcap": Rule(_ADMIN | MANAGERS),
    "POST T/redcap/approve": Rule(MANAGERS, {"version": 1}),
    "POST T/redcap/pull": Rule(READERS - {"analyst"}),
    "GET T/worklist/redcap": Rule(READERS),
    "DELETE T/redcap": Rule(_ADMIN),
    "POST T/redcap/check": Rule(_ADMIN | MANAGERS),
}
