"""How reports, pages and the command line speak of an ordinal outcome."""

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.wording import Format, Wording

_PLAIN = "the proportional-odds model for the estimate, and Wilcoxon's rank score for the test"


class OddsWording(Wording):
    mean = "odds ratio"
    measure_names = ("common_odds_ratio", "common_odds_ratio")
    measure_words = ("common odds ratio", "common odds ratio")
    stagewise_test = "Wilcoxon's rank tests"
    cumulative_test = (
        "Wilcoxon's rank score stratified by period, which is the score of the proportional-odds model, "
        "standardised by its variance and corrected for its skewness (Wilson and Hilferty)"
    )
    plain_tests = (_PLAIN, _PLAIN)
    always_relative = True
    adjusted_score = "rank score"
    imputation = ", at the worst or the best level"
    summary_heading = "Median level"
    stage_heading = "outcomes: median level"
    clear_gap = "an odds ratio of about 2.5"
    regret_note = ": the levels that they would have gained, added up"
    regret_against = "levels lost against"
    error_unit = ", in log odds ratio"
    places = 2
    log_scale = True

    @property
    def _ends(self) -> tuple[str, str]:
        lowest, *_, highest = (answer.recorded for answer in self.outcome.answers.values())
        return lowest, highest

    @property
    def what_is_better(self) -> str:
        lowest, highest = self._ends
        return (
            f"{self.outcome.name}, in {len(self.outcome.answers)} levels from “{lowest}” up to “{highest}”, "
            f"and {self.outcome.better} is better"
        )

    @property
    def description(self) -> str:
        lowest, highest = self._ends
        return (
            f"“{self.outcome.name}” ({len(self.outcome.answers)} levels, from “{lowest}” up to “{highest}”)"
        )

    @property
    def direction(self) -> str:
        return f"A {self.outcome.better} level is better."

    @property
    def how_to_read(self) -> str:
        return (
            "A ratio above 1 means higher levels on the arm. It is the odds ratio of being above a level, "
            "taken to be the same for every level, and otherwise an average of them."
        )

    @property
    def regret(self) -> str:
        return f"levels of {self.outcome.name} lost"

    def gain(self, amount: str, better: bool) -> str:
        return f"{amount} levels of {self.outcome.name} {'gained' if better else 'lost'}"

    def true_mean(self, mean: float) -> str:
        return f"{mean:.3g}"

    def mean_at_a_look(self, mean: float, number: Format) -> str:
        lowest, _ = self._ends
        named = lowest != str(min(self.outcome.answers))
        return f"Mean level {number(mean)}" + (f" (“{lowest}” is 1)" if named else "")

    def summary_of(self, values: Floats, number: Format) -> str:
        """Both of the middle levels, if they differ."""
        middle = np.sort(values)[[(len(values) - 1) // 2, len(values) // 2]]
        return " to ".join(str(self.outcome.written(value)) for value in np.unique(middle))

    def stage_summary_of(self, values: Floats, number: Format) -> str:
        return f"{len(values):,}: {self.summary_of(values, number)}"
