"""The routes for practice trials."""

from armwise.features.practice import running
from armwise.features.practice.schemas import ClockSchema, FilledSchema, FillSchema
from armwise.features.trials.schemas import TrialSchema
from armwise.runtime.access import Right
from armwise.web.endpoint import TRIAL, Endpoint

ENDPOINTS = [
    Endpoint(
        "POST",
        f"{TRIAL}/clock",
        Right.MANAGE_TRIAL,
        running.move_clock,
        "Move a practice trial's time on, and run what falls due",
        TrialSchema(),
        body=ClockSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/simulated-participants",
        Right.MANAGE_TRIAL,
        running.fill,
        "Fill a practice trial with simulated participants",
        FilledSchema(),
        body=FillSchema(),
    ),
]
