"""What rounding can do to a graph's results."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

import numpy as np

from opweave.core import Array, DType, Graph, Node, Value
from opweave.core.dtypes import COMPLEX, FLOATING
from opweave.core.memory import written_variables
from opweave.execution.measures import float_limits
from opweave.verification.comparison import tolerance_of

INEXACT = frozenset({*FLOATING, *COMPLEX})


def narrowest_dtypes(
    root: Graph,
    credible: Collection[DType] = INEXACT,
    stored_as: Mapping[Value, DType] | None = None,
) -> dict[Value, DType]:
    """The coarsest dtype on the way to each value; for a Variable, to its last update.

    Only `credible` dtypes count, so that a wrong Cast does not excuse its own error.
    `stored_as` gives the dtypes that values had elsewhere.
    """
    stored_as = stored_as or {}
    found: dict[Value, DType] = {}

    def own(value: Value) -> DType:
        declared = value.dtype if value.dtype in credible else DType.FLOAT32
        return coarsest((declared, stored_as.get(value, declared)))

    def inner_values(node: Node) -> list[Value]:
        graphs = [graph for subgraph in node.subgraphs for graph in subgraph.walk()]
        return [v for graph in graphs for each in graph.nodes for v in each.outputs]

    for node in root.sorted_nodes():
        inner = inner_values(node)
        inputs = [found[v] for v in node.inputs if v is not None and v.dtype in INEXACT]
        arriving = coarsest((*inputs, *map(own, inner)))
        updated = [variable.result for variable in written_variables(node)]
        for value in (*node.outputs, *inner, *updated):
            found[value] = coarsest((arriving, own(value)))
    return found


def coarsest(dtypes: Iterable[DType]) -> DType:
    return max((DType.FLOAT32, *dtypes), key=tolerance_of)


def nudged(array: Array, narrowest: DType, rng: np.random.Generator) -> Array:
    """`array` with its elements one ulp of `narrowest` up or down.

    Round numbers stay: they are exact on both sides, and are where functions jump.
    """
    if DType.of(array.dtype) not in INEXACT:
        return array
    limits = float_limits(array.dtype)
    ulp = max(float(limits.eps), float(float_limits(narrowest.numpy).eps))
    with np.errstate(all="ignore"):
        wide = array.astype(complex if array.dtype.kind == "c" else float)
        leading_bits = np.frexp(np.abs(wide))[0] * 2 ** min(limits.nmant // 2, 8)
        steps = rng.choice((-0.75, 0.75), array.shape) * (leading_bits % 1 > 0)
        return np.asarray(wide * (1 + ulp * steps)).astype(array.dtype)
