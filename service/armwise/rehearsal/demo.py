"""The example trial. Its size and its curves are those of a real one; its participants are generated."""

import numpy as np

from armwise.protocol import load_protocol
from armwise.protocol.outcome import EVENT, EVENT_FREE, Observation
from armwise.rehearsal.rows import RealRow, RealRows
from armwise.rehearsal.trial import RehearsalConfig

SOURCE = "Times are generated from the curves of a real trial (Moertel et al., Ann Intern Med 1995)."
ACCRUAL = 0.7  # participants a day
# Kaplan-Meier estimates of being alive without a recurrence at each half year, by arm. They were worked out
# from `colon` in Terry Therneau's R package survival.
_DAYS = (0, 183, 365, 548, 731, 913, 1096)
EVENT_FREE_BY_ARM = (
    (1, 0.867, 0.721, 0.625, 0.561, 0.520, 0.494),
    (1, 0.871, 0.713, 0.616, 0.548, 0.523, 0.494),
    (1, 0.928, 0.826, 0.747, 0.688, 0.664, 0.638),
)
_QUANTILES = (np.arange(1000) + 0.5) / 1000
_RUNS = 1000
PROTOCOL = {
    "id": "colon-survival",
    "title": "Adjuvant therapy after colon cancer surgery, by time to recurrence or death",
    "arms": [
        {"id": "obs", "name": "Observation"},
        {"id": "lev", "name": "Levamisole"},
        {"id": "lev5fu", "name": "Levamisole+5FU"},
    ],
    "outcome": {
        "name": "recurrence_or_death",
        "type": "time_to_event",
        "better": "later",
        "follow_up_days": 1096,
    },
    "sample_size": 929,
    "schedule": {"at": [200, 330, 470, 650]},
    "policy": {"allocation": "weighted", "exponents": [2, 3, 4, 5], "equal_part": 0.03},
}


def _rows(curve: tuple[float, ...]) -> list[RealRow]:
    """Evenly spaced quantiles of the curve, which runs straight between its points."""
    days = np.ceil(np.interp(_QUANTILES, curve[::-1], _DAYS[::-1])).tolist()
    return [
        RealRow({0: Observation(EVENT if quantile > curve[-1] else EVENT_FREE, day)}, {})
        for quantile, day in zip(_QUANTILES, days, strict=True)
    ]


def usual_gain(config: RehearsalConfig) -> str:
    """One run says little about a design, so the demo also gives the mean of many."""
    from armwise.planning.simulation import simulate

    assert isinstance(config.population, RealRows)
    many = simulate(
        config.protocol, data=config.population.columns(), accrual=config.accrual, runs=_RUNS
    ).to_json()
    avoidable = many["fixed_equal"]["regret"]["mean"]
    return (
        f"That was one run. Over {many['runs']:,} simulated runs, {avoidable - many['regret']['mean']:.0f} "
        f"of the {avoidable:.0f} are avoided on average."
    )


def demo_config(seed: int, accrual: float | None = None) -> RehearsalConfig:
    protocol = load_protocol(PROTOCOL)
    population = RealRows(protocol, list(map(_rows, EVENT_FREE_BY_ARM)))
    return RehearsalConfig(protocol, population, seed, accrual or ACCRUAL)
