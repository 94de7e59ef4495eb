"""A trial's story, from its ledger. It tells only what the entries that it is given show."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from armwise.features.results.endings import is_end_at_a_look, lapsed_look, standing, why_it_lapsed
from armwise.features.results.reports.wording import ReportTable, day
from armwise.features.trials.amendment_words import platform_change_in_words
from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.protocol.fields import listed
from armwise.trial.look_report import what_was_proposed
from armwise.trial.recovery import REDRAWN

_MOST_PLANNED_EVENTS = 250
_ENDED = {
    "sample_size": "Enrolment ended at the sample size.",
    "look": "Enrolment ended after the look.",
    "closure": "Enrolment was ended by closing the trial.",
}
_LAPSED = " {} before the committee decided on this look, so it took no effect on the trial."
_INCIDENTS = {
    "randomised_in_error": "Randomised in error, and analysed as assigned",
    "protocol_deviation": "Major protocol deviations, analysed as assigned",
    "wrong_stratum": "Randomised in the wrong stratum, and analysed as assigned",
    "wrong_covariate": "Corrections of a covariate",
    "withdrawal": "Withdrawals from treatment, follow-up or the use of data",
    "withdrawal_taken_back": "Withdrawals that were taken back as mistaken",
    records.EMERGENCY_ALLOCATION: "Allocated by hand during an outage, and left out of comparisons",
    records.UNBLINDED: "Emergency unblindings",
}


class TimelineRow(NamedTuple):
    day: str
    unplanned: bool
    text: str
    reason: str | None


def timeline(protocol: Protocol, entries: list[ReadableEntry]) -> list[TimelineRow]:
    """Of very many planned events, the first and the last are kept."""
    events = list(_events(protocol, entries))
    planned = [index for index, event in enumerate(events) if not event.unplanned]
    if len(planned) <= _MOST_PLANNED_EVENTS:
        return events
    left_out = set(planned[20:-20])
    note = TimelineRow(
        "…", False, f"{len(left_out):,} planned events are left out here. The ledger has them all.", None
    )
    return [
        note if index == planned[20] else event
        for index, event in enumerate(events)
        if index not in left_out or index == planned[20]
    ]


def incident_table(entries: list[ReadableEntry]) -> ReportTable:
    kinds = Counter(
        each.details["kind"] if each.action == records.INCIDENT else each.action for each in entries
    )
    return ReportTable(
        ["Incident", "Number"],
        [[text, f"{kinds[kind]:,}"] for kind, text in _INCIDENTS.items() if kinds[kind]],
    )


def _events(protocol: Protocol, entries: list[ReadableEntry]) -> Iterator[TimelineRow]:
    lapsed, locked = lapsed_look(protocol, entries), any(each.action == records.LOCKED for each in entries)
    end_at_a_look = next(filter(is_end_at_a_look, standing(entries)), None)
    ended_by_a_look = end_at_a_look is not None
    for entry in entries:
        details = entry.details
        if is_end_at_a_look(entry) and entry is not end_at_a_look:
            details = details | {"skipped_boundaries": []}  # the reopening gave them back
        unplanned = (
            bool(details.get("unplanned"))
            or details.get("cause") == "closure"
            or (bool(details.get("cuts_short")) and not ended_by_a_look)
            or entry.action == records.SHORT_DATA_APPROVED
        )
        if text := _tell(protocol, entry.action, details) or (unplanned and f"{entry.action}."):
            text += _LAPSED.format(why_it_lapsed(protocol, locked).capitalize()) if entry is lapsed else ""
            yield TimelineRow(day(entry.at), unplanned, text, details.get("reason"))


def _tell(protocol: Protocol, action: str, details: Json) -> str | None:
    names = dict(zip(protocol.arm_ids, (arm.name for arm in protocol.arms), strict=True))
    where = f" at site {details['site']}" if details.get("site") else ""
    arm = names.get(details.get("arm", ""), "An arm")
    match action := records.meaning_of(action, details):
        case records.ACTIVATED:
            return "The trial was activated, and its protocol frozen."
        case records.LOOK_TAKEN:
            found = (
                details["report"]["explanation"] if "report" in details else f"Look {details['look']} ran."
            )
            if "report" in details and protocol.approval == "committee":
                recorded = (details[name] for name in ("look", "report", "state", "ending"))
                added_by_then = len(details["report"]["arms"]) - len(protocol.registered.arms)
                proposed = what_was_proposed(protocol.with_added(protocol.added[:added_by_then]), *recorded)
                found = f"At look {details['look']} the rule proposed {proposed}."
            return f"{found} {details['enrolled']:,} had been enrolled.{_skipped(details)}"
        case records.LOOK_OVERDUE:
            return f"The look at boundary {details['boundary']} became overdue for want of outcomes."
        case records.SHORT_DATA_APPROVED:
            return f"The committee let the look at boundary {details['boundary']} run on short data."
        case records.DECIDED:
            return (
                f"The committee, meeting on {details['meeting_date']}, {_decision(protocol, names, details)}."
            )
        case records.ENROLMENT_ENDED if (
            details["cause"] == "sample_size" and protocol.schedule.counting == "control_participants"
        ):
            return f"Enrolment ended at its planned size.{_skipped(details)}"
        case records.ENROLMENT_ENDED if details["cause"] in _ENDED:
            return _ENDED[details["cause"]] + _skipped(details)
        case records.LOOKS_ENDED:
            return f"The trial ended after look {details['look']}."
        case records.REOPENED:
            kept = [names[each] for each in details.get("keep_arms") or ()]
            what = "reopened enrolment" if details["enrolling"] else "let the looks go on"
            keeping = f", keeping {listed(kept)}" if kept else ""
            return f"The committee took back the end at look {details['look']}, and {what}{keeping}."
        case records.PROPOSED:
            shares = [f"{names[id]} {part:.1%}" for id, part in details.get("shares", {}).items() if part]
            return f"A statistician made proposal {details['proposal']}{': ' * bool(shares)}{listed(shares)}."
        case records.PROPOSAL_APPROVED | records.PROPOSAL_REJECTED:
            verb = "approved" if action == records.PROPOSAL_APPROVED else "rejected"
            return f"The committee {verb} proposal {details['proposal']}."
        case records.AMENDED:
            change = platform_change_in_words(details["change"], names) or _amendment(details["change"])
            return f"{change} (approval {details['approval_reference']})."
        case records.PAUSED | records.RESUMED:
            if "holds" in details:
                return f"One of the pauses{where} was lifted, and another still stood."
            return f"Enrolment was {'paused' if action == records.PAUSED else 'resumed'}{where}."
        case records.CLOCK_CORRECTED:
            return "The clock had been ahead, and the trial's time was put back to this date."
        case records.STOPPED:
            return "Enrolment was stopped early."
        case records.SUSPENDED | records.REINSTATED:
            return f"{arm} was {'suspended' if action == records.SUSPENDED else 'reinstated'}."
        case records.RESTORED:
            return f"The trial was restored from a backup that ends on {details['backup_ends_at'][:10]}."
        case records.KEY_REPLACED if details["secret_commitment"]:
            return "The service's key was replaced, and later draws used a new secret."
        case records.REVIEW_TAKEN:
            return f"The data were frozen for review {details['review']}, which tested nothing."
        case records.LOST_ENTERED:
            ways = [each["original"]["way"] for each in details["participants"]]
            return (
                f"Assignments lost in the restore were entered: {len(ways):,}. Of those, not drawn again "
                f"and so left out of comparisons: {len(ways) - ways.count(REDRAWN):,}."
            )
        case records.RESUMED_AFTER_RESTORE:
            what = "The trial" if protocol.schedule.by_events else "Enrolment"
            return f"{what} was resumed after the restore."
        case records.LOCKED if details.get("cuts_short"):
            advice = " Someone who could see results chose or advised that." if details["informed"] else ""
            return f"The data were locked before unblinding, with participants still in follow-up.{advice}"
        case records.LOCKED:
            return "The data were locked before unblinding."
        case records.UNLOCKED:
            return "The data were unlocked."
        case records.CLOSED if "cuts_short" in details:
            advice = " Someone who could see results chose or advised that." if details["informed"] else ""
            return (
                f"The data were locked and the trial unblinded, with participants still in follow-up.{advice}"
            )
        case records.CLOSED:
            return "The data were locked and the trial unblinded."
    return None


def _skipped(details: Json) -> str:
    skipped = [str(boundary) for boundary in details["skipped_boundaries"]]
    which = listed(skipped) if len(skipped) < 6 else f"{skipped[0]} to {skipped[-1]}"
    return f" No look ran at {'boundary' if len(skipped) == 1 else 'boundaries'} {which}." if skipped else ""


def _decision(protocol: Protocol, names: dict[str, str], details: Json) -> str:
    look = f"look {details['look']}"
    if "override" not in details:
        return f"decided on {look}"
    if not (override := details["override"]):
        return f"approved {look}"
    kept = listed([names[arm] for arm in override["keep_arms"]])
    ending = f" and ending {'the trial' if protocol.schedule.by_events else 'enrolment'}"
    return f"overrode {look}, keeping {kept}{ending if override['end_enrolment'] else ''}"


def _amendment(change: Json) -> str:
    if move := change.get("move_look"):
        return f"The look at boundary {move['boundary']} was moved to {move['to'][:10]}"
    return (
        f"Site {change['add_site']} was added"
        if "add_site" in change
        else f"Site {change['close_site']} was closed"
    )
