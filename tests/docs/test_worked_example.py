"""The worked example on the analysis page is what the code gives."""

from pathlib import Path

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.plain import analyse_plainly
from armwise.methods.analysis.selection import selected_estimate
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.virtual import design, even, stage_of

PAGE = Path(__file__).parents[2] / "docs" / "analysis.md"


def test_the_worked_example_has_the_figures_that_the_analysis_gives():
    page, protocol = PAGE.read_text(), load_protocol(design(3, 600, schedule=even(2)))
    found = comparisons_for(protocol, current_method())
    for responses, information in (([30, 44, 36], 0.5), ([31, 45, 46], 1.0)):
        rates = np.array(responses)[None, :, None] / 100
        found = found.then(stage_of(np.full((1, 3, 1), 100.0), rates), information)
        (a, b), bound = found.combined[-1, :, 0], found.bounds[-1]
        assert f"| {a:.3f}, {b:.3f} | {bound:.3f} |" in page
    rejected, estimates = found.rejected(), found.estimates()
    plain, intervals = (
        analyse_plainly(protocol, found.stages, estimates),
        found.intervals(rejected, estimates),
    )
    for row, arm in enumerate("AB"):
        cells = [
            f"{found.p_values(rejected)[row, 0]:.4f}",
            f"{estimates.corrected[row, 0]:.3f}",
            "{:.3f} to {:.3f}".format(*intervals[row]),
            "{:.3f}, {:.3f} to {:.3f}".format(estimates.raw[row, 0], *plain.limits[row]),
            "{:.2f}, {:.2f} to {:.2f}".format(*plain.ratios["risk_ratio"][row]),
        ]
        assert f"| {arm} | {' | '.join(cells)} |" in page
    selected = selected_estimate(estimates, np.array([0]), np.ones((2, 1), dtype=bool))[0]
    assert f"`selected_estimate` is {selected:.3f}." in page
