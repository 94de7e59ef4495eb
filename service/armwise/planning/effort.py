"""How much computing a simulation takes, known beforehand and the same on every machine."""

import math

from armwise.methods.analysis.monitoring import is_cumulative
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.interface import policy_class
from armwise.methods.versions import current_method
from armwise.planning.simulation import Scenario
from armwise.planning.simulation.regret import gaps_to_best
from armwise.protocol import Protocol
from armwise.protocol.adjustment import columns_of

_ANALYSED_OVER_NOT = 7  # with a control, every run also makes the efficacy test and its estimates
_STAGES_THAT_WIDEN_THE_SEARCH = 8
_FOR_EACH_ARM_OF_A_PLATFORM = 2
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
    policy, batches = policy_class(protocol), batches_in(protocol, scenario)
    if scenario.population:
        return policy.steps_for_participants(protocol, int(scenario.population.contexts.shape[1]), batches)
    if scenario.by_participant(protocol):
        terms = len(protocol.terms) * scenario.has_baseline
        each = (2 + len(protocol.arms)) // 3 + (terms and 6 + terms * (terms + 3) // 4)
        each += scenario.is_platform * _FOR_EACH_ARM_OF_A_PLATFORM * len(protocol.arms)
        columns = columns_of(protocol.terms) * scenario.has_baseline
        look = protocol.sample_size * each * (1 + protocol.steering_index) + columns**2 * (10 + columns // 10)
        return batches * (look + _ANALYSED_OVER_NOT * policy.steps_in_a_batch(protocol) * (1 + batches // 4))
    multiple, one_by_one = kind_of(protocol).simulation_cost(scenario)
    looks = (
        multiple
        * batches
        * policy.steps_in_a_batch(protocol)
        * (_ANALYSED_OVER_NOT if protocol.control else 1)
    )
    return looks + _steps_in_the_stagewise_test(protocol, scenario) + protocol.sample_size * one_by_one


def _steps_in_the_stagewise_test(protocol: Protocol, scenario: Scenario) -> int:
    """Fitted to timings. Its search for the weakest set is long where many arms beat the control."""
    if (
        protocol.control_index is None
        or protocol.analysis_obstacle
        or is_cumulative(protocol, current_method())
    ):
        return 0
    gaps, stages = gaps_to_best(protocol, scenario), batches_in(protocol, scenario)
    effective = int((gaps < gaps[protocol.control_index]).sum())
    width = min(stages, _STAGES_THAT_WIDEN_THE_SEARCH) ** 2
    return len(protocol.arms) ** 3 * effective**2 * stages**2 * width // 6000
