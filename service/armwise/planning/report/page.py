"""The simulation report, written for an ethics committee."""

import json

import numpy as np

from armwise.charts.report import render
from armwise.methods.numerics.arrays import Json
from armwise.planning.null import under_the_null
from armwise.planning.report import learned_rule, words
from armwise.planning.report.charts import MOST_COLOURS, Charts
from armwise.planning.search.evaluator import among_equals, risk_shown
from armwise.planning.simulation import Simulation
from armwise.planning.simulation.regret import comparator_name, gaps_to_best
from armwise.planning.warnings import simulation_warnings
from armwise.protocol import Protocol
from armwise.protocol.arms import unequal_ratios

_MOST_RUNS_AMONG_EQUALS = 20_000
_MOST_LOOKS_IN_A_TABLE = 5


def simulation_report(simulation: Simulation) -> str:
    """Of a simulation that has its comparator. It also simulates what happens if no arm is better."""
    protocol, scenario, found = simulation.rules.protocol, simulation.scenario, simulation.to_json()
    gaps = gaps_to_best(protocol, scenario)
    runs = min(simulation.runs, _MOST_RUNS_AMONG_EQUALS)
    alike = (
        among_equals(protocol, scenario, runs, simulation.seed, 1)
        if protocol.policy.kind.drops_arms or protocol.analysis.efficacy
        else None
    )
    null = under_the_null(simulation, 1, runs) if protocol.control and simulation.power else None
    best = np.flatnonzero(gaps == 0).tolist()
    return render(
        __package__,
        "simulation.html",
        protocol=protocol,
        power=simulation.fixed_power and simulation.power,
        fixed_power=simulation.fixed_power,
        null_error=null and null.family_wise_error,
        found=found,
        words=words,
        learned_rule=learned_rule,
        warnings=simulation_warnings(simulation),
        charts=Charts(protocol, found, gaps),
        grouped=len(protocol.arms) > MOST_COLOURS,
        best=[protocol.arms[arm].name for arm in best],
        on_best=_share_on(best, found),
        on_best_if_fixed=_share_on(best, found["fixed_equal"]),
        plain=comparator_name(protocol),
        ratios=unequal_ratios(protocol.registered.ratios),
        drops=found["looks"] and _drops(protocol, found),
        by_look=_dropping_by_look(protocol, found),
        risk=alike and risk_shown(alike),
        among_equals=alike and alike.to_json(),
        protocol_text=_compact(protocol.to_json()),
        scenario_text=_compact(found["scenario"]),
    )


def _share_on(arms: list[int], found: Json) -> float:
    return float(sum(found["arms"][arm]["enrolled"] for arm in arms) / found["enrolled"]["mean"])


def _drops(protocol: Protocol, found: Json) -> bool:
    """Futility and `keep_best` drop arms under a policy that drops none by itself."""
    return protocol.policy.kind.drops_arms or any(arm["dropped"] for arm in found["arms"])


def _dropping_by_look(protocol: Protocol, found: Json) -> words.TextTable:
    count = len(found["looks"])
    looks = [found["looks"][round(i)] for i in np.linspace(0, count - 1, min(count, _MOST_LOOKS_IN_A_TABLE))]
    body = [
        ["Enrolled by then", *(f"{look['enrolled']:,}" for look in looks)],
        [
            "Events by then" if protocol.steering_outcome.timed else "Past follow-up",
            *(f"{look['followed_up']:,}" for look in looks),
        ],
    ]
    for index, arm in enumerate(protocol.arms if _drops(protocol, found) else ()):
        chances = (look["arms"][index] for look in looks)
        body.append([f"{arm.name} dropped", *(words.percent(c["dropped"], c["dropped_se"]) for c in chances)])
    body.append(
        [
            f"{'The trial' if protocol.schedule.by_events else 'Enrolment'} has ended",
            *(words.percent(**look["ended"]) for look in looks),
        ]
    )
    return words.TextTable(["", *(f"Look {look['number']}" for look in looks)], body)


def _compact(document: Json) -> str:
    """JSON with a line for each field."""
    lines = (
        f"  {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}" for name, value in document.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"
