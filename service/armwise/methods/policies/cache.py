"""What a policy may keep of each participant between looks, so that no look repeats that work."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.state import State

Arrival = tuple[Mapping[str, Any], int, int | None]  # a participant's covariates, arm and layer


class ParticipantCache(ABC):
    """It can always be rebuilt from the assignments. Threads share it.

    At a due boundary it is extended, asked whether it `calls_for_a_look`, and then `added_to` the data.
    """

    @abstractmethod
    def __len__(self) -> int: ...

    @property
    @abstractmethod
    def bytes_held(self) -> int: ...

    @abstractmethod
    def extend(self, after: int, arrivals: Sequence[Arrival]) -> None:
        """The participants who follow the first `after`, some of whom another thread may have added."""

    @abstractmethod
    def calls_for_a_look(self, state: State, counted: Counted) -> bool: ...

    @abstractmethod
    def added_to(self, counted: Counted) -> Counted: ...
