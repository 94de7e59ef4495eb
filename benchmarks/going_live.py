"""What kits, reviews, practice and a new key cost: python -m benchmarks.going_live

Requests go to the API in this process. Enrolment with kits is given as a ratio to enrolment with codes,
in turns in the same database.
"""

import argparse
import time
from contextlib import closing
from itertools import count
from statistics import median

from armwise.features.audit.key_replacement import replace_key
from armwise.runtime.access import system_actor
from benchmarks.homes import add_database_option, scratch_home
from tests.support.clinic import Clinic
from tests.support.protocols import protocol

SITES = [f"s{number}" for number in range(20)]
DESIGN = {"blinding": "blinded", "control": "alder", "sites": SITES, "strata": {"sex": ["f", "m"]}}


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def measure(clinic, size):
    design, ids = DESIGN | {"sample_size": 2 * size + 2000, "schedule": {"batches": 1}}, count()
    codes, kits, drill = (f"{name}{size}" for name in ("codes", "kits", "drill"))
    clinic.start(id=codes, **design), clinic.start(id=kits, supply="kits", **design)
    stock = {"per_arm": size // 30 + 400, "site": SITES[0]}
    found = {"generate the kits": seconds(clinic.pharmacist.post, f"/trials/{kits}/kits/generate", stock)}

    def enrol(trial):
        who = {"id": f"x{next(ids)}", "site": SITES[0], "strata": {"sex": "f"}}
        return seconds(clinic.coordinator.post, f"/trials/{trial}/participants", who)

    found["enrolment, kits over codes (a ratio)"] = median(enrol(kits) / enrol(codes) for _ in range(300))
    for first in range(size // 500):
        cohort = clinic.enrol(500, codes, site=SITES[first % len(SITES)], strata={"sex": "fm"[first % 2]})
        rows = [{"participant": id, "value": place % 2} for place, id in enumerate(cohort)]
        clinic.coordinator.post(f"/trials/{codes}/outcomes", {"outcomes": rows})
    found["take a review"] = seconds(clinic.committee.post, f"/trials/{codes}/reviews", {"reason": "Due."})
    for kind in ("closed", "open"):
        path = f"/trials/{codes}/reviews/1/{kind}-report"
        assert clinic.committee.send("GET", path).status_code == 200
        found[f"its {kind} report"] = seconds(clinic.committee.send, "GET", path)
    clinic.manager.post("/trials?practice=true", protocol(id=drill, **design))
    clinic.manager.post(f"/trials/{drill}/activate")
    filling = {"participants": min(size, 5000), "days": 90}
    found[f"simulate {filling['participants']:,} over 90 days"] = seconds(
        clinic.manager.post, f"/trials/{drill}/simulated-participants", filling
    )
    return found | {"replace the key": seconds(replace_key, clinic.service, system_actor("benchmark"))}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 50_000])
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        with scratch_home(database) as home:
            home.upgrade()
            with closing((clinic := Clinic(home)).service):
                for size in options.sizes:
                    for name, figure in measure(clinic, size).items():
                        print(f"{database}, {size:,}: {name}: {figure:.3f}")


if __name__ == "__main__":
    main()
