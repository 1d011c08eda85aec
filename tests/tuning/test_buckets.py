"""The planner, against exhaustive search and worked examples."""

import random
from itertools import combinations, pairwise, product

import pytest

from opweave.tuning import Link
from opweave.tuning.buckets import best_cut, cut_by_size
from opweave.tuning.errors import TuningError
from opweave.tuning.link import fit_link, ring_link


def finish(buckets, ready, sizes, link):
    clock = 0.0
    for members in buckets:
        start = max(clock, *(ready[i] for i in members))
        clock = start + link.alpha + link.beta * sum(sizes[i] for i in members)
    return clock


def finish_of_cut(ends, ready, sizes, link):
    return finish([range(a, b) for a, b in pairwise([0, *ends])], ready, sizes, link)


def every_cut(count):
    for inner in range(count):
        for ends in combinations(range(1, count), inner):
            yield [*ends, count]


def random_case(rng, count):
    """Half are small whole numbers, which brings ties and zeros."""
    if rng.random() < 0.5:
        ready = sorted(float(rng.randrange(12)) for _ in range(count))
        sizes = [rng.randrange(4) for _ in range(count)]
        return ready, sizes, Link(8, rng.randrange(3), rng.randrange(3))
    ready = sorted(rng.uniform(0, 0.05) for _ in range(count))
    sizes = [int(10 ** rng.uniform(2, 8)) for _ in range(count)]
    return ready, sizes, Link(8, 10 ** rng.uniform(-5, -2), 10 ** rng.uniform(-10, -8))


@pytest.mark.parametrize("count", range(1, 11))
def test_plan_equals_exhaustive_search_and_has_the_fewest_buckets(count):
    rng = random.Random(count)
    for _ in range(40):
        case = random_case(rng, count)
        outcomes = [(finish_of_cut(cut, *case), len(cut)) for cut in every_cut(count)]
        for cap in (None, rng.randint(1, count)):
            allowed = [(t, n) for t, n in outcomes if cap is None or n <= cap]
            best = pytest.approx(min(allowed)[0], rel=1e-12, abs=1e-300)
            cut = best_cut(*case, cap)
            assert finish_of_cut(cut, *case) == best
            assert len(cut) == min(n for t, n in allowed if t == best)


def test_no_grouping_out_of_ready_order_does_better():
    rng = random.Random(0)
    for _ in range(25):
        case = random_case(rng, 5)
        groupings = (
            [[i for i in range(5) if slots[i] == slot] for slot in sorted(set(slots))]
            for slots in product(range(5), repeat=5)
        )
        best = min(finish(grouping, *case) for grouping in groupings)
        assert finish_of_cut(best_cut(*case), *case) == pytest.approx(best)


def test_plan_is_never_behind_a_baseline():
    rng = random.Random(1)
    for _ in range(200):
        case = ready, sizes, link = random_case(rng, rng.randint(1, 150))
        planned = finish_of_cut(best_cut(ready, sizes, link), *case)
        for limit in (0, float("inf"), 25 * 2**20, 64 * 2**20):
            baseline = finish_of_cut(cut_by_size(sizes, limit), *case)
            assert planned <= baseline * (1 + 1e-12)


def test_plan_equals_the_quadratic_recurrence_on_larger_cases():
    rng = random.Random(2)
    for _ in range(5):
        case = ready, sizes, link = random_case(rng, 150)
        earliest = [0.0]
        for end in range(1, 151):
            earliest.append(
                min(
                    max(earliest[i], ready[end - 1]) + link.seconds(sum(sizes[i:end]))
                    for i in range(end)
                )
            )
        assert finish_of_cut(best_cut(*case), *case) == pytest.approx(earliest[-1])


def test_case_that_greedy_merging_gets_wrong():
    assert best_cut([0, 1, 3], [1, 1, 1], Link(2, alpha=2, beta=1)) == [1, 3]


def test_a_size_baseline_closes_a_bucket_once_it_is_full():
    assert cut_by_size([10, 10, 10, 30, 1], 25) == [3, 4, 5]


def test_ring_costs():
    link = ring_link(4, latency=1e-5, bandwidth=1e9)
    assert (link.alpha, link.beta) == pytest.approx((6e-5, 1.5e-9), rel=1e-9, abs=0)
    assert ring_link(1, None, None).seconds(2**30) == 0


def test_fit_finds_alpha_although_large_messages_are_noisy():
    errors = {2**10: 1, 2**14: 1, 2**20: 1.02, 2**26: 0.97, 2**30: 1.03}
    link = fit_link(8, [(m, (98e-6 + 0.31e-9 * m) * e) for m, e in errors.items()])
    assert (link.alpha, link.beta) == pytest.approx((98e-6, 0.31e-9), rel=0.02, abs=0)


def test_fit_keeps_alpha_from_going_negative():
    link = fit_link(8, [(1000, 1.0), (2000, 3.0)])
    assert link.alpha == 0
    assert 1e-3 < link.beta < 1.5e-3


@pytest.mark.parametrize(
    ("samples", "cause"),
    [([(8, 1.0), (8, 2.0)], "two different sizes"), ([(1, 2), (9, 1)], "not grow")],
)
def test_samples_that_fit_no_link_are_refused(samples, cause):
    with pytest.raises(TuningError, match=cause):
        fit_link(8, samples)
