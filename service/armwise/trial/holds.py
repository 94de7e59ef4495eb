"""Pauses. Each is a hold of its own, and enrolment goes on only once all have been lifted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from armwise.errors import Conflict, Forbidden, Invalid


@dataclass(frozen=True)
class Hold:
    number: int  # among the trial's pauses, since the entry's would tell a blind role of early outcomes
    entry: int
    site: str | None  # None for the whole trial
    by: str
    by_committee: bool
    since: datetime
    for_suspension: bool = False  # known only to those who may see the results
    outlasted_another: bool = False  # so a resume that is sent twice must not be taken to mean this one


def holds_at(holds: Sequence[Hold], site: str | None) -> list[Hold]:
    return [hold for hold in holds if hold.site == site]


def without(
    holds: Sequence[Hold], site: str | None, entries: Sequence[int] | None, by_committee: bool
) -> tuple[Hold, ...]:
    """What is left once the holds of these entries are lifted, or all at that place if none is named."""
    here = holds_at(holds, site)
    lifted = [hold for hold in here if entries is None or hold.entry in entries]
    if not lifted or (entries is not None and len(lifted) != len(entries)):
        raise Conflict("That pause has been lifted already." if here else nobody_paused(site))
    if any(hold.by_committee for hold in lifted) and not by_committee:
        raise Forbidden("The committee paused this, so only the committee may resume it.")
    return outlasting([hold for hold in holds if hold not in lifted], site)


def outlasting(holds: Sequence[Hold], site: str | None) -> tuple[Hold, ...]:
    return tuple(replace(hold, outlasted_another=True) if hold.site == site else hold for hold in holds)


def meant_by(here: Sequence[Hold], name: str, by_committee: bool) -> list[Hold]:
    """For a resume that names no hold: the caller's own, or else the only one that they could mean."""
    if own := [hold for hold in here if hold.by == name]:
        return own
    likeliest = [hold for hold in here if hold.by_committee == by_committee] or list(here)
    may_lift = by_committee or not any(hold.by_committee for hold in likeliest)
    if may_lift and (len(likeliest) > 1 or any(hold.outlasted_another for hold in likeliest)):
        listed = ", ".join(f"{hold.number} (by {hold.by})" for hold in here)
        raise Invalid({"hold": [f"Say which pause to lift: {listed}."]})
    return likeliest


def nobody_paused(site: str | None) -> str:
    return f"Nobody has paused {site or 'the trial'}."
