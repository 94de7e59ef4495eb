"""Tying a change to the preview of it, so that what is done is what was shown."""

import hashlib

import msgspec

from armwise.errors import Conflict
from armwise.runtime.context import TrialContext


class OutOfDate(Conflict):
    """The trial has changed since the caller saw it, in a way that bears on what they asked for."""


def fingerprint_of(context: TrialContext, *effect: object) -> str:
    """Stands for all that a preview depends on. It is keyed, so it cannot be used to test a guess."""
    described = hashlib.sha256(msgspec.json.encode([context.trial.id, *effect], order="sorted")).digest()
    # An Ed25519 signature is the same each time, and in every process that has the key file.
    return hashlib.sha256(
        context.service.keyring.newest.signing.sign(b"armwise preview " + described)
    ).hexdigest()


def require_as_previewed(previewed: str | None, current: str) -> None:
    """Call this under the trial's lock. A caller that names no preview is held to none."""
    if previewed not in (None, current):
        raise OutOfDate(
            "The trial has changed since the preview, so this would no longer do what was shown. "
            "Check a new preview before you go on."
        )
