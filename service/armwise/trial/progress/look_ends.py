"""What an end at a look sets aside, so that the committee can take that end back."""

from dataclasses import dataclass

from armwise.trial.holds import Hold


@dataclass(frozen=True)
class LookEnd:
    boundary: int  # the look's
    holds: tuple[Hold, ...] = ()  # which stand again after a reopening, since nobody lifted them
    ended_enrolment: bool = True  # not if a look by events came after the end of enrolment
