"""The shortcuts that make the tests quick must not hide anything from them."""

from contextlib import closing

from armwise.features.results.reports import charts
from armwise.storage.home import Home
from tests.support.charts import each_chart_drawn_once
from tests.support.clinic import Clinic


def chart_of(heights):
    def doubled():
        return [2 * height for height in heights]

    return charts.draw(lambda figure: figure.subplots().plot(doubled()), "The same words.")


def test_a_chart_is_reused_only_for_the_same_values_and_only_within_the_block():
    heights = [1, 2, 3]
    with each_chart_drawn_once():
        first = chart_of(heights)
        assert chart_of([1, 2, 3]) is first
        heights[1] = 3
        assert chart_of(heights).svg != first.svg
    afresh = chart_of([1, 2, 3])
    assert afresh is not first and afresh == first


def test_a_copied_home_is_like_a_migrated_one_and_has_its_own_key(tmp_path):
    def described(home):
        with closing(home.database()) as database, database.read() as connection:
            # A table's constraints may be written in any order.
            found = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master")
            tables = {name: sorted((sql or "").replace(",", " ").split()) for name, sql in found}
        return tables, [path.stat().st_mode for path in (home.folder, home.sqlite_file, home.key_file)]

    migrated, one, other = (Home(tmp_path / name) for name in "abc")
    migrated.upgrade()
    for home in (one, other):
        Clinic(home).service.close()
    assert described(one) == described(migrated)
    assert one.key_file.read_bytes() != other.key_file.read_bytes()
