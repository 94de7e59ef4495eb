"""The self-test's report, as Markdown."""

import platform
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from armwise.methods.versions import current_method
from armwise.selftest.checks import Verdict

_SCOPE = (
    "These checks show only that this installation gave the answers below, at the time above. They are not a "
    "validation, and no claim of compliance. The trial ran on a temporary SQLite database with its own key. "
    "Your own database, web server, sign-in, mail and REDCap were not tested, and nor was your protocol."
)


def summary(verdicts: Sequence[Verdict]) -> str:
    failed = sum(not each.passed for each in verdicts)
    return f"FAILED: {failed} of {len(verdicts)} checks." if failed else f"Passed all {len(verdicts)} checks."


def report(verdicts: Sequence[Verdict], at: datetime) -> str:
    package = Path(__file__).parents[1]
    lines = [
        "# Armwise self-test",
        "",
        f"**{summary(verdicts)}** Run on {at:%Y-%m-%d at %H:%M:%S} UTC.",
        "",
        _SCOPE,
        "",
        "| Installation | |",
        "|---|---|",
        f"| Armwise | {version('armwise')}, method {current_method().number}, in {package} |",
        f"| SHA-256 of its files | {_digest(package)} |",
        f"| Machine | {platform.node()}, {platform.platform()} |",
        f"| Python | {platform.python_version()}, with SQLite {sqlite3.sqlite_version} |",
        f"| Libraries | {', '.join(_libraries())} |",
    ]
    for verdict in verdicts:
        lines += ["", f"## {verdict.check.title}: {'passed' if verdict.passed else 'FAILED'}", ""]
        lines += [f"Source of the answers: {verdict.check.source}", ""]
        lines += ["| Question | Expected | Found | Tolerance | Agrees |", "|---|---|---|---|---|"]
        for each in verdict.answers:
            cells = map(_cell, (*each, "yes" if each.agrees else "NO"))
            lines.append(f"| {' | '.join(cells)} |")
        if verdict.error:
            lines += ["", f"The check stopped with an error. {verdict.error}"]
    return "\n".join(lines) + "\n"


def _cell(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def _digest(package: Path) -> str:
    """Of each file's name and content, so that two reports show whether they are of the same code."""
    whole = sha256()
    for path in sorted(package.rglob("*")):
        if path.is_file() and path.parent.name != "__pycache__":
            whole.update(path.relative_to(package).as_posix().encode() + sha256(path.read_bytes()).digest())
    return whole.hexdigest()


def _libraries() -> Iterator[str]:
    for name in dict.fromkeys(re.split(r"[^\w.-]", each)[0] for each in requires("armwise") or ()):
        with suppress(PackageNotFoundError):  # it is optional, or for another system
            yield f"{name} {version(name)}"
