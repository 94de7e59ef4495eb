"""How low regret can go on one scenario, for policies that Armwise does not have.

    python -m benchmarks.design_limit

Each family is tuned with the scenario known, and measured again on fresh random numbers. None drops an arm
or spends risk. A tuned family shows what can be reached. It does not prove that nothing does better.
"""

from itertools import permutations

import numpy as np

from armwise.methods.numerics.arrays import proportions
from armwise.methods.policies.ucb import fill_batch
from armwise.methods.policies.weighting import chance_of_leading
from armwise.methods.randomisers.batches import apportion
from armwise.methods.versions import current_method

TRUTH, SIZE, FLOOR, EQUAL_PART = np.array([0.30, 0.30, 0.35, 0.45]), 2000, 0.99, 0.03
GAPS = TRUTH.max() - TRUTH
ORDERS = np.array(sorted(set(permutations(TRUTH))))
# The regret that one wrong selection is taken to cost. Raising it trades regret for selection.
PRICES = (0, 250, 600)


def beliefs(wins, n):
    rate = (wins + 1) / (n + 2)
    return rate, rate * (1 - rate) / (n + 3)


def by_chance(wins, n, batch, strength, extra):
    return chance_of_leading(*beliefs(wins, n), n >= 0, current_method().largest_z_for_shares) ** (
        2 * strength
    )


def by_chance_and_horizon(wins, n, batch, strength, extra):
    """An arm gets more where the batch would add much to what is known, and many are still to come."""
    later = 1 - (n.sum(axis=1, keepdims=True) + batch) / SIZE
    return by_chance(wins, n, batch, strength, extra) / (n + 1) ** (0.5 * extra * np.maximum(later, 0))


def by_index_and_horizon(wins, n, batch, strength, extra):
    """Fills the batch by an upper bound that narrows as the end comes near."""
    rate, _ = beliefs(wins, n)
    reach = 0.8 * strength * np.sqrt(np.log(SIZE / n[0].sum()) / 2)
    return fill_batch((rate.max(axis=1, keepdims=True) - rate) / reach, n, batch)


def by_oracle(wins, n, batch, strength, extra):
    """Knows the four true rates, but not which arm has which."""
    fit = wins @ np.log(ORDERS).T + (n - wins) @ np.log1p(-ORDERS).T
    return (np.exp(fit - fit.max(axis=1, keepdims=True)) @ (TRUTH.max() == ORDERS)) ** (2 * strength)


def measure(wins, n):
    rate = wins / np.maximum(n, 1)
    return n @ GAPS, proportions((rate == rate.max(axis=1, keepdims=True)).astype(float))[:, -1]


def in_five_batches(family, settings, runs, random):
    """`settings` are logs: of four batches' lengths, of each look's strength, and of one more."""
    lengths = np.array([130, 160, 270, 440, 1000]) * np.exp([*settings[:4], 0])
    batches = np.diff(np.round(np.cumsum([0, *lengths]) * SIZE / lengths.sum())).astype(int)
    wins, n = np.zeros((2, runs, len(TRUTH)), order="F")
    shares = np.full_like(n, 1 / len(TRUTH))
    for look, batch in enumerate(batches):
        if look:
            preferred = proportions(family(wins, n, batch, *np.exp(settings[[3 + look, 8]])))
            shares = EQUAL_PART / len(TRUTH) + (1 - EQUAL_PART) * preferred
        new = apportion(random, shares, batch)
        wins, n = wins + random.binomial(new.astype(int), TRUTH), n + new
    return measure(wins, n)


def tuned(family, price, random):
    """By the cross-entropy method."""
    centre, spread = np.zeros(9), np.full(9, 0.4)
    for _ in range(10):
        tried = centre + spread * random.standard_normal((20, 9))
        found = (in_five_batches(family, settings, 4000, random) for settings in tried)
        best = tried[np.argsort([regret.mean() - price * right.mean() for regret, right in found])[:6]]
        centre, spread = best.mean(axis=0), 0.6 * spread + 0.4 * best.std(axis=0)
    return in_five_batches(family, centre, 100_000, random)


def one_at_a_time(width, runs, random):
    """No batches, no randomisation and no equal part: plays the highest of bounds that know the horizon."""
    wins, n = np.zeros((2, runs * len(TRUTH)))
    index, first = np.full(len(n), np.inf), np.arange(runs) * len(TRUTH)
    for _ in range(SIZE):
        arm = index.reshape(runs, -1).argmax(axis=1)
        at = first + arm
        n[at] += 1
        wins[at] += random.random(runs) < TRUTH[arm]
        rate, variance = beliefs(wins[at], n[at])
        # The jitter breaks ties, which would otherwise go to the first arm.
        index[at] = rate + width * np.sqrt(variance * np.log(SIZE / n[at])) + 1e-9 * random.random(runs)
    return measure(wins.reshape(runs, -1), n.reshape(runs, -1))


def show(name, setting, regret, right):
    se = [values.std() / np.sqrt(len(values)) for values in (regret, right)]
    verdict = "" if right.mean() >= FLOOR else "below the floor"
    figures = f"regret {regret.mean():.1f} ({se[0]:.1f}), selection {right.mean():.2%} ({100 * se[1]:.2f})"
    print(f"{name:22} {setting:10} {figures} {verdict}", flush=True)


def main():
    random = np.random.default_rng(1)
    for width in (0.8, 0.9, 1.0, 1.1, 1.2):
        show("one_at_a_time", f"width {width}", *one_at_a_time(width, 20_000, random))
    for family in (by_chance, by_chance_and_horizon, by_oracle, by_index_and_horizon):
        for price in PRICES:
            show(family.__name__, f"price {price}", *tuned(family, price, random))


if __name__ == "__main__":
    main()
