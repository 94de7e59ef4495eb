"""What a trial keeps of its proposals. The ledger has the rest."""

from dataclasses import dataclass

Shares = tuple[float, ...]  # by arm


@dataclass(frozen=True)
class Proposal:
    look: int  # the latest when it was made, or 0
    by: str
    shares: Shares | None  # None where a bundle withholds them


@dataclass(frozen=True)
class Proposals:
    made: int = 0
    undecided: Proposal | None = None  # the latest, since each supersedes those before it
    approved: Shares | None = None  # the latest that were. They stand through looks and suspensions.
