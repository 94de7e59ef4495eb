"""Pauses. Each is a hold of its own, and enrolment goes on only once all have been lifted."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from armwise.errors import Conflict, Forbidden, Invalid


@dataclass(frozen=True)
class Hold:
    number: int  # of the ledger entry that made it
    site: str | None  # None for the whole trial
    by: str
    by_committee: bool
    since: datetime
    for_suspension: bool = False  # known only to those who may see the results


def holds_at(holds: Sequence[Hold], site: str | None) -> list[Hold]:
    return [hold for hold in holds if hold.site == site]


def without(
    holds: Sequence[Hold], site: str | None, numbers: Sequence[int] | None, by_committee: bool
) -> tuple[Hold, ...]:
    """What is left once these are lifted, or all at that place if none is named."""
    here = holds_at(holds, site)
    lifted = [hold for hold in here if numbers is None or hold.number in numbers]
    if not lifted or (numbers is not None and len(lifted) != len(numbers)):
        raise Conflict("That pause has been lifted already." if here else nobody_paused(site))
    if any(hold.by_committee for hold in lifted) and not by_committee:
        raise Forbidden("The committee paused this, so only the committee may resume it.")
    return tuple(hold for hold in holds if hold not in lifted)


def meant_by(here: Sequence[Hold], name: str, by_committee: bool) -> list[Hold]:
    """For a resume that names no hold: the caller's own, or else the only one that they could mean."""
    if own := [hold for hold in here if hold.by == name]:
        return own
    likeliest = [hold for hold in here if hold.by_committee == by_committee] or list(here)
    if len(likeliest) > 1 and (by_committee or not likeliest[0].by_committee):
        raise which_hold(here)
    return likeliest


def which_hold(here: Sequence[Hold]) -> Invalid:
    listed = ", ".join(f"{hold.number} (by {hold.by})" for hold in here)
    return Invalid({"hold": [f"Say which pause to lift: {listed}."]})


def nobody_paused(site: str | None) -> str:
    return f"Nobody has paused {site or 'the trial'}."
