import json
from datetime import UTC, datetime
from itertools import islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armwise.errors import Invalid, Unreadable
from armwise.protocol import load_protocol, read_protocol
from tests.support.protocols import BINARY, protocol

LONDON = {"type": "calendar", "timezone": "Europe/London"}


@pytest.mark.parametrize(
    ("size", "schedule", "boundaries"),
    [
        (929, {}, (53, 221, 454, 649, 929)),
        (50_000, {"batches": 3}, (776, 12469, 50_000)),
        (3000, {"type": "geometric", "batches": 3}, (30, 300, 3000)),
        (100, {"type": "even", "batches": 3}, (33, 67, 100)),
        (20, {"type": "even", "batches": 10}, (6, 12, 20)),
        (100, {"type": "counts", "at": [10, 100]}, (10, 100)),
        (100, {"batches": 1}, (100,)),
    ],
)
def test_each_schedule_gives_its_boundaries(size, schedule, boundaries):
    assert load_protocol(protocol(sample_size=size, schedule=schedule)).boundaries == boundaries


@given(
    arms=st.integers(2, 30),
    extra=st.integers(0, 10**6),
    kind=st.sampled_from(["minimax", "geometric", "even"]),
    batches=st.none() | st.integers(1, 100),
)
def test_every_batch_has_two_participants_an_arm_and_a_protocol_survives_being_saved(
    arms, extra, kind, batches
):
    schedule = {"type": kind} | ({"batches": batches} if batches else {})
    named = [{"id": f"a{index}"} for index in range(arms)]
    loaded = load_protocol(protocol(arms=named, sample_size=2 * arms + extra, schedule=schedule))
    assert loaded.boundaries[-1] == loaded.sample_size
    assert all(later - earlier >= 2 * arms for earlier, later in pairwise((0, *loaded.boundaries)))
    again = load_protocol(json.loads(json.dumps(loaded.to_json(), sort_keys=True)))
    assert (again, again.digest()) == (loaded, loaded.digest())


def test_monthly_dates_keep_the_local_hour_and_the_end_of_the_month():
    schedule = load_protocol(
        protocol(schedule=LONDON | {"at": ["2030-01-31T09:00"], "every_months": 1})
    ).schedule
    expected = [(1, 31, 9), (2, 28, 9), (3, 31, 8), (4, 30, 8)]
    assert list(islice(schedule.dates(), 4)) == [datetime(2030, *when, tzinfo=UTC) for when in expected]


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"sample_sise": 1}, "Did you mean 'sample_size'"),
        ({"sample_size": True}, "sample_size: Must be a whole number"),
        ({"sample_size": 5, "schedule": {}}, "at least 6"),
        ({"sites": ["\u095b" * 33]}, "1 to 64 characters"),  # twice as long once composed
        ({"id": "a/b"}, "id: Use 1 to 64"),
        ({"arms": [{"id": "a"}]}, "arms: Must list 2 to"),
        ({"arms": [{"id": "a"}, {"id": "b", "name": "a"}]}, "Two arms are called 'a'"),
        (
            {"outcome": {"type": "binary", "follow_up_days": 0}},
            "outcome.better: Required. Use one of: higher",
        ),
        ({"outcome": {"type": "binary", "better": "higher"}}, "outcome.follow_up_days: Required"),
        ({"outcome": BINARY | {"window_days": 1}}, "window_days"),
        ({"outcome": BINARY | {"scale": "log"}}, "Only a continuous"),
        ({"outcome": BINARY | {"type": "continuous", "range": [1, 1]}}, "low below high"),
        ({"outcome": BINARY | {"type": "continuous"}, "policy": {"rule": "textbook"}}, "outcome.range"),
        ({"policy": {"equal_part": 0.02}}, "0.03"),
        ({"schedule": {"type": "even", "at": [30]}}, "Use type counts or calendar"),
        ({"schedule": {"type": "counts", "at": [30, 30]}}, "increasing"),
        ({"schedule": {"type": "counts", "at": [30.5]}}, "whole number"),
        ({"schedule": {"type": "counts", "at": [5]}}, "at least 6"),
        ({"schedule": {"type": "counts", "at": [500]}}, "past the sample size"),
        ({"schedule": {"type": "calendar", "at": ["2030-01-01"]}}, "Name the time zone"),
        ({"schedule": LONDON | {"at": ["2030-01-01"], "timezone": "Europe/Londen"}}, "'Europe/London'"),
        ({"schedule": LONDON | {"at": ["2030-03-31T01:30"]}}, "clocks change"),
        ({"schedule": LONDON | {"at": ["2030-01-01T09:00Z"]}}, "without an offset"),
        ({"schedule": LONDON | {"at": [30]}}, "local date-times"),
        ({"strata": {"sex": ["f", "f"]}}, "strata.sex: 'f' is listed twice"),
        ({"stratify_by_site": True}, "List the trial's `sites`"),
        ({"blinding": "blinded", "policy": {"on_winner": "continue"}}, "tells blinded staff"),
        ({"sites": ["all"]}, "every site"),
        ({"id_pattern": "("}, "Not a regular expression"),
    ],
)
def test_a_refusal_says_what_to_change(change, advice):
    with pytest.raises(Invalid) as refusal:
        load_protocol(protocol(**change))
    assert advice in str(refusal.value)


def test_toml_and_json_give_the_same_protocol_as_windows_saves_them(tmp_path):
    toml = """
        id = "t"
        sample_size = 120
        arms = [{id = "alder"}, {id = "birch"}, {id = "cedar"}]
        outcome = {name = "responded", type = "binary", better = "higher", follow_up_days = 0}
        schedule = {type = "calendar", timezone = "Europe/London", at = [2030-01-31T09:00:00, 2030-06-01]}
    """
    same = protocol(schedule=LONDON | {"at": ["2030-01-31 09:00", "2030-06-01"]})
    (tmp_path / "p.TOML").write_text(toml, "utf-8-sig", newline="\r\n")
    (tmp_path / "p.json").write_text(json.dumps(same), "utf-16")
    assert read_protocol(tmp_path / "p.TOML") == read_protocol(tmp_path / "p.json") == load_protocol(same)


@pytest.mark.parametrize(("name", "content"), [("p.json", '{\n"id": "t",\n}'), ("p.toml", "\n\nid = t")])
def test_a_syntax_error_names_its_line(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(Unreadable, match=r"line [23]"):
        read_protocol(tmp_path / name)


def test_null_means_unset_and_a_whole_number_may_have_a_point():
    as_exported = protocol(control=None, sample_size=120.0, outcome=BINARY | {"range": None}, policy=None)
    assert load_protocol(as_exported) == load_protocol(protocol())
