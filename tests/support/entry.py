"""A trial with every kind of outcome to enter, and short ways to enter them."""

T = "/trials/t"
WHY = {"reason": "Checked against the notes."}
RELAPSE = {"name": "relapse", "type": "time_to_event", "better": "later", "follow_up_days": 365}
GRADE = {
    "name": "grade",
    "type": "ordinal",
    "better": "lower",
    "levels": ["mild", "moderate", "severe"],
    "follow_up_days": 30,
}
EVERY_KIND = {
    "outcome": RELAPSE,
    "schedule": {"type": "counts", "at": [60]},
    "secondary_outcomes": [GRADE, RELAPSE | {"name": "stroke"}],
    "safety_outcomes": [{"name": "falls", "type": "count", "better": "lower", "follow_up_days": 365}],
    "covariates": {
        "age": {"type": "number", "range": [18, 100]},
        "smoker": {"type": "category", "levels": ["no", "yes"], "optional": True},
    },
    "analysis": {"adjust_for": ["age", "smoker"]},
}


def start_following(clinic, **changes):
    """Four participants, who were assigned on 1 January 2030. It is then day 100."""
    clinic.start(**EVERY_KIND | changes)
    clinic.enrol(4, covariates={"age": 50, "smoker": "yes"})
    clinic.wait(days=100)
    return clinic


def report(clinic, id, outcome=None, expect=200, **said):
    query = f"?outcome={outcome}" if outcome else ""
    return clinic.coordinator.put(f"{T}/participants/{id}/outcome{query}", said, expect=expect)


def _brief(version):
    return version and tuple(
        version[name] for name in ("status", "value", "event", "days") if name in version
    )


def outcomes_of(clinic, id):
    """By name, the status of each that is not pending, and any value, event and days."""
    who = clinic.statistician.get(f"{T}/participants/{id}")
    named = [{"name": "relapse", **who}, *who["further_outcomes"]]
    return {each["name"]: _brief(each["outcome"]) for each in named if each["outcome"]}
