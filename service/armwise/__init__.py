"""Adaptive allocation for clinical trials. Nothing here needs a server or an installation's database."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from armwise.errors import Invalid, Refusal
    from armwise.features.audit.reanalysis import TrialAnalysis, analyse
    from armwise.ledger.verifier import Verification, verify
    from armwise.optimal import optimal_design
    from armwise.planning.grid import Grid, SimulatedDesign, simulate_grid
    from armwise.planning.search.result import Tuned
    from armwise.planning.search.tune import design
    from armwise.planning.section import StatisticalSection, statistical_section
    from armwise.planning.simulation import Estimate, Simulation, simulate
    from armwise.planning.simulation.results import SimulatedArm
    from armwise.planning.simulation.spread import Spread
    from armwise.protocol import Protocol
    from armwise.protocol.authoring.templates import protocol as template
    from armwise.protocol.files import as_protocol as load_protocol
    from armwise.tables import Table

_HOMES = {
    "load_protocol": "protocol.files:as_protocol",
    "template": "protocol.authoring.templates:protocol",
    "Protocol": "protocol:Protocol",
    "simulate": "planning.simulation:simulate",
    "Simulation": "planning.simulation:Simulation",
    "SimulatedArm": "planning.simulation.results:SimulatedArm",
    "Estimate": "planning.simulation:Estimate",
    "Spread": "planning.simulation.spread:Spread",
    "simulate_grid": "planning.grid:simulate_grid",
    "Grid": "planning.grid:Grid",
    "SimulatedDesign": "planning.grid:SimulatedDesign",
    "design": "planning.search.tune:design",
    "Tuned": "planning.search.result:Tuned",
    "statistical_section": "planning.section:statistical_section",
    "StatisticalSection": "planning.section:StatisticalSection",
    "analyse": "features.audit.reanalysis:analyse",
    "TrialAnalysis": "features.audit.reanalysis:TrialAnalysis",
    "verify": "ledger.verifier:verify",
    "Verification": "ledger.verifier:Verification",
    "optimal_design": "optimal:optimal_design",
    "Table": "tables:Table",
    "Refusal": "errors:Refusal",
    "Invalid": "errors:Invalid",
}
_SUBMODULES = ("errors", "optimal", "protocol", "tables", "tuning")
__all__ = [
    "Estimate",
    "Grid",
    "Invalid",
    "Protocol",
    "Refusal",
    "SimulatedArm",
    "SimulatedDesign",
    "Simulation",
    "Spread",
    "StatisticalSection",
    "Table",
    "TrialAnalysis",
    "Tuned",
    "Verification",
    "analyse",
    "design",
    "load_protocol",
    "optimal_design",
    "simulate",
    "simulate_grid",
    "statistical_section",
    "template",
    "verify",
]


def __getattr__(name: str) -> Any:
    """NumPy and SciPy take a while to import, so each name is loaded when it is first asked for."""
    if name in _SUBMODULES:
        return import_module(f"armwise.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'armwise' has no attribute {name!r}")
    module, attribute = _HOMES[name].split(":")
    return getattr(import_module(f"armwise.{module}"), attribute)


def __dir__() -> list[str]:
    return __all__
