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
