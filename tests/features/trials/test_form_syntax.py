"""What is typed in a box is read in one way or refused, and the summary says how it was read."""

import pytest

from armwise.errors import Invalid
from armwise.features.trials.form.boxes import Box
from armwise.features.trials.form.conditions import Choices
from armwise.features.trials.form.view import default_of
from armwise.features.trials.protocol_form import protocol_form, protocol_from, values_of
from armwise.features.trials.protocol_summary import summary
from armwise.protocol import load_protocol
from armwise.protocol.adjustment import obstacle_to_participants
from tests.support.form_designs import DESIGNS, STATE
from tests.support.protocol_form import typed
from tests.support.protocols import protocol

FORM = typed(protocol()) | {"strata[0].key": "kind", "strata[0].value": "a, b"}
DOSES = [{"id": f"d{dose}", "dose": dose} for dose in (0, 5, 10)]


def refusals(changes):
    with pytest.raises(Invalid) as refused:
        protocol_from(FORM | changes)
    return refused.value.problems


@pytest.mark.parametrize("box", ["strata[0].value", "sites", "outcome.levels", "arms[0].factors"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: under 10,000, b: 10,001 or over", "A comma between digits"),
        ('a: "severe, b: dead', "A quote is not closed"),
        ("a: severe, b: dead”", "A quote is not closed"),
        ("'a: severe, b: dead'", "Single quotes"),
        ("a: mild; severe", "has a semicolon"),
        ("a: severe (grade 3, b: 4)", "A bracket is not closed"),
    ],
)
def test_a_list_that_could_be_split_in_two_ways_is_refused_with_the_cause(box, text, cause):
    [(place, message)] = refusals({box: text})
    assert place == box and cause in message


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("mild, “severe, or dead”", ["mild", "severe, or dead"]),
        ('"under 10,000","10,001 or over"', ["under 10,000", "10,001 or over"]),
        ('"a; b", "5"" or more"', ["a; b", '5" or more']),
        (
            "none, mild (grade 1),Crohn's, 's-Hertogenbosch",
            ["none", "mild (grade 1)", "Crohn's", "'s-Hertogenbosch"],
        ),
    ],
)
def test_a_list_with_one_meaning_is_read_so(text, levels):
    assert protocol_from(FORM | {"strata[0].value": text}).to_json()["strata"] == {"kind": levels}


@pytest.mark.parametrize("box", ["sites", "eligibility"])
def test_none_is_a_lone_item_only_in_quotes(box):
    assert "Leave this empty" in dict(refusals({box: "None"}))[box]
    assert values_of(protocol_from(FORM | {box: '"none"'}))[box] == '"none"'


def test_only_the_mistyped_boundary_is_blamed_and_levels_may_still_mix_numbers_with_names():
    assert [place for place, _ in refusals({"schedule.at": "20, 4O"})] == ["schedule.at[1]"]
    form = typed(protocol(outcome=STATE | {"levels": [0, 1, "2+"], "early_levels": []}))
    assert protocol_from(form).to_json()["outcome"]["levels"] == ["0", "1", "2+"]


def test_an_unknown_time_zone_is_never_matched_to_an_abbreviation():
    advice = dict(refusals({"schedule.timezone": "BST"}))["schedule.timezone"]
    assert advice == "Unknown time zone. Give a region and a city, such as Europe/London, or UTC."


def summary_of(**changes):
    sections = summary(protocol_form().write(load_protocol(protocol(**changes)).to_json()))
    facts = {label: text for section in sections for label, text in section.facts}
    return facts | {table.label: table.body for section in sections for table in section.tables}


def test_the_summary_has_levels_one_to_a_line():
    assert summary_of(strata={"kind": ["a", "b, or c"]})["Strata"] == [["kind", "a\nb, or c"]]


def test_the_summary_has_the_defaults_that_play_a_part_and_no_others():
    kits = summary_of(blinding="blinded", supply="kits")
    assert (kits["Low stock"], kits["Days that a kit must last"]) == ("2", "0")
    doses = summary_of(arms=DOSES, policy={"type": "g_optimal"})
    assert (doses["Shape of the response to dose"], doses["ED50"]) == (
        "linear, emax",
        "the median dose above 0",
    )
    assert "ED50" not in summary_of(arms=DOSES, policy={"type": "g_optimal", "dose_terms": ["linear"]})
    factors = [{"id": each, "factors": {"fed": each}} for each in "ab"]
    assert not {"ED50", "Low stock"} & summary_of(arms=factors, policy={"type": "g_optimal"}).keys()


@pytest.mark.parametrize("name", DESIGNS)
def test_the_forms_conditions_agree_with_the_protocols_own_rules(name):
    """The page's script cannot ask a protocol, so the form states these rules a second time."""
    design, boxes = load_protocol(DESIGNS[name]), {part.name: part for part in protocol_form().parts}
    values, recorded = values_of(design), protocol_form().write(design.to_json())
    choices = Choices(values)
    assert choices.meet(boxes["early_outcome.type"].when) == (obstacle_to_participants(design) is None)
    for box in boxes.values():
        if isinstance(box, Box) and box.defaults and box.name in recorded.keys() - values.keys():
            assert not choices.meet(box.when) or default_of(box, choices) == recorded[box.name]
