"""Computing one node on constants, with no session and no copy of its results."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, Node
from opweave.errors import OpweaveError
from opweave.execution.arithmetic import as_declared
from opweave.execution.binding import Binding
from opweave.execution.conformance import conform
from opweave.kernels.registration import built_in_kernel, user_kernel
from opweave.registry import Registry


def evaluate(
    node: Node, inputs: list[Array | None], registry: Registry
) -> list[Array] | None:
    """Every result; None if the op has no kernel, or fails on these inputs."""
    own = registry.find_kernel(node.type)
    kernel = user_kernel(node.type, own) if own else built_in_kernel(node.type)
    if kernel is None:
        return None
    try:
        with np.errstate(all="ignore"):
            results, _ = as_declared(Binding(node, kernel, {}), inputs)
            if any(result is None for result in results):
                return None
            pairs = zip(results, node.outputs, strict=True)
            return [conform(result, value.desc) for result, value in pairs]
    except (ValueError, TypeError, LookupError, ArithmeticError, OpweaveError):
        return None
