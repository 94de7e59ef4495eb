"""What operations return: typed results, whose fields each name the class of data that they reveal.

A result's life, in order:

1. An operation builds it in full, without asking who will read it.
2. The operation passes it through `disclosure.disclose`, and returns what is left.
3. A door (the API, a page or a command) turns that into plain data with `plain`, which refuses a result
   that has missed step 2.

A field is written `arm: Annotated[str | Absent, Reveals.ARM]`. If it names several classes, a reader must be
allowed all of them. Results inside it are disclosed in their turn, and anything else goes with it whole.
"""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    Final,
    NamedTuple,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec

from armwise.runtime.paging import ResultPage

T = TypeVar("T")


class Reveals(Enum):
    """The classes of data. Each value completes "You may not see …", and `visibility` says who may."""

    NOTHING = "what is open to whoever may ask"
    TRIAL_STATUS = "whether enrolment is going on, and why not"
    ENROLMENT_COUNT = "how many have been enrolled"
    OUTCOME_COUNT = "how many outcomes are in, over all arms"
    EXACT_OUTCOME_COUNT = "how many outcomes are in, where that would count the early events"
    CONTROL_COUNT = "how many participants the control has"
    PARTICIPANT = "who a participant is, and what was said of them"
    STAFF_TEXT = "free text by someone who has not seen results"
    EMERGENCY_TEXT = "the reason for an emergency allocation, which may name the treatment"

    ARM = "a participant's arm"
    ARM_TO_GIVE = "a participant's arm, in order to treat them"
    ARM_BESIDE_LEDGER = "a participant's arm, as a reader of the ledger that dates their outcome"
    KIT_ARMS = "which arm a kit is of"
    WHETHER_DRAWN = "whether a participant's arm was drawn"
    OPEN_ARMS = "which arms are open"
    EQUAL_SHARES = "that the open arms have equal shares"
    SHARES = "shares that rank the arms, or the rule that gives them"
    RULE_NAME = "which rule a plan follows"

    OUTCOME_STATUS = "whether a participant's outcome is in"
    OUTCOME_DATE = "when an outcome was recorded, and by whom"
    EXACT_STATUS = "whether a participant's outcome is in, where that would tell an early event"
    OUTCOME_TO_ENTER = "whose outcome needs attention, where that would tell the early events"
    OUTCOME_ENTRIES = (
        "this trial's ledger until it closes. The ledger dates each outcome, which shows the early events, "
        "and another of your roles shows you the arms. Ask someone whose only role here is auditor"
    )
    OUTCOME_VALUE = "an outcome's value"
    OWN_VALUE = "the value that you have just sent"
    OUTCOME_TEXT = "the reason for a correction, which often quotes the value"
    EARLIER_OUTCOME = "an outcome that has been corrected since"
    FURTHER_OUTCOMES = "whether an early, secondary or safety outcome is in"
    OUTCOME_COMPARISON = "whether stored values differ from a guess"

    LOOK = "what a look found"
    INFORMED_TEXT = "free text by someone who has seen results"
    RESULTS = "outcomes by arm, and the odds of each draw"
    FAULT_EVIDENCE = "the arms or results that show a ledger to be wrong"


Open: TypeAlias = Annotated[T, Reveals.NOTHING]
# A field that is hidden, or does not apply. A door leaves it out, where it writes None as null.
Absent: TypeAlias = msgspec.UnsetType
ABSENT: Final = msgspec.UNSET
# Marks a field that is for Python callers and the result's own properties. A door leaves it out.
INTERNAL: Final = "internal"


class Result(msgspec.Struct, frozen=True, dict=True):
    """A door presents its fields and its properties.

    A property is worked out after disclosure from the fields that are left, so it needs no class.
    """

    # Set where it tells something that such a result exists at all. It is then hidden whole: a list leaves
    # it out, and a field holds None in its place.
    presence_reveals: ClassVar[Reveals] = Reveals.NOTHING
    disclosed: ClassVar[bool] = False  # until `mark_disclosed` says otherwise of one instance


class ResultFields(NamedTuple):
    """A result type's annotations, worked out once."""

    reveals: dict[str, tuple[Reveals, ...]]  # by field
    optional: tuple[str, ...]  # the fields that may be absent
    nested: tuple[str, ...]  # the fields that hold structs
    presented: tuple[str, ...]  # the fields that are not internal, then the properties
    wholly_open: bool  # so there is nothing for `disclose` to do


@cache
def fields_of(kind: type[Result]) -> ResultFields:
    """Raises TypeError if a field names no class."""
    hints = get_type_hints(kind, include_extras=True)
    parts = {name: list(_parts_of(hints[name])) for name in kind.__struct_fields__}
    marks = {name: hints[name].__metadata__ if get_origin(hints[name]) is Annotated else () for name in parts}
    reveals = {name: tuple(mark for mark in marks[name] if isinstance(mark, Reveals)) for name in parts}
    if unclassed := [name for name, classes in reveals.items() if not classes]:
        raise TypeError(f"{kind.__name__}.{unclassed[0]} does not say which class of data it reveals.")
    properties = [name for name in dir(kind) if isinstance(getattr(kind, name, None), property)]
    return ResultFields(
        reveals,
        optional=tuple(name for name in parts if Absent in parts[name]),
        nested=tuple(name for name in parts if any(map(_is_struct, parts[name]))),
        presented=(*(name for name in parts if INTERNAL not in marks[name]), *properties),
        wholly_open={kind.presence_reveals}.union(*reveals.values()) == {Reveals.NOTHING},
    )


def _parts_of(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts_of(argument)


def _is_struct(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, msgspec.Struct)


def mark_disclosed(result: Result) -> None:
    """For `disclose` alone. The mark is no field, so a copy with other values does not inherit it."""
    result.__dict__["disclosed"] = True


def require_disclosed(result: Result) -> None:
    if not result.disclosed and not fields_of(type(result)).wholly_open:
        raise TypeError(f"This {type(result).__name__} has not been through `disclose`.")


def plain(value: Any) -> Any:
    """The same value, with each result in it as a dictionary that lacks the absent fields."""
    if isinstance(value, Result):
        return _as_dictionary(value)
    if type(value) is list:
        return [*map(plain, value)]
    if type(value) is dict:
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, ResultPage):
        return ResultPage(plain(value.items), value.resume)
    return msgspec.to_builtins(value) if isinstance(value, msgspec.Struct) else value


def _as_dictionary(result: Result) -> dict[str, Any]:
    require_disclosed(result)
    layout = fields_of(type(result))
    data = {name: value for name in layout.presented if (value := getattr(result, name)) is not ABSENT}
    for name in layout.nested:
        if value := data.get(name):
            data[name] = plain(value)
    return data


def present(value: T | Absent) -> T:
    """For a caller whose roles are known to show it this field."""
    if value is ABSENT:
        raise LookupError("This field is hidden from the caller, or does not apply.")
    return value
