import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.postgres import free_port

pytestmark = pytest.mark.slow

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r"```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)
END_OF_BLOCK = "=== end of block ==="


def test_each_block_of_the_tutorial_prints_what_the_page_shows(tmp_path, lacking):
    for program in ("bash", "curl", "jq"):
        if not shutil.which(program):
            lacking(f"The tutorial needs {program}, which is not installed.")
    blocks = BLOCK.findall(TUTORIAL.read_text().replace("8000", str(free_port())))
    script = "".join(f"{commands}echo '{END_OF_BLOCK}'\n" for commands, _ in blocks)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    printed = tmp_path / "printed"
    with printed.open("w") as output:
        shell = subprocess.Popen(
            ["bash", "-euo", "pipefail", "-c", script],
            env={"PATH": path, "TMPDIR": str(tmp_path), "HOME": str(tmp_path)},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        assert shell.wait(timeout=180) == 0, printed.read_text()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)
    assert len(blocks) > 10
    assert printed.read_text().split(f"{END_OF_BLOCK}\n")[:-1] == [shown for _, shown in blocks]
