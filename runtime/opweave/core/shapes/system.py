"""Rules for state, and for ops that pass tensors on or call subgraphs."""

from __future__ import annotations

from opweave.core.descriptors import (
    Shape,
    TensorDesc,
    common_shape,
)
from opweave.core.dtypes import DType
from opweave.core.graph import Node
from opweave.core.shapes.dims import (
    require,
    sizes,
)
from opweave.core.shapes.elementwise import either


def stored(node: Node) -> Shape:
    """The shape of the tensor in the attr `value`, if there is one."""
    shape: Shape = getattr(node.attrs.get("value"), "shape", None)
    return shape


def in_place(updated: list[TensorDesc]) -> list[TensorDesc]:
    """Each output is the input of its own name."""
    return updated


def passed(inputs: list[TensorDesc]) -> list[TensorDesc]:
    """A copy of each input."""
    return [TensorDesc(desc.dtype, desc.shape) for desc in inputs]


def listed(node: Node) -> list[TensorDesc] | None:
    """What the attrs `output_types` and `output_shapes` list."""
    dtypes, shapes = (
        node.attrs.get(name, ()) for name in ("output_types", "output_shapes")
    )
    if not len(dtypes) == len(shapes) == len(node.output_names):
        return None
    return [
        TensorDesc(DType(dtype), None if -2 in shape else sizes(shape))
        for dtype, shape in zip(dtypes, shapes, strict=True)
    ]


def branches(node: Node) -> list[TensorDesc] | None:
    """What the results of all the subgraphs have in common."""
    results = [graph.outputs for graph in node.subgraphs]
    # A subgraph may be given its results after the node is built.
    if not results or any(len(each) != len(node.output_names) for each in results):
        return None
    descs = []
    for name, values in zip(node.output_names, zip(*results, strict=True), strict=True):
        shown = " and ".join(str(value.desc) for value in values)
        require(
            len({value.dtype for value in values} - {DType.UNDEFINED}) < 2,
            f"the branches give {name} as {shown}",
        )
        descs.append(TensorDesc(values[0].dtype, either([v.shape for v in values])))
    return descs


def loop(node: Node, inputs: list[TensorDesc]) -> list[TensorDesc] | None:
    """What the first state has in common with the results of the body."""
    results = node.subgraphs[-1].outputs if node.subgraphs else []
    if not len(results) == len(inputs) == len(node.output_names):
        return None
    return [
        TensorDesc(result.dtype, common_shape(first.shape, result.shape))
        for first, result in zip(inputs, results, strict=True)
    ]
