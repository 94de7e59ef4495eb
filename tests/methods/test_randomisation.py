import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from armwise.methods.randomisers.draws import draw_arm, draw_code, tidy_code
from armwise.methods.randomisers.interface import Randomiser
from armwise.methods.randomisers.urn import Urn, urn_masses
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.protocols import protocol


def run_urn(secret, weights, length):
    counts = [0] * len(weights)
    for sequence in range(1, length + 1):
        masses = urn_masses(weights, counts, 2)
        arm = draw_arm(secret, sequence, masses)
        counts[arm] += 1
        yield arm, masses, np.array(counts)


@given(st.binary(min_size=32, max_size=32), st.lists(st.integers(0, 20), min_size=2, max_size=8).filter(any))
def test_no_arm_gets_far_ahead_of_its_share_and_a_closed_arm_gets_nobody(secret, weights):
    shares = np.array(weights) / sum(weights)
    balls = max(2 * np.count_nonzero(shares), np.ceil(1 / shares[shares > 0].min() + 1e-9))
    for arm, _, counts in run_urn(secret, weights, 100):
        assert weights[arm] > 0
        assert np.all(counts - counts.sum() * shares < balls * shares + 1)


@pytest.mark.parametrize(("arms", "furthest", "best_guess"), [(2, 2, 0.65), (4, 6, 0.42)])
def test_equal_shares_stay_balanced_while_the_next_arm_stays_uncertain(arms, furthest, best_guess):
    draws = list(run_urn(b"s" * 32, [1] * arms, 20_000))
    assert max(np.abs(counts - counts.mean()).max() for _, _, counts in draws) <= furthest
    assert np.mean([np.count_nonzero(masses) == 1 for _, masses, _ in draws]) < 0.01
    assert np.mean([arm == np.argmax(masses) for arm, masses, _ in draws]) < best_guess


def test_a_draw_follows_its_masses():
    masses, draws = np.array([1, 0, 3, 6]), 20_000
    counts = np.bincount([draw_arm(b"s" * 32, sequence, masses.tolist()) for sequence in range(draws)])
    chances = masses / masses.sum()
    assert np.all(np.abs(counts / draws - chances) <= 3 * np.sqrt(chances * (1 - chances) / draws))


def test_codes_are_unique_and_say_nothing_of_the_arm():
    secret, draws = b"s" * 32, 20_000
    codes = [draw_code(secret, sequence) for sequence in range(1, draws + 1)]
    assert len(set(codes)) == draws
    assert all(tidy_code(code.lower()) == code for code in codes[:100])
    arms = [arm for arm, _, _ in run_urn(secret, [1, 1], draws)]
    for place in (0, 1, 2, 3, 5, 6, 7, 8):
        assert abs(np.corrcoef(arms, [ord(code[place]) for code in codes])[0, 1]) < 3.5 / np.sqrt(draws)


@given(st.integers(2, 10**6))
def test_scaling_the_weights_cannot_steer_a_draw(factor):
    plain, scaled = ([arm for arm, _, _ in run_urn(b"s" * 32, [k, 2 * k], 30)] for k in (1, factor))
    assert plain == scaled


@pytest.mark.slow
@pytest.mark.parametrize("shares", [[1 / 3] * 3, [0.6, 0.3, 0.1], [0.5, 0.5]])
def test_the_simulators_first_batch_is_split_as_the_urn_itself_splits_it(shares):
    arms, replicates = [{"id": f"arm{arm}"} for arm in range(len(shares))], 1500
    urn = Urn(load_protocol(protocol(arms=arms)), current_method())
    random, planned = np.random.default_rng(4), np.tile(shares, (replicates, 1))
    fast = urn.batch_draw(random, replicates)(planned, 0, 40)
    real = Randomiser.batch_draw(urn, random, replicates)(planned, 0, 40)
    assert (fast.sum(axis=1) == 40).all() and (real.sum(axis=1) == 40).all()
    assert fast.mean(axis=0) == pytest.approx(real.mean(axis=0), abs=0.25)
    assert fast.std(axis=0) == pytest.approx(real.std(axis=0), abs=0.25)
