from contextlib import closing
from types import SimpleNamespace

import pytest

from armwise.storage.home import Home
from tests.support.clinic import Clinic
from tests.support.histories import run_eventful_trial


@pytest.fixture(scope="package")
def story(tmp_path_factory):
    """One trial's bundles: an auditor's and a statistician's before closure, and everyone's after."""
    with closing((clinic := Clinic(Home(tmp_path_factory.mktemp("story")))).service):
        run_eventful_trial(clinic, close=False)
        blind, unblinded = clinic.bundle("auditor"), clinic.bundle("statistician")
        clinic.manager.post("/trials/t/close", {"reason": "Done."})
        return SimpleNamespace(
            blind=blind, unblinded=unblinded, closed=clinic.bundle("auditor"), keys=clinic.service.keys
        )
