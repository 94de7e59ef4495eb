"""What a design cannot do, as its policy and its simulation show."""

from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.interface import policy_class
from armwise.planning.search.evaluator import among_equals, risk_shown
from armwise.planning.simulation import Simulation
from armwise.planning.simulation.regret import comparator_name
from armwise.protocol.files import GivenProtocol, as_protocol

_MOST_RUNS_AMONG_EQUALS = 10_000
_FAIR_POWER = 0.5
_ALMOST_NOTHING = 0.05  # of the regret of fixed equal allocation
_IN_THE_WAY = 0.1  # of the sample size, enrolled while one outcome is awaited


def warnings(protocol: GivenProtocol) -> list[str]:
    """Each says why the design could hardly ever drop an arm or balance its strata, and what to change."""
    protocol = as_protocol(protocol).registered
    return [*policy_class(protocol).warnings(protocol), *protocol.randomising.kind.warnings(protocol)]


def simulation_warnings(simulation: Simulation) -> list[str]:
    """Those of the protocol, and what only the pace of enrolment can show."""
    return [
        *warnings(simulation.rules.protocol),
        *filter(None, [pace_warning(simulation), errors_among_equals(simulation), lost_power(simulation)]),
    ]


def lost_power(simulation: Simulation) -> str | None:
    """Where a covariate policy draws the worse arms too seldom for its rule to be shown better than them."""
    name, equal = "rule all_rejected", simulation.fixed_equal
    if not (equal and name in equal):
        return None
    own, with_equal_shares = float(simulation.figures[name].mean), float(equal[name].mean)
    if with_equal_shares < _FAIR_POWER or own > with_equal_shares / 2:
        return None
    protocol = simulation.rules.protocol
    rival, first = ("the control", "Raise") if protocol.control else ("every arm", "Name a control, or raise")
    settings = ["equal_part", *policy_class(protocol).uses(protocol.policy)]
    return (
        f"The learned rule is shown to beat {rival} in {own:.0%} of trials, against {with_equal_shares:.0%} "
        f"with equal shares. {first} {' and '.join(f'policy.{each}' for each in settings)}."
    )


def errors_among_equals(simulation: Simulation) -> str | None:
    """For a policy that promises no error rate, what those rates are."""
    protocol = simulation.rules.protocol
    if policy_class(protocol).promises_risk or not warnings(protocol):
        return None
    runs = min(simulation.runs, _MOST_RUNS_AMONG_EQUALS)
    alike = among_equals(protocol, simulation.scenario, runs, simulation.seed, 1)
    return (
        f"In {runs:,} further virtual trials of equally good arms, the rule found a winner in "
        f"{alike.figures['winner'].mean:.1%}, and dropped a given arm in up to {risk_shown(alike).mean:.1%}."
    )


def pace_warning(simulation: Simulation) -> str | None:
    """Where looks come too late to gain much, it says so, and what would help."""
    protocol, accrual = simulation.rules.protocol, simulation.scenario.accrual
    if not (accrual and (protocol.schedule.by_date or len(protocol.boundaries) > 1)):
        return None
    if not any(look.followed_up for look in simulation.timeline.looks):
        return (
            "At this accrual rate enrolment ends before any look has outcomes, so the trial never adapts. "
            + _remedies(simulation)
        )
    (regret, error), avoidable = simulation.regret, simulation.fixed_equal_regret
    if avoidable - regret + 2 * error >= _ALMOST_NOTHING * avoidable:
        return None
    return (
        f"At {accrual:g} a day, adapting gains almost nothing: regret is {regret:,.1f}, against "
        f"{avoidable:,.1f} with {comparator_name(protocol)}. {_remedies(simulation)}"
    )


def _remedies(simulation: Simulation) -> str:
    protocol, accrual = simulation.rules.protocol, simulation.scenario.accrual or 0
    outcome, schedule, changes = protocol.steering_outcome, protocol.schedule, []
    if not outcome.timed and outcome.follow_up_days * accrual > _IN_THE_WAY * protocol.sample_size:
        early = protocol.early_outcome is not None
        if outcome.events_come_early:
            which = "early_outcome" if early else "outcome"
            changes.append(f"make the {which} a time_to_event, so that each event counts when it happens")
        changes.append(
            "shorten early_outcome.follow_up_days"
            if early
            else "steer by an early_outcome that is known sooner"
        )
        if schedule.by_enrolment and schedule.while_waiting != "pause":
            changes.append("set schedule.while_waiting to pause")
    elif schedule.by_events:
        changes.append("look at smaller numbers of events")
    if schedule.by_date:
        changes.append("choose other dates")
    can_move = len(protocol.arms) > 2 or not protocol.control
    fixed = protocol.randomising.kind.needs_fixed_shares or "weighted" not in protocol.policy.kind.allocations
    if can_move and protocol.policy.allocation == "equal" and not fixed:
        changes.append("set policy.allocation to weighted")
    if not (can_move or changes):
        return "The control keeps its share, so two arms gain only by stopping early, as Pocock's bounds do."
    otherwise = (
        "look sooner or more often" if protocol.early_outcome else "steer by an outcome that is known sooner"
    )
    return f"It would help to {', or '.join(changes or [otherwise])}."


def with_warnings(simulation: Simulation) -> Json:
    """As the command and the service give it."""
    return simulation.to_json() | {"warnings": simulation_warnings(simulation)}
