"""Which ids may be one and the same, changed on their way."""

import re

_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_ADDED_DECIMALS = re.compile(r"^'|[.,]0+$")


def as_retyped(participant_id: str) -> str:
    """What is left of an id once a spreadsheet has taken it for a number, or a person has typed it again.

    It is stored with each assignment, so changing this needs a migration.
    """
    return _LEADING_ZEROS.sub("", _ADDED_DECIMALS.sub("", participant_id)).casefold()
