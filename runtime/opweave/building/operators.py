"""What Python's operators on values add to a graph."""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.building.builder import Builder
from opweave.core import Graph, Node, Value
from opweave.core.inference import check_input_dtypes
from opweave.core.operators import MATMUL
from opweave.errors import GraphError


def operate(graph: Graph, op: str, *operands: Any) -> Value:
    """The result of an operator. If it is refused, the graph is as it was."""
    b: Builder = graph._building()
    count = len(graph.nodes)
    try:
        result = _matmul(b, *operands) if op == MATMUL else b.apply(op, *operands)
        # The constants and casts are made for the operands' dtypes of now.
        for node in graph.nodes[count:]:
            check_input_dtypes(node, as_they_are=True)
    except (GraphError, ValueError, OverflowError) as error:
        graph._take_back(count)
        # Lowering itself adds the place to a rewrite's ValueError.
        if isinstance(error, GraphError) or graph._infer_early is not None:
            raise
        raise GraphError(f"{graph._prefix}{op}: {error}") from None
    return result


def _matmul(b: Builder, x1: Any, x2: Any) -> Value:
    """NumPy's product. A vector goes in as a matrix, which every release takes."""
    is_row, is_column = _rank(x1) == 1, _rank(x2) == 1
    x1 = _as_matrix(b, x1, 0) if is_row else x1
    x2 = _as_matrix(b, x2, 1) if is_column else x2
    op = "MatMulV2" if _rank(x1) == _rank(x2) == 2 else "BatchMatMulV2"
    product = b._node(op, {"x1": x1, "x2": x2}).result
    if axes := [-2] * is_row + [-1] * is_column:
        return b._node("Squeeze", {"x": product}, {"axis": axes}).result
    return product


def _rank(operand: Any) -> int | None:
    if not isinstance(operand, (Value, Node)):
        return int(np.ndim(operand))
    shape = (operand.result if isinstance(operand, Node) else operand).shape
    return None if shape is None else len(shape)


def _as_matrix(b: Builder, vector: Any, axis: int) -> Any:
    if not isinstance(vector, (Value, Node)):
        return np.expand_dims(vector, axis)
    return b._node("Unsqueeze", {"x": vector}, {"axes": [axis]}).result
