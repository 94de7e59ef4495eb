"""Every route under /api/v1, under the headings of the OpenAPI document."""

from armwise.app import monitoring
from armwise.features.accounts import routes as accounts
from armwise.features.audit import routes as audit
from armwise.features.imports import routes as imports
from armwise.features.notifications import routes as notifications
from armwise.features.oversight import routes as oversight
from armwise.features.participants.routes import incidents, outcomes, participants
from armwise.features.practice import routes as practice
from armwise.features.recovery import routes as recovery
from armwise.features.redcap import routes as redcap
from armwise.features.results.routes import analysis, looks, reviews
from armwise.features.supply.routes import codes, kits
from armwise.features.trials.routes import plans, simulations, trials
from armwise.features.worklist import routes as worklist
from armwise.web.endpoint import Endpoint

GROUPS: dict[str, list[Endpoint]] = {
    "Trials": trials.ENDPOINTS,
    "Participants": participants.ENDPOINTS + imports.COHORT_ENDPOINTS,
    "Outcomes": outcomes.ENDPOINTS + imports.OUTCOME_ENDPOINTS,
    "Plans": plans.ENDPOINTS,
    "Looks": looks.ENDPOINTS + oversight.SHORT_DATA_ENDPOINTS + reviews.ENDPOINTS,
    "Mistakes and the worklist": incidents.ENDPOINTS + worklist.ENDPOINTS,
    "Safety, approval and amendments": oversight.ENDPOINTS,
    "Analysis": analysis.ENDPOINTS,
    "Simulation": simulations.ENDPOINTS,
    "Practice": practice.ENDPOINTS,
    "Blinding": codes.ENDPOINTS,
    "Kits": kits.ENDPOINTS,
    "Audit": audit.ENDPOINTS,
    "Restores": recovery.ENDPOINTS,
    "Integrations": notifications.ENDPOINTS + redcap.ENDPOINTS,
    "Users and operation": monitoring.ENDPOINTS + accounts.ENDPOINTS,
}
