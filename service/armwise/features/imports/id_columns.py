"""Finding the participants' ids in a table, and saying which rows an operation refused."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from marshmallow import ValidationError

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.files.columns import NOT_KNOWN, Column, folded, listed, quoted
from armwise.features.imports.files.grid import MaskedNumber, StoredNumber
from armwise.features.imports.files.tables import Table, heading
from armwise.protocol.fields import clean_label

_WHO = ("participant", "subject", "patient", "study subject")
ID_NAMES = ["id", "pid", "subjid", "usubjid", "record id", "study id", "study number", "trial number"]
ID_NAMES += [f"{who} {what}" for who in _WHO for what in ("", "id", "no", "number")]
_ID_HEADINGS = frozenset(map(heading, ID_NAMES))
_SAMPLE = 1000
_COUNT = re.compile(r"0?|[1-9]\d*")
_NOTE = re.compile(
    r"(grand |sub-?)?(total[esi]?|totaa?lt?|sum(me|ma)?|somm[ae]|suma|(ins)?gesamt\w*|razem|celkem|yhteensä"
    r"|count|mean|median|average|mittelwert|moyenne|итого|合计|合計)\b(?![-_]).*|n ?= ?\d+"
    r"|(exported|generated|printed|source|notes?)[ :].*"
)
_MONTH = "(jan|feb|mar|mär|mrz|apr|ma[yi]|jun|jul|aug|sept?|o[ck]t|nov|de[cz])"
_EXPONENT = re.compile(r"\d([.,]\d+)?e[+-]?\d\d?")
_RETYPED = re.compile(
    rf"#.+!|.*\?.*|{_EXPONENT.pattern}|\d+[.,]00?|[\d.,]+%|true|false|\d\d?:\d\d(:\d\d)?"
    r"|(\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.](19|20)\d\d|(\d{4}|\d\d?)/\d\d?/\d\d?)([t ].*)?"
    rf"|\d\d?[-. ]+{_MONTH}([-. ]+\d+)?|{_MONTH}[-. ]+(19|20)?\d\d"
)


def id_column(table: Table, name: str, enrolled: Callable[[set[str]], set[str]] | None = None) -> Column:
    """Where the headings leave a doubt, who is `enrolled` may settle it."""
    if name:
        return table.column(name)
    named = table.matching(is_id_heading)
    if named and all(each.cells == named[0].cells for each in named):
        return named[0]
    if enrolled:
        # Under a heading that says nothing, plain numbers may only be counting the rows.
        first = table.matching(lambda name: name in table.names[:5])
        candidates = named or [each for each in first if not all(map(_COUNT.fullmatch, each.cells))]
        known = [each for each in candidates if enrolled({*filter(str.isprintable, each.cells[:_SAMPLE])})]
        if len(known) == 1:
            return known[0]
    if named:
        names = " and ".join(quoted(each.name) for each in named)
        raise Unreadable(f"The ids could be in the columns {names}. Say which with `id_column`.")
    raise Unreadable(
        f"The header, in row {table.header.number}, names no column of ids: it has "
        f"{listed(table.names)}. Call it `participant`, or name it with `id_column`."
    )


def is_id_heading(cell: str) -> bool:
    return heading(cell) in _ID_HEADINGS


def read_id(cell: str) -> tuple[str, str | None]:
    """The id, and what is wrong with it."""
    if not cell:
        return cell, "There is no participant's id."
    try:
        return clean_label(cell), None
    except ValidationError as error:
        return cell, f"{quoted(cell)} cannot be an id. {error.messages[0]}"


def not_a_person(id: str) -> str | None:
    if is_id_heading(id):
        return f"{quoted(id)} looks like a second header. Delete the row."
    if _NOTE.fullmatch(folded(id)):
        return f"{quoted(id)} looks like a total or a note. Delete the row."
    if _EXPONENT.fullmatch(folded(id)):
        number = float(folded(id).replace(",", "."))
        return f"{quoted(id)} looks like {number:.15g}, which a spreadsheet or R may have retyped."
    return None


def doubts_about(table: Table, ids: Column, confirmed: bool) -> dict[int, str]:
    """By row number, a reason to doubt that the row is a person, with the id that its writer meant."""
    unusual = _unlike_the_rest(table, ids)
    advice = "Correct or delete the row or, if every id is right, give `unusual_ids` as keep."

    def doubt(id: str) -> str | None:
        if "\ufffd" in id or (table.stray_byte and not id.isascii()):
            byte = f" (it has the byte 0x{table.stray_byte:02X})" if table.stray_byte else ""
            return f"{quoted(id)} may be misread, as the file is not Unicode{byte}. Give its `encoding`."
        if isinstance(id, StoredNumber) and (isinstance(id, MaskedNumber) or "." in id or len(id) > 15):
            return f"{quoted(id)} is stored as a number, and the sheet may show another id. Store it as text."
        if problem := read_id(id)[1]:
            return problem
        if _RETYPED.fullmatch(folded(id)):
            return None if confirmed else f"{quoted(id)} looks retyped by a spreadsheet. {advice}"
        if not confirmed and (folded(id) in NOT_KNOWN or id in unusual):
            return not_a_person(id) or f"{quoted(id)} looks like a note, unlike the other ids. {advice}"
        return not_a_person(id)

    return {row: problem for row, id in ids.items() if (problem := doubt(id))}


def _shape(id: str) -> str:
    """`LDS-001` and `York-12` are both A-9."""
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d_]+", "A", id))


def _unlike_the_rest(table: Table, ids: Column) -> set[str]:
    numbered = [id for id in ids.cells if "9" in _shape(id)]
    usual, count = Counter(map(_shape, numbered or ids.cells)).most_common(1)[0]
    if 2 * count > len(numbered or ids.cells) and "9A" not in usual:
        unlike = {id for id in ids.cells if _shape(id) != usual}
    else:  # Ids that are drawn at random have no usual shape and may have no digit, but have one length.
        lengths, one_word = set(map(len, numbered)), " " not in usual
        unlike = {id for id in set(ids.cells) - set(numbered) if len(id) not in lengths or id.istitle()}
        unlike |= {id for id in ids.cells if (" " in id and one_word) or not _shape(id).strip(".-_")}
    if len(ids.cells) > 1 and (last := ids.cells[-1]).isdecimal():  # it may count the rows above it
        set_apart = ids.rows[-1] - 1 not in {*ids.rows, *(row.number for row, _ in table.skipped)}
        if set_apart + (len(last) != len(ids.cells[-2])) + (last == str(len(ids.cells) - 1)) > 1:
            unlike.add(last)
    return unlike


def in_words(found: Any) -> str:
    """An operation's errors for one participant, without the paths that they have in JSON."""
    found = found.get("participant", found) if isinstance(found, Mapping) else found
    problems = Invalid({"_schema": found}).problems
    return " ".join(f"In {path.rpartition('.')[2]!r}: {text}" if path else text for path, text in problems)
