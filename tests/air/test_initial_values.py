"""A Variable's value is written where GE reads it, once."""

import numpy as np
import pytest

from opweave import Graph, load_air, save_air
from opweave.air.attrs import attr_table
from opweave.air.schema import Model
from opweave_ops.state import Variable

WEIGHT = np.arange(4096, dtype=np.float32).reshape(4, 4, 16, 16)


@pytest.fixture
def path(tmp_path):
    graph = Graph()
    weight = Variable(graph, value=WEIGHT, name="w")
    graph.set_outputs(weight.describe("float32", WEIGHT.shape, "NCHW"))
    save_air(graph, tmp_path / "m.air")
    return tmp_path / "m.air"


def test_it_is_on_the_output_descriptor_and_nowhere_else(path):
    (op,) = Model.FromString(path.read_bytes()).graph[0].op
    (output,) = op.output_desc
    tensor = attr_table(output.attr)["_init_value"].t
    assert tensor.data == WEIGHT.tobytes()
    for field in ("dtype", "shape", "layout"):
        assert getattr(tensor.desc, field) == getattr(output, field)
    assert "value" not in attr_table(op.attr)
    assert path.stat().st_size < 1.1 * WEIGHT.nbytes


def test_it_is_read_as_a_view_of_the_file_and_written_back_unchanged(path):
    graph = load_air(path)
    value = graph["w"].attrs["value"]
    np.testing.assert_array_equal(value, WEIGHT)
    assert not value.flags.owndata and len(graph["w"].result.desc.extra) < 100
    save_air(graph, path.with_name("again.air"))
    assert path.with_name("again.air").read_bytes() == path.read_bytes()


def test_a_large_tensor_on_another_descriptor_survives(path):
    renamed = path.read_bytes().replace(b"_init_value", b"_some_other")
    path.write_bytes(renamed)
    save_air(load_air(path), path)
    (op,) = Model.FromString(path.read_bytes()).graph[0].op
    assert attr_table(op.output_desc[0].attr)["_some_other"].t.data == WEIGHT.tobytes()
