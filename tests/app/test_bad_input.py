import json

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from armwise.runtime.access import ROLES, Grant
from tests.support.linear import personalised
from tests.support.protocols import protocol

pytestmark = pytest.mark.slow

ENROL, OUTCOME = "POST /trials/t/participants", "PUT /trials/t/participants/p1/outcome"
CASES = {
    "NaN": (OUTCOME, '{"value": NaN}', 422, "NaN"),
    "overflow": (OUTCOME, '{"value": 1e999}', 422, "infinity"),
    "endless number": (OUTCOME, '{"value": %s}' % ("9" * 5000), 400, "digits"),
    "NUL": (ENROL, r'{"id": "a\u0000"}', 422, "NUL"),
    "NUL in a reason": (OUTCOME, r'{"value": 1, "reason": "\u0000"}', 422, "NUL"),
    "NUL in a path": ("GET /trials/t/participants/a%00", "", 404, "malformed"),
    "NUL in a query": ("GET /trials/t/audit?actor=%00", "", 422, "NUL"),
    "half a character": (ENROL, r'{"id": "\ud800", "\udfff": 1}', 422, "U+D800"),
    "fraction": ("POST /trials", json.dumps(protocol(id="u", sample_size=1.9)), 422, "whole number"),
    "unknown arm": (
        "POST /trials",
        json.dumps(protocol(id="u", control="ceder")),
        422,
        "Did you mean 'cedar'",
    ),
    "unknown field": (OUTCOME, '{"valeu": 1}', 422, "Did you mean 'value'"),
    "unknown parameter": (OUTCOME + "?dry_run=true", '{"value": 1}', 422, "dry_run"),
    "field twice": (OUTCOME, '{"value": 1, "value": 0}', 400, "twice"),
    "not JSON": (ENROL, "id=a", 400, "Not valid JSON"),
    "not UTF-8": (ENROL, b'{"id": "\xe9"}', 400, "UTF-8"),
    "not an object": (ENROL, "[]", 422, "object"),
    "null": (ENROL, "null", 422, "object"),
    "no body": (ENROL, "", 422, "id: Missing"),
    "deep": (ENROL, "[" * 100_000, 400, "nested too deeply"),
    "deep in a field": (
        ENROL,
        '{"id": "a", "covariates": {"x": ' + "[" * 500 + "]" * 500 + "}}",
        422,
        "covariates",
    ),
    "huge": (ENROL, " " * 3_000_000, 413, "2 MiB"),
    "long cohort": ("POST /trials/t/cohorts", json.dumps({"participants": [{}] * 1001}), 422, "1,000"),
    "limit": ("GET /trials/t/participants?limit=1001", "", 422, "1000"),
    "huge cursor": (f"GET /trials/t/participants?after={10**30}", "", 422, "after"),
    "wrong method": ("DELETE /trials/t", "", 405, "DELETE"),
}


def allowed_everything(clinic):
    clinic.start()
    clinic.record(clinic.enrol(31)[1:])
    clinic.tick()
    return clinic.user("everyone", *(Grant(role) for role in ROLES))


def test_bad_input_gets_a_problem_that_names_the_cause_and_changes_nothing(either_clinic):
    user = allowed_everything(either_clinic)
    before = either_clinic.auditor.items("/trials/t/audit"), user.items("/trials")
    for name, (route, body, status, cause) in CASES.items():
        response = user.send(*route.split(), data=body)
        assert (name, response.status_code, response.mimetype) == (name, status, "application/problem+json")
        assert cause in response.json["detail"], name
        assert ("errors" in response.json) == (status == 422), name
    assert (either_clinic.auditor.items("/trials/t/audit"), user.items("/trials")) == before


@pytest.mark.parametrize(
    ("path", "name", "item", "count"),
    [
        ("/trials/t/outcomes", "outcomes", {"id": "p1", "result": 1}, 200_000),
        ("/trials/t/cohorts", "participants", {"participant": "p1"}, 1000),
        ("/trials/u/cohorts", "participants", {"id": "p1", "covariates": {"Age": 40}}, 1000),
        ("/trials/u/simulations", "participants", {"Age": 40}, 50_000),
        ("/trials/u/simulations", "means", ["0", "1", "0"], 50_000),
    ],
)
def test_a_long_list_of_wrong_items_is_refused_at_the_hundredth_with_a_count(clinic, path, name, item, count):
    user = allowed_everything(clinic)
    clinic.start(**personalised("linucb", id="u"))
    scenario = {"truth": [0.2, 0.3, 0.4]} if "simulations" in path else {}
    response = user.send("POST", path, scenario | {name: [item] * count})
    refusal = response.json
    assert (response.status_code, refusal["unchecked"]) == (422, count - 100)
    assert list(refusal["errors"][name]) == [str(index) for index in range(100)]
    assert f"of {count:,} items" in refusal["detail"] and len(response.data) < 50_000


def test_a_refusal_stays_small_however_many_errors_were_found(clinic):
    user, ids = allowed_everything(clinic), [f"q{number}" for number in range(5000)]
    bodies = [
        json.dumps({"outcomes": [{"participant": id, "value": 1} for id in ids]}),
        json.dumps({"outcomes": [], "x" * 10**6: 1} | dict.fromkeys(ids[1:], 1)),
        "participant,responded\n" + "".join(f"{id},1\n" for id in ids),
    ]
    for body in bodies:
        response = user.send("POST", "/trials/t/outcomes", data=body)
        assert (response.status_code, response.json["error_count"]) == (422, 5000)
        assert "And 4995 more" in response.json["detail"] and len(response.data) < 120_000


def test_a_wrong_method_is_told_the_right_ones(clinic):
    assert set(clinic.manager.send("DELETE", "/trials").headers["Allow"].split(", ")) == {
        "GET",
        "HEAD",
        "POST",
    }


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(clinic, mode):
    headers = {"Authorization": f"Bearer {allowed_everything(clinic).token}"}
    schema = schemathesis.openapi.from_wsgi("/api/openapi.json", clinic.app)
    schema.validate()
    operations = [result.ok() for result in schema.get_all_operations()]
    # That route opens a connection, which must never be to an address that was made up here.
    operations = [each for each in operations if not each.path.endswith("/redcap/check")]
    assert len(operations) > 30
    checks = [not_a_server_error, content_type_conformance, response_schema_conformance]
    for operation in operations:
        # The real trial's id, or nearly every request would stop at 404.
        known = {"trial_id": "t", "participant_id": "p1", "number": 1}
        known = {name: value for name, value in known.items() if f"{{{name}}}" in operation.path}

        @settings(max_examples=12, suppress_health_check=list(HealthCheck))
        @given(case=operation.as_strategy(generation_mode=mode))
        def answers_well(known, case):
            case.path_parameters.update(known)
            case.call_and_validate(headers=headers, checks=checks)

        if mode == schemathesis.GenerationMode.POSITIVE or operation.body or operation.query:
            answers_well(known)
    clinic.assert_history_holds()
