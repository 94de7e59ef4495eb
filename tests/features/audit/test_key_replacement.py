"""Replacing an exposed key while trials go on."""

import io
import json
from datetime import UTC, datetime

import pytest
from cryptography.exceptions import InvalidTag
from sqlalchemy import select

import armwise
from armwise.features.audit.integrity import check_installation
from armwise.features.audit.key_replacement import SEALED
from armwise.methods.randomisers.draws import commitment
from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import reading
from armwise.storage import tables
from armwise.storage.trials import secret_owner
from armwise.trial.codes import code_for
from tests.features.accounts.test_second_factors import accepts, add_factor, with_password
from tests.features.notifications.test_destinations import HOOK
from tests.support.processes import command
from tests.support.protocols import protocol
from tests.support.restores import Restorer
from tests.support.results import T

WHY = {"reason": "It is over."}


def replace_key(clinic, *options):
    """In another process, so the clinic is a server that was left running."""
    said = command(clinic.home, "replace-key", "--yes", *options)
    clinic.now = datetime.now(UTC)
    return said.split()[-1]


def verified(bundle, *known):
    return armwise.verify(io.BytesIO(bundle), *known)


@pytest.fixture
def clinic(either_clinic):
    either_clinic.now = datetime.now(UTC)
    return either_clinic


def test_trials_go_on_and_old_bundles_and_checkpoints_still_verify(clinic):
    clinic.start(id="ended")
    clinic.manager.post("/trials/ended/close", WHY)
    clinic.manager.post("/trials", protocol(id="draft"))
    clinic.start(blinding="blinded")
    first, old = clinic.enrol(10), clinic.service.keys.public_key
    before = clinic.bundle()
    new = replace_key(clinic)
    assert new == clinic.service.keys.public_key != old
    clinic.record(first + clinic.enrol(20))
    clinic.tick()
    clinic.manager.post("/trials/draft/activate")
    newest = replace_key(clinic)
    clinic.manager.post(f"{T}/close", WHY)
    kept = verified(before, old).checkpoint
    found = verified(clinic.bundle(), newest, kept)
    assert found and sum("key was replaced" in each for each in found.remarks) == 2
    assert "Who signed it" in str(verified(clinic.bundle(), None, kept).not_proved)
    assert "your key was replaced" in str(verified(clinic.bundle(), old).failure)
    for trial in ("t", "ended", "draft"):
        clinic.assert_history_holds(trial)
    assert all(each.ok for each in check_installation(clinic.service, [kept]))
    signed = clinic.auditor.items(f"{T}/audit/checkpoints")
    assert all(type(kept)(**each["checkpoint"]).is_genuine() for each in signed)


@pytest.mark.slow
def test_the_old_key_predicts_no_draw_and_opens_no_credential(clinic):
    clinic.start(blinding="blinded")
    _, codes = add_factor(clinic, with_password(clinic))
    old = clinic.service.keys
    with reading(clinic.service, SCHEDULER, "t", None) as context:
        exposed = context.secrets
    clinic.admin.put("/destinations/desk", HOOK | {"events": ["look.overdue"]})
    replace_key(clinic)
    given = clinic.coordinator.post(f"{T}/participants", {"id": "p1"})["code"]
    with reading(clinic.service, SCHEDULER, "t", None) as context:
        assert (
            code_for(context.protocol, exposed, 1) != given == code_for(context.protocol, context.secrets, 1)
        )
        assert context.trial.recovery.later_commitments == [commitment(context.secrets[1])]
        stored = [
            (sealed, owner_of(name))
            for column, owner_of in SEALED.items()
            for sealed, name in context.connection.execute(
                select(column, next(iter(column.table.primary_key)))
            )
            if sealed
        ]
    stored.append((context.design.later_secrets[-1], secret_owner("t")))
    assert len(stored) == 3 and accepts(clinic, codes[0])
    for each in stored:
        with pytest.raises(InvalidTag):
            old.unseal(*each)


def test_every_column_of_credentials_is_encrypted_again():
    columns = [each for table in tables.metadata.tables.values() for each in table.c if "sealed" in each.name]
    assert {each for each in columns if each.name != "sealed_secret"} == set(SEALED)


def test_a_prepared_key_changes_nothing_until_it_is_used(clinic):
    clinic.start()
    old = clinic.service.keys.public_key
    replace_key(clinic, "--prepare")
    prepared = clinic.home.key_file.read_text()
    assert verified(clinic.bundle(), old) and len(prepared.split()) == 2
    assert replace_key(clinic) != old and clinic.home.key_file.read_text() == prepared


def test_a_header_cannot_claim_a_key_that_signed_nothing(clinic):
    clinic.start()
    header, rest = clinic.bundle().split(b"\n", 1)
    said = json.loads(header)
    for through in (said["entries"], said["entries"] + 1, 3):
        retired = [{"public_key": said["public_key"], "through": through}]
        claimed = json.dumps(said | {"public_key": "0" * 64, "retired_keys": retired}, separators=(",", ":"))
        assert not verified(claimed.encode() + b"\n" + rest, "0" * 64)


def test_a_backup_from_after_the_replacement_restores(clinic, tmp_path, request):
    clinic.start()
    replace_key(clinic)
    clinic.enrol(3)
    with Restorer(tmp_path, clinic.home.postgresql_url and request.getfixturevalue("postgres")) as restorer:
        restored = restorer.restore(restorer.back_up(clinic), clinic)
        restored.manager.post(f"{T}/resume", WHY)
        restored.enrol(3)
        restored.assert_history_holds()
