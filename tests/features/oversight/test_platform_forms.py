import pytest
from flask import Flask

from armwise.errors import Invalid
from armwise.features.oversight.platform_forms import READERS


def features(text):
    with Flask(__name__).test_request_context(method="POST", data={"add_arm.features": text}):
        return READERS["add_arm"]()["features"]


def test_a_decimal_comma_never_makes_two_features_of_one():
    assert features("1, 0.5") == features("1.0,0.5") == [1, 0.5]
    with pytest.raises(Invalid, match=r"add_arm\.features: Put a space after each comma"):
        features("0,5")
