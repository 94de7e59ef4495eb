"""For every route, who may call it and a request to send. Written apart from the code on purpose."""

from tests.support.routes import analysis, core, integrations, simulations
from tests.support.routes.rule import EVERYONE, MANAGERS, REASON, Rule

# In the order in which they are walked. Those that end the trial come last.
RULES = (
    {"GET /metrics": Rule({"metrics"}), "GET /me": Rule(EVERYONE)}
    | core.RULES
    | analysis.RULES
    | integrations.RULES
    | simulations.RULES
    | {"POST T/stop": Rule(MANAGERS | {"committee"}, REASON)}
    | {f"POST T/{step}": Rule(MANAGERS, REASON) for step in ("lock", "unlock", "close")}
)
PLACEHOLDERS = {
    "name": "spare",
    "token_id": "0" * 12,
    "participant_id": "p1",
    "number": 1,
    "arm": "birch",
    "code": "0000-0000",
}

OPEN_ROUTES = {
    "GET /healthz",
    "GET /readyz",
    "GET /api/openapi.json",
    "GET /api/docs",
    "GET /api/docs/{filename}",
    "GET /api/docs/swagger/{filename}",
}
