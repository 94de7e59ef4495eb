"""The routes for simulations."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from flask import Response

from armwise.features.trials import simulations
from armwise.features.trials.simulation_schemas import (
    ProtocolSimulationSchema,
    SimulationSchema,
    SimulationSettingsSchema,
)
from armwise.planning.report.page import simulation_report
from armwise.planning.simulation import Simulation
from armwise.planning.warnings import with_warnings
from armwise.protocol import Protocol
from armwise.protocol.fields import Strict
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.downloads import HTML, report
from armwise.web.endpoint import TRIAL, Endpoint


def _simulate(
    present: Callable[[Simulation], Any],
    service: Service,
    actor: Actor,
    trial_id: str = "",
    protocol: Protocol | None = None,
    **settings: Any,
) -> Response:
    if protocol:
        shown = simulations.simulate_protocol(actor, protocol, settings, present)
    else:
        shown = simulations.simulate_trial(service, actor, trial_id, settings, present)
    if isinstance(shown, str):
        return report(shown)
    return Response(msgspec.json.encode(shown), content_type="application/json")


def _endpoints(path: str, what: str, body: Strict) -> list[Endpoint]:
    post = partial(Endpoint, "POST", right=Right.MANAGE_TRIAL, body=body)
    return [
        post(
            path,
            handler=partial(_simulate, with_warnings),
            summary=f"Simulate {what}",
            answer=SimulationSchema(),
        ),
        post(
            f"{path}/report",
            handler=partial(_simulate, simulation_report),
            summary=f"Simulate {what}, and get a report to print",
            media_type=HTML,
        ),
    ]


ENDPOINTS = [
    *_endpoints("/simulations", "a protocol", ProtocolSimulationSchema()),
    *_endpoints(f"{TRIAL}/simulations", "a trial's protocol", SimulationSettingsSchema()),
]
