"""Virtual trials, run through the same policy code as live ones. Needs no web framework or database."""

from armwise.planning.simulation.results import Estimate, Simulation
from armwise.planning.simulation.run import simulate
from armwise.planning.simulation.scenario import Scenario, ScenarioSchema

__all__ = ["Estimate", "Scenario", "ScenarioSchema", "Simulation", "simulate"]
