"""Every route under /api/v1. Response schemas are written out, so a new field is shown only on purpose."""

from armwise.api.endpoint import Endpoint
from armwise.api.routes import audit, blinding, looks, outcomes, participants, plans, trials, users

GROUPS: dict[str, list[Endpoint]] = {
    "Trials": trials.ENDPOINTS,
    "Participants": participants.ENDPOINTS,
    "Outcomes": outcomes.ENDPOINTS,
    "Plans": plans.ENDPOINTS,
    "Looks": looks.ENDPOINTS,
    "Blinding": blinding.ENDPOINTS,
    "Audit": audit.ENDPOINTS,
    "Users": users.ENDPOINTS,
}
