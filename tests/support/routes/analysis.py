from tests.support.routes.rule import ANALYSTS, READERS, TRIAL_ROLES, UNBLINDED, Rule

RULES = {
    "POST T/reviews": Rule({"committee", "statistician"}, {"reason": "The spring meeting."}),
    "GET T/reviews": Rule(TRIAL_ROLES),
    "GET T/reviews/{number}/closed-report": Rule(UNBLINDED),
    "GET T/reviews/{number}/open-report": Rule(TRIAL_ROLES),
    "GET T/analysis": Rule(ANALYSTS),
    "GET T/analysis/pack": Rule(ANALYSTS),
    "GET T/analysis/report": Rule(ANALYSTS),
    "GET T/looks/{number}/closed-report": Rule(UNBLINDED),
    "GET T/looks/{number}/open-report": Rule(TRIAL_ROLES),
    "GET T/participants.csv": Rule(READERS),
    "GET T/participants.xlsx": Rule(READERS),
}
