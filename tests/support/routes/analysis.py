from tests.support.routes.rule import READERS, TRIAL_ROLES, UNBLINDED, Rule

RULES = {
    "GET T/analysis": Rule({"statistician"}),
    "GET T/analysis/pack": Rule({"statistician"}),
    "GET T/analysis/report": Rule({"statistician"}),
    "GET T/looks/{number}/closed-report": Rule(UNBLINDED),
    "GET T/looks/{number}/open-report": Rule(TRIAL_ROLES),
    "GET T/participants.csv": Rule(READERS),
    "GET T/participants.xlsx": Rule(READERS),
}
