"""What may stand in a route's path."""

from marshmallow import ValidationError
from werkzeug.exceptions import NotFound
from werkzeug.routing import BaseConverter, IntegerConverter

from armwise.protocol.fields import Slug, clean_label


class SlugConverter(BaseConverter):
    regex = Slug.PATTERN.pattern.strip("^$")


class LabelConverter(BaseConverter):
    """A participant's id may hold slashes, as in 12/034, so this takes all that it can of the path."""

    regex = ".+"
    part_isolating = False

    def to_python(self, value: str) -> str:
        try:
            return clean_label(value)
        except ValidationError:
            raise NotFound from None


class NumberConverter(IntegerConverter):
    regex = "[0-9]{1,9}"


CONVERTERS = {"slug": SlugConverter, "label": LabelConverter, "number": NumberConverter}
