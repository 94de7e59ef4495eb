"""A trial with one of everything, and the means to forge its bundle."""

import io
import json
from datetime import datetime

from armwise.ledger import bundle, records
from armwise.ledger.checkpoint import sign
from armwise.ledger.entry import PARTS, Record, origin, seal
from tests.support.protocols import BINARY


def run_eventful_trial(clinic, close=True, **design):
    """Blinded and stratified, with a dropped arm, a correction, an overdue look and an unblinding."""
    clinic.start(
        **{"blinding": "blinded", "strata": {"sex": ["f", "m"]}, "outcome": BINARY | {"follow_up_days": 1}}
        | design
    )
    ids = clinic.enrol(1, strata={"sex": "f"}) + clinic.enrol(29, strata={"sex": "m"})
    clinic.wait(days=1)
    clinic.record(ids, succeed=("alder", "birch"))
    clinic.tick()
    clinic.coordinator.put(
        "/trials/t/participants/p2/outcome", {"status": "missing", "reason": "Form was lost."}
    )
    ids = clinic.enrol(30, strata={"sex": "f"})
    clinic.wait(days=20)
    clinic.tick()
    clinic.committee.post("/trials/t/looks/approve-short-data", {"reason": "Go on."})
    clinic.tick()
    clinic.unblinder.post("/trials/t/participants/p3/unblind", {"reason": "Overdose."})
    clinic.coordinator.post("/trials/t/participants/p4/randomised-in-error", {"reason": "Too young."})
    clinic.committee.get("/trials/t/looks")
    clinic.record(ids)
    if close:
        clinic.manager.post("/trials/t/close", {"reason": "Done."})


class Forgery:
    """A bundle taken apart, to be changed and then chained and signed again by someone who holds a key."""

    def __init__(self, content):
        self.header, *lines = map(json.loads, content.splitlines())
        self.entries = [
            line["entry"] | {part: line[part]["values"] if part in line else None for part in PARTS}
            for line in lines
            if "entry" in line
        ]

    def find(self, action, index=0):
        return [entry for entry in self.entries if entry["action"] == action][index]

    def signed_with(self, keys):
        header = bundle.Header(**self.header | {"entries": len(self.entries), "public_key": keys.public_key})
        self.find(records.ACTIVATED)["details"]["public_key"] = keys.public_key
        sealed, previous = [], origin(header.trial)
        for sequence, entry in enumerate(self.entries, 1):
            record = Record(entry["action"], entry["details"], *(entry[part] for part in PARTS))
            link = seal(record, sequence, previous, datetime.fromisoformat(entry["at"]), entry["actor"])
            if record.action in records.SIGNED:
                link = link._replace(signature=sign(keys.signing, header.trial, sequence, link.hash))
            sealed.append(link)
            previous = link.hash
        return io.BytesIO(b"".join(bundle.write(header, sealed)))
