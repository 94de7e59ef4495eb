from typing import Any, NamedTuple

TRIAL_ROLES = {"manager", "statistician", "committee", "coordinator", "pharmacist", "unblinder", "auditor"}
EVERYONE = TRIAL_ROLES | {"admin", "metrics"}
MANAGERS = {"manager", "statistician"}
READERS = {"manager", "statistician", "coordinator"}
AUDITORS = {"auditor", "statistician"}
UNBLINDED = {"statistician", "committee"}
REASON = {"reason": "It was needed."}
GRANTS = {"grants": [{"role": "auditor"}]}


class Rule(NamedTuple):
    roles: set[str]
    body: Any = None
