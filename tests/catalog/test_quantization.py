"""The `quantization` mappings and kernels, where no recorded example reaches."""

import numpy as np
import pytest

from catalog.calls import call, check, floats, kernel_refusals
from catalog.examples import Export
from one_op import run_op
from opweave import (
    DType,
    Graph,
    OpweaveError,
    Session,
    check_graph,
    load_air,
    lower,
    save_air,
)
from opweave.core.nibbles import packed, unpacked
from opweave.files.npz import read_npz, write_npz
from opweave_ops.array import FileConstant


def test_quantising_along_an_axis_saturates():
    x, scale = [[1.2, 50.0], [1.2, -50.0]], [1.0, 2.0]
    y = run_op("AscendQuantV2", x, scale, [0.5, 0.0], axis=-2, sqrt_mode=True)
    assert y.tolist() == [[2, 50], [5, -128]]


def test_dequantising_adds_the_offset_first():
    y = run_op("AscendAntiQuantV2", np.int8([127, -3]), [2.0], [1.0], sqrt_mode=True)
    assert y.tolist() == [512, -8]


def test_a_scale_and_an_offset_are_packed_as_huawei_documents():
    y = run_op("TransQuantParamV2", [1.5, 1 + 2**-11], [-3.0, 400.0])
    mark = 1 << 46
    assert y.tolist() == [mark | 509 << 37 | 0x3FC00000, mark | 255 << 37 | 0x3F800000]


def test_a_packed_scale_brings_its_offset_to_an_int8_product():
    scale = np.uint64([509 << 37 | 0x3FC00000])
    x1, x2 = np.int8([[1, 2]]), np.int8([[2], [3]])
    y = run_op("QuantBatchMatmulV3", x1, x2, scale, dtype=DType.INT8)
    assert y.tolist() == [[8 * 1.5 - 3]]


def test_an_int32_weight_holds_eight_int4_lowest_first():
    weight = np.uint32([[0x87F54321]]).view(np.int32)
    y = run_op("WeightQuantBatchMatmulV2", np.float16([[1]]), weight, np.float16([1]))
    assert y.tolist() == [[1, 2, 3, 4, 5, -1, 7, -8]]


def test_int4_is_stored_in_pairs_lowest_first(tmp_path):
    values = np.array([1, -2, -8], DType.INT4.numpy)
    assert packed(values).tolist() == [0xE1, 0x08]
    assert unpacked(np.uint8([0xE1, 0x08]), (3,)).tolist() == [1, -2, -8]
    write_npz(tmp_path / "w.npz", {"w": values})
    assert read_npz(tmp_path / "w.npz")["w"].tolist() == [1, -2, -8]


@pytest.mark.parametrize("mode", ["infer", "train"])
def test_an_int4_weight_is_a_packed_const_with_ges_shape(mode, tmp_path):
    export = Export("WeightQuantBatchMatmul", 2)
    graph = lower(export.model, mode=mode)
    check_graph(graph)
    save_air(graph, tmp_path / "m.air")
    loaded = load_air(tmp_path / "m.air")
    (weight,) = (node for node in loaded.nodes if node.type == "Const")
    assert (weight.result.dtype, weight.result.shape) == (DType.INT4, (8, 6))
    # MindSpore's file holds the same 24 bytes.
    pairs = packed(weight.attrs["value"]).tobytes()
    assert pairs in export.seen.mindir and pairs in (tmp_path / "m.air").read_bytes()
    (y,) = Session().run(loaded, export.seen.inputs)
    np.testing.assert_allclose(y, export.by_formula()[0], 5e-3, 5e-3)


def test_an_int4_weight_in_a_file_of_its_own(tmp_path):
    (tmp_path / "w.bin").write_bytes(b"\xe1\x08")
    graph = Graph()
    graph.set_outputs(FileConstant(graph, file_path="w.bin", shape=[3], dtype="int4"))
    assert Session(weights_folder=tmp_path).run(graph)[0].tolist() == [1, -2, -8]


test_refusals = kernel_refusals(
    ("DynamicQuantV2", [np.float16([[2, 2]])], {}, "all equal"),
    ("DequantSwigluQuant", [np.float16([[1, 2]]), floats([1, 1])], {}, "only an int32"),
    ("DequantSwigluQuant", [np.int32([[1, 2]])], {"swiglu_mode": 1}, "swiglu_mode"),
)


def test_a_learned_scales_gradient_in_two_steps():
    """With a scale of 2 and 4 levels, 0.6 rounds to 0.5, 3 is clipped, and so is -5."""
    x, dy = floats([[0.6, 3], [-5, 1]]), floats([[10, 20], [30, 40]])
    dx, shares = floats([[10, 0], [0, 40]]), floats([[-0.5, 20], [-30, 0]])
    name, count = "FakeLearnedScaleQuantPer{}GradD".format, floats([4])
    check(name("Layer"), [dy, x, floats([2]), count], dx, shares, neg_trunc=False)
    settings = {"neg_trunc": False, "channel_axis": 1}
    check(name("Channel"), [dy, x, floats([2, 2]), count], dx, shares, **settings)
    check(name("Layer") + "Reduce", [shares], floats([-10.5]))
    check(name("Channel") + "Reduce", [shares], floats([-30.5, 20]), channel_axis=1)


def test_fake_quantization_moves_its_bounds_so_that_zero_is_a_level():
    """From -0.1 to 63.65 in steps of 0.25 becomes from 0 to 63.75."""
    operands = [floats([-0.1, 0.1, 0.13, 63.8]), floats([-0.1]), floats([63.65])]
    check("FakeQuantWithMinMaxVars", operands, floats([0, 0, 0.25, 63.75]))


def test_a_delay_is_refused_while_training():
    x, bound = floats([1, 2]), floats([1])
    settings = {"num_bits": 8, "symmetric": False, "narrow_range": False}
    model = call(
        "FakeQuantPerLayer",
        [x, bound, bound],
        x,
        training=True,
        quant_delay=5,
        **settings,
    )
    with pytest.raises(OpweaveError, match="quant_delay"):
        model.lower()
