"""Noticing a grant that opens nothing, before its holder finds out in an emergency.

A trial or a site may be yet to come, so an unknown one gets a warning. A plain slip is refused.
"""

from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import Connection

from armwise.errors import Invalid
from armwise.features.accounts.names import namesake
from armwise.protocol.fields import suggestion
from armwise.protocol.trial import ALL_SITES
from armwise.runtime.access import SITE_ROLES, Actor, Grant, Right
from armwise.runtime.service import Service
from armwise.storage import trials


def require_well_named(service: Service, grants: Sequence[Grant], held: Collection[Grant] = ()) -> None:
    """A grant that is `held` already may stay as it is."""
    errors, kept = {}, {grant.terms for grant in held}
    with service.database.read() as connection:
        for index, grant in enumerate(grants):
            if grant.terms not in kept and (problems := _slips_in(service, connection, grant)):
                errors[index] = problems
    if errors:
        raise Invalid({"grants": errors})


def grant_warnings(service: Service, actor: Actor, grants: Iterable[Grant]) -> list[str]:
    actor.require(Right.MANAGE_USERS)
    warnings = []
    with service.database.read() as connection:
        for grant in grants:
            if grant.trials or (grant.role in SITE_ROLES and ALL_SITES not in grant.sites):
                warnings += _warnings_about(grant, _sites_by_trial(service, connection, grant))
    return warnings


def _sites_by_trial(service: Service, connection: Connection, grant: Grant) -> dict[str, tuple[str, ...]]:
    found = trials.page(connection, set(grant.trials) or None, "", None)
    return {each.id: each.amendments.sites(service.design(connection, each).protocol) for each in found}


def _slips_in(service: Service, connection: Connection, grant: Grant) -> dict[str, list[str]]:
    if not grant.trials and set(grant.sites) <= {ALL_SITES}:
        return {}
    sites = _sites_by_trial(service, connection, grant)
    problems: dict[str, list[str]] = {"trials": [], "sites": []}
    if unknown := [trial for trial in grant.trials if trial not in sites]:
        ids = [each.id for each in trials.page(connection, None, "", None)]
        problems["trials"] = [
            f"There is no trial {trial!r}. Did you mean {meant!r}?"
            for trial in unknown
            if (meant := namesake(trial, ids))
        ]
    known = {ALL_SITES}.union(*sites.values())
    for site in sorted(set(grant.sites) - known):
        if meant := namesake(site, known):
            problems["sites"].append(f"There is no site {site!r}. Did you mean {meant!r}?")
        elif "," in site:
            problems["sites"].append(f"There is no site {site!r}. If that is several, name each by itself.")
    return {field: found for field, found in problems.items() if found}


def _warnings_about(grant: Grant, sites: dict[str, tuple[str, ...]]) -> list[str]:
    known = list(dict.fromkeys(site for listed in sites.values() for site in listed))
    warnings = [f"There is no trial {trial!r} yet." for trial in grant.trials if trial not in sites]
    if grant.role in SITE_ROLES and known and not grant.sites:
        warnings.append(f"The {grant.role} role names no site, so it opens no trial that has sites.")
    for site in grant.sites:
        if site not in (*known, ALL_SITES):
            advice = f" {suggestion(site, known)}" if known else ""
            warnings.append(f"No trial of this role has the site {site!r} yet.{advice}")
    return warnings
