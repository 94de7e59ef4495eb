"""Fields for the addresses that an admin gives. Whether one may be reached is decided at each connection."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from marshmallow import ValidationError, validate

from armwise.protocol.fields import Text

HOST = re.compile(r"([A-Za-z0-9_-]{1,63}\.)*[A-Za-z0-9_-]{1,63}\.?\Z|[0-9A-Fa-f:.]*:[0-9A-Fa-f:.]+\Z")
DOMAIN = re.compile(r"([A-Za-z0-9][A-Za-z0-9-]{0,62}(?<!-)\.)+[A-Za-z][A-Za-z0-9-]{0,61}[A-Za-z0-9]\Z")
_VISIBLE_ASCII = re.compile(r"[!-~]+")


class WebAddress(Text):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        url = super()._deserialize(value, *args, **kwargs)
        try:
            parts = urlsplit(url)
            whole = parts.scheme in ("http", "https") and HOST.match(parts.hostname or "") and parts.port != 0
        except ValueError:
            whole = False
        if not (whole and _VISIBLE_ASCII.fullmatch(url)):
            raise ValidationError("Give a whole address in ASCII, such as https://example.org/path.")
        if "@" in parts.netloc or "#" in url:
            raise ValidationError("Leave out any user name, password or #fragment.")
        return url


def without_a_query(example: str) -> Callable[[str], None]:
    """For an address that is shown and recorded whole, where a key in the query would be too."""

    def check(url: str) -> None:
        if "?" in url:
            raise ValidationError(f"Give the address without a query, such as {example}.")

    return check


def matching(pattern: str | re.Pattern[str], advice: str, longest: int = 200, **options: Any) -> Text:
    return Text(longest, validate=validate.Regexp(pattern, error=advice), **options)


def mailbox(**options: Any) -> Text:
    pattern = r"[A-Za-z0-9._%+'=-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*\Z"
    return matching(pattern, "Give one bare address in ASCII, such as desk@example.org.", 254, **options)
