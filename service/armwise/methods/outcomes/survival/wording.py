"""How reports, pages and the command line speak of a time to event."""

from armwise.methods.outcomes.wording import Wording

_PLAIN = "Cox's proportional-hazards model for the estimate, and the log-rank score for the test"


class HazardWording(Wording):
    mean = "median time"
    measure_names = ("hazard_ratio", "hazard_ratio")
    measure_words = ("hazard ratio", "hazard ratio")
    stagewise_test = "log-rank tests"
    cumulative_test = (
        "the log-rank score stratified by period, standardised by its variance "
        "and corrected for its skewness (Wilson and Hilferty)"
    )
    plain_tests = (_PLAIN, _PLAIN)
    always_relative = True
    adjusted_score = "martingale residual"
    counted_in_stages = "events"
    imputation = ""
    summary_heading = stage_heading = "Events"
    clear_gap = "a hazard ratio of about 1.65"
    error_unit = ", in log hazard ratio"
    places = 2
    log_scale = True

    @property
    def _is_bad(self) -> bool:
        return self.outcome.sign > 0

    @property
    def _by_the_end(self) -> str:
        return f"by day {self.outcome.follow_up_days:,g}"

    @property
    def what_is_better(self) -> str:
        return f"the time to {self.outcome.name}, and {self.outcome.better} is better"

    @property
    def description(self) -> str:
        return f"the time to “{self.outcome.name}”"

    @property
    def direction(self) -> str:
        return f"A {'longer' if self._is_bad else 'shorter'} time is better."

    @property
    def better_estimate(self) -> str:
        return "lower" if self._is_bad else "higher"

    @property
    def how_to_read(self) -> str:
        side, when = ("below", "later") if self._is_bad else ("above", "sooner")
        return (
            f"A ratio {side} 1 means that the event comes {when} on the arm, which is better. If the ratio "
            "changes with time the estimate is an average, and the restricted mean time is easier to read."
        )

    @property
    def when_it_counted(self) -> str:
        death = (
            "A competing death counted as the event."
            if self._is_bad
            else "After a competing death a participant stayed at risk, and never had the event."
        )
        carried = (
            "Events were assumed to be reported at once, so anyone still followed was taken to be "
            "free of the event until the date of the latest one, unless their contacts had lapsed. "
        )
        return (
            f"Participants were followed for up to {self.outcome.follow_up_days:,g} days, and counted for as "
            f"long as they had been seen. {carried}{death}"
        )

    @property
    def regret(self) -> str:
        return f"{'avoidable events' if self._is_bad else 'events forgone'} {self._by_the_end}"

    @property
    def regret_note(self) -> str:  # type: ignore[override]
        verb = "avoided" if self._is_bad else "added"
        return f": the number of events {self._by_the_end} that it would have {verb}"

    @property
    def regret_against(self) -> str:  # type: ignore[override]
        return f"events {self._by_the_end} {'beyond' if self._is_bad else 'short of'}"

    def gain(self, amount: str, better: bool) -> str:
        return f"{amount} {'fewer' if better == self._is_bad else 'more'} events {self._by_the_end}"

    def true_mean(self, mean: float) -> str:
        """In days. It is unknown where fewer than half of some real participants had the event."""
        if not mean < float("inf"):
            return "not reached"
        return f"{mean:,.0f} days" if mean >= 100 else f"{mean:.3g} days"

    def observed_mean(self, mean: float) -> str:
        return self.true_mean(mean)
