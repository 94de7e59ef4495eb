"""What the timeline calls each entry."""

from collections.abc import Mapping

from armwise.features.trials.amendment_words import platform_change_in_words
from armwise.ledger import records
from armwise.methods.numerics.arrays import Json
from armwise.web.filters import words

# By the `what` of a read. Each says no more than was shown to whichever role can make that read.
_WITHOUT_A_VALUE = {
    "withdrawn": "Outcome withdrawn",
    "missing": "Outcome declared missing",
    "pending": "Outcome awaited again",
}
_READS = {
    "participant": "Participant's record opened",
    "participants": "List of participants read",
    "comparison of outcomes": "Outcomes sent were compared with those stored",
    "overdue outcomes": "List of overdue outcomes read",
    "enrolment": "Assignment read on enrolling",
    "code": "Arm behind a code read",
    "codes": "Arms behind the codes read",
    "review": "A review's closed report read",
    "analysis pack": "Analysis pack downloaded",
    "export": "Participants exported",
    "refusals": "List of refused enrolments read",
}
_NOTES = {"participant": "A coordinator sees the outcome there. Only a statistician also sees a blinded arm."}


def action_name(action: str) -> str:
    names = {
        records.READ: "Restricted data read",
        records.OUTCOMES_RECORDED: "Outcomes recorded or corrected",
        records.REFUSED: "Enrolment refused for want of two arms",
    }
    return names.get(action) or words(action)


def headline(action: str, details: Json, names: Mapping[str, str] | None = None) -> str:
    """`names` are the arms', by id."""
    rows = details.get("participants", ())
    if action == records.READ:
        return _READS.get(details["what"]) or f"{words(details['what'])} read"
    if action == records.OUTCOMES_RECORDED:
        which = f" for {details['outcome']}" if "outcome" in details else ""
        if len(rows) == 1 and rows[0]["status"] in _WITHOUT_A_VALUE:
            return _WITHOUT_A_VALUE[rows[0]["status"]] + which
        return _outcomes(len(rows), corrected=len(corrections(details))) + which
    if action == records.REFUSED:
        return action_name(action) + (
            f" (a cohort of {details['cohort']:,})" if details["cohort"] > 1 else ""
        )
    if action == records.AMENDED and (change := platform_change_in_words(details["change"], names or {})):
        return f"{words(action)}. {change}"
    if action == records.INCIDENT:
        return words(details["kind"])
    return words(action) + (f" ({len(rows):,})" if rows else "")


def note(action: str, details: Json) -> str | None:
    return _NOTES.get(details["what"]) if action == records.READ else None


def corrections(details: Json) -> set[int]:
    """The sequence numbers of those whose outcome an entry changed from an earlier one."""
    return {row["sequence"] for row in details.get("participants", ()) if row.get("correction")}


def _outcomes(count: int, corrected: int) -> str:
    if count == 1:
        return "Outcome corrected" if corrected else "Outcome recorded"
    counts = {"recorded": count - corrected, "corrected": corrected}
    return "Outcomes " + " and ".join(f"{verb} ({number:,})" for verb, number in counts.items() if number)
