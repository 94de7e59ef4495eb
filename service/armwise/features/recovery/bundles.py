"""Reading lost assignments from a bundle that was exported after the backup was made."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from armwise.errors import Unreadable
from armwise.features.recovery.evidence import Bundle, Lost
from armwise.ledger import records
from armwise.ledger.bundle import BundleReader
from armwise.ledger.chain import Chain, Opened
from armwise.ledger.checks.restores import original_in
from armwise.ledger.verifier import verify
from armwise.methods.numerics.arrays import Json
from armwise.methods.randomisers.draws import commitment
from armwise.protocol.fields import listed
from armwise.protocol.participant import Participant
from armwise.runtime.context import TrialContext
from armwise.storage import entries
from armwise.trial.recovery import BY_HAND, REDRAWN
from armwise.trial.state import TrialState

LARGEST_BUNDLE_BYTES = 64 * 2**20
_WITH_ASSIGNMENTS = (records.ENROLLED, records.EMERGENCY_ALLOCATION, records.LOST_ENTERED)
_CHANGE_NOTHING = (records.READ, records.EXPORTED)


def read_bundle(context: TrialContext, content: bytes) -> Bundle:
    """It needs no connection of the context's, and so can be called without the trial's lock."""
    service, trial = context.service, context.trial
    verification = verify(io.BytesIO(content))
    if not verification:
        raise Unreadable(f"The bundle does not verify. {verification.failure}")
    if verification.trial != trial.id:
        raise Unreadable(f"The bundle is of the trial {verification.trial!r}, not {trial.id!r}.")
    reader, own = (
        BundleReader(io.BytesIO(content)),
        entries.stream(service.database, trial.id, trial.ledger_length),
    )
    header = reader.header()
    if header.signers.all.isdisjoint(service.keyring.keys):  # the key may have been replaced since
        raise Unreadable("The bundle does not verify. It is signed by another key than yours.")
    chain = Chain(header.trial, header.signers, header.withheld)
    places = {commitment(secret): index for index, secret in enumerate(context.secrets)}
    secrets: list[int | None] = []  # for each that the bundle commits to, which of the trial's it is
    shared, rows, also_lost = 0, list[Lost](), Counter[str]()
    amended, postponed = _AmendedInBundle(trial), dict[str, str]()
    for sealed in reader.entries(header):
        entry, ours = chain.extend(sealed), next(own, None)
        action = entry.record.action
        if committed := entry.record.details.get("secret_commitment"):
            secrets.append(places.get(committed))
        if action == records.AMENDED:
            amended.note(entry.record.details["change"], is_lost=not (ours and ours.hash == sealed.hash))
        if ours and ours.hash == sealed.hash:
            shared = entry.sequence
        elif action in _WITH_ASSIGNMENTS:
            for lost in _assignments_in(entry, records.part_with_assignments(context.protocol), secrets):
                if why := amended.lacking():
                    postponed[lost.who.id] = why
                else:
                    rows.append(lost if amended.has_same_arms(lost.who.site) else lost._replace(plan=None))
        elif action == records.CLOCK_CORRECTED:
            rows = _redated(rows, after=entry.at, to=entry.at)
        elif action not in _CHANGE_NOTHING:
            also_lost[action] += 1
    for restore in trial.recovery.restores[-1:]:
        # Not the present time, which would differ between a preview and its confirmation.
        rows = _redated(rows, after=context.now, to=restore.at)
    return Bundle(rows, shared, dict(also_lost), postponed)


@dataclass
class _AmendedInBundle:
    """The bundle's amendments so far, beside those that the trial has now."""

    trial: TrialState
    lost_arms: list[str] = field(default_factory=list)
    site_arms: dict[str, list[str] | None] = field(default_factory=dict)
    lost_limits: list[str] = field(default_factory=list)  # their sites
    sample_size: int = 0

    def note(self, change: Json, is_lost: bool) -> None:
        match change:
            case {"add_arm": {"id": arm}} if arm not in self.trial.arm_ids:
                self.lost_arms.append(arm)
            case {"site_arms": {"site": site, "arms": arms}}:
                self.site_arms[site] = arms
                self.lost_limits += [site] * is_lost
            case {"sample_size": size} if is_lost:
                self.sample_size = size

    def lacking(self) -> str | None:
        """Why the next participants must wait. It holds whatever their arms, and so tells none."""
        if self.lost_arms:
            change = f"added {listed([*map(repr, self.lost_arms)])}"
        elif self.trial.sample_size < self.sample_size:  # to fill the trial would end enrolment for good
            change = f"raised the sample size to {self.sample_size:,}"
        elif sites := [site for site in self.lost_limits if not self.has_same_arms(site)]:
            change = f"changed the arms at the site {sites[0]!r}"
        else:
            return None
        return (
            f"They were enrolled after a lost amendment {change}. Once a manager has made it again, "
            "send this bundle again."
        )

    def has_same_arms(self, site: str | None) -> bool:
        """A site's limit publishes no plan, but a draw under another limit can give another arm."""
        now = self.trial.amendments.platform.site_arms.get(site or "", ())
        return {self.trial.arm_ids[arm] for arm in now} == {*(self.site_arms.get(site or "") or ())}


def _redated(rows: list[Lost], after: datetime, to: datetime) -> list[Lost]:
    """A later date came from a wrong clock, and a bundle cannot be edited."""
    return [each._replace(assigned_at=to) if each.assigned_at > after else each for each in rows]


def _assignments_in(entry: Opened, part_with_arms: str, secrets: Sequence[int | None]) -> Iterator[Lost]:
    action, details, *_ = entry.record
    arms = entry.said(part_with_arms, "participants")
    for index, (public, personal) in enumerate(
        zip(details["participants"], entry.said("personal", "participants"), strict=True)
    ):
        lost = Lost(
            f"Participant {personal['id']!r}",
            Participant(
                personal["id"],
                public["site"],
                personal["strata"],
                covariates=personal["covariates"],
                exclude_arms=tuple(personal.get("exclude_arms", ())),
            ),
            arm=arms[index]["arm"] if arms else None,
            code=personal["code"],
            assigned_at=entry.at,
            by_hand=action == records.EMERGENCY_ALLOCATION,
            sequence=public["sequence"],
            secret=secrets[-1],
            plan=details["plan"],
        )
        if action == records.LOST_ENTERED:
            original = original_in(public)
            lost = lost._replace(
                assigned_at=original.assigned_at,
                by_hand=original.way == BY_HAND,
                sequence=original.sequence,
                secret=None if original.secret is None else secrets[original.secret],
                plan=lost.plan if original.way == REDRAWN else None,
            )
        yield lost
