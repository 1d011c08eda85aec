import json

import numpy as np
import pytest

from opweave import Graph
from opweave.tuning import ms_train_tuning
from opweave_ops.array import Const, Data
from opweave_ops.elewise_calculation import Mul
from opweave_ops.hcom import HcomAllReduce
from opweave_ops.nn_training import ApplyGradientDescent
from opweave_ops.state import Variable


class Steps:
    """Builds small training steps, in which a gradient is an input of the graph."""

    def __init__(self):
        self.graph = Graph("step")

    def data(self, shape=(4,), dtype="float32"):
        index = len(self.graph.inputs)
        return Data(self.graph, index=index).describe(dtype, shape)

    def const(self, value):
        return Const(self.graph, value=np.asarray(value, np.float32))

    def variable(self, name, shape=(4,)):
        value = np.ones(shape, np.float32)
        return Variable(self.graph, value=value, name=name).describe("float32", shape)

    def reduce(self, name, x, group="hccl_world_group", reduction="sum"):
        node = HcomAllReduce(self.graph, x, reduction=reduction, group=group, name=name)
        node.result.desc = x.result.desc
        self.graph.targets.append(node)
        return node

    def times(self, x, y):
        return Mul(self.graph, x, y)

    def descend(self, weight, gradient):
        update = ApplyGradientDescent(self.graph, weight, self.const(0.5), gradient)
        self.graph.targets.append(update)


@pytest.fixture
def steps():
    return Steps()


@pytest.fixture
def tune():
    def call(graph, session=None, depend_graphs=(), **options):
        sections = {"mstune": {"job_type": "4", **options}}
        return ms_train_tuning(graph, depend_graphs, session, sections)

    return call


@pytest.fixture
def profile(tmp_path):
    def write(ready, **rest):
        path = tmp_path / "profile.json"
        path.write_text(json.dumps({"ready": ready, **rest}))
        return path

    return write
