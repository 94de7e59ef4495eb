import pytest

from tests.support.restores import Restorer


@pytest.fixture
def restorer(request, tmp_path):
    on_postgresql = "postgresql" in request.node.name
    with Restorer(tmp_path, request.getfixturevalue("postgres") if on_postgresql else None) as restorer:
        yield restorer
