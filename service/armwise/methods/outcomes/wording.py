"""How reports, pages and the command line speak of an outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from armwise.methods.numerics.arrays import Floats
from armwise.protocol import Outcome
from armwise.protocol.outcome import Observation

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
    # Whether an arm has no estimate of its own, so that without a control it is set against the first.
    always_relative = False
    adjusted_score = "outcome"  # what is regressed on the strata and covariates
    counted_in_stages = "outcomes"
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
    def what_is_better(self) -> str:
        """Completes "The outcome is …"."""
        return f"{self.outcome.name}, and {self.outcome.better} is better"

    @property
    def description(self) -> str:
        """Completes "The primary outcome is …", in a protocol."""
        return f"“{self.outcome.name}” ({self.outcome.type})"

    @property
    def direction(self) -> str:
        """The sentence that follows `description`."""
        return f"A {self.outcome.better} value is better."

    def difference(self, size: float, sign: str = "") -> str:
        """A difference in recorded units, such as a margin or a drift. A `sign` of + is always shown."""
        return f"{size:{sign}g}"

    @property
    def better_estimate(self) -> str:
        """`higher` or `lower`."""
        return "higher" if self.outcome.sign > 0 else "lower"

    @property
    def how_to_read(self) -> str:
        """Sentences on what an estimate means, where its name does not say."""
        return ""

    @property
    def when_it_counted(self) -> str:
        days = self.outcome.follow_up_days
        when = f"{days:,g} days after assignment" if days else "as soon as it was recorded"
        return f"The outcome counted {when}."

    @property
    def is_a_running_total(self) -> bool:
        """Then the sum over participants, and how many had any, are worth telling."""
        return not self.outcome.timed and self.outcome.follows_on(Observation(1), Observation(2))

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

    def summary_of(self, values: Floats, number: Format) -> str:
        """Of at least one recorded value. A kind whose mean says little overrides this and the next."""
        return self.summary(*_moments(values), number)

    def stage_summary_of(self, values: Floats, number: Format) -> str:
        return self.stage_summary(*_moments(values), number)


def _moments(values: Floats) -> tuple[int, float, float | None]:
    return len(values), float(values.mean()), float(values.std(ddof=1)) if len(values) > 1 else None
