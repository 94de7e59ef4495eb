"""What a later bundle, or the pharmacy's records, say of the assignments that a restore lost."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from armwise.protocol.participant import Participant


class Lost(NamedTuple):
    """None is what the evidence does not say."""

    label: str  # names it in a refusal, such as "Row 3"
    who: Participant
    arm: str | None
    code: str | None
    assigned_at: datetime
    by_hand: bool = False
    sequence: int | None = None
    secret: int | None = None  # which of the trial's secrets was in force, from 0
    plan: int | None = None


class Bundle(NamedTuple):
    """It is signed by this service, so what it says is taken as true."""

    rows: Sequence[Lost]
    shared: int  # how many entries it has in common with the trial's ledger
    also_lost: dict[str, int]  # how many other entries it has that the ledger lacks, by action
    postponed: dict[str, str]  # by id, why: those who came after an amendment that must be made again first


class Records(NamedTuple):
    """They may hold mistakes, so whatever can be checked must agree."""

    rows: Sequence[Lost]
    same_plan_until: datetime | None = None
    despite_gaps: bool = False
    despite_unknown_codes: bool = False


Evidence = Bundle | Records
