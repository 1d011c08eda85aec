"""Collectives among three ranks, with each GE op played as Huawei's header describes it."""

import numpy as np
import pytest

from catalog.calls import call, floats
from opweave import OpweaveError, Session
from source_models import Sketch, tensor

RANKS = range(3)
# How many elements rank i sends to rank j.
COUNTS = np.array([[1, 2, 0], [3, 1, 2], [2, 4, 1]])


def run_of(x, counts, starts, rank):
    return x[starts[rank] : starts[rank] + counts[rank]]


def placed(runs, counts, starts):
    y = np.zeros(counts.sum(), np.float32)
    for rank, run in enumerate(runs):
        run_of(y, counts, starts, rank)[:] = run
    return y


def all_to_all_vc(given, me, rank):
    assert rank == me
    cut = [np.split(x, matrix[i].cumsum()) for i, (x, matrix) in enumerate(given)]
    return np.concatenate([runs[me] for runs in cut])


def reduce_scatter_v(given, me, reduction):
    _, (count,), counts, starts = given[me]
    assert reduction == "max" and count == counts[me]
    return run_of(np.max([x for x, *_ in given], 0), counts, starts, me)


# From what every rank gives the op, to what one gets.
PLAYED = {
    "HcomAllToAll": lambda given, me: np.concatenate(
        [np.split(x.ravel(), 3)[me] for (x,) in given]
    ).reshape(given[me][0].shape),
    "HcomAllToAllV": lambda given, me: placed(
        [run_of(*each[:3], me) for each in given], *given[me][3:]
    ),
    "HcomAllToAllVC": all_to_all_vc,
    "HcomAllGatherV": lambda given, me: placed(
        [x[: count[0]] for x, count, *_ in given], *given[me][2:]
    ),
    "HcomReduceScatterV": reduce_scatter_v,
    "HcomAllGather": lambda given, *_, **__: np.concatenate([x for (x,) in given]),
    "HcomBroadcast": lambda given, me, root_rank: given[root_rank][0],
    "HcomReduce": lambda given, me, root_rank, reduction: getattr(np, reduction)(
        [x for (x,) in given], 0
    )
    * (me == root_rank),
}


class Arrived(Exception):
    """A rank has reached its collective."""


def check(name, played, operands, expected, own=lambda rank: {}, **attrs):
    """`expected` has each rank's result, or its shape where that means nothing."""
    given, runs = [], []

    def arrive(*inputs, **_):
        given.append(inputs)
        raise Arrived

    for rank in RANKS:
        wanted = expected[rank]
        like = floats(np.zeros(wanted) if isinstance(wanted, tuple) else wanted)
        graph = call(
            name, operands(rank), like, group="g", **own(rank), **attrs
        ).lower()
        runs.append((graph, [o for o in operands(rank) if isinstance(o, np.ndarray)]))
        with pytest.raises((Arrived, OpweaveError)):
            Session(kernels={played: arrive}).run(*runs[rank])
    for rank, wanted in enumerate(expected):

        def play(*_, me=rank, group, fusion=0, fusion_id=0, **settings):
            assert group == "g"
            return PLAYED[played](given, me, **settings)

        (y,) = Session(kernels={played: play}).run(*runs[rank])
        if isinstance(wanted, tuple):
            assert y.shape == wanted
        else:
            np.testing.assert_array_equal(y, floats(wanted), strict=True)


def data(rank, *shape):
    return floats(np.random.default_rng(rank).permutation(np.prod(shape))).reshape(
        shape
    )


def own_id(rank):
    return {"rank_id": rank, "rank_size": 3}


@pytest.fixture(params=["constant", "computed"])
def counts(request):
    if request.param == "computed":
        return np.int64
    return lambda numbers: tuple(map(int, numbers))


@pytest.mark.parametrize(("cut", "join"), [(0, 0), (0, 2), (1, 0), (-1, 1), (1, 1)])
def test_all_to_all(cut, join):
    xs = [data(rank, 3, 6, 9) for rank in RANKS]
    ys = [np.concatenate([np.split(x, 3, cut)[me] for x in xs], join) for me in RANKS]
    settings = {"split_count": 3, "split_dim": cut, "concat_dim": join}
    check("AlltoAll", "HcomAllToAll", lambda rank: [xs[rank]], ys, **settings)


def traded():
    """Each rank's input and result, for blocks of two elements."""
    xs = [data(rank, 2 * COUNTS[rank].sum()) for rank in RANKS]
    cut = [np.split(xs[rank], 2 * COUNTS[rank].cumsum()) for rank in RANKS]
    return xs, [np.concatenate([runs[me] for runs in cut]) for me in RANKS]


def test_all_to_all_with_uneven_counts(counts):
    xs, ys = traded()

    def operands(rank):
        return [xs[rank], counts(COUNTS[rank]), counts(COUNTS[:, rank])]

    check("AlltoAllV", "HcomAllToAllV", operands, ys, block_size=2)


@pytest.mark.parametrize("transpose", [False, True])
def test_all_to_all_with_a_matrix(counts, transpose):
    (xs, ys), matrix = traded(), counts((COUNTS.T if transpose else COUNTS).ravel())
    settings = {"own": own_id, "block_size": 2, "transpose": transpose}
    check("AlltoAllVC", "HcomAllToAllVC", lambda r: [xs[r], matrix], ys, **settings)


def test_uneven_shares(counts):
    sizes = counts([2, 4, 1])
    xs = [data(rank, sizes[rank]) for rank in RANKS]
    ys = [np.concatenate(xs)] * 3
    check("AllGatherV", "HcomAllGatherV", lambda r: [xs[r], sizes], ys, own_id)
    xs = [data(rank, 7) for rank in RANKS]
    ys, op = np.split(np.max(xs, 0), [2, 6]), "HcomReduceScatterV"
    check("ReduceScatterV", op, lambda r: [xs[r], sizes], ys, own_id, op="max")


def test_one_rank_is_the_root():
    xs = [data(rank, 6, 2) for rank in RANKS]

    def x(rank):
        return [xs[rank]]

    check("Reduce", "HcomReduce", x, [(1,), sum(xs), (1,)], dest_rank=1, op="sum")
    ys = [(1,), (1,), np.concatenate(xs)]
    check("CollectiveGather", "HcomAllGather", x, ys, own_id, dest_rank=2)
    ys = np.split(xs[1], 3)
    check("CollectiveScatter", "HcomBroadcast", x, ys, own_id, src_rank=1)


@pytest.mark.parametrize(
    ("name", "sizes", "attrs"),
    [
        ("AlltoAllV", 2, {}),
        ("AllGatherV", 1, {"rank_id": 0}),
        ("ReduceScatterV", 1, {"rank_id": 0, "op": "sum"}),
    ],
)
def test_a_session_is_a_group_of_one(name, sizes, attrs):
    x = data(0, 4)
    (y,) = call(name, [x, *[(4,)] * sizes], x, group="g", **attrs).run(x)
    np.testing.assert_array_equal(y, x)
    with pytest.raises(OpweaveError, match="needs 2 ranks"):
        call(name, [x, *[(4, 0)] * sizes], x, group="g", **attrs).run(x)


def test_a_collective_of_mint_writes_to_its_tensor():
    net = Sketch()
    x = net.weight("x", [1, 2])
    net.effect("DistCommAllReduce", tensor(2, ref="x"), x, "sum", "g", False)
    session = Session(kernels={"HcomAllReduce": lambda x, **_: 3 * x})
    session.run(net.returns(x).lower(), [])
    assert session.variables["x"].tolist() == [3, 6]
