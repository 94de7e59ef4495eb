"""A simulated trial's own participants, put through the live looks and analysis, give the same figures."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from armwise.methods.policies.interface import freeze, policy_of
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.participants.trials import ParticipantTrials
from armwise.planning.simulation.scenario import load_scenario
from armwise.planning.simulation.timeline import lay_out
from armwise.protocol import load_protocol
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.last_stage import Ending, at_the_end
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import RECORDED
from armwise.trial.looks import counted_at_a_look, first_state, plan_from, take_look
from armwise.trial.roster import NO_DAYS, STATUS_CODES, Roster
from tests.support.participant_cases import CASES, protocol_of

MICROSECONDS_IN_A_DAY = 86_400e6


class LiveTwin:
    """Is told, at each look, just what the virtual trial could see."""

    def __init__(self, rules, trials):
        self.rules, self.trials, self.protocol = rules, trials, rules.protocol
        self.roster, self.state, self.entry = Roster.of([], []), first_state(rules), 0

    def catch_up(self, at_visits=True):
        trials, cohort, protocol = self.trials, self.trials._cohort, self.protocol
        new, versions = slice(len(self.roster), trials._enrolled[0]), []
        self.entry += 1
        for index, outcome in enumerate(protocol.outcomes):
            sample = trials._sample(index, at_visits)
            rows, value = np.flatnonzero(sample.counted[0]), sample.value[0] * 1.0
            if outcome.answers:
                value = np.take(sorted(outcome.answers, reverse=outcome.sign < 0), value.astype(int))
            days = sample.days[0, rows] if outcome.timed else NO_DAYS
            columns = rows + 1, STATUS_CODES[RECORDED], value[rows], days, index, self.entry
            versions.append(np.column_stack(np.broadcast_arrays(*columns)))
        arrivals = (
            cohort.arm[0, new],
            cohort.period[0, new] + 1,
            cohort.entry[0, new] * MICROSECONDS_IN_A_DAY,
            1,
            0,
        )
        self.roster = self.roster.extended(
            np.column_stack(np.broadcast_arrays(*arrivals)), np.vstack(versions)
        )
        if protocol.terms:
            self.roster = self.roster.with_baseline(cohort._baseline[:, 0, new].T, ())
        self.now = datetime(1970, 1, 1, 0, 0, 0, 9, tzinfo=UTC) + timedelta(days=trials._day[0])

    def look(self, number, boundary):
        self.catch_up()
        steering, main = counted_at_a_look(self.protocol, self.roster, self.now)
        look = take_look(self.rules, self.state, steering, number, boundary, len(self.roster), main=main)
        self.state = look.state
        return look

    def conclude(self):
        self.catch_up(at_visits=False)
        protocol, method = self.protocol, policy_of(self.rules).method
        counted, dropped = (
            self.roster.counted(protocol.outcome, self.now),
            np.array(self.state["dropped_at"]) > 0,
        )
        ending = Ending(False, False, np.flatnonzero(dropped).tolist(), False)
        staging = at_the_end(protocol, method, Staging.of(self.state), counted, ending)
        return Analyst(protocol, method, staging, ~dropped, len(self.roster)).conclude_briefly(counted)


@pytest.mark.parametrize(
    "name",
    [
        "time, weighted, drift",
        "time, visits, weighted",
        "time, adjusted",
        "early, perfect",
        "early rate, perfect",
        "ordinal, adjusted",
        "rate, adjusted",
        "mean, adjusted",
    ],
)
def test_a_chunk_of_one_is_a_live_trial(name):
    protocol = load_protocol(protocol_of(CASES[name]))
    scenario = load_scenario(protocol, {"accrual": 0.5} | CASES[name].world)
    rules, timeline = freeze(protocol), lay_out(protocol, scenario)
    trials = ParticipantTrials(
        policy_of(rules), timeline, Outcomes(protocol, scenario), np.random.default_rng(2), 1
    )
    twin = LiveTwin(rules, trials)
    assert len(timeline.looks) > 2
    for number, stop in enumerate(timeline.looks, 1):
        trials.enrol(stop)
        look, decision = twin.look(number, stop.boundary), trials.look(number, stop)
        assert look.state["dropped_at"] == trials.state.dropped_at[0].tolist() and not look.ending
        assert plan_from(rules, look.state).shares == pytest.approx(trials.shares[0], abs=1e-3)
        for arm, statistic in zip(look.report["arms"], decision.statistic[0], strict=True):
            assert arm["statistic"] is None or arm["statistic"] == pytest.approx(statistic, abs=2e-3)
    trials.finish(timeline.end)
    found, simulated = twin.conclude(), trials.comparisons
    assert [arm.statistic for arm in found.arms] == pytest.approx(simulated.statistic()[:, 0], abs=2e-3)
    assert [stage.information for stage in found.stages] == pytest.approx(simulated.information)
    assert found.stages[-1].efficacy_bound == pytest.approx(simulated.bounds[-1])
