"""One declaration for each page: who may open it, what it shows, and what its forms do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from flask import g, redirect, render_template, request, url_for
from werkzeug import Response

from armwise.errors import Forbidden, Refusal
from armwise.methods.numerics.arrays import Json
from armwise.protocol.files import LARGEST_DOCUMENT_BYTES
from armwise.runtime import authentication, views
from armwise.runtime.access import Access, Actor, Right
from armwise.runtime.results import plain
from armwise.runtime.service import Service
from armwise.web import browser, progress
from armwise.web.form_problems import FormProblems
from armwise.web.problems import diagnose

TRIAL = "/trials/<slug:trial_id>"
ROWS = 50
NOBODY = Actor("")
Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


@dataclass
class Screen:
    """What a page works with."""

    service: Service
    actor: Actor
    path: Mapping[str, Any]
    opened: views.TrialView | None = None  # on a trial's page, with `access`
    access: Access | None = None
    refusal: Refusal | None = None  # of the form that was just sent

    @property
    def trial(self) -> views.TrialView:
        assert self.opened is not None
        return self.opened

    def ask(
        self,
        operation: Callable[Concatenate[Service, Actor, Arguments], Returned],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Returned:
        """Call an operation as this user."""
        return operation(self.service, self.actor, *arguments, **options)

    def ask_trial(
        self,
        operation: Callable[Concatenate[Service, Actor, str, Arguments], Returned],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Returned:
        """Call an operation as this user, for this page's trial."""
        return operation(self.service, self.actor, self.trial.id, *arguments, **options)

    def may(self, right: Right | str) -> bool:
        right = Right[right] if isinstance(right, str) else right
        return self.access.may(right) if self.access else bool(self.actor.holding(right))

    def link(self, page: str, **query: Any) -> str:
        if self.opened:
            query = {"trial_id": self.trial.id, **query}
        return url_for(f"console.{page}", **query)

    def go_to(self, page: str, **query: Any) -> Response:
        """After a change, so that reloading repeats nothing."""
        return redirect(self.link(page, **query), 303)

    def render(self, template: str, **content: Any) -> str:
        """The template gets each result as a dictionary, which lacks what is hidden."""
        problems = FormProblems(self.refusal)
        draw = partial(
            render_template,
            f"{template}.html",
            screen=self,
            trial=plain(self.opened),
            problems=problems,
            **plain(content),
        )
        if self.refusal:
            draw()  # only the template knows its boxes, and the problems are listed above them
            problems.place()
        return draw()

    def sites(self, right: Right | str) -> list[str]:
        """The trial's sites at which this user has the right."""
        mine = self.access.sites(Right[right] if isinstance(right, str) else right) if self.access else set()
        return [site.id for site in self.trial.sites if mine is None or site.id in mine]


View = Callable[[Screen], str | Response]


@dataclass(frozen=True)
class Page:
    """A form posts to its own page and names one of `actions`. If refused, the page is shown again."""

    name: str
    path: str
    right: Right | None  # None only for the pages that lead to signing in
    show: View
    actions: Mapping[str, View] = field(default_factory=dict)
    tab: str | None = None
    largest_body: int = LARGEST_DOCUMENT_BYTES
    applies: Callable[[Json], bool] = lambda trial: True  # whether this trial has the tab

    @progress.shown_if_awaited()
    def serve(self, service: Service, **path: Any) -> Response | str | tuple[str, int, dict[str, str]]:
        actor = authentication.resume_session(service, browser.secret())
        if actor is None and self.right:
            done = "lapsed" if request.method == "POST" else None
            return redirect(url_for("console.sign_in", then=request.full_path.rstrip("?"), done=done), 303)
        if actor and actor.owes_second_factor and not self._admits_without_second_factor(actor):
            return redirect(url_for("console.second_factor", then=request.full_path.rstrip("?")), 303)
        g.actor = actor or NOBODY
        screen = self._admit(Screen(service, g.actor, path))
        if request.method != "POST":
            return self.show(screen)
        request.max_content_length = request.max_form_memory_size = self.largest_body
        browser.require_own_form()
        if (action := self.actions.get(request.form.get("action", ""))) is None:
            raise Forbidden("This page has no such form.")
        try:
            return action(screen)
        except Refusal as refusal:
            status, _, headers, _ = diagnose(refusal)
            if status == 500:
                raise
            screen.refusal = refusal
            return str(self.show(screen)), 400 if status == 401 else status, {} if status == 401 else headers

    def _admits_without_second_factor(self, actor: Actor) -> bool:
        if self.right is None or self.name == "second_factor":
            return True
        return bool(actor.grants if self.name == "home" else actor.holding(self.right))

    def _admit(self, screen: Screen) -> Screen:
        if self.right and "trial_id" in screen.path:
            screen.opened, access = views.open_trial(screen.service, screen.actor, screen.path["trial_id"])
            access.require(self.right)
            screen.access = access
        elif self.right:
            screen.actor.require_somewhere(self.right)
        return screen
