"""The few things about an active trial that may change: its sites, future looks, arms and size."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice

from armwise.errors import Conflict, Invalid
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol, Schedule
from armwise.protocol.fields import suggestion
from armwise.protocol.trial import ALL_SITES, MOST_SITES
from armwise.trial.platforms.changes import Platform


@dataclass(frozen=True)
class Amendments:
    added_sites: tuple[str, ...] = ()
    closed_sites: tuple[str, ...] = ()
    moved_dates: dict[int, datetime] = field(default_factory=dict)  # by boundary number
    platform: Platform = field(default_factory=Platform)

    def sites(self, protocol: Protocol) -> tuple[str, ...]:
        return protocol.sites + self.added_sites

    def dates(self, schedule: Schedule) -> Iterator[datetime]:
        return (self.moved_dates.get(number, date) for number, date in enumerate(schedule.dates(), 1))

    def require_site(self, protocol: Protocol, site: str, field_name: str) -> None:
        if site not in (sites := self.sites(protocol)):
            raise Invalid({field_name: [f"Unknown site {site!r}. {suggestion(site, sites)}"]})

    def amended(self, protocol: Protocol, change: Json, now: datetime) -> "Amendments":
        """`change` is as the ledger records it, and holds one of `add_site`, `close_site` and `move_look`."""
        match change:
            case {"add_site": site, **rest} if not rest:
                return self._with_site(protocol, site)
            case {"close_site": site, **rest} if not rest:
                self.require_site(protocol, site, "close_site")
                if site in self.closed_sites:
                    raise Conflict(f"The site {site!r} is closed already.")
                return replace(self, closed_sites=(*self.closed_sites, site))
            case {"move_look": {"boundary": boundary, "to": to}, **rest} if not rest:
                return self._with_date(protocol.schedule, boundary, datetime.fromisoformat(to), now)
        choices = "add_site, close_site, move_look, add_arm, close_arm, site_arms and sample_size"
        raise Invalid({"_schema": [f"Give one of {choices}. All else is frozen."]})

    def _with_site(self, protocol: Protocol, site: str) -> "Amendments":
        if not protocol.sites:
            raise Conflict("This trial has no sites, so none can be added.")
        if site in self.sites(protocol):
            raise Conflict(f"The trial already has the site {site!r}.")
        if site == ALL_SITES or len(self.sites(protocol)) >= MOST_SITES:
            raise Invalid(
                {"add_site": [f"A trial has at most {MOST_SITES:,} sites, and none called {ALL_SITES!r}."]}
            )
        return replace(self, added_sites=(*self.added_sites, site))

    def _with_date(self, schedule: Schedule, boundary: int, to: datetime, now: datetime) -> "Amendments":
        dates = list(islice(self.dates(schedule), boundary + 1))
        if not 1 <= boundary <= len(dates):
            raise Conflict(
                f"The schedule has no date number {boundary}. Only a calendar's dates can be moved."
            )
        if dates[boundary - 1] <= now:
            raise Conflict("That date has passed. Only a future look can be moved.")
        earliest, later = max([now, *dates[: boundary - 1]]), dates[boundary:]
        if to <= earliest or any(to >= date for date in later):
            span = f"after {earliest:%Y-%m-%d %H:%M} UTC" + "".join(
                f", and before {d:%Y-%m-%d %H:%M} UTC" for d in later
            )
            raise Invalid({"move_look": {"to": [f"Must be {span}."]}})
        return replace(self, moved_dates=self.moved_dates | {boundary: to})
