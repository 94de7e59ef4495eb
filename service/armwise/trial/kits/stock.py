"""A trial's kits. The service keeps them in a table, and the verifier in memory."""

from abc import ABC, abstractmethod
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any, NamedTuple

DEPOT, IN_TRANSIT, AT_SITE, GIVEN, REPLACED, DAMAGED, LOST, RECALLED = KIT_STATUSES = (
    "depot",
    "in_transit",
    "at_site",
    "given",
    "replaced",
    "damaged",
    "lost",
    "recalled",
)
IN_STOCK = (DEPOT, IN_TRANSIT, AT_SITE)
NEVER = date.max  # the expiry of a kit that has none
NO_SITE = ""  # of a kit in the depot, and of every kit in a trial without sites


def key_of(number: str) -> str:
    """A number is read off a label and typed, so its letter case means nothing."""
    return " ".join(number.casefold().split())


class Kit(NamedTuple):
    serial: int  # in order of listing, from 1
    number: str
    arm: str
    lot: str | None
    expires: date  # the last day on which it may be used
    site: str
    status: str
    shipment: int | None = None  # its latest
    sequence: int | None = None  # of the participant who was given it
    visit: str | None = None  # None for the kit of their randomisation, and its replacements
    replaces: int | None = None  # a serial
    lot_recalled: bool = False


class Stock(ABC):
    """`day` is the last on which a usable kit must still be in date."""

    @abstractmethod
    def latest(self, column: str) -> int:
        """The highest `serial` or `shipment`, or 0."""

    @abstractmethod
    def numbered(self, numbers: Collection[str]) -> dict[str, Kit]:
        """By `key_of` the number."""

    @abstractmethod
    def having(self, column: str, value: Any) -> list[Kit]:
        """In order of serial."""

    @abstractmethod
    def usable(self, site: str, day: date) -> dict[str, int]:
        """How many of each arm."""

    @abstractmethod
    def usable_at(self, site: str, arm: str, day: date, place: int) -> Kit:
        """From 0, in order of expiry and then of serial."""

    @abstractmethod
    def save(self, kits: Iterable[Kit]) -> None: ...


class StockInMemory(Stock):
    def __init__(self) -> None:
        self.kits: dict[int, Kit] = {}  # by serial
        self._serials: dict[str, int] = {}
        self._given = defaultdict[int, set[int]](set)
        self._shelves = defaultdict[str, dict[str, list[tuple[date, int]]]](lambda: defaultdict(list))

    def latest(self, column: str) -> int:
        return max((getattr(kit, column) or 0 for kit in self.kits.values()), default=0)

    def numbered(self, numbers: Collection[str]) -> dict[str, Kit]:
        return {key: self.kits[self._serials[key]] for key in map(key_of, numbers) if key in self._serials}

    def having(self, column: str, value: Any) -> list[Kit]:
        if column == "sequence":
            return [self.kits[serial] for serial in sorted(self._given[value])]
        return [kit for kit in self.kits.values() if getattr(kit, column) == value]

    def usable(self, site: str, day: date) -> dict[str, int]:
        return {arm: len(shelf) - bisect_left(shelf, (day, 0)) for arm, shelf in self._shelves[site].items()}

    def usable_at(self, site: str, arm: str, day: date, place: int) -> Kit:
        shelf = self._shelves[site][arm]
        return self.kits[shelf[bisect_left(shelf, (day, 0)) + place][1]]

    def save(self, kits: Iterable[Kit]) -> None:
        for kit in kits:
            if (was := self.kits.get(kit.serial)) and was.status == AT_SITE:
                shelf = self._shelves[was.site][was.arm]
                del shelf[bisect_left(shelf, (was.expires, was.serial))]
            if kit.status == AT_SITE:
                insort(self._shelves[kit.site][kit.arm], (kit.expires, kit.serial))
            if kit.sequence:
                self._given[kit.sequence].add(kit.serial)
            self.kits[kit.serial], self._serials[key_of(kit.number)] = kit, kit.serial
