"""The searches of a call graph, which stop early, against their plain definitions."""

import random

import pytest

from opweave.core.source import Function
from opweave.lowering.call_graph import CallGraph


def random_calls(seed):
    """Callees, and some functions to stop at. Most calls go forward."""
    rng = random.Random(seed)
    functions = [Function(f"f{at}", (), (), ()) for at in range(10)]
    callees = {
        caller: [
            callee
            for to, callee in enumerate(functions)
            if rng.random() < (0.25 if to > at else 0.04)
        ]
        for at, caller in enumerate(functions)
    }
    shuffled = {f: callees[f] for f in rng.sample(functions, len(functions))}
    return rng, shuffled, frozenset(rng.sample(functions, rng.randrange(3)))


def reached(callees, roots, stops):
    found = set(roots) - stops
    for _ in callees:
        found |= {callee for caller in found for callee in callees[caller]} - stops
    return found


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_a_loop_is_what_its_header_leads_to_and_comes_from(first):
    loops = 0
    for seed in range(first, first + 100):
        _, callees, stops = random_calls(seed)
        calls = CallGraph(callees)
        for header in callees:
            ahead = reached(callees, callees[header], stops)
            members = {f for f in ahead if header in reached(callees, [f], stops)}
            assert calls.loop_of(header, stops) == members, seed
            loops += len(members) > 1
    assert loops


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_no_way_from_a_target_gets_past_the_joins_to_another_join(first):
    left_out = 0
    for seed in range(first, first + 100):
        rng, callees, stops = random_calls(seed)
        targets = rng.choices(list(callees), k=rng.choice((2, 3)))
        ways = [reached(callees, [target], stops) for target in targets]
        shared = {f for f in callees if sum(f in way for way in ways) > 1}
        joins = CallGraph(callees).joins(targets, stops)
        assert joins <= shared, seed
        assert not reached(callees, targets, stops | joins) & shared, seed
        left_out += len(shared - joins)
    assert left_out
