"""A rehearsal from start to finish, in a home of its own."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from armwise.errors import Conflict
from armwise.features.audit.history import export_bundle
from armwise.features.results.analysis import trial_snapshot
from armwise.features.results.reports.final import final_report
from armwise.ledger.verifier import verify
from armwise.rehearsal.summary import LookSummary, Summary, summarise
from armwise.rehearsal.trial import ACTOR, Rehearsal, RehearsalConfig, RehearsalStep
from armwise.scratch import scratch_folder
from armwise.storage.home import Home

BUNDLE_FILE = "bundle.jsonl"


def rehearse(
    config: RehearsalConfig,
    keep: Path | None = None,
    watch: Callable[[RehearsalStep], None] = lambda step: None,
    report: Path | None = None,
) -> Summary:
    """Run the trial, close it and verify its bundle. Nothing is left behind unless `keep` names a folder."""
    try:
        with own_home(keep) as home, closing((rehearsal := Rehearsal(config, home)).service):
            looks = []
            for step in rehearsal.steps():
                watch(step)
                if look := step.look:
                    looks.append(
                        LookSummary(look.number, look.enrolled, look.explanation, look.arms, step.day)
                    )
            bundle = home.folder / BUNDLE_FILE
            with bundle.open("wb") as file:
                file.writelines(export_bundle(rehearsal.service, ACTOR, config.protocol.id))
            verification = verify(bundle, rehearsal.service.keys.public_key)
            if report:
                snapshot = trial_snapshot(rehearsal.service, ACTOR, config.protocol.id)
                report.write_text(final_report(snapshot), "utf-8")
            return summarise(rehearsal, rehearsal.plan(), looks, verification)
    except OverflowError:
        raise Conflict("The rehearsal's clock would leave the years 1 to 9999. Enrol faster.") from None


@contextmanager
def own_home(keep: Path | None) -> Iterator[Home]:
    """The environment is never consulted, so a rehearsal cannot land among real trials."""
    if keep is None:
        with scratch_folder("rehearsal") as folder:
            yield Home(folder)
    elif keep.exists() and any(keep.iterdir()):
        raise Conflict(f"{keep} is not empty. A rehearsal is kept in a new folder of its own.")
    else:
        yield Home(keep.absolute())
