"""The assumptions of a simulation as a form, and what the page shows of the result."""

from functools import lru_cache
from itertools import islice

from armwise.features.trials.form import applicability
from armwise.features.trials.form.boxes import Form
from armwise.features.trials.form.derivation import derived_form
from armwise.features.trials.simulation_schemas import SimulationSettingsSchema
from armwise.methods.numerics.arrays import Json
from armwise.planning.report import words
from armwise.planning.simulation import Scenario, Simulation
from armwise.planning.warnings import simulation_warnings
from armwise.protocol.outcome import OUTCOMES
from armwise.protocol.policy import POLICIES

# These hold a row for each real participant, so they come from a file: by the command or the API.
FROM_FILES = ("data", "participants", "means")


def scenario_form() -> Form:
    return _form_with(*OUTCOMES, *POLICIES)


@lru_cache(1)
def _form_with(*kinds: str) -> Form:
    declared = {
        name: each for name, each in SimulationSettingsSchema().fields.items() if name not in FROM_FILES
    }
    return derived_form("scenario", declared, Scenario, applicability.of_a_scenario())


def results(simulation: Simulation) -> Json:
    """In the words of the report and the command."""
    protocol, found = simulation.rules.protocol, simulation.to_json()
    schedule = protocol.schedule
    return {
        "boundaries": list(islice(schedule.dates(), len(schedule.at))) or simulation.rules.boundaries,
        "schedule": {
            name: getattr(schedule, name) for name in ("by_events", "on_the_control", "every_months")
        },
        "comparison": words.comparison(protocol, found),
        "arms": words.arms(protocol, found),
        "warnings": simulation_warnings(simulation),
        "has_power": "power" in found,
        "has_margin": bool(protocol.analysis.margin),
        **{name: found[name] for name in ("assumptions", "runs", "seed")},
    }
