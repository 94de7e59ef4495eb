import pytest

from armwise.runtime.access import Grant
from tests.support.visitor import Visitor, visitor, words

ENROL, WARNING = "/trials/t/enrol", "do not use this assignment"
WHY = {"reason": "It was needed."}


def coordinator_at(clinic, name, *sites):
    clinic.user(name, Grant("coordinator", sites=sites))
    return Visitor(clinic, name)


def test_the_same_person_repeating_a_form_gets_the_same_receipt_however_much_later(either_clinic):
    clinic = either_clinic
    clinic.start(blinding="blinded")
    first = visitor(clinic, "coordinator").submit(ENROL, "randomise", {"id": "a"})
    clinic.enrol(3)
    clinic.wait(days=40)
    again = visitor(clinic, "coordinator").submit(ENROL, "randomise", {"id": "a"})
    assert again == first and WARNING not in again and len(clinic.arms()) == 4


def test_someone_else_or_a_fresh_form_is_warned_that_the_id_is_taken(either_clinic):
    clinic = either_clinic
    clinic.start()
    anna, ben = coordinator_at(clinic, "anna"), coordinator_at(clinic, "ben")
    for someone, id in ((ben, "before"), (anna, "a"), (ben, "after")):
        assert WARNING not in someone.submit(ENROL, "randomise", {"id": id})
    assert WARNING in ben.submit(ENROL, "randomise", {"id": "a"})
    assert WARNING in anna.submit(ENROL, "check", {"id": "a"})
    assert WARNING not in anna.submit(ENROL, "randomise", {"id": "a"})


def test_ones_own_id_with_other_details_is_no_repeat(clinic):
    clinic.start(strata={"sex": ["f", "m"]})
    someone = visitor(clinic, "coordinator")
    someone.submit(ENROL, "randomise", {"id": "a", "strata.sex": "f"})
    assert "other data" in someone.submit(ENROL, "randomise", {"id": "a", "strata.sex": "m"}, 409)


def test_an_allocation_by_hand_is_entered_once_and_is_never_passed_off_as_a_draw(clinic):
    clinic.start()
    someone, page = visitor(clinic, "coordinator"), "/trials/t/emergency-allocation"
    form = WHY | {"id": "e", "arm": "birch", "allocated_at": "2030-01-01T09:00"}
    assert "e is entered as number 1" in someone.submit(page, "enter", form)
    again = someone.submit(page, "enter", form | {"reason": "Another."})
    assert "was entered before" in again and "Nothing was changed" in again
    assert WARNING in someone.submit(ENROL, "randomise", {"id": "e"})


@pytest.mark.parametrize("place", [{"site": "north"}, {}])
def test_no_page_offers_to_enrol_where_enrolment_is_paused(clinic, place):
    clinic.start(sites=["north", "south"])
    north, south = coordinator_at(clinic, "n", "north"), coordinator_at(clinic, "s", "south")
    clinic.enrol(1, site="north")
    clinic.enrol(1, site="south")

    def offers(someone, id):
        pages = {
            "": "Enrol a participant",
            "/enrol": "Check the details",
            f"/receipt?id={id}": "Enrol another",
        }
        return {offer in someone.get(f"/trials/t{page}").text for page, offer in pages.items()}

    clinic.manager.post("/trials/t/pause", WHY | place)
    assert (offers(north, "p1"), offers(south, "p2")) == ({False}, {bool(place)})
    stale = north.submit(ENROL, "check", {"id": "new", "site": "north"}, 409)
    assert "paused" in stale and "Randomise" not in stale
    assert WARNING in north.submit(ENROL, "check", {"id": "p1", "site": "north"})
    clinic.manager.post("/trials/t/resume", WHY | place)
    assert offers(north, "p1") == {True}


def test_someone_with_two_sites_is_told_which_is_paused(clinic):
    clinic.start(sites=["north", "south"])
    clinic.manager.post("/trials/t/pause", WHY | {"site": "north"})
    page = visitor(clinic, "coordinator").get(ENROL).text
    assert "Enrolment is paused at north" in words(page)
    assert '<option value="south"' in page and '<option value="north"' not in page
