"""Verifying a bundle, and saying plainly what that did and did not prove."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from armwise.ledger import records
from armwise.ledger.agreement import require
from armwise.ledger.bundle import BundleReader, Header, NotReadable
from armwise.ledger.chain import Broken, Chain, LostInRestore, Opened
from armwise.ledger.checkpoint import Checkpoint, read_checkpoint
from armwise.ledger.checks import replay
from armwise.ledger.checks.adaptation import can_tell_what_is_due, controls_are_withheld
from armwise.ledger.entry import ARMS, RESULTS, Sealed
from armwise.ledger.history import History
from armwise.trial.facts import Fact
from armwise.trial.state import CLOSED, TrialState

_CAN_BE_WITHHELD: list[list[str]] = [[], [RESULTS], [ARMS, RESULTS]]
StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Failure:
    entry: int | None  # None for the header
    line: int
    reason: str
    restored: bool = False  # all else holds, but the kept checkpoint is missing after a recorded restore
    unreadable: bool = False  # the file could not be read as a bundle, so there is no verdict on its history

    def __str__(self) -> str:
        if self.restored or self.unreadable:
            return self.reason
        return (
            f"{f'Entry {self.entry}' if self.entry else 'The header'} (line {self.line}) fails. {self.reason}"
        )


@dataclass(frozen=True)
class Verification:
    """What `verify` found. It is true if the history holds, and otherwise `failure` says why."""

    ok: bool
    trial: str | None = None
    entries: int = 0
    failure: Failure | None = None
    proved: list[str] = field(default_factory=list)
    not_proved: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    checkpoint: Checkpoint | None = None  # the last, to keep for next time

    def __bool__(self) -> bool:
        return self.ok


def verify(
    bundle: StrPath | BinaryIO, public_key: str | None = None, checkpoint: StrPath | Checkpoint | None = None
) -> Verification:
    """Check a bundle. `public_key` and an earlier `checkpoint` count only if you got them another way."""
    return replay_bundle(bundle, public_key, checkpoint, lambda *replayed: None)


def replay_bundle(
    bundle: StrPath | BinaryIO,
    public_key: str | None,
    checkpoint: StrPath | Checkpoint | None,
    on_entry: Callable[[History, Sealed, Opened, Sequence[Fact]], object],
) -> Verification:
    """`on_entry` is told of each entry once it has passed, with the facts that it records."""
    if isinstance(bundle, str | os.PathLike):
        with Path(bundle).open("rb") as file:
            return replay_bundle(file, public_key, checkpoint, on_entry)
    if isinstance(checkpoint, str | os.PathLike):
        checkpoint = read_checkpoint(Path(checkpoint))
    kept, reader = [checkpoint] if checkpoint else [], BundleReader(bundle)
    place, lines = None, dict[int, int]()  # the line of each restore
    try:
        header = reader.header()
        chain, history = _begin(header, public_key, kept)
        place = 1
        for entry in reader.entries(header):
            opened = chain.extend(entry)
            on_entry(history, entry, opened, replay(history, opened))
            if place in chain.restores:
                lines[place] = reader.line_number
            place += 1
        _finish(header, chain, history)
    except LostInRestore as lost:
        failure = Failure(
            lost.entry, lines[lost.entry], f"{lost} All else in the bundle holds.", restored=True
        )
        return Verification(False, failure=failure)
    except NotReadable as cause:
        return Verification(False, failure=Failure(place, reader.line_number, str(cause), unreadable=True))
    except Broken as broken:
        return Verification(False, failure=Failure(place, reader.line_number, broken.in_full()))
    knows_key = bool(public_key) or any(each.public_key == header.public_key for each in kept)
    return Verification(
        ok=True,
        trial=header.trial,
        entries=chain.length,
        proved=list(_proved(chain, history, knows_key)),
        not_proved=list(_not_proved(chain, history, knows_key)),
        remarks=list(_remarks(history)),
        checkpoint=chain.latest_checkpoint,
    )


def _begin(header: Header, public_key: str | None, kept: Collection[Checkpoint]) -> tuple[Chain, History]:
    signers = header.signers
    if public_key and (known := public_key.strip().lower()) != signers.last:
        require(known in signers.all, "The bundle is signed by another key than yours.")
        raise Broken(
            "The bundle says that your key was replaced, which anyone who had that key could say. "
            "Ask the operator for the present key."
        )
    ends = [0, *(each.through for each in signers.retired), max(header.entries, 1)]
    require(ends == sorted(set(ends)), "Its retired keys are not in order, or outlast its entries.")
    require(header.withheld in _CAN_BE_WITHHELD, "No bundle withholds those parts.")
    secrets = header.secrets()
    chain = Chain(header.trial, signers, header.withheld, kept)
    chain.require_kept_checkpoints_apply()
    return chain, History(header.trial, signers, header.withheld, secrets)


def _finish(header: Header, chain: Chain, history: History) -> None:
    last = history.previous
    require(
        chain.length >= header.entries,
        f"It is missing: the bundle was cut short of its {header.entries} entries.",
    )
    require(chain.length == header.entries, f"The header promises only {header.entries} entries.")
    ends_with_its_export = last and last.record == records.exported(header.withheld)
    require(
        ends_with_its_export, "The bundle does not end with the signed record of its export, so it was cut."
    )
    require(
        history.state.status == CLOSED or not history.secrets,
        "The header has a secret, but the trial is open.",
    )
    chain.require_kept_checkpoints_reached()
    assert last is not None
    history.note_any_late_look(last.at)


def _proved(chain: Chain, history: History, knows_key: bool) -> Iterator[str]:
    state = history.state
    yield f"The {chain.length:,} entries form an unbroken chain, with {chain.checkpoints:,} checkpoints."
    if knows_key and chain.signers.retired:
        yield "The last of them was signed by the key that you know, which vouches for all before it."
    elif knows_key:
        yield "They were signed by the key that you know."
    for kept in chain.kept:
        yield f"Entries 1 to {kept.sequence:,} are unchanged since the checkpoint that you kept."
    if history.state.frozen is None:
        return
    yield f"The protocol is as frozen at activation: SHA-256 {history.state.protocol.digest()}"
    if can_tell_what_is_due(history):
        yield f"Each look ({state.looks}) was due when it ran."
    yield "Each participant was enrolled once, while the trial had room."
    if history.sees_assignments:
        drawn = state.enrolled - history.emergency_allocations - history.not_redrawn
        yield f"Each assignment ({drawn:,}) was to an open arm."
        if history.state.takes_exclusions:
            yield "None was to an arm that the participant's exclusions or their site's arms ruled out."
    if history.sees_results:
        yield "Each look's statistics, decisions and plan follow from the recorded outcomes."
        if history.state.protocol.policy.kind.personalised:
            yield "Each participant's odds are those of the frozen rule, to within one in a million."
        if history.rules_kept:
            yield f"No switch was due at any boundary that passed without a look ({history.rules_kept:,})."
    if history.secrets:
        later = "a restore or a new key" if chain.signers.retired else "a restore"
        when = f"at activation or at {later}" if history.secrets[1:] else "at activation"
        yield f"Each assignment was drawn again from the secret committed to {when}, and matches."


def _not_proved(chain: Chain, history: History, knows_key: bool) -> Iterator[str]:
    if not knows_key:
        yield "Who signed it: anyone can sign with a key of their own. Give the service's public key."
    since = f" after entry {max(kept.sequence for kept in chain.kept):,}" if chain.kept else ""
    advice = (
        "Keep this bundle's checkpoint for next time." if chain.kept else "Give a checkpoint that you kept."
    )
    yield f"That the holder of the key did not rewrite or shorten the history{since}. {advice}"
    if not history.sees_arms:
        yield "Which arms were open or assigned: this bundle withholds them."
    elif history.state.frozen and not history.sees_assignments:
        yield "Who got which arm: with the dates of early events, that would be an interim result."
    if history.kits_given and not history.sees_assignments:
        yield "That each kit was in stock, and of its participant's arm. No kit was given twice."
    if not history.sees_results:
        yield "That each look's decisions follow from the outcomes: this bundle withholds the results."
    if history.state.frozen and not can_tell_what_is_due(history):
        on_controls = controls_are_withheld(history)
        hidden = "who the controls are" if on_controls else "the events and the days of contact"
        yield f"That each look was due when it ran: this bundle withholds {hidden}."
        if on_controls:
            yield "That enrolment ended once the control had its final count, and no sooner."
    if not history.secrets:
        yield "That each assignment is the one that the secret gives: it is revealed only at closure."


def _remarks(history: History) -> Iterator[str]:
    if history.state.practice:
        yield "This is a practice trial. Its participants and its dates need not be real."
    if history.rehearsal:
        yield "This is a rehearsal. Its secret came from a seed, so its assignments were predictable."
    if count := history.emergency_allocations:
        yield f"Emergency allocations, made by hand and so beyond checking: {count:,}."
    for each in history.state.recovery.restores:
        yield (
            f"The trial was restored from a backup on {each.at:%Y-%m-%d %H:%M} UTC: see entry {each.entry}. "
            f"Whatever was done between {each.backup_ends_at:%Y-%m-%d %H:%M} UTC and then was lost."
        )
    for retired in history.signers.retired:
        yield f"The service's key was replaced at entry {retired.through}. Ask whether it had been exposed."
    if count := history.state.recovery.entered:
        yield (
            f"Lost assignments entered after a restore: {count:,}. "
            f"Of those, not drawn again and so beyond checking: {history.not_redrawn:,}."
        )
    if count := history.corrections_after_closure:
        yield f"Outcomes corrected after unblinding: {count:,}."
    yield from _platform_remarks(history.state)
    if history.interventions:
        yield f"People stepped in at entries {', '.join(map(str, history.interventions))}."
    for correction in history.state.clock_corrections:
        yield (
            f"The ledger's time was put back to {correction.at:%Y-%m-%d} at entry {correction.entry}. "
            "Earlier entries with a later date had a wrong clock, so a look or an outcome among them may "
            "have come too soon."
        )
    if history.undated:
        numbers = ", ".join(map(str, history.undated))
        yield f"Entries {numbers} were made while the date was in doubt. Each has what the clock read."
    for look, entry in history.held_looks.items():
        yield f"Look {look} was held until REDCap could be read: see entry {entry}."
    for boundary in history.late_boundaries:
        yield f"The look at boundary {boundary} had not run an hour after it was due. Ask why."


def _platform_remarks(state: TrialState) -> Iterator[str]:
    platform = state.amendments.platform
    for added in platform.added:
        yield f"The arm {added.arm.id!r} is not in the frozen protocol. It was added at entry {added.entry}."
    for closed in platform.closed:
        yield f"The arm {state.arm_ids[closed.arm]!r} was closed by an amendment, at entry {closed.entry}."
    if platform.sample_size:
        yield f"The sample size was amended from {state.protocol.sample_size:,} to {state.sample_size:,}."
    if platform.site_arms:
        yield f"Sites that give only some of the arms: {len(platform.site_arms):,}."
    if state.refusals:
        yield f"Enrolments refused for want of two arms: {state.refusals:,}. Each hints at the open arms."
    if state.released_refusals:
        yield f"Refusals released, so that other exclusions could be sent: {len(state.released_refusals):,}."
