"""A platform trial's analysis: each substudy's by itself, and then all of them as one result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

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
            for analyst, study, whole in self._parts(counted)
        ]
        main, later = self._joined([each.main for each in parts]), None
        if any(each.with_later_data for each in parts):
            later = self._joined([each.with_later_data or each.main for each in parts])
        return Conclusion(
            main=main,
            cautions=list(dict.fromkeys(caution for each in parts for caution in each.cautions)),
            later_outcomes=later.outcomes - main.outcomes if later else 0,
            with_later_data=later,
            sensitivity=self._sensitivity(parts),
        )

    def conclude_briefly(self, counted: Counted, changed: Callable[[Counted], Counted]) -> Findings:
        """The main analysis alone, of the outcomes as `changed`."""
        if not self.own_tests:
            return self.analyst.conclude_briefly(changed(counted))
        parts = self._parts(counted)
        return self._joined(
            [each.conclude_briefly(study.compared(changed(all))) for each, study, all in parts]
        )

    def _parts(self, counted: Counted) -> list[tuple[Analyst, Substudy, Counted]]:
        whole = self.analyst

        def analyst(study: Substudy, staging: Staging, followed_up: int) -> Analyst:
            remaining = whole.remaining[list(study.arms)]
            return Analyst(study.protocol, whole.method, staging, remaining, followed_up)

        first = Substudy.of_registered_arms(whole.protocol)
        return [
            (analyst(first, whole.staging, whole.followed_up), first, counted),
            *(
                (analyst(each.study, each.staging, each.followed_up), each.study, each.counted)
                for each in self.own_tests
            ),
        ]

    def _joined(self, parts: Sequence[Findings]) -> Findings:
        """No arm is said to lead, since the arms met different controls."""
        first, *others = parts
        own = [
            structs.replace(
                each.arms[0], alpha=test.study.protocol.analysis.alpha, stages=each.stages, final=test.final
            )
            for each, test in zip(others, self.own_tests, strict=True)
        ]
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
            arms = _replacing(self.analyst.protocol, first, [arm for (arm,) in others])
            cases.append(
                SensitivityCase(name, max(own[name].imputed for own in by_name if name in own), arms)
            )
        return cases


def _replacing(protocol: Protocol, shared: Sequence[ArmResult], own: Sequence[ArmResult]) -> list[ArmResult]:
    """A success at a look before an arm was closed stands."""
    by_id = {arm.id: arm for arm in shared}
    by_id |= {arm.id: arm for arm in own if arm.rejected or not (arm.id in by_id and by_id[arm.id].rejected)}
    return [by_id[id] for id in protocol.arm_ids if id in by_id]


def _on_the_arms(arms: Sequence[ArmResult]) -> int:
    return sum(arm.events if isinstance(arm.events, int) else arm.n for arm in arms)


def _roster_of(study: Substudy, roster: Roster) -> Roster:
    """With everyone else as if they had not been randomised."""
    place, sequence = study.place_of(roster.arm), np.arange(len(roster)) + 1
    own = (place < len(study.arms)) & (sequence > study.after) & (sequence <= study.through)
    return replace(roster, arm=place * own, randomised=roster.randomised & own)
