"""Which names a person would take for the same. Each database has its own idea of case, so Python decides."""

import unicodedata
from collections.abc import Iterable
from operator import eq


def folded(name: str) -> str:
    """Without letter case, letter width, invisible characters or repeated spaces. Accents stay."""
    letters = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(each for each in letters if unicodedata.category(each) != "Cf").split())


def namesake(typed: str, known: Iterable[str]) -> str | None:
    """The known name that this is a spelling of. Of several, as an earlier release allowed, the closest."""
    wanted = folded(typed)
    alike = sorted(name for name in known if folded(name) == wanted)
    return max(alike, key=lambda name: (name == typed, sum(map(eq, name, typed))), default=None)
