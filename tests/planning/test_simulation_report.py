import base64
import json
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

import armwise
from armwise.planning.report.page import simulation_report
from armwise.planning.report.words import amount, percent, roughly
from armwise.protocol import load_protocol
from tests.support.protocols import BINARY, protocol

MARKUP = ['<script>alert("x")</script>', r"_$\frac{a}$ & </text>", "乐伐替尼"]


def page_of(trial, truth, **scenario):
    simulation = armwise.simulate(trial, truth, runs=400, seed=31, **scenario)
    return simulation, BeautifulSoup(simulation_report(simulation), "html.parser")


def rows(page):
    return {row.td.text: [cell.text for cell in row("td")[1:]] for row in page.select("tbody tr")}


def words_in_charts(page):
    charts = (base64.b64decode(image["src"].split(",")[1]) for image in page("img"))
    return ["".join(ElementTree.fromstring(chart).itertext()) for chart in charts]


def test_the_report_stands_alone_and_shows_the_simulations_own_figures_and_names_as_text():
    arms = [{"id": f"a{number}", "name": name} for number, name in enumerate(MARKUP)]
    trial = protocol(arms=arms, title="<h1>T</h1>", sample_size=600, schedule={})
    simulation, page = page_of(trial, [0.3, 0.3, 0.5])
    assert not page("script") and [each.text for each in page("h1")] == ["<h1>T</h1>"]
    assert all(each.get("src", each.get("href")).startswith("data:") for each in page.select("[src],[href]"))
    assert rows(page)["Regret: avoidable failures"] == [amount(*simulation.regret), "80"]
    assert rows(page)[f"1. {MARKUP[0]}"][2] == percent(*simulation.by_arm("dropped")[0])
    assert rows(page)[f"{MARKUP[0]} dropped"][-1] == percent(*simulation.by_arm("dropped")[0])
    assert [all(name in chart for name in MARKUP) for chart in words_in_charts(page)] == [True] * 4
    printed = load_protocol(json.loads(page("pre")[-1].text))
    assert page.code.text == printed.digest() == load_protocol(trial).digest()
    assert "seed 31" in page.text and not page.select(".warning")


def test_thirty_arms_share_a_few_colours_and_each_has_its_row():
    arms = [{"id": f"arm {number}"} for number in range(1, 31)]
    _, page = page_of(protocol(arms=arms, sample_size=6000, schedule={}), [0.6] + [0.3] * 29)
    assert "1. arm 1" in words_in_charts(page)[0] and "The other 25 arms" in words_in_charts(page)[0]
    assert "30. arm 30" in rows(page)


def test_a_rule_that_spends_more_than_its_risk_is_called_out():
    _, page = page_of(protocol(policy={"rule": "textbook", "constant": 0.1}), [0.3, 0.3, 0.5])
    assert "more than the protocol allows" in page.text


def test_with_a_control_it_gives_the_power_and_does_not_count_futility_as_risk():
    trial = protocol(control="alder", sample_size=600, schedule={}, analysis={"futility": 0})
    simulation, page = page_of(trial, [0.3, 0.3, 0.45])
    found = simulation.to_json()
    assert rows(page)["Power for cedar"][0] == percent(found["power"], found["power_se"])
    assert "for futility" in page.text and "more than the protocol allows" not in page.text


def test_a_design_without_looks_gets_a_report_with_a_warning():
    trial = protocol(schedule={"batches": 1}, outcome=BINARY | {"type": "continuous", "better": "lower"})
    _, page = page_of(trial, [1, 2, 2], sd=2)
    assert "never drop an arm" in page.select_one(".warning").text
    assert "alder is the best arm" in page.text


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (amount(54.237, 0.31), "54.2 (0.3)"),
        (amount(1858.4, 3.2), "1,858 (3)"),
        (amount(0.004321, 0.00002), "0.00432 (0.00002)"),
        (amount(2000.0, 1e-13), "2,000"),
        (percent(0.99997, 0.00002), "99.997% (0.002)"),
        (roughly(0.9997), "over 99.9%"),
    ],
)
def test_a_figure_has_as_many_places_as_its_standard_error(written, expected):
    assert written == expected
