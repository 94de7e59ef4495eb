"""Designs that use between them every field of a protocol, and assumptions under which to simulate one."""

from tests.support.protocols import BINARY, protocol

DEATH = {"name": "death", "type": "time_to_event", "better": "later", "follow_up_days": 1000}
STATE = {"name": "state", "type": "ordinal", "better": "lower", "follow_up_days": 90, "levels": [0, 1, 6]}
FALLS = {"name": "falls", "type": "count", "better": "lower", "follow_up_days": 90}
WEIGHT = {
    "name": "weight",
    "type": "continuous",
    "better": "higher",
    "follow_up_days": 30,
    "range": [30, 200],
}
CALENDAR = {"type": "calendar", "at": ["2030-02-01T09:00"], "timezone": "Europe/London", "every_months": 3}
COVARIATES = {
    "age": {"type": "number", "range": [18, 90]},
    "smoker": {"type": "category", "levels": ["yes", "no"], "optional": True},
}
DESIGNS = {
    "own rules": protocol(
        title="A trial",
        arms=[
            {"id": "alder", "ratio": 2},
            {"id": "birch", "name": "Birch: 5 mg"},
            {"id": "cedar", "ratio": 1},
        ],
        control="alder",
        policy={"type": "fixed", "keep_best": [None, 1]},
        randomisation={"method": "minimisation", "chance": 0.7},
        schedule={"at": [15, 30], "counting": "control_participants", "final": 50},
        analysis={
            "alpha": 0.05,
            "efficacy": [None, 2.8, 1.98],
            "futility": [-0.5, None],
            "multiplicity": "pairwise",
            "on_efficacy": "close_arm",
            "margin": 0.12,
        },
    ),
    "outcomes": protocol(
        outcome=DEATH | {"contact_days": 30, "window_days": 7},
        control="alder",
        early_outcome=STATE | {"early_levels": []},
        secondary_outcomes=[STATE | {"name": "mood", "levels": ["low", "high"]}, WEIGHT | {"scale": "log"}],
        safety_outcomes=[FALLS],
        covariates=COVARIATES,
        analysis={
            "adjust_for": ["age", "smoker"],
            "expected_events": 60,
            "spending": "pocock",
            "futility": 0,
            "futility_from": 0.4,
        },
    ),
    "sites": protocol(
        schedule=CALENDAR | {"min_outcomes": 0.8, "max_wait_days": 7, "while_waiting": "pause"},
        policy={"allocation": "weighted", "exponents": [1, 2.5], "risk": 0.1, "equal_part": 0.2},
        strata={"sex": ["f", "m"], "age": ["old", "young"]},
        sites=["north", "south"],
        site_targets={"north": 70, "south": 50},
        stratify_by_site=True,
        eligibility=["consent"],
        id_pattern="[A-Z]{2}-[0-9]+",
        blinding="blinded",
        supply="kits",
        kits={"low_stock": 5, "shelf_days": 30},
        approval="committee",
        approval_days=3,
        analysis={"test": "stagewise"},
    ),
    "bayesian": protocol(
        control="alder",
        policy={
            "type": "bayesian",
            "superiority": [0.995, 0.99, 0.98],
            "inferiority": 0.01,
            "versus": "control",
            "equivalence": 0.9,
            "equivalence_difference": 0.05,
            "futility": 0.95,
            "futility_difference": 0.1,
            "min_share": {"birch": 0.1, "cedar": 0.15},
            "max_share": 0.6,
            "rescale_limits": False,
            "control_share": "square_root",
            "priors": {"birch": {"events": 6, "non_events": 14}},
        },
    ),
    "features": protocol(
        arms=[
            {"id": f"{dose}{fed}", "dose": dose, "factors": {"fed": fed}, "features": [dose % 2, 0.5]}
            for dose in (0, 5, 10)
            for fed in ("no", "yes")
        ],
        schedule={"type": "geometric", "batches": 2},
        policy={
            "type": "g_optimal",
            "dose_terms": ["emax"],
            "ed50": 4,
            "interactions": [["dose", "fed"]],
            "on_winner": "continue",
        },
    ),
    "covariates": protocol(
        covariates=COVARIATES, schedule={"every": 20}, policy={"type": "linucb", "exploration": 2}
    ),
    "textbook": protocol(outcome=BINARY, policy={"rule": "textbook", "constant": 0.5}),
}


def assumed_for(document):
    """Enough to simulate any of these, or any example, quickly."""

    def truth(outcome):
        usual, other = {"binary": (0.3, 0.4), "continuous": (40, 41), "ordinal": (1, 0.8)}.get(
            outcome["type"], (700, 900)
        )
        return [usual] * (len(document["arms"]) - 1) + [other]

    early = {"early_truth": truth(document["early_outcome"])} if "early_outcome" in document else {}
    return {"truth": truth(document["outcome"]), "accrual": 1.4, "runs": 4, **early}
