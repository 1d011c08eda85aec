"""Python that stays in a dynamic export, against Python itself."""

import numpy as np
import pytest

import opweave
from catalog.calls import floats, open_sizes, random
from opweave import DType, OpweaveError, Session
from opweave.core.source import OtherType, ScalarType, SequenceType
from source_models import Sketch, one_op, tensor, tuple_of
from support import ROOT

INT, BOOL = ScalarType(DType.INT64), ScalarType(DType.BOOL)
INTS = SequenceType((INT,), dynamic_length=True)


def model(name, result, *types):
    net = Sketch()
    inputs = [
        net.input(t) if isinstance(t, ScalarType | SequenceType) else t for t in types
    ]
    return net.returns(net.op(name, result, *inputs))


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("bool_and", [0, 0, 0, 1]),
        ("bool_or", [0, 1, 1, 1]),
        ("bool_eq", [1, 0, 0, 1]),
        ("scalar_ne", [0, 1, 1, 0]),
    ],
)
def test_truth_tables(name, table):
    net, values = model(name, BOOL, BOOL, BOOL), (np.False_, np.True_)
    assert [net.run(x, y)[0] for x in values for y in values] == table


@pytest.mark.parametrize(
    ("place", "count"),
    [
        *((slice(1, 3, 1), count) for count in (0, 1, 2, 4)),
        (slice(3, 1, 1), 2),
        (slice(-2, 9, 1), 3),
        (slice(7, None, 1), 2),
        (slice(None, -1, 1), 1),
        (slice(None, None, 2), 3),
        (slice(3, None, -2), 2),
        (slice(None, 1, -1), 3),
    ],
)
def test_assigning_to_a_slice(place, count):
    old, new = [10, 11, 12, 13, 14], list(range(count))
    bounds = place.start, place.stop, place.step
    types = (None if bound is None else INT for bound in bounds)
    given = (np.int64(bound) for bound in bounds if bound is not None)
    net = model("SequenceSliceSetItem", INTS, INTS, INTS, *types)
    (result,) = net.run(np.int64(old), np.int64(new), *given)
    old[place] = new
    assert result.tolist() == old


def test_assigning_to_an_item_of_a_list_of_any_length():
    net, old = model("list_setitem", INTS, INTS, INT, 7), np.int64([1, 2, 3])
    assert net.run(old, np.int64(-3))[0].tolist() == [7, 2, 3]
    assert net.run(old, np.int64(2))[0].tolist() == [1, 2, 7]
    with pytest.raises(OpweaveError):
        net.run(old, np.int64(3))


def test_reversing():
    (result,) = model("tuple_reversed", INTS, INTS).run(np.int64([1, 2, 3]))
    assert result.tolist() == [3, 2, 1]


def printing(template):
    net = Sketch()
    x = net.input(tensor(dtype="int64"))
    net.effect("Print", tensor(1), net.op("Format", OtherType.STRING, template, x, 5))
    return net.returns(x)


def test_format_reaches_print(capsys):
    printing("got{1}of{0}").run(np.int64(8))
    assert capsys.readouterr().err == "got 5 of 8\n"
    with pytest.raises(OpweaveError, match="only plain fields"):
        printing("{:.2f}").lower()


def test_a_list_that_the_export_lost_is_refused():
    net = Sketch()
    inner = net.function()
    inner.returns(inner.input(INTS))
    with pytest.raises(OpweaveError, match="one number in place of a list"):
        net.returns(net.call(inner, INTS, 1)).lower()


def test_a_tuple_of_tensors_cannot_be_cut_at_run_time():
    net, item = Sketch(), tensor(2)
    pair = net.op("MakeTuple", tuple_of(item, item), net.input(item), net.input(item))
    cut = net.op(
        "SequenceSlice", SequenceType((item,), True), pair, net.input(INT), 2, 1
    )
    with pytest.raises(OpweaveError, match="whose length varies"):
        net.returns(cut).lower()


@pytest.mark.filterwarnings("ignore::opweave.OpweaveWarning")
@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_same_padding_with_a_filter_of_any_size(width):
    graph = opweave.load_graph(ROOT / "tests/cases/conv1d_same_dynamic/model.mindir")
    x, w = random(2, 3, 6), random(4, 3, width)
    wide = np.pad(x, [(0, 0), (0, 0), ((width - 1) // 2, width // 2)])
    windows = np.lib.stride_tricks.sliding_window_view(wide, width, -1)
    (y,) = Session().run(graph, [x, w])
    np.testing.assert_allclose(y, np.einsum("nclk,ock->nol", windows, w), atol=1e-5)


@pytest.mark.parametrize(
    ("transposed", "y", "dx", "dw"),
    [
        # [0, 1, 2, 3, 0] under the filter, and the middle of [1, 12, 23, 30].
        (False, [10, 21, 32, 3], [11, 11, 11], [6, 6]),
        (True, [12, 23], [10, 11, 1], [5, 3]),
    ],
)
def test_padding_that_is_computed(transposed, y, dx, dw):
    x, w = floats([[[1, 2, 3]]]), floats([[[1, 10]]])
    dy, any_size = np.ones((1, 1, len(y)), np.float32), open_sizes(x)

    def run(name, result, arrays, *more):
        net = Sketch()
        tensors = [net.input(any_size) for _ in arrays]
        pad = net.op("MakeTuple", tuple_of(INT), net.input(INT))
        settings = None, (1,), pad, (1,), transposed, (0,), 1, *more
        net.returns(net.op(name, result, *tensors, *settings))
        return [each.ravel().tolist() for each in net.run(*arrays, np.int64(1))]

    assert run("Convolution", any_size, (x, w)) == [y]
    results = tuple_of(any_size, any_size, tensor(1))
    found = run("ConvolutionGrad", results, (dy, x, w), (True, True, True))
    assert found == [dx, dw, [len(y)]]


@pytest.mark.parametrize(
    ("name", "settings"),
    [("MoveTo", ("CPU", True)), ("FormatCast", (29,)), ("GetData", ())],
)
def test_placement_changes_no_value(name, settings):
    x = random(2, 3)
    (y,) = one_op(name, tensor(2, 3), tensor(2, 3), *settings).run(x)
    np.testing.assert_array_equal(y, x)
