"""What keeps the error when a cut, a rise, a stop or a reopening may have followed results."""

import pytest

from tests.support.packs import run_script, unpack
from tests.support.platforms import amend, given
from tests.support.protocols import ARMS
from tests.support.results import T, analysis, record, run_batches

WHY = {"reason": "The spring meeting."}
PAIR = {"arms": [{"id": "alder"}, {"id": "birch"}], "control": "alder", "policy": {"type": "fixed"}}
EVEN = dict.fromkeys((*ARMS, "damson"), 0.4)
STAGEWISE = {"analysis": {"test": "stagewise"}}
NO_SPENDING = {"spending": "none"}


def _last_stage(clinic):
    last = analysis(clinic)["stages"][-1]
    return last["information"], last["outcomes"], round(last["efficacy_bound"], 2)


def _review(clinic):
    clinic.committee.post(f"{T}/reviews", WHY)


@pytest.mark.parametrize("advised", [False, True])
def test_no_rise_brings_back_a_look_that_was_gone_at_an_earlier_look(clinic, advised):
    clinic.start(**PAIR, sample_size=200, schedule={"at": [30, 80]})
    amend(clinic, sample_size=50)
    run_batches(clinic, EVEN, 30)
    assert "at most 80" in amend(clinic, expect=409, sample_size=81, advised=advised)["detail"]
    amend(clinic, sample_size=80, advised=advised)
    run_batches(clinic, EVEN, 50)
    assert _last_stage(clinic) == (50 / 200, 50, 1.96) and not analysis(clinic)["later_outcomes"]


def test_results_cannot_choose_whether_a_blind_cut_is_kept(clinic):
    clinic.start(**PAIR, sample_size=200, schedule={"at": [30, 80]})
    run_batches(clinic, EVEN, 30)
    amend(clinic, sample_size=50)
    assert "has been cut" in amend(clinic, expect=409, sample_size=200, advised=True)["detail"]
    amend(clinic, sample_size=200)
    amend(clinic, sample_size=50, advised=True)
    assert amend(clinic, sample_size=200, advised=True)["sample_size"] == 200


@pytest.mark.parametrize(
    ("steps", "informed"),
    [([120], False), (["review", 120], True), (["look", 120], True), ([110], True), ([120, 110], True)],
)
def test_an_advised_cut_counts_unless_it_is_taken_back_at_once(clinic, steps, informed):
    clinic.start(**PAIR, sample_size=120, schedule={"at": [30, 60]})
    run_batches(clinic, EVEN, 30)
    amend(clinic, sample_size=90, advised=True)
    for step in steps:
        if step == "review":
            _review(clinic)
        elif step == "look":
            run_batches(clinic, EVEN, 30)
        else:
            amend(clinic, sample_size=step)
    if "look" not in steps:
        run_batches(clinic, EVEN, 30)
    lost, *ids = clinic.enrol(steps[-1] - 60)
    clinic.coordinator.put(f"{T}/participants/{lost}/outcome", {"status": "missing", "reason": "Lost."})
    record(clinic, ids, EVEN)
    assert (_last_stage(clinic)[2] > 2.1) == informed


@pytest.mark.parametrize(
    ("steps", "stage"),
    [
        # Of the bound at half way, 2.963: (2.963 √0.5 + 2.326 √0.35) / √0.15.
        (["review", "committee"], (0.15, 30, 8.96)),
        # And of the last, 1.969: (1.969 + 2.326 √0.35) / √0.65.
        (["look", "review", "committee"], (0.65, 30, 4.15)),
        (["look", "review", "cut"], (0.65, 30, 4.15)),
        (["look", "review", "manager"], (1, 30, 1.97)),
        (["look", "committee", "review"], (1, 30, 1.97)),
        (["look", "cut", "review"], (1, 30, 1.97)),
        (["review", "look", "committee"], (1, 30, 1.97)),
    ],
)
def test_the_stagewise_test_curtails_only_an_end_that_a_review_may_have_chosen(clinic, steps, stage):
    clinic.start(**PAIR, **STAGEWISE, sample_size=200, schedule={"at": [100]})
    ids = []
    for step in steps:
        if step == "review":
            _review(clinic)
        elif step == "look":
            run_batches(clinic, EVEN, 100)
        elif step == "cut":
            amend(clinic, sample_size=130, advised=True)
        else:
            ids = clinic.enrol(30)
            getattr(clinic, step).post(f"{T}/stop", WHY)
    record(clinic, ids or clinic.enrol(30), EVEN)
    assert _last_stage(clinic) == stage


def test_the_pack_repeats_a_curtailed_stagewise_test(clinic, tmp_path):
    clinic.start(control="alder", **STAGEWISE, sample_size=300, schedule={"at": [150]})
    run_batches(clinic, EVEN | {"birch": 0.6}, 150)
    record(clinic, clinic.enrol(60), EVEN | {"birch": 0.7})
    _review(clinic)
    clinic.committee.post(f"{T}/stop", WHY)
    clinic.manager.post(f"{T}/close", WHY)
    assert _last_stage(clinic)[:2] == (0.7, 60)
    ran = run_script(unpack(clinic.statistician, tmp_path / "pack"))
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_a_reopening_that_must_keep_every_arm_gives_none_until_the_committee_resumes(clinic):
    clinic.start(control="alder", **STAGEWISE)
    run_batches(clinic, dict.fromkeys(ARMS, 0.0) | {"alder": 1.0}, 30)
    _review(clinic)
    assert clinic.committee.post(f"{T}/reopen", WHY | {"keep_arms": list(ARMS)})["status"] == "paused"
    clinic.coordinator.post(f"{T}/participants", {"id": "too-soon"}, expect=409)
    clinic.manager.post(f"{T}/resume", WHY, expect=403)
    clinic.committee.post(f"{T}/arms/cedar/suspend", WHY)
    clinic.committee.post(f"{T}/resume", WHY)
    assert set(given(clinic, clinic.enrol(12))) == {"alder", "birch"}
    clinic.assert_history_holds()


@pytest.mark.parametrize(("ender", "tested"), [("manager", True), ("committee", False), ("cut", False)])
def test_without_spending_an_informed_end_just_after_a_look_gets_no_test(clinic, ender, tested):
    clinic.start(
        **PAIR, sample_size=600, schedule={"at": [200]}, analysis=STAGEWISE["analysis"] | NO_SPENDING
    )
    run_batches(clinic, EVEN | {"birch": 0.6}, 200)
    if ender == "cut":
        amend(clinic, sample_size=202, advised=True)
        record(clinic, clinic.enrol(2), EVEN)
    else:
        getattr(clinic, ender).post(f"{T}/stop", WHY)
    assert bool(analysis(clinic)["arms"][0]["rejected"]) == tested


@pytest.mark.parametrize("test", ["stagewise", "cumulative"])
def test_an_arm_cannot_quietly_succeed_by_being_cut_off_after_a_review(clinic, test):
    clinic.start(
        control="alder",
        policy={"type": "fixed"},
        sample_size=300,
        schedule={"at": [90]},
        analysis={"test": test},
    )
    run_batches(clinic, EVEN, 90)
    record(clinic, clinic.enrol(90), EVEN | {"birch": 0.95})
    _review(clinic)
    if test == "stagewise":
        assert "can suspend it" in amend(clinic, expect=409, close_arm="birch", advised=True)["detail"]
    clinic.committee.post(f"{T}/arms/birch/suspend", WHY)
    record(clinic, clinic.enrol(117), EVEN)
    clinic.committee.post(f"{T}/arms/birch/reinstate", WHY)
    record(clinic, clinic.enrol(3), EVEN)
    assert "'birch' was suspended or closed" in " ".join(analysis(clinic)["cautions"])
