"""`replay` and `simulate --data` read a file as an import does."""

import json

import pytest

from tests.support.processes import command
from tests.support.protocols import BINARY, protocol
from tests.support.workbooks import lines, workbook

SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}
FILES = [
    (SCORE, "arm,score / 0,3 / 1,4", "arm:0=ARM", ["--codes", "arm:0=a,arm:1=b"], [3, 4]),
    (SCORE, "id,arm,score / 1,a,3 / 2,b,4 / 1,a,5", "as none", ["--id-column", "none"], [4, 4]),
    (SCORE, "arm,score / a,3 / a,4 / a,-999 / b,2", "-999=missing", ["--codes", "-999=missing"], [3.5, 2]),
    (
        SCORE,
        "id,redcap_event_name,arm,score / 1,v1_arm_1,a,30 / 1,v2_arm_1,a,10 / 2,v2_arm_2,b,20",
        "`event`",
        ["--event", "v2"],
        [10, 20],
    ),
    (
        SCORE,
        "group,score / 0,3 / 1,4",
        "arm=HEADING",
        ["--columns", "arm=group", "--codes", "group:0=a,group:1=b"],
        [3, 4],
    ),
    (BINARY, "arm,responded / a,1 / a,2 / b,1", "`codes`", ["--codes", "1=yes,2=no"], [0.5, 1]),
    (SCORE, "arm,score,ReviewState / a,1, / a,5,rejected / b,2,", "rejected", ["--rejected", "skip"], [1, 2]),
]


@pytest.fixture
def paths(tmp_path):
    def written(outcome, content):
        design = protocol(arms=[{"id": "a"}, {"id": "b"}], outcome=outcome, sample_size=20, schedule={})
        (tmp_path / "p.json").write_text(json.dumps(design))
        (tmp_path / "data").write_bytes(lines(content) if isinstance(content, str) else content)
        return tmp_path / "p.json", tmp_path / "data"

    return written


def printed(output):
    return next(json.loads(line) for line in output.splitlines() if line.startswith("{"))


@pytest.mark.slow
@pytest.mark.parametrize(("outcome", "text", "cause", "options", "means"), FILES)
def test_both_commands_have_an_imports_guards_and_options(home, paths, outcome, text, cause, options, means):
    design, data = paths(outcome, text)
    replay, simulate = ("replay", design, data), ("simulate", design, "--data", data, "--runs", 10)
    assert cause in command(home, *replay, expect=2)
    assert cause in command(home, *simulate, expect=2)
    assert [arm["true_mean"] for arm in printed(command(home, *replay, *options, "--json"))["arms"]] == means
    assert printed(command(home, *simulate, *options, "--workers", 1, "--json"))["scenario"]["truth"] == means


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,week,arm,score / 1,0,a,30 / 1,12,a,30 / 2,0,b,20", "Keep one row for each participant"),
        (workbook(one=[["arm", "score"], ["a", "=1+1"], ["b", 2]]), "never calculated"),
    ],
    ids=["someone twice", "a formula"],
)
def test_a_file_that_would_give_false_means_is_refused(home, paths, content, cause):
    assert cause in command(home, "replay", *paths(SCORE, content), expect=2)


@pytest.mark.parametrize(
    "content",
    [
        "study_id,arm,score / T1,a,3 / T1,b,4 / T1,a,5",
        "centre,patient,arm,score / North,1,a,3 / North,2,b,4 / St Mary's,1,a,5",
        "id,arm,score,time,event / 1,a,3,10,0 / 2,a,5,12,1 / 3,b,4,9,1",
    ],
)
def test_a_file_with_one_row_for_each_person_needs_no_option(home, paths, content):
    arms = printed(command(home, "replay", *paths(SCORE, content), "--json"))["arms"]
    assert [arm["true_mean"] for arm in arms] == [4, 4]
