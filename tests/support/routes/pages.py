"""For every page of the console, who may open it, and its forms with something to send."""

from tests.support.routes.rule import AUDITORS, EVERYONE, MANAGERS, READERS, TRIAL_ROLES, UNBLINDED, Rule

PAGE_RULES = {
    "/": Rule(EVERYONE),
    "/account": Rule(EVERYONE, {"change_password": {}}),
    "/new-trial": Rule(MANAGERS, {"save": {}}),
    "/users": Rule({"admin"}, {"add": {}}),
    "/users/history": Rule({"admin", "auditor"}),
    "/user": Rule({"admin"}, {"enable": {}}),
    "T": Rule(TRIAL_ROLES),
    "T/plans": Rule(TRIAL_ROLES),
    "T/protocol": Rule(TRIAL_ROLES, {"save": {}}),
    "T/enrol": Rule({"coordinator"}, {"check": {"id": "p1"}, "randomise": {"id": "p1"}}),
    "T/receipt": Rule({"coordinator"}),
    "T/emergency-allocation": Rule({"coordinator", "pharmacist"}, {"enter": {}}),
    "T/participants": Rule(READERS),
    "T/participant": Rule(READERS, {"outcome": {"outcome": "1"}}),
    "T/worklist": Rule(READERS, {"pull": {}}),
    "T/upload": Rule({"coordinator"}, {"preview": {"kind": "outcomes"}}),
    "/integrations": Rule({"admin"}, {"webhook": {}}),
    "/destination": Rule({"admin"}, {"change": {}}),
    "/redcap": Rule(MANAGERS | {"admin"}, {"approve": {}}),
    "T/dispense": Rule({"pharmacist", "statistician"}, {"resolve": {"code": "x"}}),
    "T/unblind": Rule(
        {"unblinder"}, {step: {"id": "p1", "reason": "Ill."} for step in ("unblind", "reveal")}
    ),
    "T/looks": Rule(UNBLINDED, {"short_data": {}, "release": {}}),
    "T/looks/{number}": Rule(UNBLINDED, {"approve": {}}),
    "T/reports": Rule(TRIAL_ROLES),
    "T/analysis/report": Rule({"statistician"}),
    "T/looks/{number}/closed-report": Rule(UNBLINDED),
    "T/looks/{number}/open-report": Rule(TRIAL_ROLES),
    "T/participants.csv": Rule(READERS),
    "T/participants.xlsx": Rule(READERS),
    "T/manage": Rule(MANAGERS | UNBLINDED, {"resume": {"reason": "None."}}),
    "T/reopen": Rule({"committee"}, {"take_back": {}}),
    "T/proposals": Rule(UNBLINDED, {"propose": {}, "approve": {}, "reject": {}}),
    "T/audit": Rule(AUDITORS, {"check": {}, "download": {}}),
    "T/restores": Rule(TRIAL_ROLES),
    "T/lost-assignments": Rule({"pharmacist", "statistician"}, {"preview": {}}),
    "T/why": Rule(AUDITORS),
}
OPEN_PAGES = {
    "GET /sign-in",
    "POST /sign-in",
    "GET /set-up/{secret}",
    "POST /set-up/{secret}",
    "GET /static/{filename}",
}
