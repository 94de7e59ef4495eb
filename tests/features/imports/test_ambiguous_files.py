import pytest

from tests.support.protocols import BINARY


@pytest.mark.parametrize(
    ("route", "kind", "content", "cause"),
    [
        ("cohorts", "binary", "id\nA1\nA2\nEnd of list\n", "Row 4: 'End of list' looks like a note"),
        ("outcomes", "binary", "id,age,responded,adverse\np1,50,1,0\np2,0,1\n", "Row 3: It has fewer cells"),
        (
            "outcomes",
            "continuous",
            "id,redcap_event_name,responded\np1,baseline_arm_1,80\np1,week_12_arm_1,\n",
            "first event",
        ),
    ],
)
def test_a_file_that_could_be_misread_is_refused_by_cause(clinic, route, kind, content, cause):
    clinic.start(outcome=BINARY | {"type": kind})
    clinic.enrol(2)
    assert cause in clinic.coordinator.post(f"/trials/t/{route}", data=content, expect=(400, 422))["detail"]


def test_a_row_may_leave_off_its_last_cells_where_nothing_can_have_moved(clinic):
    clinic.start()
    clinic.enrol(2)
    answer = clinic.coordinator.post(
        "/trials/t/outcomes?dry_run=true", data="id,responded,notes\np1,1,late\np2,0\n"
    )
    assert [(each["id"], each["outcome"]) for each in answer["read_as"]["first_rows"]] == [
        ("p1", 1),
        ("p2", 0),
    ]
