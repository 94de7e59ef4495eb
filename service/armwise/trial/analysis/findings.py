"""What an analysis finds."""

from msgspec import UNSET, Struct, UnsetType, field


class Ratio(Struct, frozen=True):
    estimate: float | None
    interval: list[float | None] | None


class ArmAtStage(Struct, frozen=True):
    id: str
    z: float | None
    combined_z: float | None


class StageResult(Struct, frozen=True):
    look: int | None  # that closed it, or None for the final stage
    information: float
    outcomes: int
    # In a trial with a control.
    efficacy_bound: float | UnsetType | None = UNSET
    step_down_bounds: list[float | None] | UnsetType = UNSET  # after one arm is rejected, two, and so on
    arms: list[ArmAtStage] | UnsetType = UNSET


class ArmResult(Struct, frozen=True):
    """A figure is None where there is nothing to work it out from."""

    id: str
    n: int
    estimate: float | None = None
    raw_estimate: float | None = None
    interval: list[float | None] | None = None  # a limit of None is unbounded
    statistic: float | None = None
    p_value: float | None = None
    rejected: bool | None = None
    could_be_best: bool | UnsetType = UNSET  # in a trial without a control
    # The ordinary analysis, with 95% intervals, which allows for no look and no other arm.
    raw_interval: list[float | None] | None = None
    raw_statistic: float | None = None
    nominal_p_value: float | None = None
    risk_ratio: Ratio | UnsetType = UNSET
    odds_ratio: Ratio | UnsetType = UNSET
    events: int | UnsetType = UNSET  # of a time to event
    control_n: int | UnsetType = UNSET  # the controls that it is compared with
    # Of an arm that was added or closed, and so is tested by itself.
    alpha: float | UnsetType = UNSET
    stages: list[StageResult] | UnsetType = UNSET
    final: bool | UnsetType = UNSET  # whether it has had its last test, which may come before the trial's


class Findings(Struct, frozen=True):
    outcomes: int
    arms: list[ArmResult]  # all but the control
    stages: list[StageResult]
    selected_arm: str | None = None  # the one that leads
    selected_estimate: float | None = None  # its estimate, corrected for having been picked
    adjusted_for: list[str] = field(default_factory=list)  # none while outcomes are too few


class SensitivityCase(Struct, frozen=True):
    assumption: str
    imputed: int
    arms: list[ArmResult]


class Conclusion(Struct, frozen=True):
    main: Findings  # from the outcomes that counted by the decision on each arm
    cautions: list[str]
    later_outcomes: int
    with_later_data: Findings | None
    sensitivity: list[SensitivityCase]


class ArmCounts(Struct, frozen=True):
    id: str
    randomised: int
    not_randomised: int
    pending: int
    recorded: int
    missing: int
    withdrawn: int
    mean: float | None
    sd: float | None
