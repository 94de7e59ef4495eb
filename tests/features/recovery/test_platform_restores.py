"""Restoring a trial whose arms were changed, or kept from someone, after the backup."""

import pytest

from tests.support.platforms import amend
from tests.support.restores import DESIGN, close, enrol, enter, everyone, person, preview, records_of, resume


def backed_up(clinic, restorer, **design):
    clinic.start(**DESIGN | design)
    enrol(clinic, 1, 4)
    return restorer.back_up(clinic)


def ways(answer):
    return [each["way"] for each in answer["assignments"]]


def arms(people):
    return {id: each["arm"] for id, each in people.items()}


@pytest.mark.parametrize("source", ["bundle", "records"])
def test_someone_with_exclusions_is_drawn_again_among_their_own_arms(clinic, restorer, source):
    backup = backed_up(clinic, restorer)
    for number in range(5, 13):
        clinic.coordinator.post("/trials/t/participants", person(number) | {"exclude_arms": ["birch"]})
    truth = everyone(clinic)
    header, *rows = records_of(list(truth.values())[4:]).splitlines()
    records = b"\n".join([header + b",Excluded arms", *(row + b",Birch" for row in rows)])
    content = clinic.bundle("auditor") if source == "bundle" else records
    clinic = restorer.restore(backup, clinic)
    assert ways(enter(clinic.pharmacist, content)) == ["redrawn"] * 8
    for name in ("arm", "exclude_arms", "probabilities"):
        assert [each.get(name) for each in everyone(clinic).values()] == [
            each.get(name) for each in truth.values()
        ]
    close(clinic)
    clinic.assert_history_holds()


@pytest.mark.parametrize("change", [{"add_arm": {"id": "damson"}}, {"sample_size": 30}])
def test_those_before_a_lost_amendment_count_and_the_rest_wait_until_it_is_made_again(
    clinic, restorer, change
):
    backup = backed_up(
        clinic, restorer, sample_size=12 if "sample_size" in change else 30, schedule={"batches": 1}
    )
    enrol(clinic, 5, 8)
    amend(clinic, **change)
    enrol(clinic, 9, 20)
    truth, bundle = everyone(clinic), clinic.bundle()
    clinic = restorer.restore(backup, clinic)
    first = enter(clinic.statistician, bundle)
    assert ways(first) == ["redrawn"] * 4 and len(first["left_out"]) == 12
    assert "Once a manager has made it again" in first["left_out"][0]["why"]
    amend(clinic, **change)
    # Only an addition publishes a plan.
    later = "redrawn" if "sample_size" in change else "as_recorded"
    assert ways(enter(clinic.statistician, bundle)) == [later] * 12
    assert arms(everyone(clinic)) == arms(truth)
    resume(clinic)
    close(clinic)
    clinic.assert_history_holds()


@pytest.mark.parametrize("made_again_first", [False, True])
def test_nobody_is_drawn_again_under_another_limit_on_their_sites_arms(clinic, restorer, made_again_first):
    """The bundle withholds the arms, so nothing else would show that the draw had given another."""
    backup, limit = backed_up(clinic, restorer), {"site": "north", "arms": ["alder", "cedar"]}
    enrol(clinic, 5, 12)
    amend(clinic, site_arms=limit)
    enrol(clinic, 13, 30)
    truth, bundle = everyone(clinic), clinic.bundle("auditor")
    clinic = restorer.restore(backup, clinic)
    if made_again_first:
        amend(clinic, site_arms=limit)
        assert preview(clinic.pharmacist, bundle)["assignments"] == []
    else:
        assert ways(enter(clinic.pharmacist, bundle)) == ["redrawn"] * 8
        amend(clinic, site_arms=limit)
        assert ways(enter(clinic.pharmacist, bundle)) == ["redrawn"] * 18
        assert arms(everyone(clinic)) == arms(truth)
