"""Noticing a grant that opens nothing, before its holder finds out in an emergency."""

from collections.abc import Iterable

from armwise.protocol.fields import suggestion
from armwise.protocol.trial import ALL_SITES
from armwise.runtime.access import SITE_ROLES, Actor, Grant, Right
from armwise.runtime.service import Service
from armwise.storage import trials


def grant_warnings(service: Service, actor: Actor, grants: Iterable[Grant]) -> list[str]:
    """Such a grant is not refused, since its trial or site may be yet to come."""
    actor.require(Right.MANAGE_USERS)
    warnings = []
    with service.database.read() as connection:
        for grant in grants:
            if grant.trials or (grant.role in SITE_ROLES and ALL_SITES not in grant.sites):
                found = trials.page(connection, set(grant.trials) or None, "", None)
                sites = {
                    each.id: each.amendments.sites(service.design(connection, each).protocol)
                    for each in found
                }
                warnings += _warnings_about(grant, sites)
    return warnings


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
