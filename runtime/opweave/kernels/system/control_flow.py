"""Ops with subgraphs. They yield each call, so nesting needs no Python recursion."""

from __future__ import annotations

from opweave.core import Array, Node
from opweave.kernels.common.operands import one_int
from opweave.kernels.registration import SubgraphCalls, movement


def _is_true(condition: Array) -> bool:
    # GE's rule: a tensor of rank 1 or more is true unless empty, whatever it holds.
    return bool(condition.item()) if condition.ndim == 0 else condition.size > 0


@movement("If", "StatelessIf", "_If")
def if_(cond: Array, inputs: list[Array], *, node: Node) -> SubgraphCalls:
    then_branch, else_branch = node.subgraphs
    return (yield then_branch if _is_true(cond) else else_branch, inputs)


@movement("Case", "StatelessCase")
def case(branch_index: Array, inputs: list[Array], *, node: Node) -> SubgraphCalls:
    index = one_int(branch_index)
    if not 0 <= index < len(node.subgraphs):
        raise ValueError(f"branch {index} is outside [0, {len(node.subgraphs)})")
    return (yield node.subgraphs[index], inputs)


@movement("While", "StatelessWhile", "_While", harmless=["parallel_iterations"])
def while_(state: list[Array], *, node: Node) -> SubgraphCalls:
    cond, body = node.subgraphs
    while True:
        verdict = yield cond, state
        if len(verdict) != 1:
            raise ValueError(f"cond must have one result, and has {len(verdict)}")
        if not _is_true(verdict[0]):
            return state
        state = yield body, state


@movement(
    "PartitionedCall",
    "StatefulPartitionedCall",
    harmless=["config", "config_proto", "executor_type"],
)
def partitioned_call(args: list[Array], *, node: Node) -> SubgraphCalls:
    (function,) = node.subgraphs
    return (yield function, args)
