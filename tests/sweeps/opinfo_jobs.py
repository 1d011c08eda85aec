"""The job that opinfo.py runs in MindSpore's process."""

import mindspore as ms

from opweave.verification.live import jobs
from opweave.verification.live.network import Network
from opweave.verification.observations import Observation


def functions():
    """Every function under `mint`, and the methods of Tensor."""
    spaces = {"mint": ms.mint, "mint.nn.functional": ms.mint.nn.functional}
    spaces |= {"mint.linalg": ms.mint.linalg, "mint.special": ms.mint.special}
    yield {f"{path}.{name}" for path, space in spaces.items() for name in dir(space)}


def export(example):
    jobs._configure(ms.GRAPH_MODE)
    network = Network((), example, 0)
    model = jobs._export(network, "static")
    held, inputs = jobs._primitives(model), tuple(network.inputs)
    yield Observation(jobs._portable(model), held, inputs, ms.__version__)
