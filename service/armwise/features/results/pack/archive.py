"""Putting the pack together. No user's text goes into a script or the README, apart from the trial's id."""

import io
import json
import math
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from jinja2 import StrictUndefined, Template

from armwise.csv_files import write_csv
from armwise.errors import Forbidden
from armwise.features.results.analysis import AnalysisSnapshot, snapshot_in
from armwise.features.results.exports import Export, export_in
from armwise.features.results.pack import dictionary
from armwise.features.results.pack.settings import PackedTest, packed_tests, settings_of
from armwise.features.results.sizes import is_small
from armwise.methods.outcomes.interface import kind_of
from armwise.protocol import Protocol
from armwise.runtime.access import Access, Actor, Right
from armwise.runtime.background import offload
from armwise.runtime.context import reading
from armwise.runtime.disclosure import give_away
from armwise.runtime.results import Reveals
from armwise.runtime.service import Service
from armwise.trial.analysis.findings import ArmResult
from armwise.trial.analysis.stages import name_of_test
from armwise.trial.facts import RECORDED

ZIP = "application/octet-stream"  # which every generator of clients knows
_SCRIPTS = files(__package__) / "scripts"
_PRACTICE = "PRACTICE TRIAL. These are not the data of a real trial."
_INTERIM = "INTERIM. The data are not final, and only the stages that looks have closed are tested."


def may_have_pack(access: Access) -> bool:
    return access.is_unblinded(Right.SEE_EVERYTHING) and access.sites(Right.READ_PARTICIPANTS) is None


def analysis_pack(service: Service, actor: Actor, trial_id: str) -> tuple[str, bytes]:
    """Its name, and the zip file. The data and the analysis are of the same moment."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        context.access.require_unblinded(Right.SEE_EVERYTHING)
        if not may_have_pack(context.access):
            raise Forbidden("The pack has every site's participants, and your grant covers only some sites.")
        snapshot, export = snapshot_in(context), export_in(context)
        give_away(context, Reveals.RESULTS, "analysis pack")
    return offload(partial(_archive, snapshot, export), is_small(snapshot.protocol, export.enrolled))


def _archive(snapshot: AnalysisSnapshot, export: Export) -> tuple[str, bytes]:
    protocol = snapshot.protocol
    name = f"{'PRACTICE-' * protocol.practice}{protocol.id}-analysis-pack"
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        tables = {
            "participants.csv": write_csv(export.header, export.rows()),
            "dictionary.csv": write_csv(dictionary.HEADER, dictionary.dictionary(protocol, export.header)),
        }
        for file, pieces in (tables | _analysis_files(snapshot)).items():
            archive.writestr(f"{name}/{file}", b"".join(pieces))
    return f"{name}.zip", content.getvalue()


def _analysis_files(snapshot: AnalysisSnapshot) -> dict[str, Iterable[bytes]]:
    protocol, obstacle = snapshot.protocol, _obstacle(snapshot.protocol)
    tests = [] if obstacle else packed_tests(snapshot)
    notice = " ".join([_PRACTICE] * protocol.practice + [_INTERIM] * (not snapshot.final))
    test = name_of_test(protocol, snapshot.method)
    readme = Template(_piece("README.md"), undefined=StrictUndefined, trim_blocks=True).render(
        snapshot=snapshot,
        version=version("armwise"),
        notice=notice,
        test=test,
        tests=tests,
        obstacle=obstacle or "No stage has closed, so there is no estimate or test yet.",
        untested=next(filter(None, (each.obstacle for each in tests)), None),
        only_ratios=kind_of(protocol).only_ratios,
    )
    family = "ratios" if kind_of(protocol).only_ratios else "differences"
    pieces = ["start", *([family, kind_of(protocol).pack_script, "bounds", test] if tests else []), "end"]
    texts = {
        "README.md": readme + "\n",
        "protocol.json": _json(protocol.to_json()),
        "settings.json": _json(settings_of(snapshot, tests, notice)),
    }
    for language in ("py", "R"):
        mark = f"# {_PRACTICE}\n" * protocol.practice
        texts[f"recompute.{language}"] = mark + "".join(_piece(f"{each}.{language}") for each in pieces)
    rows = (row for each in tests for row in each.rows())
    return {name: [text.encode()] for name, text in texts.items()} | {
        "stages.csv": write_csv(dictionary.stages_header(protocol), rows),
        "armwise_results.csv": write_csv(dictionary.RESULTS_HEADER, _results(snapshot, tests)),
    }


def _piece(name: str) -> str:
    return (_SCRIPTS / f"{name}.in").read_text("utf-8")


def _json(document: Any) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def _obstacle(protocol: Protocol) -> str | None:
    """Why the scripts recompute no estimate and no test, if so."""
    if protocol.policy.kind.personalised:
        return "The gain of a learned rule rests on models that were fitted again throughout the trial."
    if protocol.analysis_obstacle:
        return "Armwise makes no analysis of this design."
    if protocol.control is None:
        return "This trial has no control, and the scripts only compare arms with a control."
    if kind_of(protocol).pack_script is None:
        return "There is no script for this kind of outcome."
    return None


def _results(snapshot: AnalysisSnapshot, tests: list[PackedTest]) -> Iterator[list[Any]]:
    """Armwise's own figures, of those that the scripts set out to recompute."""
    protocol, roster = snapshot.protocol, snapshot.roster
    found = {arm.id: arm for arm in snapshot.analysis().arms} if tests else {}
    tested = not any(each.obstacle for each in tests)
    for index, id in enumerate(protocol.arm_ids):
        own = roster.arm == index
        yield [id, "assigned", int(own.sum()), 0]
        yield [id, "outcomes", int((own & roster.has(RECORDED)).sum()), 0]
        if id in found:
            figures = _figures(protocol, found[id], tested)
            yield from ([id, name, *figure] for name, figure in figures.items() if figure[0] is not None)


def _figures(protocol: Protocol, arm: ArmResult, tested: bool) -> dict[str, tuple[float | None, float]]:
    """Each with its tolerance, since Armwise interpolates p-values and groups the terms of Cox's score."""
    low, high = arm.raw_interval or (None, None)
    scale = abs(arm.raw_estimate or 0)
    if low is not None and high is not None:
        scale = scale * math.log(high / low) if kind_of(protocol).wording.log_scale and low else high - low
    near = 1e-9 + scale / 500
    figures = {"raw_estimate": (arm.raw_estimate, near), "estimate": (arm.estimate, near)}
    if tested and arm.statistic is not None:
        figures |= {"statistic": (arm.statistic, 0.001), "rejected": (int(bool(arm.rejected)), 0)}
        if not protocol.analysis.efficacy:
            figures["p_value"] = arm.p_value, 1e-6 + (arm.p_value or 0) / 50
    return figures
