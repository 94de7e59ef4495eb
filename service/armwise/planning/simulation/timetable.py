"""A scenario's timetable of arms. It is put through the rules for a live trial's amendments."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence

from armwise.errors import Invalid, Refusal
from armwise.methods.analysis.substudies import obstacle_to_platform
from armwise.methods.numerics.arrays import Json
from armwise.methods.versions import current_method
from armwise.protocol import Protocol
from armwise.protocol.fields import Count, Problems, listed, suggestion
from armwise.protocol.platforms import ChangeSchema
from armwise.protocol.schedule import LARGEST_TRIAL
from armwise.trial.platforms.changes import Platform, Progress

MOST_CHANGES = 100
_MOST_LIMITED_ARMS = 20  # that are excluded or fill up, since each doubles the sets of eligible arms


class TimetabledChangeSchema(ChangeSchema):
    class Meta:
        exclude = ("sample_size",)

    at = Count(0, LARGEST_TRIAL, required=True, metadata={"description": "After so many participants."})


def platform_of(protocol: Protocol, timetable: Sequence[Json]) -> Platform:
    platform, base, method = Platform(), protocol.registered, current_method()
    if timetable and (obstacle := obstacle_to_platform(base, method)):
        raise Invalid({"timetable": [f"{obstacle}, so it is simulated without a timetable."]})
    earlier = 0
    for number, given in enumerate(timetable):
        at, change = given["at"], {name: part for name, part in given.items() if name != "at"}
        looks = bisect_right(base.boundaries, at) if base.schedule.by_enrolment else at
        try:
            if len(change) != 1:
                raise Invalid({"_schema": ["Give either add_arm or close_arm."]})
            if not earlier <= at < base.sample_size:
                raise Invalid({"at": ["List the changes in order, and all before the sample size."]})
            platform = platform.changed(base.with_added(platform.added), method, change, Progress(at, looks))
        except Refusal as refusal:
            raise Invalid({"timetable": [f"Change {number + 1}, at {at:,}: {refusal}"]}) from None
        earlier = at
    if 0 in (each.after for each in platform.closed):
        raise Invalid({"timetable": ["An arm cannot close before anyone is enrolled. Leave the arm out."]})
    return platform


def exclusion_problems(protocol: Protocol, rates: Mapping[str, float]) -> Problems:
    if rates and (obstacle := obstacle_to_platform(protocol, current_method())):
        yield "exclusions", f"{obstacle}, so it cannot exclude arms."
    for arm in rates:
        if arm not in protocol.arm_ids:
            yield "exclusions", f"Unknown arm {arm!r}. {suggestion(arm, protocol.arm_ids)}"
    if len({*rates, *(each.arm.id for each in protocol.added if each.sample_size)}) > _MOST_LIMITED_ARMS:
        yield "exclusions", f"At most {_MOST_LIMITED_ARMS} arms may have exclusions or a size of their own."


def in_words(protocol: Protocol, platform: Platform) -> Iterator[str]:
    for each in platform.added:
        size = f", and closes once it has {each.sample_size:,}" if each.sample_size else ""
        level = f" It is tested at its own alpha of {each.alpha:g}." * bool(protocol.control)
        yield f"{each.arm.name} is added after {each.after:,} participants{size}.{level}"
    for at in dict.fromkeys(each.after for each in platform.closed):
        names = [protocol.arms[each.arm].name for each in platform.closed if each.after == at]
        yield f"After {at:,} participants, someone who has not seen results closes {listed(names)}."
