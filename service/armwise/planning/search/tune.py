"""The search for the design with the least regret that holds the risk and meets the goals."""

import math
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.policies.interface import policy_class
from armwise.planning.effort import batches_in
from armwise.planning.scenario_lists import GivenScenario, as_keywords
from armwise.planning.search.evaluator import CandidateEvaluator, Tried
from armwise.planning.search.goals import Goal, power_goal, selection_goal, with_defaults
from armwise.planning.search.result import Tuned
from armwise.planning.search.sample_size import smallest_size
from armwise.planning.search.space import CAUTIOUS, LEAST_EQUAL_PART, MOST_BATCHES_SEARCHED, Space
from armwise.planning.search.surface import promising_points
from armwise.planning.simulation import Estimate
from armwise.planning.simulation.regret import gaps_to_best
from armwise.planning.simulation.scenario import load_scenario
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.files import GivenProtocol, as_protocol
from armwise.protocol.schedule import LARGEST_TRIAL

MOST_SCENARIOS = 20
MOST_BATCHES_PROPOSED = 20
_STEPS_FOR_A_FINALIST, _STEPS_TO_CONFIRM = 3_000_000, 12_000_000
_PRICE_OF_A_BATCH = 0.005  # a look is work for people, so it must save this share of the regret
# In standard errors. A goal must be shown to be met. The risk holds by calibration, and must not be refuted.
_SHOWN, _REFUTED = 2, 3
_SIZE_STEPS = (1, 1.02, 1.05, 1.1, 1.2, 1.5)
_LEFT_AS_GIVEN = (
    "No design was shown both to keep this protocol's power and to select the best arm often enough, so it "
    "is returned as given. To tune it, ask for less power or a lower chance of selection."
)

_SMALLER = (
    "The protocol as given has less regret, but a larger sample size. Looks raise the largest size and "
    "lower the mean number enrolled. To keep them, tune at a size that is a little above this one."
)

Confirmed = tuple[Tried, Estimate]  # with its risk


def design(
    protocol: GivenProtocol,
    scenarios: Iterable[GivenScenario],
    goals: Sequence[Goal] = (),
    *,
    selection: float | None = None,
    power: float | None = None,
    find_sample_size: bool = False,
    equal_shares: bool = False,
    seed: int = 0,
    progress: Callable[[], object] = lambda: None,
    **shared: Any,
) -> Tuned:
    """Search schedules and weights for the protocol with the least regret, averaged over the scenarios.

    A scenario is a list of the arms' true means, or a dictionary of `simulate`'s keywords. Other keywords,
    such as `accrual`, apply to them all. In each, the chance of selecting the best arm must reach
    `selection`, and the power must reach `power`. Without `power`, a protocol with a control keeps its own,
    or 80% with `find_sample_size`, which first finds the fewest participants that will do. The result depends
    on the seed alone. `progress` is called after each candidate, and may raise to stop.
    """
    given = as_protocol(protocol)
    named = as_keywords(scenarios, shared, MOST_SCENARIOS)
    settings = [{name: given for name, given in each.items() if name != "name"} for each in named]
    goals = [*(goals or [selection_goal(selection)]), *([] if power is None else [power_goal(power)])]
    if given.policy.kind.personalised:
        raise Invalid(
            {
                "policy.type": [
                    f"The search does not cover {given.policy.type}. Compare its settings by simulation."
                ]
            }
        )
    if (
        given.analysis.efficacy
        or isinstance(given.analysis.futility, tuple)
        or policy_class(given).most_kept(given, 1)
        or given.schedule.on_the_control
    ):
        raise Invalid(
            {"schedule": ["The search moves the looks, and this design has rules or counts for each."]}
        )
    if any(each.get("timetable") for each in settings):
        raise Invalid({"timetable": ["The search takes no timetable of arms. Use `simulate`."]})
    worlds = [load_scenario(given, {**each, "data": None}, each.get("data")) for each in settings]
    if not any(gaps_to_best(given, world).any() for world in worlds):
        raise Invalid({"truth": ["The arms are all alike, so no design has regret. Let one arm be better."]})
    if equal_shares and "equal" not in given.policy.kind.allocations:
        raise Invalid({"policy.type": [f"{given.policy.type} has no equal shares. Use elimination."]})
    goals = with_defaults(goals, given, worlds, find_sample_size)
    cap = given.schedule.batches or batches_in(given, worlds[0])
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        search = _Search(CandidateEvaluator(worlds, seed, pool, progress), given, goals, cap)
        return search.run(_space(given, equal_shares), find_sample_size)
    finally:
        pool.shutdown(cancel_futures=True)


def _space(given: Protocol, equal_shares: bool) -> Space:
    """An equal part that somebody chose is a floor."""
    policy = given.policy
    least = LEAST_EQUAL_PART if policy.equal_part == PolicySettings.equal_part else policy.equal_part
    fixed = equal_shares or given.randomising.kind.needs_fixed_shares
    return Space(given, policy_class(given).tunable_shares and not fixed, least)


def _cost(tried: Tried, less: float = 0) -> tuple[int, float]:
    """Sizes differ only where the smallest is sought."""
    return tried.protocol.sample_size, tried.regret - less


def _margin(chances: Floats, runs: int) -> Floats:
    return _SHOWN * np.sqrt(np.maximum(chances * (1 - chances), 0) / runs)


@dataclass(frozen=True)
class _Search:
    evaluator: CandidateEvaluator
    given: Protocol
    goals: Sequence[Goal]
    cap: int
    settled: Flags | bool = False  # the floors that already allow for simulation error

    @property
    def batches(self) -> int:
        return min(self.cap, MOST_BATCHES_SEARCHED)

    def run(self, space: Space, find_sample_size: bool) -> Tuned:
        runs = self.evaluator.runs_for(self.given, _STEPS_FOR_A_FINALIST, 100, 25_000)
        if any(goal.or_as_given for goal in self.goals):
            runs = self._runs_to_confirm(self.given)
        before = self.evaluator.run_alone(self.given, runs)
        self._require_measurable(before)
        if find_sample_size:
            firm = [goal for goal in self.goals if goal.firm]
            space = space.sized(smallest_size(self.evaluator, space, self.batches, firm))
        fixed = self._fixed_equal(space)
        floors, settled = self._floors(fixed, before, space.at(CAUTIOUS, self.batches))
        search = replace(self, settled=settled)
        points = promising_points(self.evaluator, space, self.batches, self.goals, floors)
        for step in _SIZE_STEPS if find_sample_size else (1,):
            sized = space.sized(min(math.ceil(space.protocol.sample_size * step), LARGEST_TRIAL))
            fixed = fixed if step == 1 else self._fixed_equal(sized)
            finalists = search._finalists(sized, points, floors)
            if found := next(search._confirmed(finalists, fixed, floors), None):
                break
        found, before, why = search._against_the_given(found, before, floors, space)
        candidates = len(self.evaluator.tried)
        if found:
            return Tuned(*found, self.goals, floors, before, fixed, candidates, why)
        # Floors that nobody asked for can conflict, and then the protocol is best left alone.
        unasked = not any(goal.firm for goal in self.goals)
        if unasked and self._may_keep_the_given(space) and (risk := self._risk_if_held(before)):
            return Tuned(before, risk, self.goals, floors, before, fixed, candidates, None, _LEFT_AS_GIVEN)
        raise self._out_of_reach([*finalists, fixed], floors)

    def _require_measurable(self, given: Tried) -> None:
        given.chances(self.goals)  # refuses a goal that this protocol has no figure for
        for goal, scenarios in zip(self.goals, given.applies(self.goals), strict=True):
            if not scenarios.any():
                works = "is within the margin of" if self.given.analysis.margin else "beats"
                problem = f"No arm {works} the control in any scenario, so there is no power."
                raise Invalid({goal.name: [problem]})

    def _may_keep_the_given(self, space: Space) -> bool:
        return space.weighted or self.given.policy.allocation != "weighted"

    def _against_the_given(
        self, found: Confirmed | None, before: Tried, floors: Floats, space: Space
    ) -> tuple[Confirmed | None, Tried, str | None]:
        """The better of the two, the given protocol's figures, and why it lost if it is the cheaper."""
        if found and found[0].protocol == self.given:
            return found, found[0], None
        error = max(simulation.regret.se for simulation in before.simulations)
        if found and _cost(found[0]) < _cost(before, less=_REFUTED * error):
            # Only a search for the sample size prefers a design with more regret.
            return found, before, _SMALLER if found[0].regret > before.regret + _REFUTED * error else None
        if before.simulations[0].runs < (runs := self._runs_to_confirm(self.given)):
            before = self.evaluator.run_alone(self.given, runs)
        if found and _cost(found[0]) <= _cost(before):
            return found, before, None
        if not self._may_keep_the_given(space):
            why = "equal shares were asked for"
        elif (slack := self._slacks(before, floors, before.simulations[0].runs)).min() < 0:
            row, column = np.unravel_index(slack.argmin(), floors.shape)
            why = (
                f"its chance of {self.goals[int(row)].wording}, {before.chances(self.goals)[row, column]:.1%}"
                f", was not shown to reach the floor of {floors[row, column]:.1%}"
            )
        elif (risk := self._risk_if_held(before)) is None:
            why = "among equal arms it drops one more often than policy.risk allows"
        else:
            return (before, risk), before, None
        return found, before, f"The protocol as given has less regret or fewer participants, but {why}."

    def _fixed_equal(self, space: Space) -> Tried:
        protocol = space.fixed_equal()
        return self.evaluator.run_alone(protocol, self._runs_to_confirm(protocol))

    def _floors(self, fixed: Tried, given: Tried, typical: Protocol) -> tuple[Floats, Flags]:
        """By goal and scenario, and whether another design's figure set them."""
        floors, settled = [], []
        for goal in self.goals:
            other = given if goal.or_as_given else fixed
            managed = np.minimum(other.chances([goal])[0], goal.chance)
            settles = goal.or_as_given | (goal.or_as_fixed_equal & (managed < goal.chance))
            # Both figures are simulated. Allowing for the error of both lets an equal design pass.
            margin = np.hypot(
                _margin(managed, other.simulations[0].runs), _margin(managed, self._runs_to_confirm(typical))
            )
            floors.append(np.where(settles, np.maximum(managed - margin, 0), goal.chance))
            settled.append(settles)
        return np.array(floors) * given.applies(self.goals), np.array(settled)

    def _runs_to_confirm(self, protocol: Protocol) -> int:
        """Always enough for the highest goal to be shown."""
        least = [math.ceil(4 * _SHOWN**2 / (1 - goal.chance)) for goal in self.goals if not goal.or_as_given]
        return self.evaluator.runs_for(protocol, _STEPS_TO_CONFIRM, max([*least, 1000]), 100_000)

    def _finalists(self, space: Space, points: list[Floats], floors: Floats) -> list[Tried]:
        """The most promising first. The leader is also tried with other numbers of batches."""
        places = {space.at(point, self.batches).digest(): point for point in (*points, CAUTIOUS)}
        protocols = [space.at(point, self.batches) for point in places.values()]
        runs = self.evaluator.runs_for(protocols[0], _STEPS_FOR_A_FINALIST, 300, 25_000)
        finalists = self._ranked(self.evaluator.run(protocols, runs), floors)
        leader, most = places[finalists[0].protocol.digest()], min(self.cap, MOST_BATCHES_PROPOSED)
        counts = {max(self.batches - 2, 1), max(self.batches - 1, 1), max(most // 2, self.batches), most}
        others = [space.at(leader, count) for count in sorted(counts)]
        # More looks are more chances to starve the best arm, so they are also tried with milder weights.
        for count in sorted(count for count in counts if count > self.batches):
            others += [space.at(leader * [1, 1, mild, mild, 1], count) for mild in (0.85, 0.7, 0.5)]
        if policy_class(space.protocol).spends_risk:
            others.append(replace(space, weighted=False).at(CAUTIOUS, self.batches))
        if (
            self._may_keep_the_given(space)
            and space.protocol == self.given
            and self.cap <= MOST_BATCHES_PROPOSED
        ):
            others.append(self.given)
        new = {each.digest(): each for each in others if each.digest() not in places}
        return self._ranked(finalists + self.evaluator.run(new.values(), runs), floors)

    def _ranked(self, finalists: list[Tried], floors: Floats) -> list[Tried]:
        def merit(tried: Tried) -> tuple[float, float]:
            short = max(-float(self._slacks(tried, floors, self._runs_to_confirm(tried.protocol)).min()), 0)
            return short, tried.regret * (1 + _PRICE_OF_A_BATCH * len(tried.protocol.boundaries))

        return sorted(finalists, key=merit)

    def _slacks(self, tried: Tried, floors: Floats, runs: int) -> Floats:
        """How far each chance lies above what would show, in that many runs, that it is enough."""
        return tried.chances(self.goals) - floors - np.where(self.settled, 0, _margin(floors, runs))

    def _risk_if_held(self, tried: Tried) -> Estimate | None:
        risk = self.evaluator.risk(tried.protocol, tried.simulations[0].runs // 3)
        if not policy_class(tried.protocol).promises_risk:
            return risk
        return risk if risk.mean - _REFUTED * risk.se <= tried.protocol.policy.risk else None

    def _confirmed(self, finalists: list[Tried], fixed: Tried, floors: Floats) -> Iterator[Confirmed]:
        """A finalist may have won by luck, so its figures are measured again on fresh random numbers."""
        for finalist in finalists:
            protocol, runs = finalist.protocol, self._runs_to_confirm(finalist.protocol)
            if (finalist.chances(self.goals) < floors).any():
                continue
            tried = self.evaluator.run_alone(protocol, runs)
            if self._slacks(tried, floors, runs).min() >= 0 and (risk := self._risk_if_held(tried)):
                yield tried, risk
        # Where it sets the floor it meets it by definition, and it drops no arm.
        if (fixed.chances(self.goals) >= floors).all():
            yield fixed, Estimate(0.0, 0.0)

    def _out_of_reach(self, tried: list[Tried], floors: Floats) -> Invalid:
        nearest = max(tried, key=lambda each: float((each.chances(self.goals) - floors).min()))
        chances = nearest.chances(self.goals)
        row, column = np.unravel_index((chances - floors).argmin(), floors.shape)
        goal = self.goals[int(row)]
        message = (
            f"With {nearest.protocol.sample_size:,} participants, no design was shown to have a "
            f"{floors[row, column]:.1%} chance of {goal.wording}. The nearest had "
            f"{chances[row, column]:.1%}. Ask for less, or let the search find the sample size."
        )
        if any(each.or_as_given for each in self.goals):
            message += " The power of the protocol as given is kept unless you ask for another."
        return Invalid({goal.name: [message]})
