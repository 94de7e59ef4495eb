"""How much computing a simulation takes, known beforehand and the same on every machine."""

import math

from armwise.planning.simulation import Scenario
from armwise.planning.simulation.figures import gaps_to_best
from armwise.protocol import Protocol

_CONTINUOUS_OVER_BINARY = 3
_ANALYSED_OVER_NOT = 7  # with a control, every run also makes the closed test and its estimates
_STAGES_THAT_WIDEN_THE_SEARCH = 8
_STEPS_TO_FILL_A_BATCH = 10  # for each arm, under ucb
_STEPS_TO_SOLVE_A_DESIGN = 10  # for each pair of arms
_DAYS_IN_A_MONTH = 30.4


def batches_in(protocol: Protocol, scenario: Scenario) -> int:
    schedule = protocol.schedule
    if not schedule.by_date:
        return len(protocol.boundaries)
    if not schedule.every_months or not scenario.accrual:
        return len(schedule.at) + 1
    days = protocol.sample_size / scenario.accrual + scenario.ramp_days / 2
    return len(schedule.at) + math.ceil(days / _DAYS_IN_A_MONTH / schedule.every_months)


def steps_in_a_run(protocol: Protocol, scenario: Scenario) -> int:
    """A step is about the work of comparing two arms once, or of drawing one outcome."""
    arms = len(protocol.arms)
    if protocol.policy.by_covariates:
        return _steps_by_covariates(protocol, scenario)
    each_batch = arms * (_STEPS_TO_FILL_A_BATCH if protocol.policy.type == "ucb" else arms + 2)
    if protocol.policy.type == "g_optimal":
        each_batch = arms * (_STEPS_TO_SOLVE_A_DESIGN * arms + protocol.dimension**2)
    steps = batches_in(protocol, scenario) * each_batch * (_ANALYSED_OVER_NOT if protocol.control else 1)
    search = _steps_in_the_closed_test(protocol, scenario)
    if protocol.outcome.binary:
        return steps + search
    one_by_one = scenario.data or (scenario.distribution == "lognormal" and protocol.outcome.scale != "log")
    return _CONTINUOUS_OVER_BINARY * steps + search + (protocol.sample_size if one_by_one else 0)


def _steps_in_the_closed_test(protocol: Protocol, scenario: Scenario) -> int:
    """Fitted to timings. The search for the weakest set is long where many arms beat the control."""
    if protocol.control_index is None or protocol.analysis_obstacle:
        return 0
    gaps, stages = gaps_to_best(protocol, scenario), batches_in(protocol, scenario)
    effective = int((gaps < gaps[protocol.control_index]).sum())
    width = min(stages, _STAGES_THAT_WIDEN_THE_SEARCH) ** 2
    return len(protocol.arms) ** 3 * effective**2 * stages**2 * width // 6000


def _steps_by_covariates(protocol: Protocol, scenario: Scenario) -> int:
    """Each participant meets every matrix of the rule, and each boundary factorises those that can change."""
    assert scenario.population is not None
    size, arms = int(scenario.population.contexts.shape[1]), len(protocol.arms)
    matrices = {
        "linucb": 1,
        "suplinucb": math.ceil(math.log2(arms * size)) + 1,
        "distributional": arms * size,
    }
    each: int = matrices[protocol.policy.type] * arms * (1 + size**2 // 200)
    return each * (protocol.sample_size + 30 * batches_in(protocol, scenario))
