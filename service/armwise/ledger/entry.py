"""One link of the hash chain.

An entry's public text holds the previous entry's hash, and a hash of each hidden part. A part holds a random
salt and its values, and is stored apart, so it can be withheld without breaking the chain. Every hash is
SHA-256 of the exact text, which is kept as it was written.
"""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Annotated, Any, NamedTuple

import msgspec

from armwise.methods.numerics.arrays import Json

FORMAT_VERSION = 1
ARMS, RESULTS, PERSONAL = PARTS = ("arms", "results", "personal")


class Record(NamedTuple):
    """What an entry says, sorted by who may see it."""

    action: str
    details: Json
    arms: Json | None = None
    results: Json | None = None
    personal: Json | None = None


class Public(msgspec.Struct, forbid_unknown_fields=True):
    sequence: int
    previous: str
    at: Annotated[datetime, msgspec.Meta(tz=True)]
    actor: str
    action: str
    details: Json
    hidden: dict[str, str]


class Part(msgspec.Struct, forbid_unknown_fields=True):
    salt: str
    values: Json


class Sealed(NamedTuple):
    """An entry as it is stored and exported."""

    sequence: int
    hash: str
    text: str
    arms: str | None
    results: str | None
    personal: str | None
    signature: str | None = None


class ReadableEntry(NamedTuple):
    """An entry with some of its parts merged into its details."""

    at: datetime
    actor: str
    action: str
    details: Json
    sequence: int


read_public = msgspec.json.Decoder(Public).decode
read_part = msgspec.json.Decoder(Part).decode


def digest(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()


def origin(trial_id: str) -> str:
    """What a ledger's first entry names as its predecessor. It ties the chain to the trial and the format."""
    return digest(f"armwise ledger {FORMAT_VERSION}:{trial_id}".encode())


def seal(record: Record, sequence: int, previous: str, at: datetime, actor: str) -> Sealed:
    parts = {
        name: msgspec.json.encode(Part(secrets.token_hex(16), values))
        for name, values in zip(PARTS, record[2:], strict=True)
        if values is not None
    }
    hidden = {name: digest(part) for name, part in parts.items()}
    text = msgspec.json.encode(Public(sequence, previous, at, actor, record.action, record.details, hidden))
    arms, results, personal = (parts[name].decode() if name in parts else None for name in PARTS)
    return Sealed(sequence, digest(text), text.decode(), arms, results, personal)


def readable(entry: Sealed, parts: Collection[str]) -> ReadableEntry:
    public = read_public(entry.text)
    details = public.details
    for name in public.hidden:
        if name in parts:
            details = with_part(details, getattr(entry, name))
    return ReadableEntry(public.at, public.actor, public.action, details, entry.sequence)


def with_part(details: Json, text: str) -> Json:
    """An entry's details, with the values of one of its parts merged in."""
    merged: Json = _merged(details, read_part(text).values)
    return merged


def _merged(first: Any, second: Any) -> Any:
    """Parts share a key only where it holds the same rows, or the same object, seen from two sides."""
    if isinstance(first, list):
        return [_merged(one, other) for one, other in zip(first, second, strict=True)]
    return first | {
        key: _merged(first[key], value) if key in first else value for key, value in second.items()
    }
