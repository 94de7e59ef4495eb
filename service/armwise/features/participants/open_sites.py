"""Whether a page should offer to enrol, and at which sites."""

from armwise.runtime.access import Right
from armwise.trial.state import ENROLLING
from armwise.web.page import Screen


def own_sites(screen: Screen, status: str) -> list[str]:
    mine = set(screen.sites(Right.ENROL))
    return [site.id for site in screen.trial.sites if site.id in mine and site.status == status]


def can_enrol(screen: Screen) -> bool:
    trial = screen.trial
    has_a_place = not trial.sites or bool(own_sites(screen, "open"))
    return screen.may(Right.ENROL) and trial.status == ENROLLING and has_a_place
