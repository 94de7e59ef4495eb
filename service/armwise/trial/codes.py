"""Blinded codes under a trial's secrets, of which the last is the one in force."""

from collections.abc import Sequence

from armwise.methods.randomisers.draws import PRACTICE_MARK, code_number, draw_code
from armwise.protocol import Protocol

# A secret permutes only numbers that hold an attempt and a sequence. Their codes are 1 in 4,096 of all.
_SEQUENCES, _ATTEMPTS = 2**24, 16


def code_for(protocol: Protocol, secrets: Sequence[bytes], sequence: int) -> str | None:
    """Never one that an earlier secret could have given, whether or not the database has seen it."""
    if not protocol.blinded:
        return None
    for number in range(sequence, _SEQUENCES * _ATTEMPTS, _SEQUENCES):
        code = draw_code(secrets[-1], number)
        if all(code_number(earlier, code) >= _SEQUENCES * _ATTEMPTS for earlier in secrets[:-1]):
            return PRACTICE_MARK * protocol.practice + code
    raise ArithmeticError("Every attempt at a code met an earlier secret's.")


def origin_of(
    protocol: Protocol, secrets: Sequence[bytes], code: str, amended_size: int = 0
) -> tuple[int, int] | None:
    """Which secret gives this code, from 0, and to which sequence. None if it is no code of theirs."""
    for index, secret in enumerate(secrets):
        sequence = code_number(secret, code) % _SEQUENCES
        # Allocations by hand can take a trial past its size.
        if 0 < sequence <= 2 * max(amended_size, protocol.sample_size) and code == code_for(
            protocol, secrets[: index + 1], sequence
        ):
            return index, sequence
    return None
