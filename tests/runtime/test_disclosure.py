"""Hiding is done once: every field has a class, and no door presents what has missed `disclose`."""

import inspect
import pkgutil
import re
from datetime import datetime
from importlib import import_module
from pathlib import Path
from types import NoneType
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest
from marshmallow import Schema
from msgspec.structs import replace

import armwise
from armwise import features
from armwise.cli.common import print_json
from armwise.errors import Conflict, Forbidden
from armwise.features.participants import listing
from armwise.ledger import records
from armwise.runtime.access import Right, system_actor
from armwise.runtime.context import changing, reading
from armwise.runtime.disclosure import disclose, give_away
from armwise.runtime.paging import ResultPage
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals, fields_of, plain
from armwise.runtime.visibility import VISIBILITY
from armwise.trial import events
from armwise.web.endpoint import Endpoint
from armwise.web.page import Screen

SOURCE = Path(armwise.__file__).parent
MODULES = [import_module(each.name) for each in pkgutil.walk_packages(features.__path__, "armwise.features.")]
MANAGER, STATISTICIAN = system_actor("tests", "manager"), system_actor("tests", "statistician")
# What an operation may return besides results, and why that needs no disclosure.
OTHER_RETURNS = {
    "analysis_pack": "a file, of what `disclose` has left",
    "give_code": "a session's secret",
    "replace_key": "a public key",
    "set_up": "a session's secret, and the user's own recovery codes",
    "confirm_date": "dates, for the operator's command alone",
    "change_password": "a session's secret",
    "export_bundle": "a file, of the parts that `disclose` has left",
    "export_participants": "a file, of the columns that `disclose` has left",
    "grant_warnings": "about grants",
    "issue_demo_link": "a link's secret",
    "issue_link": "a link's secret",
    "lookalike": "an id at the reader's own sites",
    "open_connection": "settings, for `check_connection`",
    "randomised_by_actor": "whether an enrolment was the reader's own",
    "simulate_trial": "made from the protocol alone",
}


class Toy(Result, frozen=True):
    day: Open[int]
    mean: Annotated[float | Absent, Reveals.RESULTS]


class Toys(Result, frozen=True):
    toys: Open[list[Toy]]


class ToyOfResultsAlone(Result, frozen=True):
    mean: Annotated[float, Reveals.RESULTS]


def result_types(base=Result):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("armwise."):
            yield kind
            yield from result_types(kind)


def operations():
    for module in MODULES:
        for name, function in inspect.getmembers(module, inspect.isfunction):
            own = function.__module__ == module.__name__ and not name.startswith("_")
            takes_an_actor = list(inspect.signature(function).parameters)[:2] == ["service", "actor"]
            if own and takes_an_actor and not name.startswith(("download_", "administering")):
                yield name, function


def is_made_of_results(annotation):
    if get_origin(annotation):
        return all(map(is_made_of_results, get_args(annotation)))
    return annotation is NoneType or (isinstance(annotation, type) and issubclass(annotation, Result))


def reads(clinic):
    entries = clinic.auditor.items(f"/trials/t/audit?action={records.READ}")
    return [entry["details"]["what"] for entry in entries]


def shown_to(clinic, actor, result, **options):
    with reading(clinic.service, actor, "t", Right.READ_TRIAL) as context:
        return disclose(context, result, "toys", **options)


def test_every_field_of_every_result_names_a_class_that_has_a_rule():
    kinds = list(result_types())
    assert len(kinds) > 40 and VISIBILITY.keys() == set(Reveals)
    for kind in kinds:
        assert tuple(fields_of(kind).reveals) == kind.__struct_fields__


def test_every_operation_returns_results():
    returns = {name: get_type_hints(function)["return"] for name, function in operations()}
    assert {name for name, kind in returns.items() if not is_made_of_results(kind)} == OTHER_RETURNS.keys()


@pytest.mark.parametrize(
    ("name", "users"),
    [
        ("VISIBILITY", {"visibility", "disclosure"}),
        ("mark_disclosed", {"results", "disclosure"}),
        ("note_read", {"context", "disclosure"}),
    ],
)
def test_nothing_but_disclose_decides_what_is_seen_or_recorded(name, users):
    using = {path for path in SOURCE.rglob("*.py") if re.search(rf"\b{name}\b", path.read_text("utf-8"))}
    assert using == {SOURCE / "runtime" / f"{each}.py" for each in users}


def test_a_field_without_a_class_is_refused():
    class Careless(Result, frozen=True):
        at: datetime

    with pytest.raises(TypeError, match=r"Careless\.at"):
        disclose(None, Careless(None), "careless")


@pytest.mark.parametrize("result", [Toy(1, 0.5), Toys([Toy(1, 0.5)]), ResultPage([Toy(1, 0.5)], None)])
def test_no_door_presents_a_result_that_has_not_been_disclosed(clinic, result):
    endpoint = Endpoint("GET", "/toy", Right.BE_KNOWN, lambda *_: result, "A toy", Schema())
    doors = (
        lambda: endpoint.serve(clinic.service, MANAGER, {}),
        lambda: Screen(clinic.service, MANAGER, {}).render("error", toy=result),
        lambda: print_json({"toy": result}),
    )
    for door in doors:
        with clinic.app.test_request_context(), pytest.raises(TypeError, match="has not been through"):
            door()


def test_a_result_that_is_changed_after_disclosure_must_be_disclosed_again():
    with pytest.raises(TypeError, match="has not been through"):
        plain(replace(disclose(None, Toy(1, 0.5), "toy"), mean=0.5))


def test_a_read_is_recorded_once_and_only_if_unblinded_data_are_left(clinic):
    clinic.start()
    toys = Toys([Toy(1, 0.5), Toy(2, 0.7)])
    assert plain(shown_to(clinic, MANAGER, toys)) == {"toys": [{"day": 1}, {"day": 2}]}
    shown_to(clinic, STATISTICIAN, Toy(1, ABSENT))
    shown_to(clinic, MANAGER, [], also=Reveals.RESULTS)
    assert reads(clinic) == []
    assert shown_to(clinic, STATISTICIAN, toys) == toys
    assert reads(clinic) == ["toys"]
    shown_to(clinic, STATISTICIAN, [], also=Reveals.RESULTS)
    assert reads(clinic) == ["toys", "toys"]


def test_a_field_that_cannot_be_left_out_refuses_the_whole_result(clinic):
    clinic.start()
    with pytest.raises(Forbidden, match="outcomes by arm"):
        shown_to(clinic, MANAGER, ToyOfResultsAlone(0.5))


@pytest.mark.parametrize("block", [reading, changing])
def test_a_read_is_recorded_even_if_the_operation_then_refuses(either_clinic, block):
    clinic = either_clinic
    clinic.start()
    with pytest.raises(Conflict), block(clinic.service, STATISTICIAN, "t", Right.READ_TRIAL) as context:
        disclose(context, Toy(1, 0.5), "toy")
        raise Conflict("No.")
    assert reads(clinic) == ["toy"]


def test_a_refusal_keeps_the_read_and_undoes_the_rest(either_clinic):
    clinic = either_clinic
    clinic.start()
    with pytest.raises(Conflict), changing(clinic.service, STATISTICIAN, "t", Right.HOLD) as transaction:
        transaction.apply(events.Stopped(events.Reason("Enough.", informed=True)))
        give_away(transaction, Reveals.RESULTS, "toy")
        raise Conflict("No.")
    assert (reads(clinic), clinic.manager.get("/trials/t")["status"]) == (["toy"], "enrolling")
    clinic.assert_history_holds()


@pytest.mark.parametrize("block", [reading, changing])
def test_a_read_is_recorded_once_whether_it_is_disclosed_inside_its_block_or_after(clinic, block):
    clinic.start()
    with block(clinic.service, STATISTICIAN, "t", Right.READ_TRIAL) as context:
        disclose(context, Toy(1, 0.5), "inside")
    for what in ("inside", "after", "after"):
        disclose(context, Toy(1, 0.5), what)
    assert reads(clinic) == ["inside", "after"]


def test_an_early_event_is_pending_to_python_callers_too(clinic):
    clinic.start(outcome={"name": "death", "type": "binary", "better": "lower", "follow_up_days": 90})
    clinic.enrol(1)
    clinic.coordinator.put("/trials/t/participants/p1/outcome", {"value": 1})
    blind, unblinded = (
        listing.get_participant(clinic.service, actor, "t", "p1") for actor in (MANAGER, STATISTICIAN)
    )
    assert (blind.outcome, blind.outcome_history, blind.probabilities) == (None, [], ABSENT)
    assert unblinded.outcome.value == 1
