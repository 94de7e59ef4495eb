"""The protocol form holds every field, shows what applies, and changes nothing unseen."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import fields

from armwise.features.trials.form.applicability import Applicability
from armwise.features.trials.form.boxes import Rows
from armwise.features.trials.form.derivation import derived_form
from armwise.features.trials.form.syntax import or_none, syntax_of
from armwise.features.trials.protocol_form import protocol_form, protocol_from, values_of
from armwise.protocol import Protocol, load_protocol
from armwise.protocol.authoring import reference, templates
from armwise.protocol.fields import Count, Items, Label, Named, Number, Text
from tests.support.form_designs import CALENDAR, COVARIATES, DEATH, DESIGNS, FALLS, STATE, assumed_for
from tests.support.protocol_form import example, fill_in, typed, visible
from tests.support.protocols import BINARY, protocol
from tests.support.visitor import boxes, problems, soup, visitor, words

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("kept_processes")]

NEW, PAGE = "/new-trial", "/trials/t/protocol"
CONTROLLED = {"control": "alder", "policy": {"type": "fixed"}}


def chosen(response, name):
    box = soup(response).find("select", {"name": name})
    return (box.select_one("[selected]") or box.option).text


def field_paths():
    """Of every field that is no section, from the schema. Each further outcome has the main one's."""
    paths = [entry.path for entry in reference.entries() if not reference.section_schema(entry.field)]
    shared = [path.removeprefix("outcome") for path in paths if path.startswith("outcome.")]
    return paths + [
        section + name
        for section in ("early_outcome", "secondary_outcomes", "safety_outcomes")
        for name in shared
    ]


def as_path(name):
    return re.sub(r"\[\w+\]", "", name).removesuffix(".value")


def test_every_field_of_a_protocol_has_a_box_on_the_page(clinic):
    page = soup(visitor(clinic, "manager").get(NEW))
    on_the_page = {as_path(box["name"]) for box in page.main(["input", "select", "textarea"])}
    assert len(field_paths()) > 100 and set(field_paths()) - on_the_page == set()


def test_the_designs_below_use_every_field():
    used = {as_path(name) for document in DESIGNS.values() for name in typed(document)}
    own = [entry.path for entry in reference.entries() if not reference.section_schema(entry.field)]
    assert [path for path in own if path not in used and not path.startswith("outcome.")] == []


def test_a_new_field_gets_a_box_and_one_that_no_box_can_hold_is_an_error():
    def form_with(field):
        return derived_form("protocol", {"new_field": field}, Protocol, Applicability({}, {}, {}))

    assert form_with(Count(1, 9)).read({"new_field": "3"}) == {"new_field": 3}
    with pytest.raises(TypeError, match="No box can hold"):
        form_with(fields.Raw())


@pytest.mark.parametrize("name", templates.names())
def test_an_example_is_built_in_the_form_simulated_there_and_saved_unchanged(clinic, name):
    manager, document = visitor(clinic, "manager"), example(name)
    form = fill_in(manager, NEW, manager.get(NEW), typed(document | assumed_for(document)))
    simulated = manager.post(NEW, "simulate", form)
    assert problems(simulated) == [] and "means of 4 virtual trials" in words(simulated.text)
    trial, digest = f"/trials/{document['id']}", templates.protocol(name).digest()
    manager.submit(NEW, "save", boxes(simulated))
    assert clinic.manager.get(trial)["protocol_sha256"] == digest
    reopened = manager.get(f"{trial}/protocol")
    assert not soup(reopened).select(".inapplicable:not([hidden])")
    manager.submit(f"{trial}/protocol", "save", boxes(reopened))
    assert clinic.manager.get(trial)["protocol_sha256"] == digest
    assert protocol_from(values_of(templates.protocol(name))).digest() == digest


@pytest.mark.parametrize("name", DESIGNS)
def test_every_field_can_be_reached_from_the_empty_form(clinic, name):
    manager, digest = visitor(clinic, "manager"), load_protocol(DESIGNS[name]).digest()
    manager.submit(NEW, "save", fill_in(manager, NEW, manager.get(NEW), typed(DESIGNS[name])))
    assert clinic.manager.get("/trials/t")["protocol_sha256"] == digest
    reopened = manager.get(PAGE)
    assert not soup(reopened).select(".inapplicable:not([hidden])")
    manager.submit(PAGE, "save", boxes(reopened))
    assert clinic.manager.get("/trials/t")["protocol_sha256"] == digest


def test_an_example_fills_in_the_form(clinic):
    manager = visitor(clinic, "manager")
    offered = [each["value"] for each in soup(manager.get(NEW)).select("[name=template] option")]
    assert offered == ["", *templates.names()]
    manager.submit(NEW, "save", boxes(manager.get(f"{NEW}?template=migraine")))
    assert (
        clinic.manager.get("/trials/migraine")["protocol_sha256"] == templates.protocol("migraine").digest()
    )
    assert "Did you mean 'migraine'?" in problems(manager.get(f"{NEW}?template=migrane"))[0]


@pytest.mark.parametrize(
    "changes",
    [
        {"title": "Two\nlines ", "id_pattern": " a ", "eligibility": ["a, b", '"c"', "d: e"]},
        {"arms": [{"id": "a:b"}, {"id": '"c"', "name": '" D "'}]},
        {"arms": [{"id": each, "factors": {"a: b": f"{each}, z"}} for each in "xy"]},
        {"randomisation": {"method": "urn"}},
        {"randomisation": {"method": "minimisation"}},
        {"blinding": "blinded", "supply": "kits", "kits": {}},
        {"supply": "codes", "policy": {"type": "fixed", "risk": 0.2}},
        CONTROLLED | {"analysis": {"futility": [0]}, "schedule": {"at": [30]}},
        CONTROLLED | {"analysis": {"futility": [None]}, "schedule": {"at": [30]}},
        CONTROLLED | {"analysis": {"multiplicity": "family", "on_efficacy": "stop"}},
        CONTROLLED | {"analysis": {"efficacy": [3, 3, 2 + 1 / 3]}},
        {"outcome": BINARY | {"type": "continuous", "range": [-1e-7, 0.1 + 0.2], "follow_up_days": 1 / 3}},
        {"outcome": STATE | {"levels": ["1", "2"], "early_levels": ["2"]}},
        {"outcome": STATE | {"levels": ["none", "some, or more"], "early_levels": ["none"]}},
        {"strata": {"none": ["f", "m"]}, "analysis": {"adjust_for": ["none"]}},
        {"strata": {"sex": ["f", "m"]}, "analysis": {"adjust_for": []}},
        {"safety_outcomes": [FALLS | {"name": "grade 3: any; all"}, FALLS | {"name": "outcome"}]},
        {"covariates": {"key": {"type": "category", "levels": ["1,000", "2"]}}},
    ],
)
def test_awkward_values_come_back_unchanged(clinic, changes):
    before, manager = clinic.manager.post("/trials", protocol(**changes)), visitor(clinic, "manager")
    manager.submit(PAGE, "save", boxes(manager.get(PAGE)) | {"sample_size": "121"})
    assert clinic.manager.get("/trials/t")["protocol"] == before["protocol"] | {"sample_size": 121}


NAMES = st.lists(st.sampled_from([*"a1 ,:;\"'“”()", "none"]), min_size=1, max_size=6).map("".join)
LABELS = NAMES.filter(lambda name: name == name.strip())


@settings(max_examples=300)
@given(
    NAMES.filter(str.strip),
    st.lists(LABELS),
    st.dictionaries(LABELS, LABELS, min_size=1),
    st.floats(-1e15, 1e15),
)
def test_any_text_is_read_as_the_value_that_it_shows(text, names, pairs, number):
    levels = reference.section_schema(dict(reference.entries())["outcome"]).fields["levels"]
    for syntax, value in (
        (syntax_of(Text()), text),
        (or_none(syntax_of(Items(Label(), 0, 99))), names),
        (or_none(syntax_of(levels)), names),
        (syntax_of(Named(Label(), 99)), pairs),
        (syntax_of(Number()), number),
    ):
        assert syntax.parse(syntax.show(value).strip()) == value


def test_the_largest_number_of_arms_comes_back_unchanged(clinic):
    arms = [{"id": f"a{each}", "dose": each} for each in range(200)]
    before = clinic.manager.post("/trials", protocol(arms=arms, sample_size=9000, schedule={"batches": 1}))
    manager = visitor(clinic, "manager")
    form = boxes(manager.get(PAGE))
    manager.submit(PAGE, "save", form)
    assert clinic.manager.get("/trials/t")["protocol_sha256"] == before["protocol_sha256"]
    more = {f"arms[{each}].id": "x" for each in range(200, 5000)}
    assert problems(manager.post(PAGE, "save", form | more))[0].startswith("Arms: Must list 2 to 200 items")


@pytest.mark.parametrize(
    ("changes", "shown", "hidden"),
    [
        (
            {},
            ["policy.risk", "schedule.at"],
            ["policy.superiority", "analysis.margin", "outcome.scale", "start"],
        ),
        (CONTROLLED, ["analysis.margin", "policy.keep_best"], ["policy.risk", "policy.on_winner"]),
        ({"policy": {"type": "bayesian"}}, ["policy.superiority"], ["policy.risk", "early_outcome.type"]),
        ({"outcome": DEATH}, ["outcome.contact_days", "shape", "loss"], ["outcome.range", "levels"]),
        ({"outcome": STATE}, ["outcome.levels", "levels"], ["outcome.contact_days", "sd"]),
        ({"schedule": CALENDAR}, ["schedule.timezone", "start"], ["schedule.batches", "schedule.counting"]),
        (DESIGNS["features"], ["arms[0].factors"], ["policy.allocation", "arms[0].ratio"]),
        (DESIGNS["covariates"], ["schedule.every"], ["analysis.test", "randomisation.method"]),
    ],
)
def test_only_what_applies_is_shown(clinic, changes, shown, hidden):
    clinic.manager.post("/trials", protocol(**changes))
    page = visitor(clinic, "manager").get(PAGE)
    assert set(shown) <= visible(page) and set(hidden) <= boxes(page).keys() - visible(page)


def test_a_box_that_no_longer_applies_is_neither_hidden_nor_dropped(clinic):
    manager, form = visitor(clinic, "manager"), typed(DESIGNS["bayesian"]) | {"policy.type": "fixed"}
    page = manager.post(NEW, "update", form)
    assert {name for name, (text,) in boxes(page).items() if text} <= visible(page)
    assert not soup(page).find(id="-policy.superiority-inapplicable").has_attr("hidden")
    refused = problems(manager.post(NEW, "save", boxes(page)))
    assert "Superiority threshold: Only the bayesian policy has this." in refused
    assert clinic.manager.items("/trials") == []


@pytest.mark.parametrize(
    ("changes", "name", "reads"),
    [
        ({}, "schedule.type", "At listed counts"),
        ({"schedule": CALENDAR}, "schedule.type", "On calendar dates"),
        ({"schedule": {"every": 20}}, "schedule.type", "At regular counts"),
        ({"schedule": {}}, "schedule.type", "Default (Minimax)"),
        (DESIGNS["covariates"], "schedule.type", "Default (At regular counts)"),
        ({}, "policy.allocation", "Default (Equal)"),
        (DESIGNS["features"], "policy.allocation", "Default (Weighted)"),
        (DESIGNS["bayesian"], "policy.allocation", "Default (Weighted)"),
        ({"policy": {"type": "ucb"}}, "policy.rule", "Default (Textbook)"),
        (CONTROLLED, "analysis.spending", "Default (O'Brien-Fleming)"),
        (DESIGNS["own rules"], "analysis.spending", "Default (None)"),
    ],
)
def test_a_choice_reads_as_what_the_protocol_has(clinic, changes, name, reads):
    clinic.manager.post("/trials", protocol(**changes))
    assert chosen(visitor(clinic, "manager").get(PAGE), name) == reads


def named_twice(name, first, second=None, **others):
    rows = enumerate((first, second or first))
    return {f"{name}[{n}].{box}": text for n, key in rows for box, text in {"key": key, **others}.items()}


TWICE = {
    "strata": (named_twice("strata", "sex", value="f, m"), "Stratum 2: Name: 'sex' is listed twice."),
    "accents": (named_twice("strata", "\u00e9", "e\u0301 ", value="f, m"), "Stratum 2: Name: 'é' is listed"),
    "covariates": (named_twice("covariates", "age", type="number"), "Covariate 2: Name: 'age' is listed"),
    "site_targets": (named_twice("site_targets", "north", value="9"), "Target 2: Site: 'north' is listed"),
    "policy.priors": (named_twice("policy.priors", "birch", value="sd: 1"), "Prior 2: Arm's id: 'birch' is"),
    "factors": ({"arms[1].factors": "fed: no, fed: yes"}, "Arm 2: Factors: 'fed' is listed twice."),
    "shares": ({"policy.min_share": "birch: 0.1, birch: 0.2"}, "Least share: 'birch' is listed twice."),
    "levels": (
        {"strata[0].key": "a.b", "strata[0].value": "f, f"},
        "Stratum 1: Levels: 'f' is listed twice.",
    ),
    "sites": ({"sites": "north\r\nnorth"}, "Sites: 'north' is listed twice."),
    "arms": ({"arms[1].id": "alder"}, "Arms: Two arms are called 'alder'."),
    "outcomes": (typed({"safety_outcomes": [FALLS, FALLS]}), "Safety outcomes: Two outcomes are called"),
}


def test_every_table_by_name_is_tried_with_a_repeated_name():
    named = {part.name for part in protocol_form().parts if isinstance(part, Rows) and part.named}
    assert named and named <= TWICE.keys()


MISTAKES = [
    *TWICE.values(),
    ({"arms[1].ratio": "two"}, "Arm 2: Ratio: Type a number"),
    ({"arms[1].id": "", "arms[2].ratio": "1.5"}, "Arm 2: Ratio: Must be a whole number."),
    ({"arms[2].id": "", "arms[2].name": "No id"}, "Arm 3: Id: Fill this in."),
    ({"arms[1].factors": "fed"}, "Arm 2: Factors: Give each as a name, a colon and its value"),
    ({"strata[4].key": "sex"}, "Stratum 1: Levels: Fill this in."),
    ({"strata[0].value": "f, m"}, "Stratum 1: Name: Fill this in."),
    ({"analysis.futility": "0,2"}, "Futility bounds: Put a space after each comma"),
    ({"schedule.at": "1,000"}, "Boundaries: Put a space after each comma"),
    ({"analysis.futility": "0, , 1"}, "Futility bounds: Type a number"),
    (
        {"analysis.futility_from": "0.5"},
        "Information from which futility applies: Give the “Futility bounds”",
    ),
    ({"analysis.efficacy": "3, 2"}, "Efficacy bounds: Give one for each of the 2 interim looks and"),
    ({"policy.keep_best": "2, 0"}, "Most arms kept: Item 2:"),
    ({"randomisation.chance": "0.7"}, "Chance of the best-balancing arm: The urn method does not"),
    ({"kits.shelf_days": "3"}, "Days that a kit must last: This is for a trial whose “Supply” is kits."),
    (typed({"safety_outcomes": [FALLS, FALLS | {"better": "later"}]}), "Safety outcome 2: Which is better:"),
    (
        typed({"covariates": COVARIATES}) | {"covariates[0].range": "9 to 1"},
        "Covariate 1: Range: Give the low",
    ),
    ({"early_outcome.name": "relapse"}, "Type of the early outcome: Required."),
    ({"outcome.type": "ordinal"}, "Levels of an ordinal outcome: Required"),
    ({"policy.type": "unheard-of"}, "Policy: Must be one of"),
]


def test_a_mistake_is_shown_at_its_box_and_nothing_typed_is_lost(clinic):
    manager = visitor(clinic, "manager")
    for changes, expected in MISTAKES:
        form = typed(protocol(**CONTROLLED)) | changes
        refused = manager.post(NEW, "save", form)
        page = soup(refused)
        assert page.select_one(".refusal li").text.startswith(expected)
        box = page.find(id=page.select_one(".refusal a")["href"].removeprefix("#"))
        assert f"{box['id']}-error" in box["aria-describedby"] and not box.find_parent(hidden=True)
        kept = {text for (text,) in boxes(refused).values()}
        assert {text.strip().replace("\r", "") for text in form.values()} <= kept
    assert clinic.manager.items("/trials") == []


def test_rows_are_added_and_removed_without_a_script_and_nothing_is_saved(clinic):
    before, manager = clinic.manager.post("/trials", protocol()), visitor(clinic, "manager")
    added = manager.post(f"{PAGE}?add=arms", "update", boxes(manager.get(PAGE)))
    assert soup(added).select_one("[autofocus]")["name"] == "arms[3].id"
    form = boxes(manager.post(f"{PAGE}?remove=arms[1]", "update", boxes(added) | {"arms[3].id": "elder"}))
    assert clinic.manager.get("/trials/t")["protocol"] == before["protocol"]
    manager.submit(PAGE, "save", form)
    assert [arm["id"] for arm in clinic.manager.get("/trials/t")["arms"]] == ["alder", "cedar", "elder"]


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        (
            "sites",
            [
                "Time zone Europe/London",
                "Schedule On calendar dates",
                "Sites north south",
                "north 70 south 50",
                "sex f m",
                "Low stock 5",
                "Test Stagewise",
            ],
            ["Cumulative", "Alpha spending"],
        ),
        ("features", ["5yes 5yes 5 fed: yes 1, 0.5", "ED50 4", "dose fed"], ["Equal", "Shares of the open"]),
        ("own rules", ["2:1:1", "15; 30; 50 participants on the control", "margin of 0.12"], ["Risk of"]),
        ("outcomes", ["Days between contacts 30", "falls Count Lower 90", "age Number 18 to 90"], []),
        ("bayesian", ["birch events: 6, non_events: 14", "square_root"], ["Risk of"]),
    ],
)
def test_the_summary_of_a_frozen_protocol_has_every_field_that_was_set(clinic, name, said, unsaid):
    clinic.start(**DESIGNS[name])
    page = soup(visitor(clinic, "auditor").get(PAGE))
    text = words(str(page.main).replace(str(page.pre), ""))
    assert [each for each in said if each not in text] == [each for each in unsaid if each in text] == []
    parts = {part.name: part for part in protocol_form().parts}
    for box in typed(DESIGNS[name]):
        assert parts[box.partition("[")[0]].label in text
