"""Every route and page, as every role.

Leaks are found by running two trials that differ only in what a role may not know. If any answer to that role
differs between them, whether in a field, a sentence or an error, it gives something away.
"""

import io
import re
import zipfile
from contextlib import closing

import openpyxl
import pytest

from armwise.features.results.spreadsheets import XLSX
from armwise.runtime.access import ROLES
from armwise.storage.home import Home
from tests.support.charts import each_chart_drawn_once
from tests.support.clinic import Caller, Clinic
from tests.support.linear import personalised
from tests.support.routes import OPEN_ROUTES, PLACEHOLDERS, RULES
from tests.support.routes.pages import OPEN_PAGES, PAGE_RULES
from tests.support.routes.rule import UNBLINDED
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

DESIGNS = {
    "open": {},
    "weighted": {"policy": {"allocation": "weighted"}},
    "blinded": {"blinding": "blinded"},
    "blinded and weighted": {"blinding": "blinded", "policy": {"allocation": "weighted"}},
}
# Hashes, salts, keys, tokens, QR codes and blinded codes are random, so they differ between any two trials.
RANDOM = re.compile(
    r"[A-Z2-7]{32}|data:image/svg\+xml[^>]*alt=.A QR|(?<![.\d])[0-9a-f]{12,}|\b[0-9A-Z]{4}-[0-9A-Z]{4}\b"
)


def routes_of(app):
    return {
        method + " " + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }


def request_for(route, **placeholders):
    method, path = route.split()
    return method, re.sub("^T", "/trials/t", path).format(**PLACEHOLDERS | placeholders), RULES[route].body


def address_of(page):
    return re.sub("^T", "/trials/t", page).format(number=1) + "?id=p1&name=auditor&trial=t"


def masked(*responses):
    return RANDOM.sub("?", "".join(map(text_of, responses)))


def text_of(response):
    if response.mimetype == "text/plain":  # metrics, of which the timings vary
        return re.sub(r"armwise_request_seconds_(bucket|sum|created).*", "", response.text)
    if not response.data.startswith(b"PK"):
        return response.text
    if response.mimetype != XLSX:  # the analysis pack
        with zipfile.ZipFile(io.BytesIO(response.data)) as pack:
            return "".join(pack.read(name).decode() for name in pack.namelist())
    return str([list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(response.data))])


def run_trial(clinic, design, successes):
    """One look. Each arm has the given number of successes, none of them participant p1's."""
    for role in ROLES:
        getattr(clinic, role)
    clinic.start(**design)
    clinic.enrol(45, covariates={"age": 40} if "covariates" in design else {})
    left, rows = dict(successes), [{"participant": "p1", "value": 0}]
    for id, arm in list(clinic.arms().items())[1:44]:
        rows.append({"participant": id, "value": int(left[arm] > 0)})
        left[arm] -= 1
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    assert clinic.tick()


@each_chart_drawn_once()
def walk(folder, design, successes, secret=b"1" * 32):
    with closing((clinic := Clinic(Home(folder), secret)).service):
        run_trial(clinic, design, successes)
        code = clinic.coordinator.get("/trials/t/participants/p1").get("code", "0000-0000")
        answers = {}
        for role in ROLES:
            someone = Visitor(clinic, role)
            for page, rule in PAGE_RULES.items():
                path = address_of(page)
                sent = [
                    someone.post(path, *form, follow_redirects=True) for form in (rule.body or {}).items()
                ]
                shown = someone.get(path)
                answers[role, page] = shown.status_code, masked(shown, *sent)
        for route in RULES:
            for role in ROLES:
                response = getattr(clinic, role).send(*request_for(route, code=code))
                answers[role, route] = response.status_code, masked(response)
        return answers


def told_apart(one, other):
    return {key for key in one if one[key] != other[key]}


def test_every_route_has_a_rule(clinic):
    ruled = {route.replace(" T", " /trials/{trial_id}").replace(" /", " /api/v1/") for route in RULES}
    for page, rule in PAGE_RULES.items():
        ruled |= {
            f"{method} {re.sub('^T', '/trials/{trial_id}', page)}"
            for method in ["GET"] + ["POST"] * bool(rule.body)
        }
    assert routes_of(clinic.app) == ruled | OPEN_ROUTES | OPEN_PAGES


def test_no_page_opens_without_signing_in(clinic):
    clinic.start()
    for page in PAGE_RULES:
        assert Visitor(clinic).get(address_of(page)).location.startswith("/sign-in?then=")


@pytest.mark.parametrize("token", ["", "aw_" + "0" * 12 + "_" + "0" * 64, "é"])
def test_no_route_answers_without_a_valid_token(clinic, token):
    clinic.start()
    for route in RULES:
        response = Caller(clinic.client, token).send(*request_for(route))
        assert (route, response.status_code, response.headers["WWW-Authenticate"]) == (route, 401, "Bearer")


@pytest.mark.parametrize("design", DESIGNS)
def test_each_route_admits_its_roles_alone_and_shows_interim_results_only_to_the_unblinded(tmp_path, design):
    one = walk(tmp_path / "one", DESIGNS[design], {"alder": 8, "birch": 6, "cedar": 5})
    other = walk(tmp_path / "other", DESIGNS[design], {"alder": 4, "birch": 5, "cedar": 7})
    for (role, route), (status, text) in one.items():
        assert status < 500 and (status != 403) == (role in (RULES | PAGE_RULES)[route].roles), (
            role,
            route,
            text,
        )
    differing = told_apart(one, other)
    assert {key for key in differing if key[0] not in UNBLINDED} == set()
    assert {("committee", "GET T/looks"), ("statistician", "GET T/audit/bundle")} <= differing
    assert (("committee", "GET T/plans") in differing) == ("weighted" in design)


def test_weighted_shares_that_happen_to_be_equal_do_not_tell_staff_that_the_control_trails(tmp_path):
    design = DESIGNS["weighted"] | {"arms": [{"id": "alder"}, {"id": "birch"}], "control": "alder"}
    one = walk(tmp_path / "one", design, {"alder": 8, "birch": 11})
    other = walk(tmp_path / "other", design, {"alder": 11, "birch": 8})
    differing = told_apart(one, other)
    assert ("committee", "GET T/plans") in differing
    assert {key for key in differing if key[0] not in UNBLINDED} == set()


@pytest.mark.parametrize("design", ["blinded", "blinded and weighted"])
def test_a_blinded_trial_hides_who_got_what_and_which_arms_are_open(tmp_path, design):
    # With a fourth arm, the walk's suspension halts neither trial. One that halts is recorded as a pause.
    four = DESIGNS[design] | {"arms": [{"id": arm} for arm in ("alder", "birch", "cedar", "damson")]}
    one = walk(tmp_path / "one", four, {"alder": 12, "birch": 12, "cedar": 0, "damson": 12}, b"1" * 32)
    other = walk(tmp_path / "other", four, {"alder": 5, "birch": 6, "cedar": 5, "damson": 5}, b"7" * 32)
    differing = {key for key in told_apart(one, other) if key[0] not in UNBLINDED}
    assert differing == {
        ("pharmacist", "T"),
        ("pharmacist", "T/plans"),
        ("pharmacist", "T/dispense"),
        ("unblinder", "T/unblind"),
        ("pharmacist", "GET T/plans"),
        ("pharmacist", "GET T/plans/current"),
        ("pharmacist", "GET T/codes"),
        ("pharmacist", "GET T/on-closed-arms"),
        ("pharmacist", "GET T/codes/{code}"),
        ("unblinder", "POST T/participants/{participant_id}/unblind"),
    }


def test_a_covariate_rule_and_the_shares_that_it_gives_show_only_to_the_unblinded(tmp_path):
    def answers(folder, successes):
        with closing((clinic := Clinic(Home(tmp_path / folder))).service):
            run_trial(clinic, personalised("linucb", schedule={"every": 30}), successes)
            asked = {
                route: request_for(route, number=2) for route in RULES if re.search("T/(plans|audit)", route)
            }
            asked["POST T/plans/shares"] = "POST", "/trials/t/plans/shares", {"covariates": {"age": 40}}
            # A rule's hash is hidden too, so the plans are compared without masking.
            return {
                (role, route): (masked if "audit" in route else text_of)(response)
                for role in ROLES
                for route, request in asked.items()
                if (response := getattr(clinic, role).send(*request)).status_code == 200
            }

    one = answers("one", {"alder": 12, "birch": 6, "cedar": 1})
    differing = told_apart(one, answers("other", {"alder": 1, "birch": 5, "cedar": 12}))
    assert {role for role, _ in differing} == UNBLINDED and ("coordinator", "GET T/plans") in one
    assert {("committee", "GET T/plans/{number}/rule"), ("statistician", "POST T/plans/shares")} <= differing


def test_only_whoever_may_correct_a_value_reads_it_before_closure(clinic):
    run_trial(clinic, {}, {"alder": 5, "birch": 5, "cedar": 5})
    assert clinic.coordinator.get("/trials/t/participants/p1")["outcome"]["value"] == 0
    assert "value" not in clinic.manager.get("/trials/t/participants/p1")["outcome"]
    assert clinic.coordinator.get("/trials/t/participants")["items"][0]["outcome"].keys() == {
        "status",
        "recorded_at",
        "recorded_by",
    }


def test_the_odds_of_a_draw_are_hidden_since_they_hint_at_the_next(clinic):
    run_trial(clinic, {}, {"alder": 5, "birch": 5, "cedar": 5})
    for role in ROLES.keys() - {"statistician", "analyst"}:
        for route in RULES:
            text = text_of(getattr(clinic, role).send(*request_for(route)))
            assert not re.search('"masses"|"probabilities"|"secret":"|chance in', text), (role, route)
    assert sum(
        clinic.statistician.get("/trials/t/participants/p2")["probabilities"].values()
    ) == pytest.approx(1)


def test_closure_unblinds(clinic):
    run_trial(clinic, DESIGNS["blinded and weighted"], {"alder": 8, "birch": 6, "cedar": 5})
    clinic.record(["p45"])
    clinic.manager.post("/trials/t/close", {"reason": "Done."})
    first = clinic.manager.get("/trials/t/participants")["items"][0]
    assert (first["arm"], first["outcome"]["value"]) == (clinic.arms()["p1"], 0)
    assert all("share" in arm for arm in clinic.coordinator.get("/trials/t/plans/current")["arms"])
    assert not any(entry["withheld"] for entry in clinic.auditor.items("/trials/t/audit"))
