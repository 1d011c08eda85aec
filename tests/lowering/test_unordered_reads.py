"""MindSpore 2.10 exports `self.cache[:2]` with no Load, and so with no place in time."""

import warnings

import numpy as np
import pytest

from opweave import OpweaveWarning
from opweave.core.source import Monad, OtherType
from source_models import Sketch, tensor

PAIR = tensor(2)


def write(net, weight, value):
    """Returns the monad that follows the write."""
    done = net.effect("Assign", PAIR, weight, value)
    return net.op("UpdateState", OtherType.MONAD, Monad.MEMORY, done)


def results_without_warning(net):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return [result.tolist() for result in net.run()]


@pytest.mark.parametrize("reads_first", [True, False])
def test_a_read_that_nothing_ties_to_the_write_is_named(reads_first):
    net = Sketch()
    cache = net.weight("cache", [1, 2])
    if reads_first:
        read = net.op("Neg", PAIR, cache)
    write(net, cache, np.float32([3, 4]))
    if not reads_first:
        read = net.op("Neg", PAIR, cache)
    with pytest.warns(OpweaveWarning, match=f"Neg at Net/{read} reads the .* cache,"):
        net.returns(read).lower()


def test_a_read_that_feeds_the_write_or_follows_from_it_has_its_place():
    net = Sketch()
    cache = net.weight("cache", [1, 2])
    state = write(net, cache, net.op("Neg", PAIR, cache))
    loaded = net.op("Load", PAIR, cache, state)
    net.returns(net.op("Add", PAIR, loaded, cache))
    assert results_without_warning(net) == [[-2, -4]]


def test_a_parameter_that_nothing_writes_may_be_read_anywhere():
    net = Sketch()
    write(net, net.weight("cache", [1, 2]), np.float32([3, 4]))
    net.returns(net.op("Neg", PAIR, net.weight("table", [5, 6])))
    assert results_without_warning(net) == [[-5, -6]]
