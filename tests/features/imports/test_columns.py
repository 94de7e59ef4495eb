import pytest
from hypothesis import given
from hypothesis import strategies as st

from armwise.features.imports.files.columns import Column


def column(*cells, comma_separated=False):
    return Column("x", range(2, 2 + len(cells)), cells, comma_separated)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["-1,5", "2,25", "0", "10,0"], [-1.5, 2.25, 0, 10]),
        (["−1.5", "+.5", "1e3", "1,5E-1"], [-1.5, 0.5, 1000, 0.15]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "2,000.5", "－０．５"], [1234, 2000.5, -0.5]),
        (["1.234", "1.234,5", "1\u00a0234,5"], [1234, 1234.5, 1234.5]),
        (["1'234.5", "1,234,567", "0.125"], [1234.5, 1234567, 0.125]),
        (["", "NA", "n/a", ".", "#N/A", "NaN"], [None] * 6),
    ],
)
def test_numbers_are_read_as_people_write_them(cells, values):
    assert column(*cells).numbers() == (values, {})


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1), st.integers(0, 4), st.booleans(), st.booleans())
def test_a_number_is_read_rightly_or_refused(digits, places, grouped, european):
    numbers = [each / 10**places for each in digits]
    cells = [f"{number:{',' * grouped}.{places}f}" for number in numbers]
    cells = [cell.translate(str.maketrans(",.", ".,")) for cell in cells] if european else cells
    values, problems = column(*cells).numbers()
    for row, (value, number) in enumerate(zip(values, numbers, strict=True), 2):
        assert value == number or "could be" in problems[row]
    assert column(*cells).numbers("," if european else ".") == (numbers, {})


@pytest.mark.parametrize("cells", [["1,234", "5"], ["1.234", "5"], ["1,234", "0.5", "0,5"], ["1.234", "0,5"]])
def test_an_ambiguous_number_is_refused_by_name(cells):
    values, problems = column(*cells).numbers()
    assert values[0] is None
    assert list(problems) == [2]
    assert problems[2].startswith(f"'{cells[0]}' in column 'x' could be 1.234 or 1234.")


def test_a_comma_separated_file_has_decimal_points_unless_it_shows_otherwise():
    assert column("1.234", comma_separated=True).numbers().values == [1.234]
    assert column("1.234", "0,5", comma_separated=True).numbers().values == [None, 0.5]
    assert list(column("1,234", comma_separated=True).numbers().problems) == [2]


@pytest.mark.parametrize("cell", ["inf", "1e999", "1_000", "12%", "<5", "5 kg", "1,2,3", "1 2", "+", "e5"])
def test_what_is_not_a_number_is_a_problem(cell):
    assert column(cell).numbers() == ([None], {2: f"{cell!r} in column 'x' is not a number."})


def test_yes_and_no_are_read_and_unknown_is_never_no():
    reading = column("Yes", "N", "TRUE", "falsch", "1.0", "0,00", "", "NA", "2", "Unchecked").yes_or_no()
    assert reading.values == [1, 0, 1, 0, 1, 0, None, None, None, None]
    assert list(reading.problems) == [10, 11]
