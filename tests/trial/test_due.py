from datetime import timedelta
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from armwise.methods.rules import Rules
from armwise.protocol import load_protocol
from armwise.trial.progress.due import readiness
from armwise.trial.roster import STATUS_CODES, Roster, to_microseconds
from armwise.trial.state import TrialState
from tests.support.clinic import START
from tests.support.protocols import BINARY, protocol

BOUNDARIES = [6, 10, 20]


@given(
    statuses=st.lists(st.sampled_from(["recorded"] * 4 + [*STATUS_CODES]), max_size=25),
    percent=st.integers(1, 100),
    follow_up=st.integers(0, 10),
    days_on=st.integers(0, 12),
)
def test_the_due_look_matches_a_count_made_one_participant_at_a_time(statuses, percent, follow_up, days_on):
    schedule = {"type": "counts", "at": BOUNDARIES, "min_outcomes": percent / 100}
    design = load_protocol(protocol(schedule=schedule, outcome=BINARY | {"follow_up_days": follow_up}))
    today = len(statuses) + days_on
    roster = Roster.of(
        [(0, 1, to_microseconds(START + timedelta(day)), True, 0) for day in range(len(statuses))],
        [(day + 1, STATUS_CODES[status], 1) for day, status in enumerate(statuses)],
    )

    def is_due(boundary):
        counted = sum(
            s == "recorded" and day + follow_up <= today for day, s in enumerate(statuses[:boundary])
        )
        expected = sum(status in ("recorded", "pending") for status in statuses[:boundary])
        return len(statuses) >= boundary and counted >= Fraction(percent, 100) * expected

    slow = max((number for number, at in enumerate(BOUNDARIES, 1) if is_due(at)), default=None)
    (state := TrialState("enrolling")).adopt(design, Rules(design, 1, design.boundaries, {}))
    assert readiness(state, roster, START + timedelta(today)).due == slow
