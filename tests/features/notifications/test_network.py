"""The guard on outgoing connections. Addresses are only classified; sockets go to this test's own servers."""

import socket
from ipaddress import ip_address, ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armwise.runtime.network import ALLOW_LIST, Failed, objection, post
from tests.support.receivers import WebServer, certificate, dripping_server

NOT_PUBLIC = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1
224.0.0.1 255.255.255.255 ::1 :: fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1
::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1::"""


def test_only_public_addresses_pass_and_only_encrypted():
    assert [each for each in NOT_PUBLIC.split() if not objection(each, True, [])] == []
    for address in ("93.184.216.34", "2606:2800:220:1::1"):
        assert objection(address, True, []) is None
        assert "not be encrypted" in objection(address, False, [])


def test_the_allow_list_opens_only_what_it_names():
    allowed = [ip_network("10.4.0.0/16")]
    assert objection("10.4.9.9", False, allowed) is None
    assert objection("10.5.0.1", True, allowed)


@given(st.ip_addresses(v=4), st.booleans())
def test_an_address_fares_the_same_however_it_is_written(address, encrypted):
    mapped = ip_address(f"::ffff:{address}")
    assert objection(str(mapped), encrypted, []) == objection(str(address), encrypted, [])


def test_loopback_is_not_connected_to_unless_the_operator_allows_it(monkeypatch):
    with WebServer() as server:
        monkeypatch.delenv(ALLOW_LIST)
        for host in ("127.0.0.1", "localhost"):
            with pytest.raises(Failed, match="private"):
                post(f"http://{host}:{server.port}/", b"", {}, 5)
        monkeypatch.setenv(ALLOW_LIST, "all")
        with pytest.raises(Failed, match="must list addresses"):
            post(server.url, b"", {}, 5)
        assert server.connections == 0


def test_the_address_that_was_checked_is_the_one_connected_to(monkeypatch):
    asked, look_up = [], socket.getaddrinfo
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, *rest, **how: asked.append(host) or look_up("127.0.0.1", *rest, **how),
    )
    with WebServer() as server:
        assert post(f"http://receiver.test:{server.port}/", b"", {}, 5).status == 204
    assert asked == ["receiver.test", "127.0.0.1"]
    assert server.requests[0][1]["Host"] == f"receiver.test:{server.port}"


def test_a_redirect_is_not_followed():
    with WebServer() as first, WebServer() as second:
        first.status, first.headers = 307, {"Location": second.url}
        with pytest.raises(Failed, match="redirect"):
            post(first.url, b"", {}, 5)
    assert second.connections == 0


def test_a_server_that_drips_is_cut_off():
    with dripping_server() as server, pytest.raises(Failed, match=r"within 0\.2 seconds"):
        post(f"http://127.0.0.1:{server.port}/", b"", {}, 0.2)


def test_a_certificate_is_checked(tmp_path, monkeypatch):
    context, trusted = certificate(tmp_path)
    with WebServer(context) as server:
        with pytest.raises(Failed, match="certificate"):
            post(server.url, b"secret", {}, 5)
        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        with pytest.raises(Failed, match="certificate"):
            post(f"https://localhost:{server.port}/", b"secret", {}, 5)
        assert server.requests == []
        assert post(server.url, b"secret", {}, 5).status == 204
