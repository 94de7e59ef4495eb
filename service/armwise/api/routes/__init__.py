"""Every route under /api/v1. Response schemas are written out, so a new field is shown only on purpose."""

from armwise.api.endpoint import Endpoint
from armwise.api.routes import (
    analysis,
    audit,
    blinding,
    holds,
    incidents,
    integrations,
    looks,
    outcomes,
    participants,
    plans,
    simulations,
    trials,
    users,
)

GROUPS: dict[str, list[Endpoint]] = {
    "Trials": trials.ENDPOINTS,
    "Participants": participants.ENDPOINTS,
    "Outcomes": outcomes.ENDPOINTS,
    "Plans": plans.ENDPOINTS,
    "Looks": looks.ENDPOINTS,
    "Mistakes and the worklist": incidents.ENDPOINTS,
    "Safety, approval and amendments": holds.ENDPOINTS,
    "Analysis": analysis.ENDPOINTS,
    "Simulation": simulations.ENDPOINTS,
    "Blinding": blinding.ENDPOINTS,
    "Audit": audit.ENDPOINTS,
    "Integrations": integrations.ENDPOINTS,
    "Users and operation": users.ENDPOINTS,
}
