"""Every mapping is changed on purpose, and its examples must notice."""

import pytest

from catalog.examples import REGISTRY, observations, topic_of
from catalog.excuses import EXCUSES, excuses_of
from catalog.worked_calls import WORKED
from opweave.verification.mutation.example_calls import ExampleCall
from opweave.verification.mutation.sweep import Sweep
from opweave.verification.primitives import adapters_of

NAMES = [adapter.primitive for adapter in adapters_of(REGISTRY) if adapter.examples]


def draws_at_random(name):
    """Draws cannot be compared with MindSpore's; test_random.py holds their distributions."""
    results = (seen.results for seen in observations(name))
    return topic_of(name) == "random" and any(not r or r.undefined for r in results)


def recorded_calls(name):
    adapter = REGISTRY.adapter(name)
    pairs = zip(adapter.examples, observations(name), strict=True)
    return [ExampleCall.of(adapter, seen, example.tolerance) for example, seen in pairs]


@pytest.mark.parametrize("name", NAMES, ids=lambda name: f"{topic_of(name)}-{name}")
def test_every_mutant_is_caught_or_excused(name):
    worked = list(WORKED[name](name)) if name in WORKED else []
    calls = [*filter(None, recorded_calls(name)), *worked]
    sweep = Sweep(REGISTRY.adapter(name), calls, REGISTRY)
    assert len(sweep.calls) == len(calls), "the mapping itself fails a call"
    assert all(map(sweep.passes, sweep.older_calls)), "it fails in the attr form"
    if draws_at_random(name):
        return

    unnoticed, excuses = sweep.unnoticed(), excuses_of(name)
    if topic_of(name) == "random":
        # An example with one possible result cannot depend on a seed.
        unnoticed = [change for change in unnoticed if "seed" not in change.lower()]
    unexcused = [c for c in unnoticed if not any(words in c for words in excuses)]
    assert unexcused == [], "add an example that these changes would fail"
    stale = [words for words in excuses if not any(words in c for c in unnoticed)]
    assert stale == [], "these excuses are not needed"


def test_every_excuse_and_worked_call_names_a_primitive_of_the_sweep():
    named = {n for table in EXCUSES.values() for names in table for n in names.split()}
    assert {*named, *WORKED} <= set(NAMES)
