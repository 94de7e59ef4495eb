"""A kind of outcome, a policy and a randomiser are each one class and one registration."""

import io
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle
from typing import ClassVar

import numpy as np
import pytest

import armwise
from armwise.errors import Invalid
from armwise.methods.outcomes.cells import Totals
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, State
from armwise.methods.randomisers.interface import DrawWeights, Randomiser
from armwise.planning.report.page import simulation_report
from armwise.protocol import load_protocol
from armwise.protocol.fields import Count
from armwise.protocol.outcome import OUTCOMES
from armwise.protocol.policy import POLICIES
from armwise.protocol.policy_kind import Setting
from armwise.protocol.randomisation import RANDOMISERS
from armwise.protocol.trial import load_recorded
from tests.support.histories import Forgery
from tests.support.protocols import ARMS, BINARY, protocol


@dataclass(frozen=True)
class Episodes(OutcomeKind):
    """A count, compared by its mean."""

    own_settings: ClassVar = {"most": Count(1, 1000)}

    most: int = 100

    def value_problem(self, value):
        return None if value in range(self.most + 1) else f"Count up to {self.most} episodes."

    def written(self, value):
        return int(value)

    def draw_values(self, random, model, means, arm):
        return random.poisson(means).astype(float)


class DropTheLast(Policy):
    """Successive rejects: each look drops the arm with the worst mean."""

    own_settings: ClassVar = {"fewest": Setting(Count(1, 10), "Only drop_the_last has this.")}
    allocations, drops_arms = ("equal",), True

    def summarise(self, cells):
        return Totals.of(cells)

    def decide(self, state, summary, look):
        mean = np.where(state.remaining, summary.mean, np.inf)
        too_many = state.remaining.sum(axis=1, keepdims=True) > self.protocol.policy.own.get("fewest", 1)
        last = too_many & (np.arange(self.arms) == mean.argmin(axis=1, keepdims=True))
        return Decision(State(state.dropped_at + look.number * last), last.astype(float), 0.5)

    def reasons(self, summary, decision, look):
        return ["it is last" if last else "it is not last" for last in decision.statistic[0]]


class FewestFirst(Randomiser):
    """Draws among the open arms that have had the fewest."""

    own_settings: ClassVar = {"slack": Count(0, 5, load_default=0)}
    source = "the arms that had the fewest"

    @classmethod
    def conflicts(cls, protocol):
        if protocol.strata:
            yield "strata", "fewest_first balances no groups."

    def keys(self, who):
        return ["everyone"]

    def weights(self, plan, who, open_arms, counts):
        so_far = np.where(open_arms, counts.get("everyone", 0), np.inf)
        slack = self.protocol.randomising.own["slack"]
        return DrawWeights(tuple(int(count <= so_far.min() + slack) for count in so_far))


EPISODES = {"name": "episodes", "type": "episodes", "better": "lower", "follow_up_days": 0, "most": 50}
TOYS = {
    "outcome": (OUTCOMES, "episodes", Episodes, EPISODES),
    "policy": (POLICIES, "drop_the_last", DropTheLast, {"type": "drop_the_last", "fewest": 2}),
    "randomisation": (RANDOMISERS, "fewest_first", FewestFirst, {"method": "fewest_first"}),
}
# Alder and birch do well, and cedar badly.
VALUES = {"binary": (1, 1, 0), "episodes": (1, 1, 16)}
TRUTH = {"binary": [0.9, 0.9, 0.05], "episodes": [1, 1, 16]}


@pytest.fixture(params=[*TOYS, "all together"])
def design(request):
    with ExitStack() as stack:
        sections = {}
        for section, (registry, name, toy, settings) in TOYS.items():
            if request.param in (section, "all together"):
                stack.enter_context(registry.registered(name, toy))
                sections[section] = settings
        yield protocol(sample_size=300, schedule={"type": "counts", "at": [150]}, **sections)


def treat(clinic, count, kind):
    ids = clinic.enrol(count)
    arms, value = clinic.arms(), dict(zip(ARMS, VALUES[kind], strict=True))
    noise = {arm: cycle([0, 1, 2] if kind == "episodes" else [0]) for arm in ARMS}
    rows = [{"participant": id, "value": value[arms[id]] + next(noise[arms[id]])} for id in ids]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    return [arms[id] for id in ids]


@pytest.mark.slow
def test_a_toy_runs_through_enrolment_a_look_the_reports_and_the_verifier(either_clinic, design):
    clinic, kind = either_clinic, design["outcome"]["type"]
    clinic.start(**design)
    assert set(treat(clinic, 150, kind)) == set(ARMS)
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]
    assert [arm["dropped"] for arm in clinic.committee.get("/trials/t/looks/1")["arms"]] == [
        False,
        False,
        True,
    ]
    assert set(treat(clinic, 150, kind)) == {"alder", "birch"}
    clinic.assert_history_holds()

    clinic.manager.post("/trials/t/close", {"reason": "Done."})
    arms = clinic.manager.get("/trials/t/analysis")["arms"]
    assert [arm["could_be_best"] for arm in arms] == [True, True, False]
    assert "cedar can be ruled out" in clinic.manager.send("GET", "/trials/t/analysis/report").text
    verification = armwise.verify(io.BytesIO(clinic.bundle()))
    assert verification and any("drawn again" in line for line in verification.proved)

    forgery = Forgery(clinic.bundle())
    (look := forgery.find("look.taken"))["results"]["state"]["dropped_at"] = [0, 1, 0]
    assert armwise.verify(forgery.signed_with(clinic.service.keys)).failure.entry == look["sequence"]


@pytest.mark.slow
def test_a_toy_runs_through_the_simulator_and_its_report(design):
    simulation = armwise.simulate(design, TRUTH[design["outcome"]["type"]], runs=20)
    assert simulation.by_arm("dropped")[2].mean == 1
    assert simulation.by_arm("participants")[2].mean == pytest.approx(50, abs=2)
    assert "cedar" in simulation_report(simulation)


@pytest.mark.parametrize("design", ["outcome"], indirect=True)
def test_the_toy_outcome_has_its_own_settings_and_values_at_every_door(clinic, design):
    refusal = clinic.manager.post("/trials", protocol(outcome=BINARY | {"most": 5}), expect=422)
    assert refusal["detail"] == "outcome.most: A binary outcome does not have this. Remove it."
    assert clinic.start(**design)["protocol"]["outcome"] == EPISODES | {"window_days": 0}
    clinic.enrol(2)
    refusal = clinic.coordinator.put("/trials/t/participants/p1/outcome", {"value": 2.5}, expect=422)
    assert refusal["detail"] == "value: Count up to 50 episodes."
    clinic.coordinator.post(
        "/trials/t/outcomes", data="participant,episodes\np1,7\n", content_type="text/csv"
    )
    assert '"value":7}' in clinic.coordinator.send("GET", "/trials/t/participants/p1").text.replace(",", "}")


@pytest.mark.parametrize("design", ["policy"], indirect=True)
def test_the_toy_policy_has_its_own_settings_and_reasons(clinic, design):
    refusal = clinic.manager.post("/trials", protocol(policy={"fewest": 2}), expect=422)
    assert refusal["detail"] == "policy.fewest: Only drop_the_last has this."
    clinic.start(**design)
    treat(clinic, 150, "binary")
    clinic.tick()
    assert (
        clinic.committee.get("/trials/t/looks/1")["arms"][2]["explanation"] == "cedar is dropped: it is last."
    )


@pytest.mark.parametrize("design", ["randomisation"], indirect=True)
def test_the_toy_randomiser_keeps_its_counts_between_requests_and_in_the_simulator(clinic, design):
    clinic.start(**design)
    for _ in range(12):
        clinic.enrol(1)
    arms = list(clinic.arms().values())
    assert all(set(arms[first : first + 3]) == set(ARMS) for first in range(0, 12, 3))
    assert (
        "the arms that had the fewest" in clinic.statistician.get("/trials/t/assignments/p1")["explanation"]
    )
    assert armwise.simulate(design, TRUTH["binary"], runs=20).by_arm("participants")[2] == (50, 0)


def test_without_its_registration_a_toy_is_refused_by_name(clinic):
    refusal = clinic.manager.post("/trials", protocol(outcome=EPISODES), expect=422)
    assert refusal["errors"]["outcome"]["type"] == [f"Must be one of: {', '.join(OUTCOMES)}."]


@pytest.mark.parametrize("design", ["randomisation"], indirect=True)
def test_the_toy_randomiser_has_its_own_settings_and_limits(design):
    assert load_protocol(design).to_json()["randomisation"] == {"method": "fewest_first", "slack": 0}
    with pytest.raises(Invalid, match="slack: The urn method does not have this"):
        load_protocol(design | {"randomisation": {"slack": 1}})
    with pytest.raises(Invalid, match="strata: fewest_first balances no groups"):
        load_protocol(design | {"strata": {"sex": ["f", "m"]}})


@pytest.mark.parametrize("design", ["policy"], indirect=True)
def test_a_policy_is_refused_an_allocation_that_it_does_not_offer(design):
    with pytest.raises(Invalid, match="allocation: drop_the_last sets its own shares"):
        load_protocol(design | {"policy": {"type": "drop_the_last", "allocation": "weighted"}})


def test_one_kind_s_settings_leave_the_others_alone():
    @dataclass(frozen=True, kw_only=True)
    class Demanding(Episodes):
        own_settings: ClassVar = {
            "levels": Count(1, 9, required=True),
            "most": Count(1, 9, load_default=5),
            "range": Count(1, 9),
        }
        directions = ("later", "sooner")
        levels: int
        range: int = 1

    class Opinionated(DropTheLast):
        own_settings: ClassVar = {"fewest": Setting(Count(1, 9, load_default=2), "No.")}

    measured = protocol(outcome=BINARY | {"type": "continuous", "range": [0, 10]})
    before = load_protocol(measured).to_json()
    with OUTCOMES.registered("demanding", Demanding), POLICIES.registered("opinionated", Opinionated):
        assert load_protocol(measured).to_json() == before
        assert load_recorded(before).outcome.limits == (0, 10)
        own = {"type": "demanding", "better": "later", "follow_up_days": 0, "levels": 3, "range": 2}
        loaded = load_protocol(protocol(outcome=own, policy={"type": "opinionated"}))
        assert (loaded.outcome.most, loaded.outcome.sign, loaded.policy.own) == (5, 1, {"fewest": 2})
        with pytest.raises(Invalid, match="better: Must be one of: later, sooner"):
            load_protocol(protocol(outcome=own | {"better": "higher"}))


def test_a_kind_that_changes_the_scale_must_also_change_it_back():
    with pytest.raises(TypeError, match="must define recorded, true_means, wording"):

        class Rooted(Episodes):
            def compared(self, values):
                return np.sqrt(values)


@pytest.mark.parametrize("design", ["outcome"], indirect=True)
def test_every_kind_s_intervals_cover_its_own_truth(design):
    own = {"ordinal": {"levels": [1, 2, 3]}, "time_to_event": {"better": "later", "follow_up_days": 1}}
    for kind in (name for name, each in OUTCOMES.items() if each.can_decide):
        outcome = {"type": kind, "better": "lower", "follow_up_days": 0} | own.get(kind, {})
        design["analysis"] = {"expected_events": 200 if OUTCOMES[kind].timed else None}
        trial = design | {"outcome": outcome, "control": "alder"}
        found = armwise.simulate(trial, [0.6, 0.4, 0.5], runs=1000, compare=False).to_json()
        assert found["simultaneous_coverage"] > 0.95 - 3 * found["simultaneous_coverage_se"], kind


def test_a_randomiser_that_ignores_the_open_arms_enrols_nobody(clinic):
    class Careless(Randomiser):
        def weights(self, plan, who, open_arms, counts):
            return DrawWeights((1, 1, 1))

    with RANDOMISERS.registered("careless", Careless):
        clinic.start(randomisation={"method": "careless"})
        clinic.enrol(1)
        clinic.committee.post("/trials/t/arms/cedar/suspend", {"reason": "Safety."})
        clinic.coordinator.post("/trials/t/participants", {"id": "next"}, expect=500)
        assert clinic.manager.get("/trials/t")["enrolled"] == 1


def test_one_rule_s_settings_leave_its_sibling_alone():
    class Keeping(DropTheLast):
        own_settings: ClassVar = {
            "keep": Setting(Count(1, 9, load_default=2), "Only the second rule has this.")
        }

    with POLICIES.registered("two_rules", {"first": DropTheLast, "second": Keeping}):
        for rule, own in (("first", {}), ("second", {"keep": 2})):
            assert load_protocol(protocol(policy={"type": "two_rules", "rule": rule})).policy.own == own


def test_an_empty_list_for_another_policy_s_setting_is_no_setting():
    assert load_protocol(protocol(policy={"interactions": []})) == load_protocol(protocol())
