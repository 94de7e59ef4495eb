"""Reading the arms that a file keeps each person from, and noticing a column of them that would go unread."""

import re
from collections.abc import Collection, Sequence

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import Column, folded, quoted
from armwise.features.imports.files.tables import Table, heading
from armwise.protocol import Protocol

EXCLUSIONS = "exclude_arms"
EXCLUSION_NAMES = (
    EXCLUSIONS,
    "exclude arm",
    "excluded arms",
    "excluded arm",
    "arms excluded",
    "arm exclusions",
    "must not be given",
)
# These match a whole `heading`, or a part of one.
_OF_THE_ARM_GIVEN = re.compile(
    "(assigned|allocated|randomi[sz]ed|trial|study)?(arm|treatment|group|allocation)(id|name)?"
)
_OF_EXCLUSIONS = re.compile("exclu|contraindic|mustnot|donotgive")
_OF_CAUTIONS = re.compile("allerg|intoleran|avoid|ineligib|noteligib|unsuitab|cannot|donot|notfor")
_OF_SOMETHING_ELSE = re.compile(r"exclusive|criteri|complete|checked|(?<![a-z])date(?![a-z])")
_SAYS_NOTHING = re.compile(r"|-|0|n|no|none|nil|false|unchecked|n/?a|nkd?a")
_YES_OR_A_NUMBER = re.compile(r"y|yes|true|checked|[\d.,]+")
_LONGEST_CODE = 2  # an arm called A or 12 can match an unrelated cell by chance


class ArmLists:
    """Reads cells that list arms by id or by name."""

    def __init__(self, protocol: Protocol) -> None:
        self.ids, self._meant = set(protocol.arm_ids), dict[str, set[str]]()
        for arm in protocol.arms:
            for word in (arm.id, arm.name):
                self._meant.setdefault(folded(word), set()).add(arm.id)
        words = "|".join(map(re.escape, self._meant))
        self._mention = re.compile(rf"(?<![^\W_])({words})(?![^\W_])")

    def read(self, cell: str) -> tuple[str, ...]:
        """Whatever is neither an id nor a name stays as typed, for admission to refuse."""
        whole = folded(cell) in self._meant
        parts = [cell] if whole else filter(None, map(str.strip, re.split("[;,|\n]", cell)))
        ids = (min(own) if len(own := self._meant.get(folded(part), ())) == 1 else part for part in parts)
        return tuple(sorted(set(ids)))

    def mentioned_in(self, text: str) -> bool:
        return self._mention.search(folded(text)) is not None


def require_none_at_all(table: Table, arms: ArmLists) -> None:
    """For a trial that must offer every arm to everyone."""
    for place, name in enumerate(table.names):
        warns = _OF_EXCLUSIONS.search(heading(name)) or _OF_CAUTIONS.search(heading(name))
        for row, cell in table.at(place).items() if warns else ():
            if not _SAYS_NOTHING.fullmatch(folded(cell)) and arms.mentioned_in(f"{name} {cell}"):
                raise Unreadable(
                    f"The column {quoted(name)} seems to keep someone from an arm, in row {row}, but this "
                    "trial cannot exclude arms. Remove anyone who cannot have every arm, and then the column."
                )


def require_none_unread(table: Table, read: Collection[str], arms: ArmLists, given: Sequence[str]) -> None:
    """`read` has the headings that are used, and `given` each row's arm if the file records that."""
    for place, name in enumerate(table.names):
        if name not in read and (found := _like_an_exclusion(table.at(place), arms, given)):
            raise Unreadable(
                f"The column {quoted(name) if name else place + 1} may list arms that someone must not be "
                f"given, such as {quoted(found[1])} in row {found[0]}, and it would not be read. "
                f"Put all such arms in one column, and head it {EXCLUSIONS} or give `columns` as "
                f"{EXCLUSIONS}=HEADING. If it is something else, remove it from the file."
            )


def _like_an_exclusion(column: Column, arms: ArmLists, given: Sequence[str]) -> tuple[int, str] | None:
    """The first such row and its cell, unless the column is plainly something else."""
    name, distinct = heading(column.name), set(column.cells)
    if _OF_THE_ARM_GIVEN.fullmatch(name):
        return None
    filled = {cell for cell in distinct if not _SAYS_NOTHING.fullmatch(folded(cell))}
    suspects = {cell for cell in filled if arms.ids.intersection(arms.read(cell))}
    has_one_arm = arms.mentioned_in(column.name)  # a tick for each arm, as REDCap exports them
    typed, excludes = column.name.lower(), _OF_EXCLUSIONS.search(name)
    if excludes or _OF_CAUTIONS.search(name) or (has_one_arm and re.match("not?(?![a-z])", typed)):
        is_of_arms = has_one_arm or (excludes and re.search("(?<![a-z])arms?(?![a-z])", typed))
        suspects |= {cell for cell in filled if is_of_arms or arms.mentioned_in(cell)}
        if excludes and not _OF_SOMETHING_ELSE.search(typed):
            suspects |= {cell for cell in filled if not _YES_OR_A_NUMBER.fullmatch(folded(cell))}
    elif given and all(
        set(arms.read(cell)) & set(arms.read(arm))
        for cell, arm in zip(column.cells, given, strict=True)
        if cell in suspects
    ):
        return None  # nobody is kept from the arm that they were given
    elif suspects != filled or all(map(str.isdecimal, distinct)):
        suspects = {cell for cell in suspects if len(cell) > _LONGEST_CODE and not cell.isdecimal()}
    return next(((row, cell) for row, cell in column.items() if cell in suspects), None)
