"""What closing a trial now would do to its analysis."""

from datetime import datetime
from typing import Annotated

from armwise.ledger import records
from armwise.ledger.entry import Sealed, readable
from armwise.methods.analysis.monitoring import is_cumulative
from armwise.methods.versions import method_numbered
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import entries, facts


class ClosingEffect(Result, frozen=True):
    """From the calendar and the ledger alone, since whether anyone is still at risk would tell of events."""

    needs_contacts: Open[bool]
    may_cut_short: Annotated[bool, Reveals.TRIAL_STATUS]
    follow_up_ends_at: Annotated[datetime | None, Reveals.ENROLMENT_COUNT]  # if that is still to come
    looks_remain: Annotated[bool, Reveals.TRIAL_STATUS]  # by events
    closer_has_seen_results: Open[bool]
    may_reopen: Annotated[bool, Reveals.TRIAL_STATUS]
    was_reopened: Annotated[bool, Reveals.TRIAL_STATUS]


def closing_effect(service: Service, actor: Actor, trial_id: str) -> ClosingEffect:
    with reading(service, actor, trial_id, Right.HOLD) as context:
        trial, outcome, ends_at = context.trial, context.protocol.outcome, None
        if outcome.timed and len(roster := context.roster()):
            ends_at = roster.follow_up_end(outcome, len(roster))
        ends_at = ends_at if ends_at and ends_at > context.now else None
        effect = ClosingEffect(
            needs_contacts=outcome.timed,
            may_cut_short=ends_at is not None and trial.look_end is None and not trial.first_locked_at,
            follow_up_ends_at=ends_at,
            looks_remain=trial.counting_events,
            closer_has_seen_results=context.access.may(Right.READ_LOOKS)
            or had_seen_results(context, actor.name, trial.ledger_length),
            may_reopen=trial.obstacle_to_reopening is None,
            was_reopened=was_reopened(context),
        )
        return disclose(context, effect, "trial")


def recorded(context: TrialContext, action: str, actor: str | None = None) -> list[Sealed]:
    length, only = context.trial.ledger_length, entries.Filter(action=action, actor=actor)
    return entries.page(context.connection, context.trial.id, 0, length, length, only)


def was_reopened(context: TrialContext) -> bool:
    only = entries.Filter(action=records.REOPENED)
    return bool(entries.page(context.connection, context.trial.id, 0, context.trial.ledger_length, 1, only))


def had_seen_results(context: TrialContext, name: str, by_entry: int) -> bool:
    """As the ledger tells. In an open trial, whoever enters outcomes can also see the arms."""
    sights = [records.READ, records.EXPORTED, *[records.OUTCOMES_RECORDED] * (not context.protocol.blinded)]
    own = (entries.Filter(action=action, actor=name) for action in sights)
    return any(entries.page(context.connection, context.trial.id, 0, by_entry, 1, only) for only in own)


def by_a_reader_of_looks(entry: Sealed) -> bool:
    """The reason for a pause, stop or amendment is hidden with the results if its author may read looks."""
    return entry.results is not None


def by_someone_informed(context: TrialContext, number: int) -> bool:
    """Of an amendment: by a reader of the looks, on such a person's advice, or after a sight of data."""
    (entry,) = entries.page(context.connection, context.trial.id, number - 1, number, 1)
    return by_a_reader_of_looks(entry) or had_seen_results(context, readable(entry, ()).actor, number)


def latest_look_entry(context: TrialContext) -> int:
    """Zero before the first look."""
    look = facts.looks.one(context.connection, context.trial.id, "number", context.trial.looks)
    return look.entry if look else 0


def reviewed_since_the_last_look(context: TrialContext, by_entry: int | None = None) -> bool:
    """Then the committee may know outcomes that no stage has counted."""
    look, through = latest_look_entry(context), context.trial.ledger_length if by_entry is None else by_entry
    return any(look < each.sequence <= through for each in recorded(context, records.REVIEW_TAKEN))


def is_stagewise_and_reviewed(context: TrialContext) -> bool:
    """The stagewise test forgets a dropped arm, so no stage's own outcomes may choose which arms it has."""
    stagewise = not is_cumulative(context.protocol, method_numbered(context.rules.method))
    return stagewise and reviewed_since_the_last_look(context)
