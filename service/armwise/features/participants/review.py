"""Comparing reported outcomes with the stored ones, alike for one entry, a file and a pull from REDCap."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeVar

from armwise.errors import Invalid
from armwise.protocol import Outcome, Protocol
from armwise.protocol.fields import suggestion
from armwise.runtime.context import TrialTransaction
from armwise.trial import events
from armwise.trial.admission import corrects, days_event_free, local_date, outcome_problems
from armwise.trial.facts import MISSING, NOTHING_SAID, PENDING, RECORDED, WITHDRAWN, OutcomeVersion, Said

_EARLIEST_TIME_ZONE = timedelta(hours=14)


class Report(NamedTuple):
    """What someone says of one participant's outcome. With neither value nor status, it is not known yet."""

    participant: str
    value: float | str | None = None  # a level may be given by its name
    status: str | None = None
    days: float | None = None  # from assignment to an event or a contact, which may be dated `on` instead
    on: date | None = None
    sent_as: str | None = None  # the request's field that held the value, which must suit the outcome

    @property
    def is_blank(self) -> bool:
        return self.value is None and self.status is None and self.days is None and self.on is None


def as_said(
    protocol: Protocol,
    outcome: Outcome,
    report: Report,
    stored: OutcomeVersion | None,
    assigned_at: datetime,
    now: datetime,
) -> Said:
    """What is to be stored, if the protocol accepts it. Otherwise `Invalid` names the field at fault."""
    _, value, status, days, on, sent_as = report
    value_field = "event" if outcome.timed else "value"
    if sent_as and (sent_as != "value") != outcome.timed:
        raise Invalid({sent_as: [how_to_report(outcome)]})
    if sent_as and isinstance(value, int | float) and outcome.has_named_levels:
        value = f"{value:.15g}"  # never a level's place, since a name may be a number
    if isinstance(value, str):
        value = _level(outcome, value)
    if on is not None:
        if days is not None:
            raise Invalid({"on": ["Give `days` or the date `on`, but not both."]})
        if outcome.timed and on > (now + _EARLIEST_TIME_ZONE).date():
            raise Invalid({"on": [f"{on} has not come yet."]})
        days = (on - local_date(protocol, assigned_at)).days
    if value is None and status in (None, RECORDED) and outcome.timed:
        raise Invalid({value_field: [how_to_report(outcome)]})
    said = Said(status or RECORDED, value, None if days is None else float(days))
    for name, problem in outcome_problems(outcome, said, assigned_at, now).items():
        raise Invalid({value_field if name == "value" else "on" if on else name: [problem]})
    if outcome.timed and days is None and status == WITHDRAWN and (not stored or stored.status == PENDING):
        return said._replace(days=0.0)  # only withdrawing the use of one's data leaves no days
    if stored and days is None and status in (MISSING, WITHDRAWN):
        return said._replace(days=days_event_free(stored.said))
    return said


def how_to_report(outcome: Outcome) -> str:
    if outcome.timed:
        return f"{outcome.name} is a time to event. Give `event`, with its `days` or the date `on`."
    return f"{outcome.name} is not a time to event. Give its `value`."


def _level(outcome: Outcome, name: str) -> float:
    if (value := outcome.value_named(name)) is not None:
        return value
    levels = [
        each.recorded for each in outcome.answers.values() if outcome.value_named(each.recorded) is not None
    ]
    unknown = f"Unknown level {name[:64]!r}. {suggestion(name, levels)}"
    raise Invalid({"value": [unknown if levels else "Must be a number, without quotes."]})


@dataclass
class Review:
    """How a set of reports differs from what is stored, by sequence."""

    outcome_changes: int  # the trial's count when this was worked out
    changes: dict[int, Said] = field(default_factory=dict)
    corrected: set[int] = field(default_factory=set)
    # Of a list of reports, by index: the outcomes that they correct, and those that a withdrawal sets aside.
    replaced: dict[int, OutcomeVersion] = field(default_factory=dict)
    kept_withdrawn: list[int] = field(default_factory=list)

    def note(self, sequence: int, said: Said, stored: OutcomeVersion | None, outcome: Outcome) -> None:
        """For a report that `differs`."""
        self.changes[sequence] = said
        if stored and corrects(outcome, stored.said, said):
            self.corrected.add(sequence)


R = TypeVar("R", bound=Review)


def differs(said: Said, stored: OutcomeVersion | None) -> bool:
    return said != (stored.said if stored else NOTHING_SAID)


def fresh(review: R, transaction: TrialTransaction, again: Callable[[], R]) -> R:
    """A long review is made before the lock is taken, and again under it only if outcomes have changed."""
    return review if review.outcome_changes == transaction.trial.outcome_changes else again()


def store_outcomes(
    transaction: TrialTransaction,
    changes: Mapping[int, Said],
    corrected: Collection[int],
    reason: str | None,
    approval: str | None = None,
    outcome: int = 0,
) -> Sequence[OutcomeVersion]:
    """One ledger entry, if there is anything to record."""
    event = events.OutcomesRecorded(changes, corrected, reason, approval, outcome=outcome)
    return transaction.apply(event) if changes else []
