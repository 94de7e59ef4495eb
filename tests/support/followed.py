"""Following a clinic's participants through time, with outcomes of any kind."""

import numpy as np

T = "/trials/t"


def outcome(name, type, better, days, **settings):
    return {"name": name, "type": type, "better": better, "follow_up_days": days, **settings}


class Cohort:
    """Participants whose fates are drawn at enrolment, and reported as the days pass.

    Each of `draws` is by an outcome's name. Given the generator and an arm's index, it returns a value or,
    for a time to event, its day and whether it is a competing death.
    """

    def __init__(self, clinic, draws, seed=0, **design):
        self.clinic, self.draws, self.random = clinic, draws, np.random.default_rng(seed)
        self.protocol = clinic.start(**design)["protocol"]
        further = [self.protocol.get("early_outcome")]
        further += [*self.protocol.get("secondary_outcomes", ()), *self.protocol.get("safety_outcomes", ())]
        self.outcomes = [self.protocol["outcome"], *filter(None, further)]
        self.day, self.enrolled_on, self.unsettled = 0, {}, {name: {} for name in draws}

    def enrol(self, count, **fields):
        ids = self.clinic.enrol(count, **fields)
        arms, order = self.clinic.arms(), [arm["id"] for arm in self.clinic.manager.get(T)["arms"]]
        self.enrolled_on |= dict.fromkeys(ids, self.day)
        for name, draw in self.draws.items():
            self.unsettled[name] |= {id: draw(self.random, order.index(arms[id])) for id in ids}
        return ids

    def lose(self, id):
        self.clinic.coordinator.post(
            f"{T}/participants/{id}/withdraw", {"from": "follow_up", "reason": "Moved."}
        )
        for fates in self.unsettled.values():
            fates.pop(id, None)

    def wait(self, days):
        """Then everything that is known is reported, and any look that is due runs."""
        self.day += days
        self.clinic.wait(days=days)
        for each in self.outcomes:
            if rows := list(self._reports(each)):
                query = {} if each is self.outcomes[0] else {"outcome": each["name"]}
                self.clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows}, query_string=query)
        self.clinic.tick()

    def _reports(self, outcome):
        fates, longest = self.unsettled.get(outcome["name"], {}), outcome["follow_up_days"]
        for id, fate in list(fates.items()):
            seen = min(self.day - self.enrolled_on[id], longest)
            if not isinstance(fate, tuple):
                said = {"value": fate} if seen == longest else None
            elif fate[0] <= seen:
                said = {"competing" if fate[1] else "event": True, "days": fate[0]}
            else:
                said = {"event": False, "days": seen}
            if said:
                yield {"participant": id, **said}
                if seen == longest or said.get("event", True):
                    del fates[id]


def times(*medians, competing=0.0):
    def draw(random, arm):
        return int(random.exponential(medians[arm] / np.log(2))) + 1, bool(random.random() < competing)

    return draw


def levels(names, *shifts):
    def draw(random, arm):
        cuts = np.linspace(-2, 2, len(names) - 1)
        return names[np.searchsorted(cuts, random.logistic(shifts[arm]))]

    return draw
