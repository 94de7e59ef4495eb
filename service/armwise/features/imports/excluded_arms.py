"""Reading the arms that a file keeps each person from, and noticing a column of them that would go unread."""

import re
from collections.abc import Collection, Iterable, Sequence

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
_OF_CAUTIONS = re.compile(
    "allerg|hypersensitiv|intoleran|avoid|ineligib|unsuitab|cannot|donot|withh[eo]ld|forbid|prohibit"
    "|not(eligib|for|tobegiven|suitab|allowed|permitted|tolera)"
)
# These match `_words`, since each could be a part of some other word.
_OF_REFUSING = re.compile(r"\b(excl|omit|omitted|never|don ?t|can ?t|unsafe|not (ok|safe))\b")
_OF_ALLOWING = re.compile(r"\b(can|may|ok|safe|elig\w*|suitable|allowed|permitted|tolerates)\b")
_DENIES_WHAT_FOLLOWS = re.compile(r"\bnot?( (to|for|be|have|given?|get|take|receive|arm))* $")
_A_AS_A_NAME = r"^a|a$|a arm|(arm|drug|treatment|from|for|to|no|not|exclu\w*) a"  # and not as the article
_STARTS_WITH_NO = re.compile(r"not?\b(?! of\b)")
_OF_ARMS = re.compile(r"\barms?\b")
_OF_A_LIMB = re.compile(
    r"\b(raise|lift|move|bend|extend|straighten|left|right|upper) ((an|the|their|both) )?arms?\b"
    r"|\barms? (pain|movement|weakness|swelling|circumference)\b"
)
_OF_KEEPING_RECORDS = re.compile(r"\b(complete|checked|date|by|on)$")
_OF_SOMETHING_ELSE = re.compile(r"exclusive|criteri|complete|checked|\bdate\b|\bby$")
# These match a whole cell.
_SAYS_NO = re.compile("0|n|no|never|false|unchecked")
_SAYS_NOTHING = re.compile(rf"|-|none( known)?|nil|absent|not applicable|n/?a|nkd?a|{_SAYS_NO.pattern}")
_NAMES_NOTHING = re.compile(
    r"y|yes|true|checked|eligible|[\d.,]+|\d{4}-\d\d-\d\d([ t][\d:]+)?|\d\d?/\d\d?/\d{4}"
)
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])")
_LONGEST_CODE = 2  # an arm called A or 12 can match an unrelated cell by chance
_LONGEST_SYLLABLE = 4  # and one called dex can be a part of an unrelated word


def _words(name: str) -> str:
    """`NoBirch`, `no_birch` and `No birch?` are all `no birch`."""
    return folded(_WORD_BREAK.sub(" ", name))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """As a whole word."""
    return re.compile(rf"(?<![^\W_])({'|'.join(filter(None, patterns)) or '(?!)'})(?![^\W_])")


class ArmLists:
    """Reads cells that list arms by id or by name."""

    def __init__(self, protocol: Protocol) -> None:
        self.ids, self._meant = set(protocol.arm_ids), dict[str, set[str]]()
        for arm in protocol.arms:
            for word in (arm.id, arm.name):
                self._meant.setdefault(folded(word), set()).add(arm.id)
        self._mention = _any_of(map(re.escape, self._meant))
        self._sure_mention = _any_of(re.escape(word) for word in self._meant if not _is_a_code(word))
        self._run_together = set(map(heading, self._meant))
        spelt = {word: " ?".join(map(re.escape, word)) for word in self._run_together if word}
        self._in_words = _any_of(_A_AS_A_NAME if word == "a" else each for word, each in spelt.items())

    def read(self, cell: str) -> tuple[str, ...]:
        """Whatever is neither an id nor a name stays as typed, for admission to refuse."""
        whole = folded(cell) in self._meant
        parts = [cell] if whole else filter(None, map(str.strip, re.split("[;,|\n]", cell)))
        ids = (min(own) if len(own := self._meant.get(folded(part), ())) == 1 else part for part in parts)
        return tuple(sorted(set(ids)))

    def mentioned_in(self, text: str) -> bool:
        return self._mention.search(folded(text)) is not None

    def warned_of_in(self, text: str) -> bool:
        """As in a note that says `allergic to birch`."""
        found = self._sure_mention.search(plain := folded(text))
        return found is not None and (
            _warns(text) or bool(_DENIES_WHAT_FOLLOWS.search(plain[: found.start()]))
        )

    def is_one(self, name: str) -> bool:
        """Whether a heading is an arm and nothing more, so that only its author knows what it means."""
        return heading(_OF_ARMS.sub("", _words(name))) in self._run_together - {""}

    def named_by(self, name: str) -> bool:
        """Whether a heading has an arm in it, however its words are joined."""
        whole = heading(name)
        within = any(len(arm) > _LONGEST_SYLLABLE and arm in whole for arm in self._run_together)
        mentioned = self._sure_mention.search(folded(name)) is not None
        return within or mentioned or self._in_words.search(_words(name)) is not None


def _is_a_code(text: str) -> bool:
    return len(text) <= _LONGEST_CODE or text.isdecimal()


def _warns(text: str) -> bool:
    whole = heading(text)
    return bool(
        _OF_EXCLUSIONS.search(whole) or _OF_CAUTIONS.search(whole) or _OF_REFUSING.search(_words(text))
    )


def unread_columns(table: Table, read: Collection[str]) -> list[str]:
    """No list of words finds every column of exclusions, so a person must be shown what was left out."""
    return [
        name or f"Column {place + 1}"
        for place, name in enumerate(table.names)
        if name not in read and (name or any(table.at(place).cells))
    ]


def require_none_unread(
    table: Table, read: Collection[str], arms: ArmLists, takes_exclusions: bool, given: Sequence[str]
) -> None:
    """`read` has the headings that are used, and `given` each row's arm if the file records that."""
    advice = (
        f"Put all such arms in one column, and head it {EXCLUSIONS} or give `columns` as "
        f"{EXCLUSIONS}=HEADING."
        if takes_exclusions
        else "This trial cannot exclude arms. Remove anyone who cannot have every arm, and then the column."
    )
    for place, name in enumerate(table.names):
        if name not in read and (found := _like_an_exclusion(table.at(place), arms, given)):
            raise Unreadable(
                f"The column {quoted(name) if name else place + 1} may list arms that someone must not be "
                f"given, such as {quoted(found[1])} in row {found[0]}, and it would not be read. "
                f"{advice} If it is something else, remove it from the file."
            )


def _like_an_exclusion(column: Column, arms: ArmLists, given: Sequence[str]) -> tuple[int, str] | None:
    """The first such row and its cell, unless the column is plainly something else."""
    if _OF_THE_ARM_GIVEN.fullmatch(heading(column.name)):
        return None
    words, distinct = _words(column.name), set(column.cells)
    filled = {cell for cell in distinct if not _SAYS_NOTHING.fullmatch(folded(cell))}
    suspects = {cell for cell in filled if arms.ids.intersection(arms.read(cell))}
    has_one_arm = arms.named_by(column.name)  # a tick for each arm, as REDCap exports them
    is_of_arms = has_one_arm or (
        _OF_ARMS.search(_OF_A_LIMB.sub("", words)) and not _OF_KEEPING_RECORDS.search(words)
    )
    if arms.is_one(column.name):
        suspects = distinct - {""}
    elif _warns(column.name) or (has_one_arm and _STARTS_WITH_NO.match(words)):
        suspects |= {cell for cell in filled if is_of_arms or arms.mentioned_in(cell)}
        if _OF_EXCLUSIONS.search(heading(column.name)) and not _OF_SOMETHING_ELSE.search(words):
            suspects |= {cell for cell in filled if not _NAMES_NOTHING.fullmatch(folded(cell))}
    else:
        if given and all(
            set(arms.read(cell)) & set(arms.read(arm))
            for cell, arm in zip(column.cells, given, strict=True)
            if cell in suspects
        ):
            suspects = set()  # nobody is kept from the arm that they were given
        elif suspects != filled or all(map(str.isdecimal, distinct)):
            suspects = {cell for cell in suspects if not _is_a_code(cell)}
        suspects |= set(filter(_warns if has_one_arm else arms.warned_of_in, filled))
        if is_of_arms and _OF_ALLOWING.search(words):
            suspects |= {cell for cell in distinct if _SAYS_NO.fullmatch(folded(cell))}
    return next(((row, cell) for row, cell in column.items() if cell in suspects), None)
