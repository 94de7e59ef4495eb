"""Who may see each class of data, and which reads of it the ledger records."""

from collections.abc import Callable
from typing import NamedTuple

from armwise.runtime.access import Access, Right
from armwise.runtime.results import Reveals
from armwise.trial.facts import Assignment
from armwise.trial.follow_up import any_events_come_early


class Reader(NamedTuple):
    access: Access
    about: Assignment | None  # the participant, if they asked about just one


Condition = Callable[[Reader], bool]


class Visibility(NamedTuple):
    seen: Condition
    recorded: Condition  # as a read of unblinded data. After closure none is.


def always(reader: Reader) -> bool:
    return True


def never(reader: Reader) -> bool:
    return False


def _trial_is_blinded(reader: Reader) -> bool:
    return reader.access.protocol.blinded


def _events_come_early(reader: Reader) -> bool:
    return any_events_come_early(reader.access.protocol)


def _draws_reveal_results(reader: Reader) -> bool:
    """Under some policies, that there was no draw is itself an interim result."""
    return reader.access.protocol.policy.kind.draws_reveal_results


def _sees_results(reader: Reader) -> bool:
    return reader.access.is_unblinded(Right.SEE_EVERYTHING)


def _sees_looks(reader: Reader) -> bool:
    return reader.access.is_unblinded(Right.READ_LOOKS)


def _sees_arms(reader: Reader) -> bool:
    return not _trial_is_blinded(reader) or _sees_results(reader)


def _gives_treatment(reader: Reader) -> bool:
    return reader.access.may(Right.RESOLVE_CODES) or reader.access.may(Right.UNBLIND)


def _sees_arms_beside_the_ledger(reader: Reader) -> bool:
    return not _events_come_early(reader) or _sees_results(reader)


def _sees_outcome_entries(reader: Reader) -> bool:
    """The ledger then keeps the arms from an auditor, which is no use if another role lists them."""
    may = reader.access.may
    lists_arms = may(Right.RESOLVE_CODES) or (may(Right.READ_PARTICIPANTS) and _sees_arms(reader))
    return _sees_arms_beside_the_ledger(reader) or not lists_arms


def _sees_whether_drawn(reader: Reader) -> bool:
    return (_sees_arms(reader) and not _draws_reveal_results(reader)) or _sees_results(reader)


def _sees_equal_shares(reader: Reader) -> bool:
    return not _trial_is_blinded(reader) or _sees_looks(reader)


def _sees_open_arms(reader: Reader) -> bool:
    return _sees_equal_shares(reader) or reader.access.may(Right.RESOLVE_CODES)


def _sees_kits(reader: Reader) -> bool:
    return reader.access.is_unblinded(Right.RESOLVE_CODES)


def _sees_values(reader: Reader) -> bool:
    """Whoever may correct a value may read it, for one participant at a time."""
    access, about = reader
    return _sees_results(reader) or (about is not None and access.may_at(Right.RECORD_OUTCOMES, about.site))


def _sees_outcome_dates(reader: Reader) -> bool:
    """Where an event can be recorded before a non-event can, a date tells a value."""
    return not _events_come_early(reader) or _sees_values(reader)


def _sees_exact_counts(reader: Reader) -> bool:
    return not _events_come_early(reader) or _sees_looks(reader)


def _sees_outcomes_to_enter(reader: Reader) -> bool:
    """Nobody should have to chase an outcome that their own site has entered."""
    return _sees_outcome_dates(reader) or _records_outcomes(reader)


def _records_outcomes(reader: Reader) -> bool:
    return reader.access.may(Right.RECORD_OUTCOMES)


# `always` is whoever the operation admits. Its right, and the reader's sites, have been checked by then.
VISIBILITY = {
    Reveals.NOTHING: Visibility(seen=always, recorded=never),
    Reveals.TRIAL_STATUS: Visibility(seen=always, recorded=never),
    Reveals.ENROLMENT_COUNT: Visibility(seen=always, recorded=never),
    Reveals.OUTCOME_COUNT: Visibility(seen=always, recorded=never),
    Reveals.EXACT_OUTCOME_COUNT: Visibility(seen=_sees_exact_counts, recorded=_events_come_early),
    Reveals.CONTROL_COUNT: Visibility(seen=_sees_looks, recorded=_trial_is_blinded),
    Reveals.PARTICIPANT: Visibility(seen=always, recorded=never),
    Reveals.STAFF_TEXT: Visibility(seen=always, recorded=never),
    Reveals.EMERGENCY_TEXT: Visibility(seen=never, recorded=never),  # it is left to the ledger
    Reveals.ARM: Visibility(seen=_sees_arms, recorded=_trial_is_blinded),
    Reveals.ARM_TO_GIVE: Visibility(seen=_gives_treatment, recorded=_trial_is_blinded),
    Reveals.ARM_BESIDE_LEDGER: Visibility(seen=_sees_arms_beside_the_ledger, recorded=never),
    Reveals.KIT_ARMS: Visibility(seen=_sees_kits, recorded=always),
    Reveals.WHETHER_DRAWN: Visibility(seen=_sees_whether_drawn, recorded=_draws_reveal_results),
    Reveals.OPEN_ARMS: Visibility(seen=_sees_open_arms, recorded=_trial_is_blinded),
    Reveals.EQUAL_SHARES: Visibility(seen=_sees_equal_shares, recorded=_trial_is_blinded),
    Reveals.SHARES: Visibility(seen=_sees_looks, recorded=always),
    Reveals.RULE_NAME: Visibility(seen=_sees_looks, recorded=_trial_is_blinded),
    Reveals.OUTCOME_STATUS: Visibility(seen=always, recorded=never),
    Reveals.OUTCOME_DATE: Visibility(seen=_sees_outcome_dates, recorded=never),
    Reveals.EXACT_STATUS: Visibility(seen=_sees_outcome_dates, recorded=never),  # a value comes with it
    Reveals.OUTCOME_TO_ENTER: Visibility(seen=_sees_outcomes_to_enter, recorded=_events_come_early),
    Reveals.OUTCOME_ENTRIES: Visibility(seen=_sees_outcome_entries, recorded=never),
    Reveals.OUTCOME_VALUE: Visibility(seen=_sees_values, recorded=always),
    Reveals.OWN_VALUE: Visibility(seen=_records_outcomes, recorded=never),
    Reveals.OUTCOME_TEXT: Visibility(seen=_sees_values, recorded=never),
    Reveals.EARLIER_OUTCOME: Visibility(seen=_sees_values, recorded=never),
    Reveals.FURTHER_OUTCOMES: Visibility(seen=_sees_values, recorded=never),  # a value comes with it
    Reveals.OUTCOME_COMPARISON: Visibility(seen=_records_outcomes, recorded=always),
    Reveals.LOOK: Visibility(seen=_sees_looks, recorded=always),
    Reveals.INFORMED_TEXT: Visibility(seen=_sees_looks, recorded=always),
    Reveals.RESULTS: Visibility(seen=_sees_results, recorded=always),
    Reveals.FAULT_EVIDENCE: Visibility(seen=_sees_results, recorded=never),
}
