"""Exports that are whole. REDCap gives a token with too few rights less, and does not say so."""

from collections.abc import Sequence

from armwise.features.redcap.api import EVENT, Api, Record
from armwise.features.redcap.project import Place, ProjectDesign
from armwise.runtime.network import Failed


def export(
    api: Api,
    design: ProjectDesign,
    places: Sequence[Place],
    events: Sequence[str] = (),
    records: Sequence[str] = (),
    since: str | None = None,
) -> list[Record]:
    """With every record that was asked for, under its true id, and with every column."""
    _require_no_group(api)
    rows = api.export([design.id_field, *_exported(places)], events, records, since)
    # A user can be moved into a group, or can switch to one, at any moment.
    _require_no_group(api)
    _require_columns(rows, design, places)
    if rows and design.fields[design.id_field].identifier:
        _one_record(api, design, rows[0], [])
    return rows


def try_on_one_record(api: Api, design: ProjectDesign, places: Sequence[Place]) -> None:
    """Fails where `export` would. In a project that has no record yet, only a group can be seen."""
    _require_no_group(api)
    if rows := api.export([design.id_field]):
        _require_columns(rows, design, [])
        _require_columns(_one_record(api, design, rows[0], _exported(places)), design, places)


def _exported(places: Sequence[Place]) -> list[str]:
    """Each once, and a form's status after all of its fields."""
    names = [name for place in places for name in place.exported_fields]
    return list(dict.fromkeys(reversed(names)))[::-1]


def _require_no_group(api: Api) -> None:
    if api.is_in_a_group():
        raise Failed(
            "The token's user is in a data access group, so REDCap shows it only that group's records. "
            "Use the token of a user who is in none."
        )


def _one_record(api: Api, design: ProjectDesign, row: Record, fields: Sequence[str]) -> list[Record]:
    """A true id may look like a hash, but only a true id finds its record again."""
    if not (rows := api.export([design.id_field, *fields], records=[row[design.id_field]])):
        form = design.fields[design.id_field].form_name[:100]
        raise Failed(
            "REDCap hashes the record ids for this token, so they match no participant. "
            f"Give its user Full Data Set export rights for the form {form!r}."
        )
    return rows


def _require_columns(rows: Sequence[Record], design: ProjectDesign, places: Sequence[Place]) -> None:
    names = [design.id_field, *(name for place in places for name in place.columns)]
    for name in names + ([EVENT] if design.events else []):
        if not all(name in row for row in rows):
            raise Failed(
                f"REDCap left {name!r} out of its answer. Check the export rights of the token's user."
            )
