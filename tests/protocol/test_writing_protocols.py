"""Templates, commented files, the JSON Schema and the protocol as a Python object."""

import doctest
import re
import tomllib
from importlib import import_module

import pytest
from jsonschema import Draft7Validator

import armwise
from armwise.protocol.authoring import reference, templates
from armwise.protocol.authoring.commented import commented
from armwise.protocol.authoring.json_schema import json_schema
from armwise.protocol.files import read_document
from tests.support.protocols import BINARY, protocol

VALIDATOR = Draft7Validator(json_schema())


@pytest.mark.parametrize("name", templates.names())
def test_a_commented_file_is_its_template_and_passes_the_schema(name):
    document = read_document(templates.file(name))
    written = armwise.load_protocol(tomllib.loads(commented(document)))
    assert written.digest() == armwise.template(name).digest()
    VALIDATOR.validate(document)
    VALIDATOR.validate(written.to_json())


def test_the_examples_in_a_new_file_work_once_their_comment_marks_are_removed():
    text = commented(read_document(templates.file(templates.USUAL)))
    used, count = re.subn(r"(?m)^# ((?!range|exponents|timezone)\w+ = .+)", r"\1", text)
    assert count > 10 and armwise.load_protocol(tomllib.loads(used)).sites == ("north", "south")
    assert "# superiority" not in text and "# superiority" in commented(protocol(policy={"type": "bayesian"}))


def test_every_field_is_described():
    assert [entry.path for entry in reference.entries() if not reference.description(entry.path)] == []
    assert set(reference._wording()) == {entry.path for entry in reference.entries()}


@pytest.mark.parametrize(
    "wrong",
    [
        {"sample_sise": 100},
        {"sample_size": "100"},
        {"policy": {"type": "greedy"}},
        {"policy": {"risk": 0.9}},
        {"policy": {"constant": 0}},
        {"analysis": {"futility_from": 1}},
        {"outcome": BINARY | {"folow_up": 1}},
        {"arms": [{"id": "a"}, {"name": "b"}]},
        {"covariates": {"age": {"type": "date"}}},
    ],
)
def test_the_schema_refuses_what_armwise_refuses(wrong):
    Draft7Validator.check_schema(json_schema())
    assert not VALIDATOR.is_valid(protocol(**wrong))
    with pytest.raises(armwise.Invalid):
        armwise.load_protocol(protocol(**wrong))


@pytest.mark.parametrize(
    "right",
    [
        {"$schema": "./protocol.schema.json", "title": None, "blinding": None, "policy": None},
        {
            "control": "alder",
            "schedule": {"at": [30, 60]},
            "analysis": {"efficacy": [None, 3, 2], "futility": [None, 0]},
        },
        {"schedule": {"at": ["2031-01-01T09:00"], "timezone": "UTC"}},
        {
            "policy": {
                "type": "bayesian",
                "min_share": {"alder": 0.1},
                "priors": {"alder": {"events": 1, "non_events": 2}},
            }
        },
        {"outcome": {"type": "ordinal", "better": "higher", "follow_up_days": 0, "levels": ["a", "b"]}},
    ],
)
def test_the_schema_takes_what_armwise_takes(right):
    VALIDATOR.validate(protocol(**right))
    assert "$schema" not in armwise.load_protocol(protocol(**right)).to_json()


def test_a_changed_protocol_is_checked_and_its_defaults_follow_the_change():
    without = armwise.load_protocol(protocol())
    assert without.changed(control="alder") == armwise.load_protocol(protocol(control="alder"))
    assert without.changed(control="alder").changed(control=None) == without
    chosen = without.changed(control="alder", analysis={"spending": "none"})
    assert chosen.changed(sample_size=500).analysis.spending == "none"
    with pytest.raises(armwise.Invalid, match="Did you mean 'sample_size'"):
        without.changed(sample_sise=500)


@pytest.mark.parametrize("name", armwise.__all__)
def test_every_public_name_has_a_docstring_whose_examples_run(name):
    public = getattr(armwise, name)
    assert public.__doc__ and not public.__doc__.startswith(f"{public.__name__}(")
    runner = doctest.DocTestRunner()
    for test in doctest.DocTestFinder().find(public, globs=dict(vars(import_module(public.__module__)))):
        runner.run(test)
    assert runner.failures == 0
