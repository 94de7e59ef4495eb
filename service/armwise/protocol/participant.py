"""What a protocol asks of a participant at enrolment."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Participant(NamedTuple):
    """What a coordinator says of someone at enrolment."""

    id: str
    site: str | None = None
    strata: Mapping[str, str] = {}
    eligibility: Mapping[str, bool] = {}
    covariates: Mapping[str, Any] = {}
    exclude_arms: tuple[str, ...] = ()  # by id, in sorted order
    # Only for a randomiser: the open arms that those, or their site, keep them from. See `Allocator`.
    barred: tuple[int, ...] = ()
