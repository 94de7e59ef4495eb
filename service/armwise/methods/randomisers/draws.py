"""Drawing an arm and a code from a trial's secret. Integers only, so every platform draws alike."""

import hashlib
import hmac
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

SECRET_BYTES = 32
PRACTICE_MARK = "TEST-"  # comes before each of a practice trial's codes
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread
_LOOK_ALIKES = str.maketrans("ILO", "110", "- ")
_HALF_BITS = 20
_CODE_ROUNDS = 4


def commitment(secret: bytes) -> str:
    """Binds a trial to its secret without giving it away."""
    return hashlib.sha256(b"armwise commitment:" + secret).hexdigest()


def draw_arm(secret: bytes, sequence: int, masses: Sequence[int]) -> int:
    return arm_at(_keyed_number(secret, b"arm:%d" % sequence), 256, masses)


def draw_kit(secret: bytes, sequence: int, given_before: int, suitable: int) -> int:
    """A place among so many. Any fixed order would let staff group the kits by arm."""
    return _keyed_number(secret, b"kit:%d:%d" % (sequence, given_before)) * suitable >> 256


def arm_at(number: int, bits: int, masses: Sequence[int]) -> int:
    """The number is scaled to the masses. A remainder would let whoever writes the weights pick the arm."""
    edges = list(accumulate(masses))
    return bisect_right(edges, number * edges[-1] >> bits)


def draw_code(secret: bytes, sequence: int) -> str:
    """A blinded code. A Feistel network permutes the sequence number, so codes never collide."""
    left, right = divmod(sequence, 1 << _HALF_BITS)
    for step in range(_CODE_ROUNDS):
        left, right = right, left ^ _code_round(secret, step, right)
    number = left << _HALF_BITS | right
    return tidy_code("".join(_CODE_ALPHABET[number >> shift & 31] for shift in range(35, -1, -5)))


def code_number(secret: bytes, code: str) -> int:
    """The number of which `draw_code` makes this code, which must be well formed."""
    digits = reversed([*map(_CODE_ALPHABET.index, code.removeprefix(PRACTICE_MARK).replace("-", ""))])
    left, right = divmod(sum(digit << 5 * place for place, digit in enumerate(digits)), 1 << _HALF_BITS)
    for step in reversed(range(_CODE_ROUNDS)):
        left, right = right ^ _code_round(secret, step, left), left
    return left << _HALF_BITS | right


def _code_round(secret: bytes, step: int, half: int) -> int:
    return _keyed_number(secret, b"code:%d:%d" % (step, half)) % (1 << _HALF_BITS)


def is_well_formed(code: str) -> bool:
    """Of a code that has been through `tidy_code`."""
    code = code.removeprefix(PRACTICE_MARK)
    return len(code) == 9 and set(code[:4] + code[5:]) <= set(_CODE_ALPHABET)


def tidy_code(typed: str) -> str:
    """A code as it is stored, however it was typed."""
    letters = typed.upper().translate(_LOOK_ALIKES)
    mark = PRACTICE_MARK * (len(letters) == 12 and letters.startswith(PRACTICE_MARK[:4]))
    letters = letters[4:] if mark else letters
    return f"{mark}{letters[:4]}-{letters[4:]}"


def _keyed_number(secret: bytes, label: bytes) -> int:
    return int.from_bytes(hmac.digest(secret, label, "sha256"))
