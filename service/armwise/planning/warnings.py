"""What a design cannot do, as its policy and its simulation show."""

import os
from collections.abc import Mapping
from typing import Any

from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.interface import policy_class
from armwise.planning.simulation import Simulation
from armwise.protocol import Protocol
from armwise.protocol.files import as_protocol


def warnings(protocol: Protocol | Mapping[str, Any] | str | os.PathLike[str]) -> list[str]:
    """Each says why the design could hardly ever drop an arm, and what to change."""
    protocol = as_protocol(protocol)
    return policy_class(protocol).warnings(protocol)


def simulation_warnings(simulation: Simulation) -> list[str]:
    """Those of the protocol, and what only the pace of enrolment can show."""
    protocol = simulation.rules.protocol
    found = warnings(protocol)
    has_looks = protocol.schedule.by_date or len(protocol.boundaries) > 1
    if has_looks and not any(look.followed_up for look in simulation.timeline.looks):
        remedy = "Choose other dates" if protocol.schedule.by_date else "Set schedule.while_waiting to pause"
        found.append(
            "At this accrual rate enrolment ends before any look has outcomes, so the trial never adapts. "
            f"{remedy}, or use an outcome that is known sooner."
        )
    return found


def with_warnings(simulation: Simulation) -> Json:
    """As the command and the service give it."""
    return simulation.to_json() | {"warnings": simulation_warnings(simulation)}
