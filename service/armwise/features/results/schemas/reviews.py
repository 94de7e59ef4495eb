"""What the API says of reviews."""

from marshmallow import fields

from armwise.web.schemas import ResultSchema, Time, described


class ReviewSchema(ResultSchema):
    number = fields.Integer(required=True)
    as_of = Time(required=True)
    by = fields.String(required=True)
    reason = fields.String(**described("Left out for those who may not read the looks."))


class ReviewsSchema(ResultSchema):
    items = fields.List(fields.Nested(ReviewSchema), required=True)
