"""Which work is done sooner than a process for it could start."""

from armwise.protocol import Protocol

_MOST_ARMS = 10
_MOST_PARTICIPANTS = 5000


def is_small(protocol: Protocol, participants: int) -> bool:
    return len(protocol.arms) <= _MOST_ARMS and participants <= _MOST_PARTICIPANTS
