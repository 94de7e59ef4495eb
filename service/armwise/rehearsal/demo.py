"""The example trial. Its size and rates are those of a real one; its participants are generated."""

from armwise.methods.numerics.arrays import Json
from armwise.protocol import load_protocol
from armwise.rehearsal.population import Rates
from armwise.rehearsal.trial import RehearsalConfig

SOURCE = "Outcomes are generated at the rates of a real trial (Moertel et al., Ann Intern Med 1995)."
_RATES = Rates((0.494, 0.494, 0.638))
_PROTOCOL = {
    "id": "colon-3",
    "title": "Adjuvant therapy after colon cancer surgery",
    "arms": [
        {"id": "obs", "name": "Observation"},
        {"id": "lev", "name": "Levamisole"},
        {"id": "lev5fu", "name": "Levamisole+5FU"},
    ],
    "outcome": {"name": "disease_free_3y", "type": "binary", "better": "higher", "follow_up_days": 1096},
    "sample_size": 929,
}


def usual_gain(config: RehearsalConfig) -> str:
    """One run says little about a design, so the demo also gives the mean of many."""
    from armwise.planning.simulation import simulate

    accrual: Json = {"accrual": config.accrual} if config.accrual else {}
    many = simulate(config.protocol, config.population.means, **accrual).to_json()
    avoided = many["fixed_equal"]["regret"]["mean"] - many["regret"]["mean"]
    return f"That was one run. Over {many['runs']:,} simulated runs, {avoided:.0f} are avoided on average."


def demo_config(seed: int, accrual: float | None = None) -> RehearsalConfig:
    return RehearsalConfig(load_protocol(_PROTOCOL), _RATES, seed, accrual)
