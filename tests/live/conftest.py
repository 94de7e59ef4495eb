import pytest

from armwise.storage.home import Home, postgresql_url
from tests.support.client import add_operator


@pytest.fixture
def token(home):
    return add_operator(home)


@pytest.fixture
def either_token(either_home):
    return add_operator(either_home)


@pytest.fixture
def postgres_home(home, postgres):
    """Not yet set up."""
    return Home(home.folder, postgresql_url(postgres.new_database()))
