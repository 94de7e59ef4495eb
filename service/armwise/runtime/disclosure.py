"""The one place where a result is cut down to what its reader may see, and where the read is recorded."""

from functools import cache
from itertools import filterfalse
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import replace

from armwise.errors import Forbidden
from armwise.ledger import records
from armwise.runtime.access import Access
from armwise.runtime.context import TrialContext
from armwise.runtime.paging import ResultPage
from armwise.runtime.results import ABSENT, Result, Reveals, fields_of, mark_disclosed
from armwise.runtime.visibility import VISIBILITY, Reader, always, never
from armwise.trial.facts import Assignment

Disclosed = TypeVar("Disclosed", bound=Result | ResultPage[Any] | list[Any])


def disclose(
    context: TrialContext | None,
    result: Disclosed,
    what: str,
    about: Assignment | None = None,
    also: Reveals = Reveals.NOTHING,
) -> Disclosed:
    """A copy of a result, or of a list or page of them, with only what the context's actor may see.

    An operation calls this last, after it has checked its right. A hidden field becomes ABSENT, and if its
    type does not allow that, the whole result is refused. Without a context the reader is the operator, who
    sees only what everyone may.

    If unblinded data are left, the read is recorded under the name `what` before any answer is given, whether
    the operation reads or writes. `about` is the participant, where just one was asked for. `also` is a class
    that the answer reveals to those who may see it whatever its fields hold, as an empty list can.
    """
    disclosure = _Disclosure(Reader(context.access, about) if context else None)
    shown = disclosure.of(result)
    if also is not Reveals.NOTHING:
        disclosure.reveal(also)
    if context and disclosure.unblinded and not context.access.closed:
        context.note_read(records.read(what, about.sequence if about else None))
    return cast(Disclosed, shown)


def sees(access: Access, reveals: Reveals, about: Assignment | None = None) -> bool:
    """For an operation that has a coarser answer for those who may not see the exact one."""
    return VISIBILITY[reveals].seen(Reader(access, about))


def give_away(context: TrialContext, reveals: Reveals, what: str, about: Assignment | None = None) -> None:
    """For what a refusal or a success is about to tell by itself. Refuses a reader who may not know it."""
    if not sees(context.access, reveals, about):
        raise _forbidden(reveals)
    disclose(context, [], what, about, also=reveals)


def _forbidden(reveals: Reveals) -> Forbidden:
    return Forbidden(f"You may not see {reveals.value}.")


class _Cuts(NamedTuple):
    """What is done to every result of one type, for one reader."""

    hidden_whole: bool
    hidden: dict[str, Any]  # ABSENT, by field
    recorded: list[str]  # the fields that make this a read of unblinded data, if they hold anything
    nested: list[str]


class _Disclosure:
    def __init__(self, reader: Reader | None) -> None:
        self.reader = reader
        self.unblinded = False
        self._cuts: dict[type[Result], _Cuts] = {}

    def sees(self, reveals: Reveals) -> bool:
        seen = VISIBILITY[reveals].seen
        return seen(self.reader) if self.reader else seen is always

    def records(self, reveals: Reveals) -> bool:
        return self.reader is not None and VISIBILITY[reveals].recorded(self.reader)

    def reveal(self, reveals: Reveals) -> bool:
        """For what is told by no field. Returns whether the reader may know it."""
        seen = self.sees(reveals)
        self.unblinded |= seen and self.records(reveals)
        return seen

    def of(self, value: Any) -> Any:
        if isinstance(value, Result):
            return value if value.disclosed else self._of_result(value)
        if isinstance(value, list):
            return [shown for each in value if (shown := self.of(each)) is not None]
        if isinstance(value, ResultPage):
            return ResultPage(self.of(value.items), value.resume)
        return value

    def _of_result(self, result: Result) -> Result | None:
        kind = type(result)
        if (cuts := self._cuts.get(kind)) is None:
            cuts = self._cuts[kind] = self._cuts_for(kind)
        if cuts.hidden_whole:
            return None
        for name in () if self.unblinded else cuts.recorded:
            value = getattr(result, name)
            self.unblinded |= value is not ABSENT and value is not None
        changes = cuts.hidden.copy() if cuts.nested else cuts.hidden
        for name in cuts.nested:
            if value := getattr(result, name):
                changes[name] = self.of(value)
        shown = replace(result, **changes)
        mark_disclosed(shown)
        return shown

    def _cuts_for(self, kind: type[Result]) -> _Cuts:
        if kind.presence_reveals is not Reveals.NOTHING and not self.reveal(kind.presence_reveals):
            return _Cuts(True, {}, [], [])
        layout, hidden, recorded = fields_of(kind), dict[str, Any](), list[str]()
        for classes, absent, optional in _restricted_fields(kind):
            if (unseen := next(filterfalse(self.sees, classes), None)) is not None:
                if not optional:
                    raise _forbidden(unseen)
                hidden |= absent
            elif any(map(self.records, classes)):
                recorded += absent
        return _Cuts(False, hidden, recorded, [name for name in layout.nested if name not in hidden])


@cache
def _restricted_fields(kind: type[Result]) -> list[tuple[tuple[Reveals, ...], dict[str, Any], bool]]:
    """The fields that depend on the reader, by the classes that they name, and whether all may be absent."""
    restricted: dict[tuple[Reveals, ...], list[str]] = {}
    for name, classes in fields_of(kind).reveals.items():
        if any(VISIBILITY[each] != (always, never) for each in classes):
            restricted.setdefault(classes, []).append(name)
    optional = set(fields_of(kind).optional)
    return [
        (classes, dict.fromkeys(names, ABSENT), optional.issuperset(names))
        for classes, names in restricted.items()
    ]
