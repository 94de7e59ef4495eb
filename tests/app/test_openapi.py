"""The OpenAPI document, as tools in other languages read it."""

import re

import pytest
import regress
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise.app import openapi
from armwise.app.operation_ids import OPERATION_IDS
from armwise.app.routes import GROUPS
from armwise.protocol.fields import Slug


def patterns_in(part):
    if isinstance(part, dict):
        if isinstance(part.get("pattern"), str):
            yield part["pattern"]
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        yield from patterns_in(each)


def test_every_operation_has_a_name_of_its_own():
    assert {f"{each.method} {each.path}" for group in GROUPS.values() for each in group} == set(OPERATION_IDS)
    paths = openapi.describe_api(GROUPS)["paths"]
    names = [operation["operationId"] for path in paths.values() for operation in path.values()]
    assert len(set(names)) == len(names) == len(OPERATION_IDS)
    assert [name for name in names if not re.fullmatch("[a-z]+(_[a-z]+)+", name)] == []
    assert paths["/api/v1/trials/{trial_id}/participants"]["post"]["operationId"] == "enrol_participant"


@pytest.fixture
def checks(monkeypatch):
    """For each pattern that is published, the check that the server makes."""
    translate, found = openapi.ecma_pattern, {Slug.PATTERN.pattern: Slug.PATTERN.fullmatch}

    def noting(pattern):
        found[translate(pattern)] = re.compile(pattern).match
        return translate(pattern)

    monkeypatch.setattr(openapi, "ecma_pattern", noting)
    assert set(patterns_in(openapi.describe_api(GROUPS))) == set(found)
    return found


@pytest.mark.slow
def test_javascript_takes_each_pattern_to_mean_what_the_server_checks(checks):
    assert len(checks) > 5
    stray = st.sampled_from(["", "", "\n", " ", "Z", "!", "é", "٣", "😀"])
    for published, check in checks.items():
        # JSON Schema asks for the Unicode flag, under which an unknown escape is an error.
        ecma = regress.Regex(published, "u")

        @settings(max_examples=60)
        @given(text=st.tuples(stray, st.from_regex(check.__self__, fullmatch=True), stray).map("".join))
        def agree(ecma, check, text):
            assert bool(ecma.find(text)) == bool(check(text))

        agree(ecma, check)


def test_a_route_that_takes_a_file_says_so():
    paths = openapi.describe_api(GROUPS)["paths"]
    for path in ("cohorts", "outcomes", "lost-assignments", "lost-assignments/bundle"):
        body = paths[f"/api/v1/trials/{{trial_id}}/{path}"]["post"]["requestBody"]
        assert body["content"]["application/octet-stream"]["schema"]["format"] == "binary"
