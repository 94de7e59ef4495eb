"""Fills the tables of the protocol reference from the schemas and their descriptions."""

import re

from armwise.protocol.authoring import reference

_TABLE = re.compile(r"(<!-- Generated fields of (\S+): .*? -->\n).*?(<!-- End -->)", re.DOTALL)
# The top level's fields are in two tables, and this is the first of the second.
_FIRST_OF_ENROLMENT = "strata"


def _entries(group: str) -> list[reference.Entry]:
    every = list(reference.entries())
    top = [entry for entry in every if not entry.section]
    cut = [entry.name for entry in top].index(_FIRST_OF_ENROLMENT)
    parts = {"trial": top[:cut], "enrolment": top[cut:]}
    return parts.get(group) or [entry for entry in every if entry.section == group]


def _row(entry: reference.Entry) -> str:
    path = entry.path
    values, example = reference.values_in_words(entry), reference.example(path)
    values = "; ".join(filter(None, [values, example and f"such as `{example}`"]))
    default = "required" if entry.field.required else reference.default_in_words(path) or "none"
    more = f" [More]({page})" if (page := reference.manual_page(path)) else ""
    return f"| `{entry.name}` | {reference.description(path)}{more} | {values} | {default} |\n"


def filled(page: str) -> str:
    def table(match: re.Match[str]) -> str:
        rows = "".join(map(_row, _entries(match[2])))
        return f"{match[1]}\n| Field | Meaning | Values | Default |\n|---|---|---|---|\n{rows}\n{match[3]}"

    return _TABLE.sub(table, page)
