"""A timed request for every route and page. One that is not named here gets the request that tests send."""

import re
from functools import partial

from armwise.app.pages import PAGES
from armwise.app.routes import GROUPS
from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from armwise.web.endpoint import TRIAL
from benchmarks.installations import BATCH, END
from benchmarks.sides import Case, Ending
from tests.support.routes import OPEN_ROUTES, PLACEHOLDERS, RULES
from tests.support.routes.core import MEETING
from tests.support.routes.rule import GRANTS, REASON

T = "/trials/t"
_ROWS = 20  # few enough that a small trial fills every page too
_READS_EVERY_PARTICIPANT = re.compile(
    r"analysis|-report|\.csv|\.xlsx|bundle|audit/check$|T/close|part of an id"
)
_READS_EVERY_TRIAL = ("GET /trials", "GET /metrics", "page /")
_ENDINGS = ("POST T/stop", "POST T/close")
_FILES = {"/api/docs/{filename}": "docs.html", "/api/docs/swagger/{filename}": "swagger-ui-bundle.js"}


def _pattern(path):
    return re.sub(r"<\w+:(\w+)>", r"{\1}", path.replace(TRIAL, "T"))


def _address(side, pattern, **values):
    return re.sub("^T", T, pattern).format_map(PLACEHOLDERS | {"code": side.code} | values)


def _finish(send):
    response = send()
    for _ in response.response:  # a download is made as it is read
        pass
    response.close()
    return Ending(response.status_code if response.status_code >= 300 else 0)


def _case(name, prepare, most_rounds=1000):
    grows = ("participants",) * bool(_READS_EVERY_PARTICIPANT.search(name))
    grows += ("trials",) * (name in _READS_EVERY_TRIAL)
    return Case(name, lambda side: partial(_finish, prepare(side)), grows, most_rounds)


def _first(method, path, body=None, /, **request):
    """For a route that needs another call before it."""

    def arrange(side):
        side.user().send(method, path, body)
        return request

    return arrange


def _awaiting_committee(side):
    if not side.trial().awaiting_committee_since:
        side.enrol(BATCH)
        side.clinic.tick()
    return {"number": side.trial().looks}


def _draft(side):
    design = side.size.protocol(side.fresh())
    side.user().post("/trials", design)
    return {"trial": design["id"], "body": design | {"title": "Edited"}}


def _settled(side):
    pending = side.user().items(f"{T}/worklist/overdue-outcomes?limit=1000")
    side.user().post(f"{T}/outcomes", {"outcomes": [{"participant": p["id"], "value": 1} for p in pending]})
    return {}


def _about_someone_new(body):
    return lambda side: {"participant_id": side.enrol()[0], "body": body}


def _simulation(side):
    return {"truth": [0.3] * (side.size.arms - 1) + [0.5], "runs": 20}


def _emergency(side):
    said = {"participant": side.newcomer(), "arm": "alder", "allocated_at": side.clinic.now.isoformat()}
    return {"body": REASON | said}


def _connected(side):
    """Nothing is sent to this address, since the scheduler is not running."""
    return {"body": {"version": side.user().put(f"{T}/redcap", RULES["PUT T/redcap"].body)["version"]}}


def _token(side):
    name = side.someone()
    return {"name": name, "token_id": side.user().post(f"/users/{name}/tokens")["tokens"][0]["id"]}


_SOMEONE = "T/participants/{participant_id}"
_DESTINATION = "PUT", "/destinations/spare", RULES["PUT /destinations/{name}"].body
_ARRANGED = {
    "POST /users": lambda side: {"body": {"name": side.fresh(), **GRANTS}},
    "DELETE /users/{name}/tokens/{token_id}": _token,
    **dict.fromkeys(
        [name for name in RULES if name.startswith(("PUT /users/", "POST /users/"))],
        lambda side: {"name": side.someone()},
    ),
    "POST /trials": lambda side: {"body": side.size.protocol(side.fresh())},
    "PUT T": _draft,
    "POST T/activate": lambda side: _draft(side) | {"body": None},
    "POST T/participants": lambda side: {"body": side.newcomer()},
    "POST T/cohorts": lambda side: {"body": {"participants": [side.newcomer() for _ in range(5)]}},
    f"PUT {_SOMEONE}/outcome": _about_someone_new({"value": 1}),
    "POST T/outcomes": lambda side: {
        "body": {"outcomes": [{"participant": id, "value": 1} for id in side.enrol(5)]}
    },
    f"POST {_SOMEONE}/randomised-in-error": _about_someone_new(REASON),
    f"POST {_SOMEONE}/wrong-stratum": _about_someone_new(REASON | {"strata": {"sex": "m"}}),
    f"POST {_SOMEONE}/withdraw": _about_someone_new(REASON | {"from": "treatment"}),
    "POST T/emergency-allocations": _emergency,
    "POST T/pause": _first("POST", f"{T}/resume", REASON | {"site": "late"}, body=REASON | {"site": "late"}),
    "POST T/resume": _first("POST", f"{T}/pause", REASON | {"site": "late"}, body=REASON | {"site": "late"}),
    "POST T/arms/{arm}/suspend": _first("POST", f"{T}/arms/cedar/reinstate", REASON, arm="cedar"),
    "POST T/arms/{arm}/reinstate": _first("POST", f"{T}/arms/cedar/suspend", REASON, arm="cedar"),
    "POST T/looks/{number}/approve": _awaiting_committee,
    "POST T/looks/{number}/override": lambda side: (
        _awaiting_committee(side) | {"body": MEETING | {"keep_arms": ["alder", "birch"]}}
    ),
    "POST T/amendments": lambda side: {"body": RULES["POST T/amendments"].body | {"add_site": side.fresh()}},
    "POST /destinations/{name}/test": _first(*_DESTINATION),
    "GET /destinations/{name}/messages": _first(*_DESTINATION),
    "DELETE /destinations/{name}": _first(*_DESTINATION),
    "GET T/redcap": lambda side: _connected(side) | {"body": None},
    "GET T/worklist/redcap": lambda side: _connected(side) | {"body": None},
    "DELETE T/redcap": lambda side: _connected(side) | {"body": None},
    "POST T/redcap/approve": _connected,
    "POST T/redcap/pull": _first("POST", f"{T}/redcap/approve", {"version": 1}),
    "POST T/redcap/check": _first("DELETE", f"{T}/redcap"),  # or it would time another server
    "POST T/close": _settled,
}
for _kind in ("simulations", "simulations/report"):
    _ARRANGED[f"POST /{_kind}"] = lambda side: {
        "body": _simulation(side) | {"protocol": side.size.protocol()}
    }
    _ARRANGED[f"POST T/{_kind}"] = lambda side: _draft(side) | {"body": _simulation(side)}


def _route(name, side):
    method, pattern = name.split()
    request = {"body": RULES[name].body} | _ARRANGED.get(name, lambda side: {})(side)
    path = _address(side, pattern, **request).replace(T, f"/trials/{request.get('trial', 't')}")
    return partial(side.user().send, method, path, request["body"])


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
}
_OTHER_VIEWS = {
    "T/participants, by id": ("T/participants?find=p1",),
    "T/participants, by part of an id": ("T/participants?find=x",),
    "T/participants, user of early site": ("T/participants", "early"),
    "T/dispense, user of early site": ("T/dispense", "early"),
    "T/dispense, closed arms": ("T/dispense?closed=1",),
    "T/worklist, user of late site": ("T/worklist", "late"),
    "T/audit, actor": ("T/audit?actor=first",),
    "T/audit, action": ("T/audit?action=arm.suspended",),
}


def _page(pattern, sites, side):
    visitor = side.visitor(*sites)
    secret = "{secret}" in pattern and sign_in.issue_link(side.clinic.service, _ADMIN, side.someone())
    if pattern == "T/audit":  # of entries alike on both sides
        pattern += f"?through={side.built.ledger_length}"
    return partial(visitor.get, _address(side, pattern, secret=secret))


_ADMIN = system_actor("benchmark", "admin")


def _open(pattern, side):
    return partial(side.clinic.client.get, pattern.format(filename=_FILES.get(pattern)))


def _form(path, action, fields, side):
    visitor = side.visitor()
    token = re.search(r'name="csrf" value="(\w+)"', visitor.get("/sign-in").text)[1]
    data = {"csrf": token, "action": action, **fields(side)}
    return partial(visitor.client.post, path(side), data=data, follow_redirects=True)


def _typed(side):
    return {"id": side.fresh(), "site": "north", "strata.sex": "f"}


_FORMS = {
    "T/enrol, check": (lambda side: f"{T}/enrol", "check", _typed),
    "T/enrol, randomise": (lambda side: f"{T}/enrol", "randomise", _typed),
    "T/participant, outcome": (
        lambda side: f"{T}/participant?id={side.enrol()[0]}",
        "outcome",
        lambda side: {"outcome": "1"},
    ),
}


def _after(change, prepare, side):
    change(side)
    return prepare(side)


def _correct(side):
    side.user().put(f"{T}/participants/p2/outcome", {"status": "missing", **REASON})


def route_cases(sample):
    """Those that only read, those that change the trial, and those that end it."""
    names = [f"{each.method} {_pattern(each.path)}" for group in GROUPS.values() for each in group]
    names.sort(key=list(RULES).index)
    rounds = {name: 2 for name in names if re.search("simulations|approve$|activate", name)}
    rounds |= dict.fromkeys((*_ENDINGS, "POST T/looks/{number}/override"), 1)
    routes = {name: _case(name, partial(_route, name), rounds.get(name, 1000)) for name in names}
    reads = [routes.pop(name) for name in names if name.startswith("GET") and name not in _ARRANGED]
    reads += [_case(name, partial(_open, name.split()[1])) for name in sorted(OPEN_ROUTES)]
    for row, (path, label, *_) in enumerate(_lists(sample)):
        reads.append(_case(f"list T/{path}, {label}", partial(_listed, row)))
    views = {path: (path + _PAGE_QUERIES.get(path, ""),) for path in (_pattern(page.path) for page in PAGES)}
    for label, (pattern, *sites) in (views | _OTHER_VIEWS).items():
        reads.append(_case(f"page {label}", partial(_page, pattern, sites)))

    endings = [routes.pop(name) for name in ("POST T/looks/{number}/override", *_ENDINGS)]
    look, overdue = "T/looks/{number}", partial(_route, "GET T/worklist/overdue-outcomes")
    changes = [
        _case(f"page {look}, with a correction", partial(_after, _correct, partial(_page, look, ()))),
        routes.pop(f"POST {look}/approve"),
        _case("page T, after an enrolment", partial(_after, type(sample).enrol, partial(_page, "T", ()))),
        _case(
            "list T/worklist/overdue-outcomes, after an enrolment",
            partial(_after, type(sample).enrol, overdue),
        ),
        *(_case(f"page {label}", partial(_form, *form)) for label, form in _FORMS.items()),
        *routes.values(),
    ]
    return reads, changes, endings
