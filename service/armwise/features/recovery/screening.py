"""Sorting evidence into what is new and what the trial has, and refusing what cannot be true."""

from collections.abc import Iterator
from datetime import UTC, timedelta
from itertools import islice, pairwise
from typing import NamedTuple

from armwise.errors import Forbidden, Invalid
from armwise.features.imports.files.columns import folded
from armwise.features.recovery.evidence import Bundle, Evidence, Lost, Records
from armwise.methods.randomisers.draws import is_well_formed, tidy_code
from armwise.protocol.covariates import tidy_covariates
from armwise.protocol.fields import listed, suggestion
from armwise.runtime.access import Right
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.trial.admission import participant_problems
from armwise.trial.codes import origin_of
from armwise.trial.facts import Assignment
from armwise.trial.incidents import LOST

# Records may give only a date, or the time of dispensing.
_LEEWAY = timedelta(days=1)
_MOST_GAPS_LISTED = 20


_OTHER_SITES = (
    "They may be at other sites, and all must be entered together. Give your records to a statistician, or "
    "to a pharmacist for every site."
)
_EVERY_SITE = (
    "Add every site's records. If they cannot be found, give `despite_gaps`. Nobody after the first gap will "
    "then count in comparisons."
)


class Screened(NamedTuple):
    new: list[Lost]  # in the order in which they were enrolled
    known: int  # how many the trial has already, just as the evidence says
    left_out: dict[str, str]  # by id, why. Only a bundle, which cannot be corrected, has any


def screen(context: TrialContext, evidence: Evidence) -> Screened:
    for site in {each.who.site for each in evidence.rows} & {
        *context.trial.amendments.sites(context.protocol)
    }:
        if not context.access.may_at(Right.ENTER_LOST, site):
            raise Forbidden(f"You may not enter assignments at the site {site!r}.")
    rows = [_tidied(context, each) for each in evidence.rows]
    _refuse({each.label: " ".join(_form_problems(context, each)) for each in rows} | _repeats(rows))
    connection, trial_id = context.connection, context.trial.id
    by_id = {
        each.id: each
        for each in facts.assignments.having(connection, trial_id, "id", [row.who.id for row in rows])
    }
    codes = [each.code for each in rows if each.code]
    taken = {each.code for each in facts.assignments.having(connection, trial_id, "code", codes)}
    clashes = {
        each.label: clash
        for each in rows
        if (clash := _clash(context, each, by_id.get(each.who.id), each.code in taken))
    }
    new = [each for each in rows if each.who.id not in by_id and each.label not in clashes]
    secrets = context.secrets
    new = [_traced(context, secrets, each) for each in new]
    problems = {each.label: " ".join(_history_problems(context, evidence, each)) for each in new}
    if isinstance(evidence, Bundle):
        _refuse(problems)
        left_out = {each.who.id: clashes[each.label] for each in rows if each.label in clashes}
        return Screened(new, len(rows) - len(new) - len(left_out), left_out)
    _refuse(clashes | problems)
    numbered = all(each.sequence for each in new)
    new.sort(key=lambda each: (each.secret or 0, each.sequence or 0) if numbered else each.assigned_at)
    _refuse(_out_of_order(new))
    _require_no_gaps(context, evidence, new)
    return Screened(new, len(rows) - len(new), {})


def _refuse(problems: dict[str, str]) -> None:
    if found := {label: [problem] for label, problem in problems.items() if problem}:
        raise Invalid(found)


def _tidied(context: TrialContext, lost: Lost) -> Lost:
    """An arm may be given by its name. Eligibility was confirmed at the time, or there had been no draw."""
    arm, trial = lost.arm, context.trial
    if arm is not None and arm not in trial.arm_ids:
        meant = [each.id for each in trial.arms if folded(arm) in (folded(each.id), folded(each.name))]
        arm = meant[0] if len(meant) == 1 else arm
    who = lost.who._replace(eligibility=dict.fromkeys(context.protocol.eligibility, True))
    code, assigned_at = lost.code and tidy_code(lost.code), lost.assigned_at.astimezone(UTC)
    return lost._replace(who=who, arm=arm, code=code, assigned_at=assigned_at)


def _form_problems(context: TrialContext, lost: Lost) -> Iterator[str]:
    protocol, trial = context.protocol, context.trial
    if problems := participant_problems(trial, lost.who):
        yield str(Invalid(problems))
        if "site" in problems and lost.who.site:
            yield "If that site was added after the backup, a manager must add it again first."
    if lost.arm is not None and lost.arm not in trial.arm_ids:
        yield f"Unknown arm {lost.arm[:64]!r}. {suggestion(lost.arm[:64], trial.arm_ids)}"
        yield "If that arm was added after the backup, a manager must add it again first."
        yield "Before that, enter those who were enrolled before it was added, so that they count."
    if protocol.blinded and not is_well_formed(lost.code or ""):
        yield "Give their code, which has eight letters and digits."
    if lost.code and not protocol.blinded:
        yield "This trial is open, so it has no codes."


def _repeats(rows: list[Lost]) -> dict[str, str]:
    first, problems = dict[tuple[str, str], str](), {}
    for each in rows:
        for name, value in (("id", each.who.id), ("code", each.code)):
            if value and (label := first.setdefault((name, value), each.label)) != each.label:
                problems[each.label] = f"{label} has the same {name}. List each participant once."
    return problems


def _clash(context: TrialContext, lost: Lost, stored: Assignment | None, code_is_taken: bool) -> str | None:
    if stored is None:
        return f"The code {lost.code} is another participant's." if code_is_taken else None
    # The site comes first, so that no arm is compared for someone at another site.
    same = {
        "site": stored.site == lost.who.site,
        "code": stored.code == lost.code,
        "arm": lost.arm in (None, context.trial.arm_ids[stored.arm]),
        "strata": stored.strata == lost.who.strata,
        "covariates": tidy_covariates(stored.covariates) == tidy_covariates(lost.who.covariates),
        "exclude_arms": stored.exclude_arms == lost.who.exclude_arms,
    }
    differing = next((name for name, alike in same.items() if not alike), None)
    return (
        differing and f"The trial has {stored.id!r} already, with other data for `{differing}`, which stand."
    )


def _traced(context: TrialContext, secrets: list[bytes], lost: Lost) -> Lost:
    """A code tells which secret gave it, and to which number."""
    if lost.code is None:
        return lost
    secret, sequence = origin_of(context.protocol, secrets, lost.code, context.trial.sample_size) or (
        None,
        None,
    )
    return lost._replace(secret=secret, sequence=sequence)


def _history_problems(context: TrialContext, evidence: Evidence, lost: Lost) -> Iterator[str]:
    recovery = context.trial.recovery
    if lost.secret == len(recovery.later_commitments):
        yield (
            "It was drawn with the secret that is in force, so this database was restored again without "
            "that being recorded. The operator must run `armwise restored` first."
        )
    if lost.assigned_at > context.now:
        yield "Its time is in the future."
    if isinstance(evidence, Records):
        if (first := recovery.restores[0]).is_dated and lost.assigned_at < first.backup_ends_at - _LEEWAY:
            yield f"Its time is before the backup's end on {first.backup_ends_at:%Y-%m-%d}. Check the row."
        if lost.code and lost.secret is None and not evidence.despite_unknown_codes:
            yield (
                f"No secret that this trial has gives the code {lost.code}. Check it. If it dates from an "
                "activation or a restore that was itself lost, give `despite_unknown_codes`."
            )


def _out_of_order(rows: list[Lost]) -> dict[str, str]:
    return {
        later.label: f"It comes after {earlier.label}, but its time is over a day before. Check both."
        for earlier, later in pairwise(rows)
        if later.assigned_at < earlier.assigned_at - _LEEWAY
    }


def _require_no_gaps(context: TrialContext, records: Records, new: list[Lost]) -> None:
    """Whoever follows a gap cannot be redrawn, and that cannot be put right once they are entered."""
    next_lost = context.trial.recovery.next_lost
    at_every_site = context.access.sites(Right.ENTER_LOST) is None
    if (records.despite_gaps and at_every_site) or next_lost is None:
        return
    given = {each.sequence for each in new if each.sequence and next_lost.could_be_of(each.secret)}
    since_the_backup = facts.incidents.c.kind == LOST, facts.incidents.c.entry > next_lost.position
    entered = facts.incidents.page(context.connection, context.trial.id, 0, None, *since_the_backup)
    known = given | {each.details["sequence"] for each in entered}
    gaps = (number for number in range(next_lost.sequence, max(given, default=0)) if number not in known)
    if missing := [*map(str, islice(gaps, _MOST_GAPS_LISTED))]:
        advice = _EVERY_SITE if at_every_site else _OTHER_SITES
        raise Invalid(
            {"_schema": [f"The records lack these participants' numbers: {listed(missing)}. {advice}"]}
        )
