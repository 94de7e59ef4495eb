"""Checking that entries form an unbroken, signed chain, and opening them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from armwise.ledger.checkpoint import Checkpoint, Signers
from armwise.ledger.entry import PARTS, Public, Record, Sealed, digest, origin, read_part, read_public
from armwise.ledger.records import CLOCK_CORRECTED, KEY_REPLACED, RESTORED, SIGNED


class Broken(Exception):
    """The history does not hold. The message says how, and `evidence` may quote arms or results."""

    def __init__(self, message: str, evidence: str = "") -> None:
        super().__init__(message)
        self.evidence = evidence

    def at(self, entry: int) -> "Broken":
        return Broken(f"Entry {entry} fails. {self}", self.evidence)

    def in_full(self) -> str:
        return f"{self} {self.evidence}".rstrip()


class LostInRestore(Broken):
    """The history lacks a kept checkpoint, but records a restore that could account for that."""

    def __init__(self, kept: Checkpoint, restores: Mapping[int, datetime]) -> None:
        self.entry = max(restores)
        when = " and ".join(f"{at:%Y-%m-%d %H:%M} UTC (entry {entry})" for entry, at in restores.items())
        super().__init__(
            f"The history records that it was restored from an older copy on {when}. The checkpoint that "
            f"you kept, at entry {kept.sequence}, is not part of it. If you took it before the restore, it "
            "is from the stretch that was lost: keep its bundle, from which lost assignments can be entered, "
            f"and use a checkpoint from before entry {min(restores)}. If you took it later, the history was "
            "rewritten."
        )

    def at(self, entry: int) -> Broken:
        return self


class Opened(NamedTuple):
    """An entry that belongs to the chain. Its record lacks the parts that are withheld."""

    sequence: int
    at: datetime
    actor: str
    record: Record
    parts: Collection[str]  # those that it has, withheld or not

    def said(self, part: str, name: str) -> Any:
        """A field of a hidden part, or None if the part is withheld."""
        values = getattr(self.record, part)
        return None if values is None else values[name]


@dataclass
class Chain:
    trial_id: str
    signers: Signers
    withheld: Collection[str] = ()
    kept: Collection[Checkpoint] = ()
    length: int = 0
    last_at: datetime | None = None
    checkpoints: int = 0
    latest_checkpoint: Checkpoint | None = None
    restores: dict[int, datetime] = field(default_factory=dict)  # by entry
    lost: list[Checkpoint] = field(default_factory=list)  # those kept that a restore may account for
    head: str = field(init=False)

    def __post_init__(self) -> None:
        self.head = origin(self.trial_id)

    def extend(self, entry: Sealed) -> Opened:
        if digest(entry.text.encode()) != entry.hash:
            raise Broken("Its text does not match its hash, so one of them was edited.")
        try:
            public = read_public(entry.text)
            if public.sequence != self.length + 1:
                raise Broken(
                    f"Entry {public.sequence} stands in its place, so entries were removed, added or moved."
                )
            if public.previous != self.head:
                raise Broken("It does not follow from the entry before it, so one of the two was replaced.")
            if self.last_at and public.at < self.last_at and public.action != CLOCK_CORRECTED:
                raise Broken("It is dated before the entry that it follows.")
            parts = [
                self._open_part(name, text, public.hidden)
                for name, text in zip(PARTS, entry[3:6], strict=True)
            ]
        except (msgspec.DecodeError, RecursionError) as error:
            raise Broken(f"It is not a well-formed entry: {error}.") from None
        if public.action == RESTORED:
            self.restores[public.sequence] = public.at
        if self.signers.retired or public.action == KEY_REPLACED:
            self._check_change_of_key(public)
        self._check_signature(public.action, public.sequence, entry)
        self.length, self.head, self.last_at = public.sequence, entry.hash, public.at
        record = Record(public.action, public.details, *parts)
        return Opened(public.sequence, public.at, public.actor, record, public.hidden)

    def _open_part(self, name: str, text: str | None, hashes: dict[str, str]) -> dict[str, object] | None:
        if name in self.withheld or name not in hashes:
            if text is not None:
                raise Broken(f"It has a part, `{name}`, that should not be there.")
            return None
        if text is None:
            raise Broken(f"Its `{name}` part was removed.")
        if digest(text.encode()) != hashes[name]:
            raise Broken(f"Its `{name}` part does not match the hash in the entry, so it was edited.")
        return read_part(text).values

    def _check_change_of_key(self, public: Public) -> None:
        """The key changes at each entry that says so, as it says, and nowhere else."""
        before, after = self.signers.at(public.sequence), self.signers.at(public.sequence + 1)
        said = public.details.get("previous_key"), public.details.get("public_key")
        if (before != after or public.action == KEY_REPLACED) and (
            public.action != KEY_REPLACED or said != (before, after) or before == after
        ):
            raise Broken("The key that signs the history does not change here as the entry says.")

    def _check_signature(self, action: str, sequence: int, entry: Sealed) -> None:
        if (action in SIGNED) != (entry.signature is not None):
            raise Broken(
                "Its checkpoint is missing."
                if action in SIGNED
                else "It has a checkpoint that it should not."
            )
        if entry.signature is not None:
            checkpoint = Checkpoint(
                self.trial_id, sequence, entry.hash, self.signers.at(sequence), entry.signature
            )
            if not checkpoint.is_genuine():
                raise Broken("Its checkpoint was not signed for this history by this key.")
            self.checkpoints, self.latest_checkpoint = self.checkpoints + 1, checkpoint
        for kept in self.kept:
            if kept.sequence == sequence and kept.hash != entry.hash:
                if not self.restores:
                    raise Broken(
                        "It differs from the checkpoint that you kept, "
                        "so the history up to here was rewritten."
                    )
                self.lost.append(kept)

    def require_kept_checkpoints_apply(self) -> None:
        for kept in self.kept:
            if kept.trial != self.trial_id:
                raise Broken(
                    f"The checkpoint that you kept is for the trial {kept.trial!r}, not {self.trial_id!r}."
                )
            if kept.public_key not in self.signers.all:
                raise Broken("The checkpoint that you kept was signed by another key than this history.")

    def require_kept_checkpoints_reached(self) -> None:
        """A restore is reported as such, but never passes for a history that is whole."""
        for kept in [*self.lost, *(each for each in self.kept if each.sequence > self.length)]:
            if before := {entry: at for entry, at in self.restores.items() if entry <= kept.sequence}:
                raise LostInRestore(kept, before)
        if (furthest := max((kept.sequence for kept in self.kept), default=0)) > self.length:
            raise Broken(
                f"The history ends before it, but the checkpoint that you kept is at entry {furthest}. "
                "It was cut short, or restored from an older copy."
            )
