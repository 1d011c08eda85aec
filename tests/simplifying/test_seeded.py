"""Each pass keeps the results of random programs, bit for bit, and adds no race."""

import random
from functools import partial

import numpy as np
import pytest

from legal_orders import as_ge_may_run
from opweave import DType, Session, check_graph, lowering
from opweave.simplifying import PASSES, simplify
from source_models import Sketch, tensor

pytestmark = pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")

X, FLAG = tensor(2, 3), tensor(dtype="bool")
EDGES = np.float32([[-0.0, np.nan, 1e-3], [70000.5, -np.inf, 0.0]])


def arithmetic(net, rng, x, y):
    number = np.float32(rng.choice([0.0, -0.0, 1.0, 2.0]))
    other = rng.choice([y, np.asarray(number), np.full((2, 3), number)])
    return net.op(rng.choice(["Add", "Sub", "Mul", "RealDiv"]), X, x, other)


def casts(net, rng, x, _):
    dtype = rng.choice(["float16", "float32", "float64"])
    there = net.op("Cast", tensor(2, 3, dtype=dtype), x, DType.of(dtype))
    return net.op("Cast", X, there, DType.FLOAT32)


def reshapes(net, rng, x, _):
    for shape in [*rng.sample([(6,), (3, 2), (1, 6)], 2), (2, 3)]:
        x = net.op("Reshape", tensor(*shape), x, shape)
    return x


def transposes(net, _rng, x, _):
    return net.op("Transpose", X, net.op("Transpose", tensor(3, 2), x, (1, 0)), (1, 0))


def sizes(net, _rng, x, y):
    shape = net.op("TensorShape", tensor(2, dtype="int64"), y)
    return net.op("Reshape", X, x, shape)


def open_size(net, _rng, x, _):
    # Nothing can tell before the run that this is 6.
    count = net.op("Cast", tensor(1, dtype="int64"), net.count, DType.INT64)
    return net.op("Reshape", X, net.op("Reshape", tensor(-1), x, count), (2, 3))


def twice(net, _rng, x, y):
    return net.op("Add", X, net.op("Mul", X, x, y), net.op("Mul", X, x, y))


STEPS = (arithmetic, arithmetic, casts, reshapes, transposes, sizes, open_size, twice)


def program(seed):
    rng, net = random.Random(seed), Sketch()
    flag, values = net.input(FLAG), [net.input(X), net.weight("fixed", EDGES[::-1])]
    net.count = net.input(tensor(1, dtype="int32"))
    weights = [net.weight(f"w{i}", np.full((2, 3), i + 2)) for i in range(2)]

    def step(into, draw, pool):
        if draw.random() < 0.2:
            into.effect("Assign", X, draw.choice(weights), draw.choice(pool))
        if draw.random() < 0.3:
            pool.append(into.effect("Load", X, draw.choice(weights)))
        pool.append(draw.choice(STEPS)(into, draw, *draw.choices(pool, k=2)))

    for _ in range(8):
        step(net, rng, values)
        if rng.random() < 0.25:
            arms = net.function(), net.function()
            for arm in arms:
                arm.count = net.count
                draw, pool = random.Random(seed + rng.randrange(2)), [arm.input(X)]
                step(arm, draw, pool)
                step(arm, draw, pool)
                arm.returns(pool[-1])
            known = net.op("Less", FLAG, np.float32(rng.random()), np.float32(0.5))
            test = rng.choice([flag, known])
            values.append(net.branch(test, *arms, X, rng.choice(values)))
    return net.returns(*values[-4:]).model()


def lowered(model, passes):
    return lowering.lower(
        model, mode="infer", simplify=partial(simplify, passes=passes)
    )


def results(graph):
    session, found = Session(), []
    for flag in (np.True_, np.False_):
        found += session.run(graph, [flag, EDGES, np.int32([6])])
    found += [session.variables[name] for name in sorted(session.variables)]
    return [np.where(np.isnan(array), np.nan, array).tobytes() for array in found]


def outline(graph):
    return [(n.type, len(n.predecessors())) for g in graph.walk() for n in g.nodes]


@pytest.mark.parametrize("passes", [*zip(PASSES), PASSES], ids="+".join)
def test_a_pass_keeps_the_results(passes):
    changed = 0
    for seed in range(20):
        model = program(seed)
        plain, graph = lowered(model, ()), lowered(model, passes)
        check_graph(graph)
        changed += outline(graph) != outline(plain)
        assert results(as_ge_may_run(graph, random.Random(seed))) == results(
            plain
        ), seed
    assert changed
