"""Turning a column of text into dates. Whether the day or the month comes first is never guessed."""

import re
from datetime import date

from armwise.features.imports.files.columns import Column, Reading, folded

DATE_ORDERS = ("dmy", "mdy")
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {form: n for n, name in enumerate(_MONTHS.split(), 1) for form in (name, name[:3], name[:4])}
_TIME_OF_DAY = r"(?:(?:t|,? |:)\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_TIME_OF_DAY}|((?:19|20)\d\d)(\d\d)(\d\d)")
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{{4}}|\d\d){_TIME_OF_DAY}")
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})", r"(?P<year>\d{4}|\d\d)"
_MONTH_IN_WORDS = [
    re.compile(rf"{_DAY}[-/. ]*{_MONTH}[-/., ]*{_YEAR}{_TIME_OF_DAY}"),
    re.compile(rf"{_MONTH}[-/. ]+{_DAY}[-/., ]+{_YEAR}{_TIME_OF_DAY}"),
]
_ADVICE = "Give `date_order` as dmy or mdy."


def read_dates(column: Column, order: str | None, in_a_workbook: bool = False) -> Reading:
    """Each as its `date.toordinal`. A time of day is left out.

    A date such as 25/01/2030 shows the order of its column. In a workbook it shows nothing, since a
    spreadsheet that expected the other order has left it as text, and has swapped the dates that it could.
    """
    cells = {cell: folded(cell[:64]) for cell in set(column.cells)}
    in_figures = {cell: found for cell, text in cells.items() if (found := _YEAR_LAST.fullmatch(text))}
    readings = {cell: _by_order(*found.groups()) for cell, found in in_figures.items()}
    shown = {next(iter(each)) for each in readings.values() if len(each) == 1}
    half_converted = in_a_workbook and any(map(_YEAR_FIRST.fullmatch, cells.values()))

    def read(cell: str) -> float | str:
        if not readings.get(cell):
            return _unambiguous(cells[cell]) or _why_not(cells[cell])
        if order:
            return readings[cell].get(order, f"is not a date in the order {order}.")
        if half_converted:
            return (
                "is text among real dates, whose days and months the spreadsheet may have swapped. "
                f"Check them. {_ADVICE}"
            )
        if len(in_figures[cell][3]) < 4:
            return f"has a year of two digits, which could be first or last. {_ADVICE}"
        if len(shown) > 1:
            return "is in a column that has some dates with the day first, and some with the month first."
        days = {day for its_order, day in readings[cell].items() if its_order in shown or not shown}
        if len(days) == 1:
            return days.pop()
        one, other = (date.fromordinal(int(day)) for day in sorted(days))
        return f"could be {one} or {other}. {_ADVICE}"

    return column.read(read)


def _by_order(first: str, second: str, year: str) -> dict[str, float]:
    both = _ordinal(year, second, first), _ordinal(year, first, second)
    return {order: day for order, day in zip(DATE_ORDERS, both, strict=True) if day}


def _unambiguous(text: str) -> float | None:
    if found := _YEAR_FIRST.fullmatch(text):
        return _ordinal(*filter(None, found.groups()))
    for pattern in _MONTH_IN_WORDS:
        if found := pattern.fullmatch(text):
            return _ordinal(found["year"], _MONTH_NUMBERS.get(found["month"], 0), found["day"])
    return None


def _ordinal(year: str, month: str | int, day: str) -> float | None:
    try:
        return float(date(int(year) + 2000 * (len(year) == 2), int(month), int(day)).toordinal())
    except ValueError:
        return None


def _why_not(text: str) -> str:
    if re.fullmatch(r"\d+([.,]\d+)?", text):
        return "is a number, not a date. Format it as a date or, if it counts days, give `days_column`."
    return "is not a date. Write it as in 2030-01-25."
