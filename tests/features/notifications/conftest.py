import pytest

from tests.support.receivers import Authority


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """A private authority that the service trusts."""
    authority = Authority(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    return authority
