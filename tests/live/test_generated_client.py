"""A client that a generator makes from the served OpenAPI document, with no line written for it."""

import importlib
import io
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from armwise import verify
from armwise.app.operation_ids import OPERATION_IDS
from tests.support.processes import eventually, serving, session

MANUAL = (Path(__file__).parents[2] / "docs/api.md").read_text()


def generate(server, folder):
    """With the manual's configuration. Any part that the generator cannot use is a failure."""
    with session("") as anyone:
        (folder / "openapi.json").write_bytes(anyone.get(f"{server.url}/api/openapi.json").content)
    # The hooks only tidy the code.
    (folder / "client.yml").write_text(
        re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1] + "post_hooks: []"
    )
    options = "--path openapi.json --config client.yml --meta none --fail-on-warning"
    line = [sys.executable, "-m", "openapi_python_client", "generate", *options.split()]
    done = subprocess.run(line, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def generated(home, token, tmp_path, monkeypatch):
    with serving(home, warm=True) as server:
        generate(server, tmp_path)
        monkeypatch.syspath_prepend(tmp_path)
        package = importlib.import_module("armwise_client")
        operations = {
            path.stem: importlib.import_module(f"armwise_client.api.{path.parent.name}.{path.stem}")
            for path in tmp_path.glob("armwise_client/api/*/[a-z]*.py")
        }
        with package.AuthenticatedClient(server.url, token, httpx_args={"trust_env": False}) as client:

            def call(name, *path, expect=200, **arguments):
                response = operations[name].sync_detailed(*path, client=client, **arguments)
                assert response.status_code == expect, response.content
                return response.parsed

            yield SimpleNamespace(
                operations=operations, call=call, models=package.models, File=package.types.File
            )


def test_a_generated_client_runs_a_whole_trial(generated, tmp_path):
    call, models = generated.call, generated.models
    assert set(generated.operations) == set(OPERATION_IDS.values())

    def file(text):
        return generated.File(io.BytesIO(text.encode()))

    protocol = models.Protocol(
        id="t",
        arms=[models.Arm(id="usual"), models.Arm(id="new")],
        outcome=models.Outcome(
            name="responded",
            type_=models.OutcomeType.BINARY,
            better=models.OutcomeBetter.HIGHER,
            follow_up_days=0,
        ),
        sample_size=60,
        schedule=models.Schedule(type_=models.ScheduleType.COUNTS, at=[30]),
    )
    assert call("register_trial", body=protocol, expect=201).status == "draft"
    assert call("activate_trial", "t").status == "enrolling"

    awkward = models.Enrolment(id="Zoë/1 ?")
    first = call("enrol_participant", "t", body=awkward, expect=201)
    assert call("enrol_participant", "t", body=awkward) == first
    refusal = call("enrol_participant", "t", body=models.Enrolment(id=" spaced"), expect=422)
    assert "space" in refusal.errors["id"][0]
    recorded = call("record_outcome", "t", awkward.id, body=models.OutcomeReport(value=1))
    assert (recorded.arm, recorded.outcome.value) == (first.arm, 1)

    early = [f"p{number}" for number in range(2, 31)]
    call("enrol_cohort", "t", body=models.Cohort([models.Enrolment(id=id) for id in early]), expect=201)
    rows = [models.OutcomeRow(participant=id, value=1) for id in early]  # so that no arm is dropped
    assert call("record_outcomes", "t", body=models.OutcomeRows(rows)).recorded == 29
    eventually(lambda: call("get_trial", "t").looks == 1)
    assert [look.number for look in call("list_looks", "t").items] == [1]
    assert call("get_current_plan", "t").number == 2

    late = [f"p{number}" for number in range(31, 61)]
    call("enrol_cohort", "t", body=file("\n".join(["id", *late])), expect=201)
    table = "\n".join(["id,responded", *(f"{id},{number % 2}" for number, id in enumerate(late))])
    assert call("record_outcomes", "t", body=file(table)).recorded == 30
    assert call("close_trial", "t", body=models.Reason("Complete.")).status == "closed"

    assert [arm.id for arm in call("get_analysis", "t").arms] == ["usual", "new"]
    assert len(call("list_participants", "t").items) == 60
    assert call("download_participants_csv", "t").count("\n") == 61
    assert call("download_participants_xlsx", "t").payload.read(2) == b"PK"
    assert "<html" in call("download_final_report", "t")
    (tmp_path / "bundle.jsonl").write_bytes(call("download_bundle", "t").payload.read())
    assert verify(tmp_path / "bundle.jsonl")
