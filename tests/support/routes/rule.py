from typing import Any, NamedTuple

ANALYSTS = {"statistician", "analyst"}
TRIAL_ROLES = ANALYSTS | {"manager", "committee", "coordinator", "pharmacist", "unblinder", "auditor"}
EVERYONE = TRIAL_ROLES | {"admin", "metrics"}
MANAGERS = {"manager", "statistician"}
READERS = ANALYSTS | {"manager", "coordinator"}
AUDITORS = ANALYSTS | {"auditor"}
UNBLINDED = ANALYSTS | {"committee"}
REASON = {"reason": "It was needed."}
GRANTS = {"grants": [{"role": "auditor"}]}


class Rule(NamedTuple):
    roles: set[str]
    body: Any = None
