from flask import Response
from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import Time, described
from armwise.api.routes.downloads import HTML, attachment, report
from armwise.api.routes.looks import LOOK
from armwise.exchange.export import CSV, XLSX, write_csv, write_xlsx
from armwise.operations import analysis
from armwise.operations.access import Actor, Right
from armwise.operations.exports import export_participants
from armwise.operations.service import Service
from armwise.reports.committee import closed_report, open_report
from armwise.reports.final import final_report

_UNTIL_CLOSURE = "Until closure, for the statistician alone"


def _figure(description: str) -> fields.Float:
    return fields.Float(allow_none=True, **described(description))


class ArmResultSchema(Schema):
    id = fields.String(required=True)
    n = fields.Integer(required=True, **described("This arm's outcomes in the analysis."))
    estimate = _figure("Of `measure`, corrected for selection and for early stopping.")
    raw_estimate = _figure("Without that correction.")
    interval = fields.List(
        fields.Float(allow_none=True),
        allow_none=True,
        **described("Simultaneous, at `level`. A null limit is unbounded."),
    )
    statistic = _figure("The stages' combined z against the control, with no allowance for other arms.")
    p_value = _figure("One-sided, and adjusted for all arms and looks. At most 0.5.")
    rejected = fields.Boolean(allow_none=True, **described("Shown to be better than the control."))
    could_be_best = fields.Boolean(**described("In a trial without a control."))


class StageArmSchema(Schema):
    id = fields.String(required=True)
    z = _figure("Of this stage alone. Above 0 favours the arm.")
    combined_z = _figure("Of the stages so far.")


class StageSchema(Schema):
    look = fields.Integer(allow_none=True, **described("The look that closed it. Null for the final stage."))
    information = fields.Float(required=True)
    outcomes = fields.Integer(required=True)
    efficacy_bound = fields.Float(allow_none=True)
    arms = fields.List(fields.Nested(StageArmSchema))


class ResultsSchema(Schema):
    outcomes = fields.Integer(required=True)
    arms = fields.List(fields.Nested(ArmResultSchema), required=True, **described("All but the control."))
    stages = fields.List(fields.Nested(StageSchema), required=True)


class ArmCountsSchema(Schema):
    id = fields.String(required=True)
    randomised = fields.Integer(required=True)
    not_randomised = fields.Integer(required=True, **described("Given the arm without a draw, and left out."))
    recorded = fields.Integer(required=True)
    pending = fields.Integer(required=True)
    missing = fields.Integer(required=True)
    withdrawn = fields.Integer(required=True)
    mean = _figure("Of every recorded outcome, whatever its period.")
    sd = fields.Float(allow_none=True)


class SensitivitySchema(Schema):
    assumption = fields.String(required=True, **described("How the missing outcomes were filled in."))
    imputed = fields.Integer(required=True)
    arms = fields.List(fields.Nested(ArmResultSchema), required=True)


class TrialAnalysisSchema(ResultsSchema):
    status = fields.String(
        required=True,
        **described("`final` once enrolment is over and no outcome is pending, else `interim`."),
    )
    as_of = Time(required=True)
    ending = fields.String(allow_none=True, **described("Why enrolment ended, if it has."))
    control = fields.String(allow_none=True)
    measure = fields.String(
        required=True, **described("What is estimated. A difference is the arm less the control.")
    )
    better = fields.String(required=True)
    alpha = fields.Float(required=True)
    level = fields.Float(required=True)
    participants = fields.List(fields.Nested(ArmCountsSchema), required=True)
    cautions = fields.List(
        fields.String(), required=True, **described("Why the stated error rate may not hold for this trial.")
    )
    later_outcomes = fields.Integer(
        required=True, **described("That counted only after the decision on their arm.")
    )
    with_later_data = fields.Nested(ResultsSchema, allow_none=True, **described("Null if there are none."))
    sensitivity = fields.List(
        fields.Nested(SensitivitySchema), required=True, **described("Empty if no outcome is missing.")
    )
    corrections_after_unblinding = fields.Integer(required=True)


def _final_report(service: Service, actor: Actor, trial_id: str) -> Response:
    return report(final_report(analysis.trial_snapshot(service, actor, trial_id)))


def _closed_report(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return report(closed_report(analysis.look_snapshot(service, actor, trial_id, number)))


def _open_report(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return report(open_report(analysis.pooled_figures(service, actor, trial_id, number)))


def _csv(service: Service, actor: Actor, trial_id: str) -> Response:
    header, rows, _ = export_participants(service, actor, trial_id)
    return attachment(write_csv(header, rows), f"{trial_id}.csv", CSV)


def _xlsx(service: Service, actor: Actor, trial_id: str) -> Response:
    return attachment(write_xlsx(*export_participants(service, actor, trial_id)), f"{trial_id}.xlsx", XLSX)


ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/analysis",
        Right.READ_TRIAL,
        analysis.get_analysis,
        f"Read the estimates, intervals and tests. {_UNTIL_CLOSURE}",
        TrialAnalysisSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/analysis/report",
        Right.READ_TRIAL,
        _final_report,
        f"Read the final report. {_UNTIL_CLOSURE}",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{LOOK}/closed-report",
        Right.READ_LOOKS,
        _closed_report,
        "Read a look's closed report, with results by arm",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{LOOK}/open-report",
        Right.READ_TRIAL,
        _open_report,
        "Read a look's open report, with pooled figures only",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/participants.csv",
        Right.READ_PARTICIPANTS,
        _csv,
        "Export a row for each participant, as CSV",
        media_type=CSV,
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/participants.xlsx",
        Right.READ_PARTICIPANTS,
        _xlsx,
        "Export a row for each participant, as a workbook",
        media_type=XLSX,
    ),
]
