"""A timed request for every route and page. One that is not named here gets the request that tests send."""

import io
import os
import re
from functools import partial
from unittest.mock import patch

from armwise.app.pages import PAGES
from armwise.app.routes import GROUPS
from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from armwise.web.endpoint import PREFIX, TRIAL
from benchmarks import everything_requests as requests
from benchmarks.installations import END
from benchmarks.sides import Case, Ending, NotTimed
from tests.support.openid import CLIENT, providing
from tests.support.routes import OPEN_ROUTES, PLACEHOLDERS, RULES
from tests.support.routes.rule import REASON
from tests.support.visitor import Visitor, words

T = "/trials/t"
_ROWS = 20  # few enough that a small trial fills every page too
_READS_EVERY_PARTICIPANT = re.compile(
    r"analysis|-report|\.csv|\.xlsx|bundle|audit/check$|POST T/(close|lock|lost-assignments)"
)
_READS_EVERY_TRIAL = ("GET /trials", "GET /metrics", "page /")
# In this order, since each ends what those before it need. The first four can be done only once.
_ONCE = ("POST T/looks/approve-short-data", "POST T/reopen", "POST T/looks/{number}/override", "POST T/stop")
_ENDINGS = (*_ONCE, *(f"POST T/{step}" for step in ("lock", "unlock", "close")))
_AFTER_A_RESTORE = ("POST T/lost-assignments", "POST T/lost-assignments/bundle")
_FILES = {
    "/api/docs/{filename}": "docs.html",
    "/api/docs/swagger/{filename}": "swagger-ui-bundle.js",
    "/static/{filename}": "console.css",
}


def _pattern(path):
    return re.sub(r"<\w+:(\w+)>", r"{\1}", path.replace(TRIAL, "T"))


def _address(side, pattern, trial="t", **values):
    return re.sub("^T", f"/trials/{trial}", pattern).format_map(PLACEHOLDERS | {"code": side.code} | values)


def _finish(send, succeeds=range(200, 300)):
    with send() as response:
        if response.status_code not in succeeds:
            raise NotTimed(f"{response.status_code} {response.location or words(response.text)[-300:]}")
        for _ in response.response:  # a download is made as it is read
            pass
    return Ending()


def _case(name, prepare, most_rounds=1000):
    grows = ("participants",) * bool(_READS_EVERY_PARTICIPANT.search(name))
    grows += ("trials",) * (name in _READS_EVERY_TRIAL)
    return Case(name, lambda side: partial(_finish, prepare(side)), grows, most_rounds)


def _route(name, side):
    method, pattern = name.split()
    arrange = (requests.READS | requests.CHANGES).get(name, lambda side: {})
    request = {"body": RULES[name].body} | arrange(side)
    content = {"data": request["data"]} if "data" in request else {"body": request["body"]}
    return partial(
        (request.get("caller") or side.user()).send, method, _address(side, pattern, **request), **content
    )


def _lists(side):
    """The first and last pages of each list that grows with a trial, under each filter."""
    everyone, entries = side.size.participants, side.built.ledger_length
    late, half = everyone - 2 * _ROWS, everyone // 2
    ends = {"first page": "", "last page": f"after={late}"}
    at_a_site = {
        "early site, first page": ("", "early"),
        "early site, last page": (f"after={END - 2 * _ROWS}", "early"),
        "late site, first page": ("", "late"),
        "late site, last page": (f"after={late}", "late"),
        "two sites, across the gap": (f"after={END - _ROWS}", "early", "late"),
    }
    for path in ("participants", "codes", "worklist/overdue-outcomes"):
        yield from ((path, label, query) for label, query in ends.items())
        yield from ((path, f"user of {label}", *rest) for label, rest in at_a_site.items())
    yield "participants", "site=late", "site=late"
    yield "participants", "site=early, last page", f"site=early&after={END - 2 * _ROWS}"
    yield "on-closed-arms", "first page", ""
    yield "on-closed-arms", "last page", f"after={half}"
    yield "on-closed-arms", "user of early site, last page", f"after={END}", "early"
    yield "on-closed-arms", "user of late site", "", "late"
    yield "looks/1/outcomes", "first page", ""
    yield "looks/1/outcomes", "last page", f"after={half - _ROWS}"
    for label, query in {
        "first page": "",
        "last page": f"after={entries - _ROWS}&through={entries}",
        "actor": "actor=last",
        "actor, last page": f"actor=first&after={2 * END - 5}",
        "unknown actor": "actor=nobody",
        "rare action": "action=arm.suspended",
        "common action": "action=participants.enrolled",
        "actor and action": "actor=last&action=outcomes.recorded",
        "common actor, rare action": "actor=middle&action=arm.suspended",
        "rare actor, common action": "actor=(scheduler)&action=participants.enrolled",
        "since": f"since={side.time_of(entries - 2 * _ROWS)}",
        "until, last page": f"until={side.time_of(_ROWS // 2)}",
        "participant": f"participant=p{everyone - END // 2}",
    }.items():
        yield "audit", label, query


def _listed(row, side):
    path, _, query, *sites = list(_lists(side))[row]
    return partial(side.user(*sites).send, "GET", f"{T}/{path}?limit={_ROWS}&{query}")


_PAGE_QUERIES = {
    "T/receipt": "?id=p1",
    "T/participant": "?id=p1",
    "T/why": "?id=p1",
    "/user": "?name=user",
    "/redcap": "?trial=t",
    "/destination": "?name=spare",
    "T/participant-kits": "?id=p1",
}
_BEFORE_A_PAGE = {
    **dict.fromkeys(("T/kits", "T/kits.csv", "T/participant-kits"), lambda side: {"trial": "kits"}),
    **dict.fromkeys(("T/reviews/{number}/closed-report", "T/reviews/{number}/open-report"), requests.review),
    "T/proposals": lambda side: {"trial": "external"},
    "T/reopen": lambda side: {"trial": "ended"},
    "T/practice": requests.practice,
    "/destination": requests.destination,
}
_OTHER_VIEWS = {
    "T/participants, by id": ("T/participants?find=p1",),
    "T/participants, by part of an id": ("T/participants?find=x",),
    "T/participants, by part of an id, user of early site": ("T/participants?find=P", "early"),
    "T/participants, user of early site": ("T/participants", "early"),
    "T/dispense, user of early site": ("T/dispense", "early"),
    "T/dispense, closed arms": ("T/dispense?closed=1",),
    "T/worklist, user of late site": ("T/worklist", "late"),
    "T/audit, actor": ("T/audit?actor=first",),
    "T/audit, action": ("T/audit?action=arm.suspended",),
}


def _page(pattern, sites, side):
    visitor = Visitor(side.clinic) if pattern.startswith(("/sign-in", "/set-up")) else side.visitor(*sites)
    values = _BEFORE_A_PAGE.get(pattern.partition("?")[0], lambda side: {})(side)
    secret = "{secret}" in pattern and sign_in.issue_link(side.clinic.service, _ADMIN, side.someone())
    if pattern == "T/audit":  # of entries alike on both sides
        pattern += f"?through={side.built.ledger_length}"
    return partial(visitor.get, _address(side, pattern, secret=secret, **values))


_ADMIN = system_actor("benchmark", "admin")


def _draft_page(side):
    return partial(side.visitor().get, f"/trials/{requests.draft(side)['trial']}/protocol")


def _leave_for_the_provider(side):
    side.scratch.close()
    _, issuer = side.scratch.enter_context(providing())
    settings = {f"ARMWISE_OIDC_{name}": value for name, value in (CLIENT | {"ISSUER": issuer}).items()}

    def leave():
        with patch.dict(os.environ, settings | {"NO_PROXY": "127.0.0.1"}):
            return _finish(partial(Visitor(side.clinic).get, "/single-sign-on"), succeeds=[302])

    return leave


def _open(pattern, side):
    return partial(side.clinic.client.get, pattern.format(filename=_FILES.get(pattern)))


def _form(path, action, fields, side):
    visitor = side.visitor()
    token = re.search(r'name="csrf" value="(\w+)"', visitor.get("/sign-in").text)[1]
    data = {"csrf": token, "action": action, **fields(side)}
    return partial(visitor.client.post, path(side), data=data, follow_redirects=True)


def _typed(side):
    return {"id": side.fresh(), "site": "north", "strata.sex": "f"}


def _upload(side):
    rows = "".join(f"{id},1\n" for id in side.enrol(5))
    return {"kind": "outcomes", "file": (io.BytesIO(f"id,responded\n{rows}".encode()), "outcomes.csv")}


_FORMS = {
    "T/enrol, check": (lambda side: f"{T}/enrol", "check", _typed),
    "T/enrol, randomise": (lambda side: f"{T}/enrol", "randomise", _typed),
    "T/participant, outcome": (
        lambda side: f"{T}/participant?id={side.enrol()[0]}",
        "outcome",
        lambda side: {"outcome": "missing"},
    ),
    "T/upload, preview": (lambda side: f"{T}/upload", "preview", _upload),
}


def _after(change, prepare, side):
    change(side)
    return prepare(side)


def _correct(side):
    side.user().put(f"{T}/participants/p2/outcome", {"status": "missing", **REASON})


def served(app):
    """The name of the case that each of the application's addresses must have."""
    pages = {_pattern(page.path) for page in PAGES}
    for rule in app.url_map.iter_rules():
        path = _pattern(re.sub(r"<(\w+)>", r"{\1}", rule.rule.removeprefix(PREFIX)))
        if path in pages and not rule.rule.startswith(PREFIX):
            yield f"page {path}"
        else:
            yield from (f"{method} {path}" for method in rule.methods - {"HEAD", "OPTIONS"})


def route_cases(sample):
    """Those that only read, those that change the trial, and those that end it."""
    names = [f"{each.method} {_pattern(each.path)}" for group in GROUPS.values() for each in group]
    names = [name for name in RULES if name in names]
    rounds = {name: 2 for name in names if re.search("simulat|looks/.*approve$|activate", name)}
    rounds |= dict.fromkeys((*_ONCE, "POST T/close"), 1)
    routes = {name: _case(name, partial(_route, name), rounds.get(name, 1000)) for name in names}
    reads = [routes.pop(name) for name in names if name.startswith("GET") and name not in requests.CHANGES]
    open_routes = sorted({*OPEN_ROUTES, "GET /static/{filename}", "GET /progress"})
    reads += [_case(name, partial(_open, name.split()[1])) for name in open_routes]
    for row, (path, label, *_) in enumerate(_lists(sample)):
        reads.append(_case(f"list T/{path}, {label}", partial(_listed, row)))
    views = {path: (path + _PAGE_QUERIES.get(path, ""),) for path in (_pattern(page.path) for page in PAGES)}
    del views["/single-sign-on"]
    reads.append(Case("page /single-sign-on", _leave_for_the_provider, most_rounds=3))
    for label, (pattern, *sites) in (views | _OTHER_VIEWS).items():
        reads.append(_case(f"page {label}", partial(_page, pattern, sites)))

    endings = [routes.pop(name) for name in (*_ENDINGS, *_AFTER_A_RESTORE)]
    look, overdue = "T/looks/{number}", partial(_route, "GET T/worklist/overdue-outcomes")
    changes = [
        _case(f"page {look}, with a correction", partial(_after, _correct, partial(_page, look, ()))),
        routes.pop(f"POST {look}/preview"),
        routes.pop(f"POST {look}/approve"),
        _case("page T, after an enrolment", partial(_after, type(sample).enrol, partial(_page, "T", ()))),
        _case(
            "list T/worklist/overdue-outcomes, after an enrolment",
            partial(_after, type(sample).enrol, overdue),
        ),
        # After the commands, which go by the real clock and would find a draft's ledger ahead of it.
        _case("page T/protocol, of a draft", _draft_page),
        *(_case(f"page {label}", partial(_form, *form)) for label, form in _FORMS.items()),
        *routes.values(),
    ]
    return reads, changes, endings
