"""Who may do what. Whatever is not granted here is denied."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from armwise.errors import Forbidden
from armwise.protocol import Protocol
from armwise.protocol.trial import ALL_SITES
from armwise.trial.state import CLOSED


class Right(Enum):
    """Each value completes the sentence "You may not …"."""

    BE_KNOWN = "see your own grants"
    MANAGE_USERS = "manage users"
    MANAGE_INTEGRATIONS = "manage integrations"
    INSPECT_REDCAP = "inspect the connection to REDCap"
    PULL = "ask for a pull from REDCap"
    READ_SERVICE_LEDGER = "read the history of users"
    READ_METRICS = "read the service's metrics"
    MANAGE_TRIAL = "register, change or close a trial"
    HOLD = "pause, resume or stop a trial"
    READ_WORKLIST = "read the worklist"
    RECORD_EMERGENCY = "enter an emergency allocation"
    READ_TRIAL = "read this trial"
    ENROL = "enrol participants"
    RECORD_OUTCOMES = "record outcomes"
    READ_PARTICIPANTS = "read participants"
    EXPLAIN_ASSIGNMENTS = "ask why a participant got an arm"
    READ_LOOKS = "read looks"
    DECIDE = "take the committee's decisions"
    CALL_REVIEW = "take a snapshot for a review"
    RELEASE_REFUSALS = "release a refused participant"
    PROPOSE = "propose a plan"
    RESOLVE_CODES = "read the arm behind a code"
    SUPPLY_KITS = "list, send or recall kits"
    HANDLE_KITS = "receive, give or set aside kits"
    ENTER_LOST = "enter assignments that a restore lost"
    UNBLIND = "unblind a participant"
    READ_LEDGER = "read the ledger"
    SEE_EVERYTHING = "see unblinded data"


_MANAGER = {
    Right.READ_TRIAL,
    Right.MANAGE_TRIAL,
    Right.HOLD,
    Right.READ_PARTICIPANTS,
    Right.READ_WORKLIST,
    Right.INSPECT_REDCAP,
    Right.PULL,
}
_AUDITOR = {Right.READ_TRIAL, Right.READ_LEDGER, Right.EXPLAIN_ASSIGNMENTS, Right.READ_WORKLIST}
_ANALYST = _AUDITOR | {Right.READ_PARTICIPANTS, Right.READ_LOOKS, Right.RESOLVE_CODES, Right.SEE_EVERYTHING}
ROLES: dict[str, set[Right]] = {
    "admin": {Right.MANAGE_USERS, Right.MANAGE_INTEGRATIONS, Right.INSPECT_REDCAP, Right.READ_SERVICE_LEDGER},
    "metrics": {Right.READ_METRICS},
    "manager": _MANAGER,
    "statistician": _MANAGER
    | _ANALYST
    | {Right.PROPOSE, Right.ENTER_LOST, Right.CALL_REVIEW, Right.RELEASE_REFUSALS},
    "analyst": _ANALYST,
    "committee": {
        Right.READ_TRIAL,
        Right.READ_LOOKS,
        Right.DECIDE,
        Right.CALL_REVIEW,
        Right.RELEASE_REFUSALS,
        Right.HOLD,
        Right.READ_WORKLIST,
    },
    "coordinator": {
        Right.READ_TRIAL,
        Right.ENROL,
        Right.HANDLE_KITS,
        Right.RECORD_OUTCOMES,
        Right.PULL,
        Right.RECORD_EMERGENCY,
        Right.READ_PARTICIPANTS,
        Right.READ_WORKLIST,
    },
    "pharmacist": {
        Right.READ_TRIAL,
        Right.RESOLVE_CODES,
        Right.RECORD_EMERGENCY,
        Right.ENTER_LOST,
        Right.SUPPLY_KITS,
        Right.HANDLE_KITS,
    },
    "unblinder": {Right.READ_TRIAL, Right.UNBLIND},
    "auditor": _AUDITOR | {Right.READ_SERVICE_LEDGER},
}
SITE_ROLES = ("coordinator", "pharmacist", "unblinder")


def roles_with(right: Right) -> list[str]:
    return [role for role, rights in ROLES.items() if right in rights or right is Right.BE_KNOWN]


@dataclass(frozen=True)
class Grant:
    role: str
    trials: Collection[str] = ()  # none named means every trial
    sites: Collection[str] = ()

    def __str__(self) -> str:
        """A site whose id has a comma is quoted, lest it be read as two."""
        named = ", ".join(repr(site) if "," in site else site for site in self.sites)
        sites = "every site" if ALL_SITES in self.sites else named
        trials = (
            ""
            if Right.READ_TRIAL not in ROLES[self.role]
            else f" in {', '.join(self.trials) or 'every trial'}"
        )
        return f"{self.role}{trials}" + (f" at {sites}" if sites else "")

    @property
    def terms(self) -> tuple[str, frozenset[str], frozenset[str]]:
        """Equal for grants that say the same, in whatever order and in whatever kind of collection."""
        return self.role, frozenset(self.trials), frozenset(self.sites)

    def covers(self, trial_id: str | None) -> bool:
        return not self.trials or trial_id in self.trials

    def reaches(self, protocol: Protocol) -> bool:
        """A site role needs a site in a trial that has sites. A named site opens no trial that has none."""
        if self.role not in SITE_ROLES or ALL_SITES in self.sites:
            return True
        return bool(self.sites) == bool(protocol.sites)


class Signature(NamedTuple):
    """Someone has just confirmed who they are, for one step."""

    meaning: str
    confirmed_by: str


@dataclass(frozen=True)
class Actor:
    name: str
    grants: tuple[Grant, ...] = ()
    owes_second_factor: bool = False  # and so has only the grants that an emergency needs
    signature: Signature | None = None

    def holding(self, right: Right) -> list[Grant]:
        return [grant for grant in self.grants if right in ROLES[grant.role]]

    def require_somewhere(self, right: Right) -> None:
        if right is not Right.BE_KNOWN and not self.holding(right):
            raise Forbidden(
                f"You may not {right.value}. That needs the role {' or '.join(roles_with(right))}."
            )

    def require(self, right: Right, trial_id: str | None = None) -> None:
        """Checked before the trial is looked up, so a refusal does not say whether it exists."""
        if not any(grant.covers(trial_id) for grant in self.holding(right)):
            self.require_somewhere(right)
            raise Forbidden(f"You may not {right.value}: your grant covers only certain other trials.")

    def trials(self, right: Right) -> set[str] | None:
        """The trials in which the actor has this right, or None for all."""
        grants = self.holding(right)
        if any(not grant.trials for grant in grants):
            return None
        return {trial for grant in grants for trial in grant.trials}

    @property
    def reads_service_ledger(self) -> bool:
        """An auditor of only some trials does not."""
        return self.trials(Right.READ_SERVICE_LEDGER) is None


def system_actor(name: str, *roles: str) -> Actor:
    """An actor who is not a user. No user's name has brackets, so nobody can pose as one."""
    return Actor(f"({name})", tuple(Grant(role, sites=(ALL_SITES,)) for role in roles))


SCHEDULER = system_actor("scheduler")


@dataclass(frozen=True)
class Access:
    """What one actor may do in one trial. `visibility` says what that lets them see."""

    actor: Actor
    protocol: Protocol
    status: str

    def _grants(self, right: Right) -> Iterable[Grant]:
        protocol = self.protocol
        return (
            grant
            for grant in self.actor.holding(right)
            if grant.covers(protocol.id) and grant.reaches(protocol)
        )

    def may(self, right: Right) -> bool:
        return any(self._grants(right))

    def require(self, right: Right) -> None:
        if not self.may(right):
            self.actor.require(right, self.protocol.id)
            lack = (
                "has sites, and your grant names none" if self.protocol.sites else "does not have your site"
            )
            raise Forbidden(f"You may not {right.value}: this trial {lack}. Ask for a grant that covers it.")

    def sites(self, right: Right) -> set[str] | None:
        """The sites at which the actor has this right, or None for all."""
        grants = list(self._grants(right))
        if any(not grant.sites or ALL_SITES in grant.sites for grant in grants):
            return None
        return {site for grant in grants for site in grant.sites}

    def may_at(self, right: Right, site: str | None) -> bool:
        sites = self.sites(right)
        return sites is None or site in sites

    @property
    def closed(self) -> bool:
        return self.status == CLOSED

    def is_unblinded(self, right: Right) -> bool:
        """What needs this right while the trial runs is open to all its readers once it has closed."""
        return self.closed or self.may(right)

    def require_unblinded(self, right: Right) -> None:
        if not self.closed:
            self.require(right)
