"""What Python's operators on values add to a graph."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opweave.building.builder import Builder
from opweave.building.constants import can_hold
from opweave.building.operands import is_constant, kind_of
from opweave.core import DType, Graph, Node, Value
from opweave.core.inference import check_input_dtypes
from opweave.core.operators import MATMUL
from opweave.errors import GraphError


def operate(graph: Graph, op: str, *operands: Any) -> Value:
    """The result of an operator. If it is refused, the graph is as it was."""
    b: Builder = graph._building()
    count = len(graph.nodes)
    try:
        if op == MATMUL:
            result = _matmul(b, *operands)
        elif graph._infer_early is None:
            result = b.apply(op, *_checked(b, op, operands))
        else:  # MindSpore lets a number wrap around.
            result = b.apply(op, *operands)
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


def _checked(b: Builder, op: str, operands: Sequence[Any]) -> Sequence[Any]:
    """The operands, if their common dtype can hold the Python numbers among them."""
    given = [each for each in operands if not isinstance(each, (Value, Node))]
    if not given:
        return operands
    if op == "RealDiv":
        operands = [float(each) if type(each) is int else each for each in operands]
    dtype = b.common_dtype(*operands)
    if dtype is DType.STRING and any(
        b.common_dtype(each) is not dtype for each in operands
    ):
        raise ValueError("text and numbers do not mix")
    is_quotient = op == "RealDiv" and kind_of(dtype) < 2
    for each in () if is_quotient or dtype is DType.STRING else given:
        if is_constant(each) and not can_hold(dtype, np.asarray(each)):
            raise ValueError(f"{dtype} cannot hold {each!r:.60}; cast the tensor first")
    return operands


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
