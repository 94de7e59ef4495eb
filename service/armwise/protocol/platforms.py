"""Changes to a running trial's arms and size, as an amendment or a simulation's timetable gives them."""

from marshmallow import fields

from armwise.protocol.analysis import AnalysisSchema
from armwise.protocol.arms import ArmSchema
from armwise.protocol.fields import Count, Items, Label, Strict, distinct
from armwise.protocol.schedule import LARGEST_TRIAL
from armwise.protocol.trial import MOST_ARMS

NewArmSchema = Strict.from_dict(
    {
        **ArmSchema().fields,
        "alpha": AnalysisSchema().fields["alpha"],
        "sample_size": Count(2, LARGEST_TRIAL),
    },
    name="NewArmSchema",
)


class SiteArmsSchema(Strict):
    site = Label(required=True)
    arms = Items(Label(), 2, MOST_ARMS, required=True, allow_none=True, validate=distinct)


class ChangeSchema(Strict):
    """An amendment has one of these."""

    add_arm = fields.Nested(
        NewArmSchema, metadata={"description": "An arm, which may have its own `alpha` and `sample_size`."}
    )
    close_arm = Label(metadata={"description": "Nobody more is given it. This cannot be undone."})
    sample_size = Count(4, LARGEST_TRIAL, metadata={"description": "The looks stay where they are."})
