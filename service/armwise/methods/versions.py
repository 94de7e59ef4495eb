"""Each version of the decision procedure, as the values by which it differs from the others.

Activation records the number, and the trial keeps that version for life. So a released version is never
edited. To change a value for new trials, add a version. To change a formula, add a field that selects it.
"""

from dataclasses import dataclass, replace

from armwise.errors import Misconfigured


@dataclass(frozen=True, kw_only=True)
class Method:
    number: int

    # Spending the risk of dropping a best arm.
    looks_assumed_without_end: int  # of a calendar that repeats
    risk_usable_with_weighted_shares: float  # shares that follow the data add up to a tenth to the risk
    risk_brought_forward: float  # of that of looks which enrolment is set to outrun, in case it slows down
    forecasts_last_look: bool  # on a calendar too, so that it spends what is left
    last_useful_look: float  # of the sample size; a look forecast after it spares too few to wait for
    enough_events: int  # binary outcomes for each arm, below which a look holds risk back
    enough_measurements: int  # likewise

    # Allowances when two arms are compared for dropping.
    exact_binary_bounds: bool  # from the binomial distribution, in place of `continuity`
    continuity: float  # for a binary score that moves in whole steps
    continuity_within: float  # of a rate of ½
    skew_understatement: float  # a sample that misses a long tail also understates its skewness
    long_tail_weight: float
    normal_skewness_noise: float  # a normal sample's squared skewness is under this over n, 93 times in 100
    largest_skew_allowance: float  # so that a plainly worse arm is still dropped

    # Shares and draws.
    weighs_open_arms_afresh: bool  # when an arm is dropped, suspended or reinstated after the look
    largest_z_for_shares: float  # past it a chance is too small to matter, and its powers would vanish
    weight_of_an_equal_share: int  # before a plan's weights lose their common factor
    urn_balls_per_arm: int

    # The linear policies.
    prior_df: int  # with which an arm's variance is drawn toward the pooled one
    doubtful_fit: float  # the p-value below which a look warns of lack of fit
    least_design_weight: float  # anything less is a trace of the solver's barrier
    strong_evidence: float  # the standard errors by which an arm must trail to lose its floor
    strong_evidence_at_many_looks: float  # each look is another chance to be unlucky
    most_training_contexts: int
    numbers_in_a_rule: int
    looks_between_whole_rules: int  # the others record a large rule as its changes
    layers_share_outcomes: bool  # under the default rule of suplinucb, which then has one estimate

    # The analysis of a covariate policy's rule.
    outcomes_for_a_fit: int  # also the fewest draws between fits, and the fewest for an interval
    growth_between_fits: float  # of the number drawn so far
    recent_for_a_weight: int  # participants, among whom it is seen how often a rule differs from an arm
    least_share_differing: float  # so that no few participants carry most of the weight
    least_on_a_side: int  # given the rule's choice, and given the compared arm, for an interval

    # Stages of the analysis.
    late_look: float  # of the way from a look's boundary to the next, past which it stands for its count
    fair_final_stage: float  # of what the last stage would hold if outcomes had gone on counting as before
    intervals_spend_evenly: float  # or an arm that was dropped early would get no useful interval
    spending_without_control: str  # such a trial often ends early, so alpha is spent early too
    exact_up_to_variance: float  # above it the likelihood root is within 0.005 of the exact z, out to 5

    # The cumulative test. Under method 1 it gives only a supportive figure.
    usual_test: str  # for a protocol that names none
    informed_end_is_at_its_look: bool  # if too short for a stage, under the stagewise test with no spending
    kept_for_an_early_end: float  # of alpha, under `spending: none`
    sure_to_cross: float  # the conditional chance under the null, at an informed end between looks
    variance_ratio_doubt: float  # in standard errors, for Welch's degrees of freedom
    # Arms of correlation ½ cross their bounds together at least as often as single tests of this correlation.
    crossing_correlation: float
    crossing_correlation_under_pocock: float

    # Adjustment.
    adjusts: bool  # for the strata, where a protocol names nothing else
    spare_for_adjustment: int  # events, and degrees of freedom, beyond one for each coefficient
    each_for_a_default_term: int  # degrees of freedom for each coefficient, where the protocol names no terms
    least_ratio_variance: float  # of an adjusted rank or log-rank score, over the unadjusted one
    # Times to event.
    enough_times: int  # events for each arm, below which a look holds risk back
    least_stage_variance: float  # for a stage's weight; about that of two events
    z_by_chance: float  # up to which the log-rank variance is raised in full to the permutation variance
    z_for_skewness: float  # up to which a ratio's score is corrected in full for its skewness
    latest_interim_spending: float  # so that the end keeps some alpha if events outrun those expected
    # Long tails. Without the guard, dropping has the allowances above. The stagewise test never has it.
    guards_against_tails: bool
    tail_skewness_noise: float  # a normal sample's squared skewness is under this over n, 97 times in 100
    tail_understatement: float  # a sample that misses a long tail shows so many times too little of it
    tail_standard_errors: float  # by which a sample's SD is raised
    small_sample: float  # the degrees of freedom at which twice as many are needed
    zeros_for_doubt: float  # each so many exact zeros leave a lognormal tail 1/e of its weight
    skewness_with_zeros: float  # the multiple of a sample's own that is then allowed for
    largest_tail_discount: float  # of t
    small_for_a_discount: float  # the degrees of freedom below which that rises in inverse proportion

    # Hall's transformation of a stage's t, in the stagewise test.
    plainly_skewed: float  # squared skewness times n; a normal sample's averages 6
    one_arm_among_several: float
    hall_understatement: float  # the samples that mislead are those that show the least of their skewness
    largest_discount: float


_FIRST = Method(
    number=1,
    looks_assumed_without_end=24,
    risk_usable_with_weighted_shares=0.9,
    risk_brought_forward=0.85,
    forecasts_last_look=False,
    last_useful_look=0.97,
    enough_events=15,
    enough_measurements=40,
    exact_binary_bounds=False,
    continuity=0.1,
    continuity_within=0.2,
    skew_understatement=3,
    long_tail_weight=16,
    normal_skewness_noise=20,
    largest_skew_allowance=3.0,
    weighs_open_arms_afresh=False,
    largest_z_for_shares=7.0,
    weight_of_an_equal_share=100_000,
    urn_balls_per_arm=2,
    prior_df=2,
    doubtful_fit=0.05,
    least_design_weight=1e-4,
    strong_evidence=2.5,
    strong_evidence_at_many_looks=2.75,
    most_training_contexts=2000,
    numbers_in_a_rule=200_000,
    looks_between_whole_rules=1,
    layers_share_outcomes=False,
    outcomes_for_a_fit=10,
    growth_between_fits=0.1,
    recent_for_a_weight=50,
    least_share_differing=0.1,
    least_on_a_side=2,
    late_look=0.25,
    fair_final_stage=0.2,
    intervals_spend_evenly=0.1,
    spending_without_control="pocock",
    exact_up_to_variance=100,
    usual_test="stagewise",
    informed_end_is_at_its_look=False,
    kept_for_an_early_end=0.04,
    sure_to_cross=0.99,
    variance_ratio_doubt=1.0,
    crossing_correlation=0.47,
    crossing_correlation_under_pocock=0.4,
    adjusts=False,
    spare_for_adjustment=20,
    each_for_a_default_term=20,
    least_ratio_variance=0.3,
    enough_times=10,
    least_stage_variance=0.5,
    z_by_chance=2.0,
    z_for_skewness=3.5,
    latest_interim_spending=0.9,
    guards_against_tails=False,
    tail_skewness_noise=30,
    tail_understatement=4.0,
    tail_standard_errors=1.75,
    small_sample=6.0,
    zeros_for_doubt=7.0,
    skewness_with_zeros=5.0,
    largest_tail_discount=12.0,
    small_for_a_discount=50.0,
    plainly_skewed=20,
    one_arm_among_several=2.5,
    hall_understatement=3.5,
    largest_discount=2,
)
_SECOND = replace(
    _FIRST,
    number=2,
    risk_brought_forward=0.97,
    forecasts_last_look=True,
    exact_binary_bounds=True,
    weighs_open_arms_afresh=True,
    looks_between_whole_rules=50,
    layers_share_outcomes=True,
    usual_test="cumulative",
    informed_end_is_at_its_look=True,
    adjusts=True,
    guards_against_tails=True,
)
METHODS = {method.number: method for method in [_FIRST, _SECOND]}


def current_method() -> Method:
    """For a trial that is activated now."""
    return METHODS[max(METHODS)]


def method_numbered(number: int) -> Method:
    if number not in METHODS:
        raise Misconfigured(f"This trial follows method {number}, which needs a later Armwise.")
    return METHODS[number]
