"""Trials that the first release saved. Every later release must read them, and carry them on, as it did.

They keep their draws, looks, statistics and decisions, and the p-value of every test that was made.
Estimates, wording and new fields may differ, and a test that was never made has no p-value.
"""

import base64
import hashlib
import hmac
import io
import json
from collections import defaultdict
from contextlib import closing
from statistics import NormalDist
from types import SimpleNamespace

import pytest

import armwise
from armwise.methods.policies.interface import freeze
from armwise.methods.versions import METHODS
from armwise.protocol import load_protocol
from armwise.protocol.trial import load_recorded
from tests.support.golden import GOLDEN, Installation, Place, differences, saved, unpacked
from tests.support.later_release import become_a_later_release
from tests.support.protocols import protocol
from tests.support.receivers import WebServer
from tests.support.redcap import Redcap

SAVED_FILES_SHA256 = "b6ad31bb2c900846b3d7dae8977293212a5e6e333e64ecc0edb425106b27bbe3"

SAVED = saved("installation.json")
TRIALS, PUBLIC_KEY = SAVED["trials"], SAVED["public_key"]
PROTOCOLS = saved("protocols.json.xz")
AT_THE_SAVE, AT_CLOSURE = saved("figures-at-the-save.json.xz"), saved("figures-at-closure.json.xz")
KEPT = {path.stem: path for path in sorted((GOLDEN / "checkpoints").glob("*.json"))}
WITH_KEPT_CHECKPOINTS = [word for path in KEPT.values() for word in ("--checkpoint", path)]


def opened(place):
    return closing(Installation(place, SAVED["test_only_tokens"], SAVED["saved_at"]))


def assert_verifies(bundle, trial):
    verification = armwise.verify(io.BytesIO(bundle), PUBLIC_KEY, KEPT.get(trial))
    assert verification, verification.failure
    assert verification.trial == trial


def assert_every_ledger_holds(printed):
    verdict = json.loads(printed)
    assert verdict["ok"], verdict
    assert {each["trial"] for each in verdict["ledgers"]} >= set(TRIALS)


def assert_same(expected, found):
    departures = differences(expected, found)
    assert not departures, "\n".join(departures[:20])


def without_p_values_of_no_test(figures):
    """The one saved figure that has changed: where no stage had a bound, 0.5 stood for a p-value."""
    analysis = figures.get("analysis")
    if not analysis or any(stage.get("efficacy_bound") is not None for stage in analysis["stages"]):
        return figures
    assert all(arm.get("p_value") in (0.5, None) for arm in analysis["arms"])
    return figures | {"analysis": analysis | {"arms": [arm | {"p_value": None} for arm in analysis["arms"]]}}


@pytest.fixture(scope="module", params=["sqlite", "postgresql", "a later release"])
def upgraded(request, tmp_path_factory):
    """The saved database under today's schema, and what it said before anything was added to it."""
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else ""
    place = Place(tmp_path_factory.mktemp("golden"), url)
    place.load()
    check = place.run("check", "--json", *WITH_KEPT_CHECKPOINTS)
    with pytest.MonkeyPatch.context() as patch, opened(place) as installation:
        if request.param == "a later release":
            become_a_later_release(patch)
        yield SimpleNamespace(
            installation=installation,
            check=check,
            trials={trial: installation.get(f"/trials/{trial}") for trial in TRIALS},
            answers={trial: installation.read(trial, parts) for trial, parts in AT_THE_SAVE.items()},
        )


@pytest.fixture(scope="module")
def continued(upgraded):
    """The trials share a clock and a scheduler, so their continuations are interleaved in one list."""
    installation, refusals = upgraded.installation, defaultdict(list)
    with (
        pytest.MonkeyPatch.context() as patch,
        Redcap(lambda: installation.now) as redcap,
        WebServer() as webhook,
    ):
        patch.setenv("ARMWISE_ALLOWED_NETWORKS", "127.0.0.1")
        for number, step in enumerate(saved("continuation.json.xz")):
            try:
                installation.take(step, redcap, webhook)
            except AssertionError as refusal:
                # One trial going astray must not hide how the others fare. A step for no trial may
                # have failed to move an address off its saved port, so nothing runs after that.
                if "trial" not in step or step["do"] == "connect_redcap":
                    raise
                refusals[step["trial"]].append(f"step {number}: {refusal}")
    return SimpleNamespace(installation=installation, refusals=refusals, messages=webhook.requests)


def test_the_saved_files_are_never_regenerated():
    names = [path.relative_to(GOLDEN).as_posix() for path in GOLDEN.rglob("[!.]*") if path.is_file()]
    digest = hashlib.sha256()
    for name in sorted(set(names) - {"README.md"}):
        content = (GOLDEN / name).read_bytes()
        if name.endswith((".json", ".key")):
            content = content.replace(b"\r\n", b"\n")  # Git may check text out either way
        digest.update(name.encode() + hashlib.sha256(content).digest())
    assert digest.hexdigest() == SAVED_FILES_SHA256, "Put the files back, and change the code instead."


@pytest.mark.parametrize(
    ("trial", "kind"), [(trial, kind) for trial, about in TRIALS.items() for kind in about["bundles"]]
)
def test_a_saved_bundle_still_verifies_with_the_same_protocol_hash(trial, kind):
    bundle = unpacked(f"bundles/{trial}.{kind}.jsonl.xz")
    alone = armwise.verify(io.BytesIO(bundle))
    assert alone, alone.failure
    assert_verifies(bundle, trial)
    # The verifier has just compared the activation's hash with its own reading of the protocol.
    entries = [line["entry"] for line in map(json.loads, bundle.splitlines()) if "entry" in line]
    frozen = [each["details"]["protocol_sha256"] for each in entries if each["action"] == "trial.activated"]
    assert frozen == ([] if trial == "draft" else [TRIALS[trial]["protocol_sha256"]])


def test_saved_bundles_verify_after_a_new_field_other_defaults_a_stricter_rule_and_a_new_method(monkeypatch):
    become_a_later_release(monkeypatch)
    new = load_protocol(protocol())
    assert (new.analysis.wording, new.analysis.alpha, new.approval_days) == ("new", 0.01, 3)
    assert load_recorded(PROTOCOLS["draft"]).analysis.wording == "old"
    assert freeze(new).method > 1
    for trial, about in TRIALS.items():
        for kind in about["bundles"]:
            assert_verifies(unpacked(f"bundles/{trial}.{kind}.jsonl.xz"), trial)


def test_the_released_method_keeps_its_values():
    """A field that is added later is not listed here, and must make this method do what it always did."""
    released = {
        "number": 1,
        "looks_assumed_without_end": 24,
        "risk_usable_with_weighted_shares": 0.9,
        "risk_brought_forward": 0.85,
        "enough_events": 15,
        "enough_measurements": 40,
        "continuity": 0.1,
        "continuity_within": 0.2,
        "skew_understatement": 3,
        "long_tail_weight": 16,
        "normal_skewness_noise": 20,
        "largest_skew_allowance": 3.0,
        "largest_z_for_shares": 7.0,
        "weight_of_an_equal_share": 100_000,
        "urn_balls_per_arm": 2,
        "prior_df": 2,
        "doubtful_fit": 0.05,
        "least_design_weight": 1e-4,
        "strong_evidence": 2.5,
        "strong_evidence_at_many_looks": 2.75,
        "most_training_contexts": 2000,
        "numbers_in_a_rule": 200_000,
        "late_look": 0.25,
        "fair_final_stage": 0.2,
        "intervals_spend_evenly": 0.1,
        "spending_without_control": "pocock",
        "exact_up_to_variance": 100,
        "plainly_skewed": 20,
        "one_arm_among_several": 2.5,
        "hall_understatement": 3.5,
        "largest_discount": 2,
    }
    assert {name: getattr(METHODS[1], name) for name in released} == released


def test_the_saved_backup_restores_and_passes_its_check(tmp_path):
    place, backup = Place(tmp_path / "home"), GOLDEN / "test-only-backup.zip"
    assert_every_ledger_holds(place.run("restore", backup, "--json", *WITH_KEPT_CHECKPOINTS))
    with opened(place) as installation:
        installation.tokens = {"statistician": place.run("user", "token", "statistician").strip()}
        for trial, figures in AT_THE_SAVE.items():
            assert_same({"draws": figures["draws"]}, installation.read(trial, ["draws"]))


def test_the_saved_database_upgrades_and_passes_its_check(upgraded):
    assert_every_ledger_holds(upgraded.check)


def test_stored_protocols_read_back_the_same(upgraded):
    for trial, about in TRIALS.items():
        expected = {name: about[name] for name in ("status", "protocol_sha256")}
        assert_same({trial: expected | {"protocol": PROTOCOLS[trial]}}, upgraded.trials)


def test_saved_tokens_still_work_and_dead_ones_stay_dead(upgraded):
    installation = upgraded.installation
    for user in SAVED["test_only_tokens"]:
        assert installation.get("/me", user)["name"] == user
    for token in SAVED["test_only_dead_tokens"].values():
        answer = installation.client.get("/api/v1/me", headers={"Authorization": f"Bearer {token}"})
        assert answer.status_code == 401


@pytest.mark.parametrize("trial", AT_THE_SAVE)
def test_recorded_draws_looks_plans_and_p_values_read_back_the_same(upgraded, trial):
    assert_same(without_p_values_of_no_test(AT_THE_SAVE[trial]), upgraded.answers[trial])


@pytest.mark.parametrize("trial", AT_CLOSURE)
def test_a_running_trial_goes_on_to_the_same_end_and_verifies(continued, trial):
    installation = continued.installation
    assert not continued.refusals[trial]
    assert_same(AT_CLOSURE[trial], installation.read(trial, AT_CLOSURE[trial]))
    assert_verifies(installation.bundle(trial), trial)


def test_a_stored_trial_keeps_its_test_and_a_short_blind_end_gets_a_supportive_figure(continued):
    installation = continued.installation
    assert {installation.get(f"/trials/{trial}")["test"] for trial in AT_CLOSURE} == {"stagewise"}
    found = installation.get("/trials/stopped/analysis")
    supportive = found["with_all_alpha_left"]
    assert (found["test"], supportive["outcomes"]) == ("stagewise", found["outcomes"])
    # Each outcome now weighs the same, as in the plain analysis.
    plain = NormalDist().inv_cdf(1 - found["arms"][0]["nominal_p_value"])
    assert supportive["arms"][0]["statistic"] == pytest.approx(plain, abs=0.1)
    assert (
        "With all the alpha left"
        in installation.send("statistician", "GET", "/trials/stopped/analysis/report").text
    )


@pytest.mark.parametrize("trial", ["linucb", "suplinucb", "suplinucb-textbook"])
def test_a_stored_covariate_trial_has_a_conclusion(continued, trial):
    found = continued.installation.get(f"/trials/{trial}/analysis")
    assert found["with_all_alpha_left"] is None and 0 < found["rule"]["scored"] < found["outcomes"]
    assert any(each["estimate"] is not None for each in found["rule"]["comparisons"])


def test_a_saved_webhook_still_signs_with_its_secret(continued):
    key = base64.b64decode(SAVED["test_only_webhook_secret"].removeprefix("whsec_"))
    assert continued.messages
    for _, headers, body in continued.messages:
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        digest = base64.b64encode(hmac.digest(key, signed, "sha256")).decode()
        assert headers["webhook-signature"] == f"v1,{digest}"


def test_a_saved_draft_can_be_activated_and_verifies(upgraded):
    """Activation gives it a fresh secret and today's method, so nothing that follows is pinned."""
    installation = upgraded.installation
    assert installation.send("manager", "POST", "/trials/draft/activate").json["status"] == "enrolling"
    installation.send("coordinator", "POST", "/trials/draft/participants", {"id": "P001"})
    assert_verifies(installation.bundle("draft"), "draft")
    assert installation.get("/trials/draft/analysis")["test"] == "cumulative"
    assert installation.get("/trials/draft")["protocol_sha256"] == TRIALS["draft"]["protocol_sha256"]
