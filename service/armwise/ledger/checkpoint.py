"""A signed statement that a trial's ledger had a given hash at a given length."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from armwise.errors import Unreadable
from armwise.ledger.entry import FORMAT_VERSION
from armwise.protocol.files import read_json


class Checkpoint(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    trial: str
    sequence: int
    hash: str
    public_key: str
    signature: str

    def is_genuine(self) -> bool:
        """Whether the key that the checkpoint names signed it. Whose key that is must be known otherwise."""
        try:
            key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(self.public_key))
            key.verify(bytes.fromhex(self.signature), _statement(self.trial, self.sequence, self.hash))
        except (InvalidSignature, ValueError):
            return False
        return self.signature == bytes.fromhex(self.signature).hex()


class RetiredKey(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    public_key: str
    through: int  # the entry that records its replacement, which is the last that it signed


class Signers(NamedTuple):
    """The keys that have signed a ledger."""

    last: str
    retired: tuple[RetiredKey, ...] = ()

    @property
    def all(self) -> set[str]:
        return {self.last, *(each.public_key for each in self.retired)}

    def at(self, sequence: int) -> str:
        return next((each.public_key for each in self.retired if sequence <= each.through), self.last)


def sign(key: Ed25519PrivateKey, trial_id: str, sequence: int, entry_hash: str) -> str:
    return key.sign(_statement(trial_id, sequence, entry_hash)).hex()


def _statement(trial_id: str, sequence: int, entry_hash: str) -> bytes:
    return f"armwise checkpoint {FORMAT_VERSION}:{trial_id}:{sequence}:{entry_hash}".encode()


def read_checkpoint(path: Path) -> Checkpoint:
    """Load a checkpoint that someone kept: the API's answer, or the last line of a bundle."""
    kept = read_json(path)
    try:
        checkpoint = msgspec.convert(
            kept.get("checkpoint", kept) if isinstance(kept, dict) else kept, Checkpoint
        )
    except msgspec.ValidationError as error:
        raise Unreadable(f"{path.name} is not a checkpoint: {error}.") from None
    if not checkpoint.is_genuine():
        raise Unreadable(f"The checkpoint in {path.name} does not match its own signature.")
    return checkpoint
