"""What the scripts are given: the design, and who was in which stage. Nothing here is a result."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from armwise.csv_files import as_text
from armwise.features.results.analysis import AnalysisSnapshot
from armwise.methods.analysis.cumulative import Cumulative
from armwise.methods.analysis.estimates import looks_for_bias
from armwise.methods.analysis.monitoring import measuring_arm
from armwise.methods.analysis.substudies import Substudy
from armwise.methods.numerics.arrays import Json, finite
from armwise.methods.outcomes.counted import adjusted_for, is_uneven
from armwise.methods.outcomes.interface import kind_of
from armwise.protocol.adjustment import SITE
from armwise.trial.analysis.staged import Staged

MOST_ARMS_IN_SETS = 8  # the stagewise script lists every set of arms


@dataclass(frozen=True)
class PackedTest:
    """Of the protocol's arms, or of one arm that was added or closed."""

    number: int
    staged: Staged

    @property
    def arms(self) -> list[str]:
        protocol = self.staged.protocol
        return [arm for arm in protocol.arm_ids if arm != protocol.control]

    @property
    def obstacle(self) -> str | None:
        """Why the scripts recompute only its estimates, if so."""
        protocol = self.staged.protocol
        if protocol.analysis.margin and kind_of(protocol).only_ratios:
            return "The scripts do not test a ratio against a margin of non-inferiority."
        if not isinstance(self.staged.comparisons(), Cumulative) and len(self.arms) > MOST_ARMS_IN_SETS:
            return f"The scripts make the stagewise test of at most {MOST_ARMS_IN_SETS} arms and a control."
        return None

    def rows(self) -> Iterator[list[Any]]:
        for stage, counted in enumerate(self.staged.members, 1):
            times = () if counted.days is None else (counted.event.astype(int), counted.days, counted.elapsed)
            columns = [each.tolist() for each in (counted.sequence, *times) if each is not None]
            yield from ([self.number, stage, *row] for row in zip(*columns, strict=True))

    def settings(self) -> Json:
        protocol, staging, tested = self.staged.protocol, self.staged.staging, self.staged.comparisons()
        analysis, monitoring, stages = protocol.analysis, tested.monitoring, len(staging.closed)
        looks = looks_for_bias(monitoring)
        listed = [*analysis.efficacy[:-1], *[None] * len(looks)][: len(looks)]
        settings = {
            "number": self.number,
            "arms": list(map(as_text, self.arms)),
            "recomputes_test": self.obstacle is None,
            "alpha": analysis.alpha,
            "spending": analysis.spending,
            "pairwise": analysis.pairwise,
            "null": tested.null,
            "terms": [
                {
                    "column": SITE if term.source == SITE else f"true_{term.source}_{term.name}",
                    "levels": bool(term.levels),
                }
                for term in adjusted_for(protocol, self.staged.method)
            ],
            "terms_named": bool(analysis.adjust_for),
            "uneven": is_uneven(protocol, self.staged.counted),
            "information": staging.information,
            "information_of_the_control": measuring_arm(protocol) is not None,
            "dropped": [
                [as_text(id) for arm, id in enumerate(protocol.arm_ids) if arm in each.dropped]
                for each in staging.closed
            ],
            "planned": monitoring.planned,
            "end": staging.end and staging.end.name.lower(),
            "latest_interim": monitoring.latest_interim,
            "looks": looks,
            "efficacy": listed if analysis.efficacy else [],
            "futility": [analysis.futility_at(look, number) for number, look in enumerate(looks, 1)],
            "dropping_risk": protocol.policy.risk if protocol.policy.kind.spends_risk else 0,
            "even": 0,
            "tested": [True] * stages,
        }
        if protocol.early_outcome:  # it decides who leaves, so the main outcome has no such bounds
            settings |= {"futility": [None] * len(looks), "dropping_risk": 0}
        return settings | (_of_the_cumulative_test(tested) if isinstance(tested, Cumulative) else {})


def _of_the_cumulative_test(tested: Cumulative) -> Json:
    analysis, stages = tested.protocol.analysis, range(len(tested.information))
    return {
        "even": tested.method.kept_for_an_early_end if analysis.spending == "none" else 0,
        "tested": tested.tested.tolist(),
        "correlation": [each for each, own in tested.correlations() for _ in stages[own]],
        "listed_bounds": list(map(finite, tested.bounds)) if analysis.efficacy else [],
    }


def packed_tests(snapshot: AnalysisSnapshot) -> list[PackedTest]:
    """Those that have a stage. They are divided as `PlatformAnalyst` divides them."""
    parts = [(snapshot.protocol, snapshot.staging, snapshot.counted)]
    if snapshot.own_tests:
        first = Substudy.of_registered_arms(snapshot.protocol)
        parts = [(first.protocol, snapshot.staging, first.compared(snapshot.counted))]
        parts += [(t.study.protocol, t.staging, t.study.compared(t.counted)) for t in snapshot.own_tests]
    staged = (Staged.of(design, snapshot.method, staging, rows) for design, staging, rows in parts)
    return [PackedTest(number, each) for number, each in enumerate(staged, 1) if each.staging.closed]


def settings_of(snapshot: AnalysisSnapshot, tests: list[PackedTest], notice: str) -> Json:
    """Ids and levels are as the CSV files have them."""
    protocol, kind = snapshot.protocol, kind_of(snapshot.protocol)
    low, high, may_end_at_zero = kind.support
    return {
        "trial": protocol.id,
        "practice": protocol.practice,
        "notice": notice,
        "arms": list(map(as_text, protocol.arm_ids)),
        "control": protocol.control and as_text(protocol.control),
        "outcome": {
            "sign": kind.sign,
            "timed": kind.timed,
            "follow_up_days": kind.follow_up_days,
            "levels": [str(as_text(kind.written(value))) for value in sorted(kind.answers)],
            "log_scale": kind.wording.log_scale,
            "low": low if math.isfinite(low) else None,
            "high": high if math.isfinite(high) else None,
            "may_end_at_zero": may_end_at_zero,
        },
        "tests": [each.settings() for each in tests],
        "method": asdict(snapshot.method),
    }
