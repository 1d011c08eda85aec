"""A session writes a cache in place, wherever nothing can tell."""

import tracemalloc

import numpy as np
import pytest

from opweave import DType, Graph, Session
from opweave.errors import ExecutionError
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Assign
from opweave_ops.matrix_calculation import Scatter, ScatterNdUpdate
from opweave_ops.selection import GatherV2, Slice
from opweave_ops.state import Variable

ROWS = 4


def cache_graph(rows=ROWS, width=2, rows_of=None, op=ScatterNdUpdate):
    """Writes ones to the row `at`, and then reads the row `then`."""
    g = Graph()

    def const(value):
        return Const(g, value=np.asarray(value))

    at = Data(g, index=0).describe(DType.INT64, (1,))
    then = Data(g, index=1).describe(DType.INT64, ())
    empty = np.zeros((1, rows, width), np.float16)
    cache = Variable(g, value=empty, name="cache").describe(DType.FLOAT16, empty.shape)
    row = const(np.ones((1, 1, width), np.float16))
    if op is Scatter:
        write = Scatter(g, cache, at, row, reduce="update", axis=1)
    else:
        write = ScatterNdUpdate(g, cache, at * const([[[0, 1]]]), row)
    results = [GatherV2(g, write.var, then, const(1))]
    if rows_of:
        results.append(earlier := rows_of(g, cache, const))
        write.after(earlier)
    g.set_outputs(*results)
    return g


def filled(session):
    return np.flatnonzero(session.variables["cache"][0, :, 0]).tolist()


@pytest.mark.parametrize("op", [ScatterNdUpdate, Scatter])
def test_a_step_takes_the_memory_of_a_row_and_not_of_the_cache(op):
    graph, session = cache_graph(4096, 512, op=op), Session()
    session.run(graph, [[0], 0])
    tracemalloc.start()
    for at in (7, 9):
        assert session.run(graph, [[at], at])[0].all()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < session.variables["cache"].nbytes / 20
    assert filled(session) == [0, 7, 9]


@pytest.mark.parametrize("keep", [lambda x: x, lambda x: x[0]], ids=["array", "view"])
def test_an_array_that_the_caller_holds_stays_as_it_was(keep):
    graph, session = cache_graph(), Session()
    session.run(graph, [[0], 0])
    held = keep(session.variables["cache"])
    session.run(graph, [[1], 0])
    assert (held.sum(), filled(session)) == (2, [0, 1])


def test_a_run_that_fails_after_the_write_changes_nothing():
    graph, session = cache_graph(), Session()
    session.run(graph, [[0], 0])
    with pytest.raises(ExecutionError, match="outside"):
        session.run(graph, [[1], 99])
    assert filled(session) == [0]


def sliced(g, cache, const):
    return Slice(g, cache, const([0, 0, 0]), const([1, ROWS, 1]))


def assigned(g, cache, _):
    other = Variable(g, name="other").describe(DType.FLOAT16, cache.result.shape)
    return Assign(g, other, cache)


@pytest.mark.parametrize("rows_of", [sliced, assigned])
def test_a_read_before_the_write_keeps_the_old_rows(rows_of):
    graph, session = cache_graph(rows_of=rows_of), Session()
    session.run(graph, [[0], 0])
    _, before = session.run(graph, [[2], 0])
    assert (before[0, :, 0].tolist(), filled(session)) == ([1, 0, 0, 0], [0, 2])


def test_a_dump_has_the_cache_from_before_the_write():
    graph, session, dump = cache_graph(), Session(), {}
    session.run(graph, [[0], 0])
    session.run(graph, [[1], 0], dump=dump)
    assert dump[graph["cache"].result.name].sum() == 2
