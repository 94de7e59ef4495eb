from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from armwise.cli import armwise
from armwise.methods.outcomes.binary import stages
from armwise.selftest import small_trial


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARMWISE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ARMWISE_DATABASE_URL", "not an address, so that any use of it fails")
    return tmp_path


def selftest(*arguments):
    return CliRunner().invoke(armwise, ["selftest", *arguments], standalone_mode=False)


def test_the_self_test_passes_and_leaves_only_a_dated_report(folder):
    before, done = datetime.now(UTC).date(), selftest()
    (report,) = folder.iterdir()
    text = report.read_text("utf-8")
    assert done.return_value == 0, text
    assert any(f"Run on {day}" in text for day in (before, datetime.now(UTC).date()))
    assert "not a validation" in text
    assert "exists already" in str(selftest("-o", report.name).exception)
    assert report.read_text("utf-8") == text


def test_a_wrong_answer_or_an_error_fails_the_self_test(folder, monkeypatch):
    right = stages.rates_at
    monkeypatch.setattr(stages, "rates_at", lambda *table: [each * 1.01 for each in right(*table)])
    monkeypatch.setattr(small_trial, "verify", lambda bundle: 1 / 0)
    assert selftest("-o", "report.md").return_value == 1
    text = (folder / "report.md").read_text("utf-8")
    assert "FAILED: 2 of 7 checks" in text
    assert "A binary outcome: FAILED" in text
    assert "ZeroDivisionError" in text
