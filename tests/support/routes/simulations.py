"""Each request is refused as too large once it is admitted, since a real one starts a process.

tests/features/trials/test_simulations.py compares real answers between twin trials.
"""

from tests.support.protocols import protocol
from tests.support.routes.rule import MANAGERS, Rule

_TOO_LARGE = {"truth": [0.3, 0.3, 0.5], "runs": 10**9}
RULES = {
    "POST /simulations": Rule(MANAGERS, {"protocol": protocol(), **_TOO_LARGE}),
    "POST /simulations/report": Rule(MANAGERS, {"protocol": protocol(), **_TOO_LARGE}),
    "POST T/simulations": Rule(MANAGERS, _TOO_LARGE),
    "POST T/simulations/report": Rule(MANAGERS, _TOO_LARGE),
}
