"""The draws and the statistics, against answers that did not come from Armwise."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike
from scipy.integrate import quad

from armwise.methods.analysis.efficacy import Spending, spending_bounds
from armwise.methods.numerics.arrays import Json
from armwise.methods.numerics.dunnett import chance_of_any
from armwise.methods.outcomes.counted import Counted, Cut
from armwise.methods.randomisers.draws import commitment, draw_arm
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.selftest.checks import Answer, Check
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.findings import ArmResult, Ratio
from armwise.trial.analysis.stages import Staging

SECRET = b"\x07" * 32
_NORMAL = NormalDist()


def _draws() -> Iterator[Answer]:
    committed = "90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1"
    yield Answer("Commitment to the secret", committed, commitment(SECRET))
    arms = "".join(str(draw_arm(SECRET, sequence, (1, 2, 3))) for sequence in range(1, 13))
    yield Answer("Twelve draws at odds of 1:2:3", "121021112202", arms)


def _bounds() -> Iterator[Answer]:
    half = math.sqrt(0.5)
    by_half_way = {
        "obrien_fleming": 2 * _NORMAL.cdf(_NORMAL.inv_cdf(0.0125) / half),
        "pocock": 0.025 * math.log(1 + (math.e - 1) / 2),
    }
    for shape, spent in by_half_way.items():
        first, last = spending_bounds(Spending(shape, 0.025), (0.5, 1.0))
        later, _ = quad(lambda z, last=last: _NORMAL.pdf(z) * _NORMAL.cdf(z - last / half), -10, first)
        yield Answer(f"First bound, {shape}", -_NORMAL.inv_cdf(spent), first, 1e-6)
        yield Answer(f"Level of both bounds, {shape}", 0.025, _NORMAL.cdf(-first) + later, 1e-7)
    yield Answer("Chance that any of 4 arms leads", 0.8, float(chance_of_any(np.zeros(()), 4, 0.5)), 1e-7)


def _analysed(
    outcome: Json, arm: ArrayLike, value: ArrayLike, period: ArrayLike = 0, days: Sequence[float] = ()
) -> ArmResult:
    """Arm 1 against arm 0, as a trial of one batch would have it."""
    arms = np.asarray(arm, dtype=np.int64)
    size, periods = len(arms), np.zeros_like(arms) + np.asarray(period, dtype=np.int64)
    counted = Counted(np.arange(size) + 1, arms, periods, np.asarray(value, dtype=float))
    if days:
        times = np.asarray(days, dtype=float)
        seen = replace(counted, days=times, elapsed=times, cut=Cut(1, 0, size))
        counted = replace(seen, as_seen_at=lambda cut: seen)
    design = {
        "id": "known",
        "arms": [{"id": "control"}, {"id": "other"}],
        "control": "control",
        "sample_size": size,
        "schedule": {"at": [size]},
        "outcome": {"name": "outcome", "follow_up_days": 365, **outcome},
        "analysis": {"expected_events": counted.outcomes} if days else {},
    }
    staging = Staging().closing(None, 1.0, counted, [])
    analyst = Analyst(load_protocol(design), current_method(), staging, np.ones(2, dtype=bool), size)
    return analyst.conclude_briefly(counted).arms[0]


def _rates() -> Iterator[Answer]:
    # By department: men admitted and rejected, and then women.
    counts = [512, 313, 89, 19, 353, 207, 17, 8, 120, 205, 202, 391]
    counts += [138, 279, 131, 244, 53, 138, 94, 299, 22, 351, 24, 317]
    cell = np.arange(24).repeat(counts)
    found = _analysed({"type": "binary", "better": "lower"}, cell % 4 < 2, cell % 2 == 0, cell // 4)
    yield Answer("Cochran-Mantel-Haenszel z", 1.2347496347, found.raw_statistic, 1e-6)
    ratio = found.odds_ratio if isinstance(found.odds_ratio, Ratio) else Ratio(None, None)
    low, high = ratio.interval or (None, None)
    yield Answer("Mantel-Haenszel odds ratio", 0.9046968283, ratio.estimate, 1e-6)
    yield Answer("Its lower 95% limit", 0.7719073618, low, 1e-6)
    yield Answer("Its upper 95% limit", 1.0603297644, high, 1e-6)


def _means() -> Iterator[Answer]:
    hours = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2]
    hours += [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
    found = _analysed({"type": "continuous", "better": "higher"}, [0] * 10 + [1] * 10, hours)
    yield Answer("Difference in means", 1.58, found.raw_estimate, 1e-9)
    yield Answer("Welch's one-sided p-value", 0.03969707009, found.nominal_p_value, 1e-6)


def _levels() -> Iterator[Answer]:
    cell = np.arange(6).repeat([262, 178, 273, 305, 268, 395])
    found = _analysed({"type": "ordinal", "better": "higher", "levels": [0, 1, 2]}, cell // 3, cell % 3)
    yield Answer("Common odds ratio", 1.179476281, found.raw_estimate, 1e-5)
    yield Answer("Wilcoxon z", 1.804182073, found.raw_statistic, 1e-5)


def _times() -> Iterator[Answer]:
    weeks = [9, 13, 13, 18, 23, 28, 31, 34, 45, 48, 161, 5, 5, 8, 8, 12, 16, 23, 27, 30, 33, 43, 45]
    relapsed = [1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1]
    found = _analysed({"type": "time_to_event", "better": "later"}, [1] * 11 + [0] * 12, relapsed, days=weeks)
    yield Answer("Log-rank z", 1.84292938, found.raw_statistic, 1e-6)
    # Armwise groups the events by their risk sets, which makes the ratio approximate.
    yield Answer("Cox's hazard ratio", 0.4003033777, found.raw_estimate, 1e-4)


CHECKS = [
    Check("Draws from a secret", "SHA-256 and HMAC-SHA-256 by the command line of OpenSSL 3.0.19.", _draws),
    Check(
        "Efficacy bounds",
        "Lan and DeMets's spending functions in closed form, and SciPy's integral of the bivariate normal. "
        "By symmetry, one of m equal arms leads a shared control with chance m/(m + 1).",
        _bounds,
    ),
    Check(
        "A binary outcome",
        "R 4.5.3, mantelhaen.test without continuity correction, on UCBAdmissions (Bickel and others, 1975).",
        _rates,
    ),
    Check("A continuous outcome", "R 4.5.3, t.test, on sleep (Cushny and Peebles, 1905).", _means),
    Check(
        "An ordinal outcome",
        "R 4.5.3, kruskal.test and polr of MASS 7.3-66, on Sat by Cont in housing (Madsen, 1976).",
        _levels,
    ),
    Check(
        "A time to event", "R 4.5.3, survdiff and coxph of survival 3.8-12, on aml (Miller, 1997).", _times
    ),
]
