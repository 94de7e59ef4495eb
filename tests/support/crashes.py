"""Killing the server and the scheduler at random moments under load."""

import random
import time
from collections import Counter

from tests.support.client import add_operator
from tests.support.load import Load
from tests.support.processes import Process, Server, command, eventually


class Deployment:
    """A server and a scheduler, each of which is replaced when it is killed."""

    def __init__(self, home, chance):
        self.home, self.chance = home, chance
        self.server, self.scheduler = self._new_server(), self._new_scheduler()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.server.kill()
        self.scheduler.kill()

    @property
    def port(self):
        return self.server.port

    def _new_server(self):
        return Server(self.home, *self.chance.choice([[], ["--no-scheduler"]]), warm=True)

    def _new_scheduler(self):
        return Process(self.home, "scheduler", warm=True)

    def crash(self):
        """Both die, in either order, with a moment between in which the other meets what was left."""
        for each in self.chance.sample([self.server, self.scheduler], 2):
            assert each.process.poll() is None, each.log
            each.kill()
            time.sleep(self.chance.uniform(0, 0.05))
        self.server, self.scheduler = self._new_server(), self._new_scheduler()


def survive_kills(home, kills, seed=0):
    """SIGKILL each of the two `kills` times. Fails unless all that was acknowledged is there, just once."""
    token, chance = add_operator(home), random.Random(seed)
    with Deployment(home, chance) as deployment:
        with Load([deployment], token) as load:
            for _ in range(kills):
                _await_more_enrolment(load)
                time.sleep(chance.uniform(0, 0.4))
                deployment.crash()
            _await_more_enrolment(load)
        tally = load.audit()
    command(home, "check")
    return tally + Counter(kills=kills, cut_off=sum(client.cut_off for client in load.clients))


def _await_more_enrolment(load):
    before = load.enrolled
    eventually(lambda: load.enrolled > before, seconds=180)
