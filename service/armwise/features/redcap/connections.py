"""Setting a trial's connection to REDCap.

An admin sets it, but it is used only once a manager of the trial has approved it. Whoever runs the server at
its address can feed the trial outcomes, and is sent ids with their arms or codes, which an admin may not see.
"""

from datetime import datetime

from armwise.errors import Conflict, Invalid, NotFound
from armwise.features.redcap import queries
from armwise.features.redcap.queries import RedcapConnection
from armwise.features.redcap.settings import fields_named, pulled_outcomes, require_outcomes_fit
from armwise.features.redcap.views import (
    ConnectionView,
    Finding,
    OutcomeToConnect,
    RedcapHealth,
    StoredOutcomeFinding,
)
from armwise.ledger import records
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT
from armwise.runtime.service import Service

UNKNOWN_ID, BAD_VALUE, CONTRADICTORY, CLEARED, DISAGREES = (
    "unknown_id",
    "bad_value",
    "contradictory",
    "cleared",
    "disagrees",
)
NOT_IN_REDCAP, FIELD_TAKEN, WRITE_REFUSED = "not_in_redcap", "field_taken", "write_refused"
# None quotes a value, since the blind roles read them.
PULL_FINDINGS = {
    UNKNOWN_ID: "REDCap has an outcome for this record, but nobody with exactly this id is enrolled.",
    BAD_VALUE: (
        "REDCap's value is not one that the protocol or its field allows, or it may stand for a missing one. "
        "A time to event also needs a day or date from assignment until today. "
        "Correct it there, or have an admin say what it means in the connection's codes, which settles it."
    ),
    CONTRADICTORY: "REDCap has different outcomes for this record. Leave only the right one.",
    CLEARED: "Cleared in REDCap, but it still counts here. Enter it again there, or take it back here.",
    DISAGREES: "REDCap differs from an outcome entered here, which stands. Correct whichever is wrong.",
}
_VIEWS: dict[str, type[Finding]] = dict.fromkeys((CLEARED, DISAGREES), StoredOutcomeFinding)
WRITE_FINDINGS = {
    NOT_IN_REDCAP: "REDCap has no such record, so the assignment has not been written there.",
    FIELD_TAKEN: "The field in REDCap holds another assignment. Check what was given, then clear it.",
    WRITE_REFUSED: "REDCap refused the assignment. The record may be locked, or its form may repeat.",
}


def connect(service: Service, actor: Actor, trial_id: str, settings: Json) -> ConnectionView:
    """`settings` is as RedcapSettingsSchema loads it. Any change needs a manager's approval again."""
    shown = {name: value for name, value in settings.items() if name != "token"}
    with changing(service, actor, trial_id, Right.MANAGE_INTEGRATIONS) as transaction:
        transaction.trial.require_unlocked()
        if transaction.trial.practice:
            raise Conflict("A practice trial cannot connect to REDCap, where it could meet real records.")
        _require_fit(transaction.protocol, shown)
        earlier = queries.find(transaction.connection, trial_id)
        # Otherwise a kept token could be sent to a new address by someone who never knew it.
        kept = token_of(service, earlier) if earlier and earlier.settings["url"] == shown["url"] else None
        if (token := settings.get("token", kept)) is None:
            raise Invalid({"token": ["Required for a new connection, and whenever the address changes."]})
        if earlier and (earlier.settings, kept) == (shown, token):
            return _view(transaction, earlier)
        version = transaction.record(records.redcap_connected(shown)).sequence
        redcap = RedcapConnection(
            trial_id, version, shown, transaction.keys.seal(token.encode(), token_owner(trial_id))
        )
        queries.remove(transaction.connection, trial_id)
        queries.save(transaction.connection, redcap)
        _wake(transaction)
        return _view(transaction, redcap)


def _require_fit(protocol: Protocol, settings: Json) -> None:
    write_back = settings.get("write_back", {})
    require_outcomes_fit(protocol, settings)
    read = [name for own in pulled_outcomes(protocol, settings).values() for name in fields_named(own)]
    if write_back.get("field") in (name.partition("___")[0] for name in read):
        raise Invalid({"write_back": {"field": ["This is the outcome's own field."]}})
    if (arm_codes := write_back.get("arm_codes")) is not None:
        if protocol.blinded:
            raise Invalid({"write_back": {"arm_codes": ["A blinded trial writes back only the code."]}})
        # An arm that is about to be added may have its code already, so that no write-back need wait.
        if set(protocol.arm_ids) - arm_codes.keys() or len(set(arm_codes.values())) < len(arm_codes):
            raise Invalid(
                {"write_back": {"arm_codes": ["Give every arm's id once, each with a code of its own."]}}
            )


def approve(service: Service, actor: Actor, trial_id: str, version: int) -> ConnectionView:
    """`version` is the one that the manager has read, so that nothing can be slipped in meanwhile."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        redcap = _existing(transaction)
        if redcap.version != version:
            raise Conflict("That is not the connection's present version. Read it again, then approve it.")
        if not redcap.approved:
            redcap.approved, redcap.pulls.due_at = True, transaction.now
            transaction.record(records.redcap_ruled_on(records.REDCAP_APPROVED, version))
            queries.save(transaction.connection, redcap)
        return _view(transaction, redcap)


def disconnect(service: Service, actor: Actor, trial_id: str) -> ConnectionView:
    """A look that was held then runs on the outcomes that are recorded."""
    with changing(service, actor, trial_id, Right.MANAGE_INTEGRATIONS) as transaction:
        redcap = _existing(transaction)
        transaction.record(records.redcap_ruled_on(records.REDCAP_DISCONNECTED, redcap.version))
        queries.remove(transaction.connection, trial_id)
        _wake(transaction)
        return _view(transaction, redcap)


def get_connection(service: Service, actor: Actor, trial_id: str) -> ConnectionView:
    with reading(service, actor, trial_id, Right.INSPECT_REDCAP) as context:
        return _view(context, _existing(context))


def open_connection(service: Service, actor: Actor, trial_id: str) -> tuple[Protocol, Json, str]:
    """The protocol, the settings and the token, for trying the connection."""
    with reading(service, actor, trial_id, Right.INSPECT_REDCAP) as context:
        redcap = _existing(context)
        return context.protocol, redcap.settings, token_of(service, redcap)


def ask_for_pull(service: Service, actor: Actor, trial_id: str) -> RedcapHealth:
    """Have the scheduler read every record, and try again what it could not write, as soon as it can."""
    with changing(service, actor, trial_id, Right.PULL) as transaction:
        redcap = _existing(transaction)
        transaction.trial.require_unlocked()
        if not redcap.approved:
            raise Conflict("A manager has yet to approve the connection to REDCap.")
        redcap.pulls.due_at = redcap.pulls.whole_from = redcap.writes.due_at = transaction.now
        queries.save(transaction.connection, redcap)
        return RedcapHealth.of(redcap)


def list_findings(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[Finding]:
    """Oldest first. An unknown id has no site, so only those who read every site see it."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        sites = context.access.sites(Right.READ_PARTICIPANTS)
        found = queries.page_of_findings(context.connection, trial_id, sites, after, limit + 1)
        page = page_of(
            found,
            limit,
            lambda _: after + limit,
            lambda some: [_finding(context.protocol, *each) for each in some],
        )
        return disclose(context, page, "REDCap findings")


def stored_kind(kind: str, outcome: int) -> str:
    """A record can have a finding of one kind for each outcome."""
    return f"{kind}:{outcome}" if outcome else kind


def _finding(protocol: Protocol, record: str, stored: str, site: str | None, since: datetime) -> Finding:
    kind, _, index = stored.partition(":")
    name, advice = protocol.outcomes[int(index)].name if index else "", (PULL_FINDINGS | WRITE_FINDINGS)[kind]
    view = _VIEWS.get(kind, Finding)
    return view(record, kind, site, since, f"For {name}: {advice}" if name else advice, name or ABSENT)


def outcomes_to_connect(service: Service, actor: Actor, trial_id: str) -> list[OutcomeToConnect]:
    """So that a form can ask for each one's fields."""
    with reading(service, actor, trial_id, Right.INSPECT_REDCAP) as context:
        return [OutcomeToConnect(each.name, each.timed) for each in context.protocol.outcomes]


def token_of(service: Service, redcap: RedcapConnection) -> str:
    return service.keyring.unseal(redcap.sealed_token, token_owner(redcap.trial_id)).decode()


def _view(context: TrialContext, redcap: RedcapConnection) -> ConnectionView:
    what = "ids and codes" if context.protocol.blinded else "ids and arms"
    sends = what if "write_back" in redcap.settings else "nothing"
    return ConnectionView.of(redcap, version=redcap.version, settings=redcap.settings, sends=sends)


def _existing(context: TrialContext) -> RedcapConnection:
    if (redcap := queries.find(context.connection, context.trial.id)) is None:
        raise NotFound("This trial has no connection to REDCap.")
    return redcap


def _wake(transaction: TrialTransaction) -> None:
    if transaction.trial.recruiting or transaction.trial.counting_events:
        transaction.trial.wake(transaction.now)


def token_owner(trial_id: str) -> str:
    return f"the REDCap connection of trial {trial_id}"
