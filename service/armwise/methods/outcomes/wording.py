"""How reports, pages and the command line speak of an outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from armwise.protocol import Outcome

Format = Callable[[float | None], str]


@dataclass(frozen=True)
class Wording:
    """For an outcome whose arms are compared by their means. A kind overrides what differs."""

    outcome: Outcome

    mean = "mean"
    # What an estimate is of, in an answer and in a report: first without a control, and then with one.
    measure_names = ("mean", "mean_difference")
    measure_words = ("mean", "difference in means")
    # Of one stage under the stagewise test, and of the stages so far under the cumulative test.
    stagewise_test = (
        "the more cautious of the pooled and the Welch t test, discounted where outcomes are plainly skewed"
    )
    cumulative_test = (
        "the more cautious of the pooled and the Welch t for the weighted differences in means, "
        "reduced to allow for a long tail that the sample may not yet show"
    )
    # Of the plain analysis: first without a control, and then with one.
    plain_tests = (
        "the one-sample t test, discounted where outcomes are plainly skewed",
        "the more cautious of the pooled and the Welch t test",
    )
    imputation = ", one standard deviation from their arm's mean"
    summary_heading = "Mean (SD)"
    stage_heading = "outcomes: mean (SD)"
    clear_gap = "half a standard deviation"
    regret_note = ""
    regret_against = "shortfall from"
    error_unit = ""  # of a simulated bias, on the scale of comparison
    factor = 1  # by which estimates are multiplied to be shown
    places: ClassVar[int | None] = None  # of decimals; None if the outcomes' spread decides
    log_scale = False

    @property
    def regret(self) -> str:
        return f"total shortfall in {self.outcome.name}"

    def gain(self, amount: str, better: bool) -> str:
        return f"Total {self.outcome.name} {'better' if better else 'worse'} by {amount}"

    def true_mean(self, mean: float) -> str:
        return f"{mean:.4g}"

    def observed_mean(self, mean: float) -> str:
        return f"{mean:.4g}"

    def mean_at_a_look(self, mean: float, number: Format) -> str:
        return f"Mean {number(mean)}"

    def summary(self, n: int, mean: float, sd: float | None, number: Format) -> str:
        """Under `summary_heading`."""
        return f"{number(mean)} ({number(sd)})"

    def stage_summary(self, n: int, mean: float, sd: float | None, number: Format) -> str:
        """Under `stage_heading`."""
        return f"{n:,}: {self.summary(n, mean, sd, number)}"
