"""What comes before a timed request, and what is sent, wherever the request that tests send would be refused.

Each function returns parts of the request: its `trial`, its `body` or `data`, and its path's placeholders.
"""

from functools import partial

from benchmarks.installations import BATCH
from tests.support.linear import covariates_of
from tests.support.routes import RULES
from tests.support.routes.core import MEETING
from tests.support.routes.rule import GRANTS, REASON

T, KITS, EXTERNAL = "/trials/t", "/trials/kits", "/trials/external"
_SOMEONE = "T/participants/{participant_id}"


def _as(**request):
    return lambda side: request


def _first(method, path, body=None, /, **request):
    """For a route that needs another call before it, unless that has been made already."""

    def arrange(side):
        side.user().send(method, path, body)
        return request

    return arrange


def _awaiting_committee(side):
    if not side.trial().awaiting_committee_since:
        side.user().send("DELETE", f"{T}/redcap")  # which would hold the look
        side.record(side.enrol(BATCH))
        side.clinic.tick()
    return {"number": side.trial().looks}


def draft(side):
    design = side.size.protocol(side.fresh())
    side.user().post("/trials", design)
    return {"trial": design["id"], "body": design | {"title": "Edited"}}


def _settled(side):
    pending = side.user().items(f"{T}/worklist/overdue-outcomes?limit=1000")
    side.record([each["id"] for each in pending])
    return {}


def _about_someone_new(body):
    return lambda side: {"participant_id": side.enrol()[0], "body": body}


def _outcome(side):
    (row,) = side.outcomes(side.enrol())
    return {"participant_id": row.pop("participant"), "body": row}


def _withdrawn(side):
    (id,) = side.enrol()
    side.user().post(f"{T}/participants/{id}/withdraw", REASON | {"from": "treatment"})
    return {"participant_id": id}


def _wrong_covariate(side):
    side.user().post("/trials/linear/participants", {"id": (id := side.fresh()), "covariates": {"age": 40}})
    return {"trial": "linear", "participant_id": id, "body": REASON | {"covariates": {"age": 41}}}


def simulation(side):
    return {"truth": [0.3] * (side.size.arms - 1) + [0.5], "runs": 20}


def _emergency(side):
    said = {"participant": side.newcomer(), "arm": "alder", "allocated_at": side.clinic.now.isoformat()}
    return {"body": REASON | said}


def _connection(side):
    return {"body": side.redcap.settings()}


def connected(side):
    return {"version": side.user().put(f"{T}/redcap", side.redcap.settings())["version"]}


def _when_connected(side):
    connected(side)
    return {}


def _approved(side):
    side.user().post(f"{T}/redcap/approve", connected(side))
    return {}


def _webhook(side):
    return {"body": {"webhook": {"url": side.receiver.url}}}


def destination(side):
    side.user().put("/destinations/spare", _webhook(side)["body"])
    return {}


def _token(side):
    name = side.someone()
    return {"name": name, "token_id": side.user().post(f"/users/{name}/tokens")["tokens"][0]["id"]}


def review(side):
    if not side.user().get(f"{T}/reviews")["items"]:
        side.user().post(f"{T}/reviews", REASON)
    return {}


def _refused(side):
    """With cedar suspended, someone who may have only that and alder cannot be randomised."""
    side.user().send("POST", f"{T}/arms/cedar/suspend", REASON)
    others = [arm["id"] for arm in side.size.protocol()["arms"] if arm["id"] not in ("alder", "cedar")]
    side.user().post(f"{T}/participants", side.newcomer() | {"exclude_arms": others}, expect=409)
    return {"number": side.trial().refusals}


def _proposal(side):
    shares = {arm["id"]: 1 / side.size.arms for arm in side.size.protocol()["arms"]}
    return {"trial": "external", "body": {"reason": side.fresh(), "shares": shares}}


def _proposed(side):
    """By someone else, and neither may have seen more than the look did."""
    made = side.clinic.statistician.post(f"{EXTERNAL}/plans", _proposal(side)["body"])
    return {"trial": "external", "number": made["number"], "caller": side.clinic.committee}


def _all_arms(side, **more):
    return {
        "trial": "ended",
        "body": {"keep_arms": [arm["id"] for arm in side.size.protocol()["arms"]], **more},
    }


def _overdue_look(side):
    side.clinic.tick()
    return {"trial": "short"}


def practice(side):
    side.user().post(f"{T}/copy", {"id": (id := side.fresh()), "practice": True})
    side.user().post(f"/trials/{id}/activate")
    return {"trial": id}


def _new_kit(side, **labelled):
    return {"trial": "kits", "body": {"kits": [{"number": side.fresh(), "arm": "alder", **labelled}]}}


def _in_stock(side, **labelled):
    side.user().post(f"{KITS}/kits", body := _new_kit(side, **labelled)["body"])
    return [body["kits"][0]["number"]]


def _shipment(side):
    return {"trial": "kits", "body": {"site": "north", "kits": _in_stock(side)}}


def _shipped(side):
    return {
        "trial": "kits",
        "number": side.user().post(f"{KITS}/shipments", _shipment(side)["body"])["number"],
    }


def _recall(side):
    _in_stock(side, lot=(lot := side.fresh()))
    return {"trial": "kits", "body": REASON | {"lot": lot}}


def _locked(side):
    _settled(side)
    side.user().post(f"{T}/lock", REASON)
    return {}


def _lost_record(side):
    side.restore()
    lost = {"participant": {"id": side.fresh()}, "arm": "alder", "by_hand": True}
    return {"trial": "short", "body": {"assignments": [lost | {"assigned_at": side.clinic.now.isoformat()}]}}


def _later_bundle(side):
    side.restore()
    return {"trial": "short", "data": side.user().send("GET", "/trials/short/audit/bundle").data}


_LATE_SITE = REASON | {"site": "late"}
# These only read, so they are timed before anything has changed.
READS = {
    "GET T/plans/{number}/rule": _as(trial="linear", number=2),
    "GET T/proposals": lambda side: _proposed(side) | {"caller": None},
    "GET T/proposals/{number}": _proposed,
    **dict.fromkeys(("GET T/reviews/{number}/closed-report", "GET T/reviews/{number}/open-report"), review),
    **dict.fromkeys(
        ("GET T/kits", "GET T/kits.csv", "GET T/stock", f"GET {_SOMEONE}/kits"), _as(trial="kits")
    ),
}
CHANGES = {
    "POST /users": lambda side: {"body": {"name": side.fresh(), **GRANTS}},
    **dict.fromkeys(
        [name for name in RULES if " /users/{name}" in name], lambda side: {"name": side.someone()}
    ),
    "DELETE /users/{name}/tokens/{token_id}": _token,
    "POST /trials": lambda side: {"body": side.size.protocol(side.fresh())},
    "PUT T": draft,
    "POST T/activate": lambda side: draft(side) | {"body": None},
    "POST T/participants": lambda side: {"body": side.newcomer()},
    "POST T/cohorts": lambda side: {"body": {"participants": [side.newcomer() for _ in range(5)]}},
    f"PUT {_SOMEONE}/outcome": _outcome,
    "POST T/outcomes": lambda side: {"body": {"outcomes": side.outcomes(side.enrol(5))}},
    "POST T/plans/shares": _as(trial="linear", body={"covariates": covariates_of(1)}),
    "POST T/looks/{number}/preview": _awaiting_committee,
    "POST T/looks/approve-short-data": _overdue_look,
    f"POST {_SOMEONE}/randomised-in-error": _about_someone_new(REASON),
    f"POST {_SOMEONE}/protocol-deviation": _about_someone_new(REASON),
    f"POST {_SOMEONE}/wrong-stratum": _about_someone_new(REASON | {"strata": {"sex": "m"}}),
    f"POST {_SOMEONE}/wrong-covariate": _wrong_covariate,
    f"POST {_SOMEONE}/withdraw": _about_someone_new(REASON | {"from": "treatment"}),
    f"POST {_SOMEONE}/take-back-withdrawal": _withdrawn,
    "POST T/emergency-allocations": _emergency,
    "POST T/pause": _first("POST", f"{T}/resume", _LATE_SITE, body=_LATE_SITE),
    "POST T/resume": _first("POST", f"{T}/pause", _LATE_SITE, body=_LATE_SITE),
    "POST T/arms/{arm}/suspend": _first("POST", f"{T}/arms/cedar/reinstate", REASON, arm="cedar"),
    "POST T/arms/{arm}/reinstate": _first("POST", f"{T}/arms/cedar/suspend", REASON, arm="cedar"),
    "POST T/looks/{number}/approve": _awaiting_committee,
    "POST T/looks/{number}/override": lambda side: (
        _awaiting_committee(side) | {"body": MEETING | {"keep_arms": ["alder", "birch"]}}
    ),
    "POST T/reopen/preview": _all_arms,
    "POST T/reopen": partial(_all_arms, **REASON),
    "POST T/plans": lambda side: _proposal(side) | {"caller": side.clinic.statistician},
    "POST T/proposals/{number}/approve": _proposed,
    "POST T/proposals/{number}/reject": _proposed,
    "POST T/refusals/{number}/release": _refused,
    "POST T/amendments": lambda side: {"body": RULES["POST T/amendments"].body | {"add_site": side.fresh()}},
    "POST T/copy": lambda side: {"body": {"id": side.fresh(), "practice": True}},
    "POST T/clock": practice,
    "POST T/simulated-participants": lambda side: (
        practice(side) | {"body": {"participants": 100, "truth": simulation(side)["truth"]}}
    ),
    "POST T/kits": _new_kit,
    "POST T/kits/generate": _as(trial="kits"),
    "POST T/kits/set-aside": lambda side: {"trial": "kits", "body": REASON | {"kits": _in_stock(side)}},
    "POST T/recalls": _recall,
    "POST T/shipments": _shipment,
    "POST T/shipments/{number}/receive": _shipped,
    f"POST {_SOMEONE}/kits": lambda side: {"trial": "kits", "body": {"visit": side.fresh()}},
    "POST T/reviews": lambda side: {"body": {"reason": side.enrol()[0]}},
    "PUT /destinations/{name}": _webhook,
    "POST /destinations/{name}/test": destination,
    "GET /destinations/{name}/messages": destination,
    "DELETE /destinations/{name}": destination,
    "PUT T/redcap": _connection,
    **dict.fromkeys(
        ("GET T/redcap", "GET T/worklist/redcap", "POST T/redcap/check", "DELETE T/redcap"), _when_connected
    ),
    "POST T/redcap/approve": lambda side: {"body": connected(side)},
    "POST T/redcap/pull": _approved,
    "POST T/lock": lambda side: _first("POST", f"{T}/unlock", REASON)(side) | _settled(side),
    "POST T/unlock": _locked,
    "POST T/close": _settled,
    "POST T/lost-assignments": _lost_record,
    "POST T/lost-assignments/bundle": _later_bundle,
}
for _kind in ("simulations", "simulations/report"):
    CHANGES[f"POST /{_kind}"] = lambda side: {"body": simulation(side) | {"protocol": side.size.protocol()}}
    CHANGES[f"POST T/{_kind}"] = lambda side: draft(side) | {"body": simulation(side)}
