"""A platform trial's analysis: each substudy's by itself, and then all of them as one result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from msgspec import structs

from armwise.methods.analysis.substudies import Substudy
from armwise.methods.outcomes.counted import Counted
from armwise.protocol import Protocol
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.findings import ArmResult, Conclusion, Findings, SensitivityCase
from armwise.trial.analysis.stages import Staging
from armwise.trial.roster import Roster


@dataclass(frozen=True)
class OwnTest:
    """Of an arm that was added or closed."""

    study: Substudy
    staging: Staging
    counted: Counted  # the whole trial's, since a closed arm's outcomes may all be in before the others'
    final: bool
    followed_up: int  # as for `Analyst`

    def result_in(self, arms: Sequence[ArmResult]) -> ArmResult:
        return next(arm for arm in arms if arm.id == self.study.protocol.arm_ids[1])

    def described(self, found: Findings) -> ArmResult:
        """Its own alpha and stages are left out where the family's test has decided it."""
        result = structs.replace(self.result_in(found.arms), final=self.final)
        if len(found.arms) > 1:
            return result
        return structs.replace(result, alpha=self.study.alpha, stages=found.stages)


class _Part(NamedTuple):
    analyst: Analyst
    study: Substudy
    counted: Counted  # the whole trial's

    def findings(self, changed: Callable[[Counted], Counted]) -> Findings:
        return self.analyst.conclude_briefly(self.study.compared(changed(self.counted)))


@dataclass(frozen=True)
class PlatformAnalyst:
    """Where no arm has a test of its own, it is just the `analyst`."""

    analyst: Analyst  # of the whole trial, with the stages of the protocol's arms
    own_tests: Sequence[OwnTest]

    def conclude(self, roster: Roster, counted: Counted) -> Conclusion:
        if not self.own_tests:
            return self.analyst.conclude(roster, counted)
        parts = [
            analyst.conclude(_roster_of(study, roster), study.compared(whole))
            for analyst, study, whole in self._parts(counted, lambda same: same)
        ]
        main, later = self._joined([each.main for each in parts]), None
        if any(each.with_later_data for each in parts):
            later = self._joined([each.with_later_data or each.main for each in parts])
        more = max(later.outcomes - main.outcomes, 0) if later else 0
        return Conclusion(
            main=main,
            cautions=list(dict.fromkeys(caution for each in parts for caution in each.cautions)),
            later_outcomes=more,
            with_later_data=later if more else None,
            sensitivity=self._sensitivity(parts),
        )

    def conclude_briefly(self, counted: Counted, changed: Callable[[Counted], Counted]) -> Findings:
        """The main analysis alone, of the outcomes as `changed`."""
        if not self.own_tests:
            return self.analyst.conclude_briefly(changed(counted))
        return self._joined([part.findings(changed) for part in self._parts(counted, changed)])

    def _parts(self, counted: Counted, changed: Callable[[Counted], Counted]) -> list[_Part]:
        """That of the protocol's arms, and then the one that decides each arm with a test of its own."""
        whole = self.analyst
        family = Substudy.of_registered_arms(whole.protocol)

        def part(study: Substudy, staging: Staging, followed_up: int, counted: Counted) -> _Part:
            remaining = whole.remaining[list(study.arms)]
            return _Part(
                Analyst(study.protocol, whole.method, staging, remaining, followed_up), study, counted
            )

        def deciding(test: OwnTest) -> _Part:
            """A success at a look before the arm was closed stands. No later step down reaches it."""
            own, arm = part(test.study, test.staging, test.followed_up, test.counted), test.study.arms[1]
            if arm not in family.arms or not (then := whole.staging.until_it_left(arm)).closed:
                return own
            earlier = part(replace(family, through=test.study.through), then, test.followed_up, test.counted)
            stands = test.result_in(earlier.findings(changed).arms).rejected
            return earlier if stands and not own.findings(changed).arms[0].rejected else own

        return [part(family, whole.staging, whole.followed_up, counted), *map(deciding, self.own_tests)]

    def _joined(self, parts: Sequence[Findings]) -> Findings:
        """No arm is said to lead, since the arms met different controls."""
        first, *others = parts
        own = [test.described(each) for each, test in zip(others, self.own_tests, strict=True)]
        arms = _replacing(self.analyst.protocol, first.arms, own)
        controls = max(each.outcomes - _on_the_arms(each.arms) for each in parts)
        adjusted_for = next((each.adjusted_for for each in parts if each.adjusted_for), [])
        return Findings(controls + _on_the_arms(arms), arms, first.stages, adjusted_for=adjusted_for)

    def _sensitivity(self, parts: Sequence[Conclusion]) -> list[SensitivityCase]:
        """The count of those imputed is the largest of any substudy, since they share their controls."""
        by_name = [{case.assumption: case for case in each.sensitivity} for each in parts]
        cases = []
        for name in dict.fromkeys(name for each in by_name for name in each):
            first, *others = (
                own[name].arms if name in own else each.main.arms
                for own, each in zip(by_name, parts, strict=True)
            )
            arms = _replacing(
                self.analyst.protocol, first, list(map(OwnTest.result_in, self.own_tests, others))
            )
            cases.append(
                SensitivityCase(name, max(own[name].imputed for own in by_name if name in own), arms)
            )
        return cases


def _replacing(protocol: Protocol, shared: Sequence[ArmResult], own: Sequence[ArmResult]) -> list[ArmResult]:
    by_id = {arm.id: arm for arm in (*shared, *own)}
    return [by_id[id] for id in protocol.arm_ids if id in by_id]


def _on_the_arms(arms: Sequence[ArmResult]) -> int:
    return sum(arm.events if isinstance(arm.events, int) else arm.n for arm in arms)


def _roster_of(study: Substudy, roster: Roster) -> Roster:
    """With everyone else as if they had not been randomised."""
    place, sequence = study.place_of(roster.arm), np.arange(len(roster)) + 1
    own = (place < len(study.arms)) & (sequence > study.after) & (sequence <= study.through)
    return replace(roster, arm=place * own, randomised=roster.randomised & own)
