"""Sixteen clients at one site, while the server is killed."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from threading import Event

from armwise.runtime.access import Grant
from tests.support.client import CLIENTS, PatientClient
from tests.support.clinic import Clinic
from tests.support.crashes import Deployment
from tests.support.kits import AT_SITES, WHY, listed, stock
from tests.support.processes import command, eventually
from tests.support.results import T


def test_no_kit_is_shared_lost_or_of_the_wrong_arm(either_home):
    chance, told, stop = random.Random(0), {}, Event()

    def visit(client, id):
        own = f"{T}/participants/{id}/kits"
        answer = client.post(f"{T}/participants", {"id": id, "site": "north"})
        assert client.post(f"{T}/participants", {"id": id, "site": "north"}, expect=200) == answer
        later = client.post(own, {"visit": "week 4"})["kit"]
        told[id] = [answer["kit"], later, client.post(own, WHY | {"replaces": later})["kit"]]

    def work(number):
        for turn in range(60):
            if not stop.is_set():
                visit(clients[number], f"p{number}-{turn}")

    def has_served(wanted, running):
        assert not [each.result() for each in running if each.done()], "A client ran out of work."
        return len(told) > wanted

    with closing((clinic := Clinic(either_home)).service):
        clinic.service.clock = lambda: datetime.now(UTC)
        clinic.start(**AT_SITES, sample_size=2000, schedule={"at": [1500]})
        stock(clinic, 1200, site="north")
        token = clinic.user("nurse", Grant("coordinator", sites=("north",))).token
        with Deployment(either_home, chance) as deployment, ThreadPoolExecutor(CLIENTS) as pool:
            clients = [PatientClient(deployment, token) for _ in range(CLIENTS)]
            running = [pool.submit(work, number) for number in range(CLIENTS)]
            try:
                for _ in range(3):
                    eventually(partial(has_served, len(told) + 8, running), seconds=180)
                    time.sleep(chance.uniform(0, 0.1))
                    deployment.crash()
            finally:
                stop.set()
            for each in running:
                each.result()
        kits, arms = listed(clinic), clinic.arms()
        holders = {number: id for id, own in told.items() for number in own}
        assert sum(client.cut_off for client in clients) > 0
        assert len(holders) == 3 * len(told) and set(told) == set(arms)
        assert {
            number: kit["participant"] for number, kit in kits.items() if kit["status"] != "at_site"
        } == holders
        assert all(kits[number]["arm"] == arms[id] for number, id in holders.items())
    command(either_home, "check")
