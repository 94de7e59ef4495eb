import pytest

from armwise.runtime.network import ALLOW_LIST
from tests.support.redcap import Redcap


@pytest.fixture(autouse=True)
def loopback_is_allowed(monkeypatch):
    monkeypatch.setenv(ALLOW_LIST, "127.0.0.1")


@pytest.fixture
def redcap(clinic):
    with Redcap(lambda: clinic.now) as server:
        yield server
