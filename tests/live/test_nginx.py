"""The manual's nginx block, in a real nginx on loopback."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.processes import eventually, serving, session
from tests.support.receivers import certificate

MANUAL = Path(__file__).parents[2] / "docs/operating.md"


@pytest.fixture
def nginx(lacking):
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or lacking("nginx is not installed.")


@contextmanager
def proxying(nginx, folder, server, pem):
    """Around the block is what an installation has: both logs on, and here as talkative as can be."""
    block, port = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1], free_port()
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/armwise.crt": str(pem),
        "/etc/ssl/armwise.key": str(pem),
        "http://127.0.0.1:8000": server.url,
    }.items():
        assert documented in block
        block = block.replace(documented, ours)
    scratch = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}\n"
        f"http {{ access_log access.log; {scratch}\n{block}}}"
    )
    with (folder / "output.log").open("w") as output:
        process = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf"], stdout=output, stderr=output)
    try:
        # It writes its process id once it is listening.
        eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
        assert process.poll() is None, (folder / "output.log").read_text()
        yield f"https://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()


def test_the_manuals_nginx_block_serves_and_logs_no_id_or_set_up_link(nginx, home, token, tmp_path):
    (folder := tmp_path / "nginx").mkdir()
    _, pem = certificate(folder)
    with (
        serving(home, "--proxies", 1, warm=True) as server,
        proxying(nginx, folder, server, pem) as site,
        session(token) as caller,
    ):
        caller.verify = str(pem)
        client, participant = Client(server, token), f"{site}/api/v1/trials/t/participants/Ann%2F7"
        client.start()
        client.post("/trials/t/participants", {"id": "Ann/7"}, expect=201)
        assert caller.get(participant).json()["id"] == "Ann/7"
        # nginx warns of a body that it keeps in a file, and calls it critical if it cannot.
        assert caller.put(f"{participant}/outcome", data="{}" + " " * 10**6).status_code == 422
        (folder / "client_body").rmdir()
        assert caller.put(f"{participant}/outcome", data=" " * 10**6).status_code == 500
        server.kill()
        for address in (participant, f"{site}/set-up/5ec2e7"):
            assert caller.get(address, headers={"Referer": address}).status_code == 502
    logged = "".join(path.read_text() for path in folder.glob("*.log"))
    assert "nginx/" in logged and not re.search("Ann|5ec2e7", logged)
