"""Running the passes: each node is offered to them once, after all that feed it."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from opweave.core import Graph, Mode, Node, Value
from opweave.core.graph import CONSTANT_TYPES, VARIABLE_TYPES
from opweave.lowering.tasks import Task, run_task
from opweave.registry import Registry
from opweave.simplifying.arguments import unchanging_arguments
from opweave.simplifying.branches import (
    BRANCHING,
    drop_unused_arguments,
    inline,
    settled_branch,
)
from opweave.simplifying.casts import drop_casts
from opweave.simplifying.editing import Context, Edit, Pass, array_of
from opweave.simplifying.folding import SMALL, fold_small
from opweave.simplifying.loops import settle_sizes
from opweave.simplifying.misfolds import fold_ahead_of_ge
from opweave.simplifying.no_ops import drop_no_ops
from opweave.simplifying.reshapes import fix_shapes, join_reshapes, join_transposes
from opweave.simplifying.sharing import share_constants, share_ops
from opweave.simplifying.sizes import fold_known_sizes, infer_again, narrow
from opweave.simplifying.weights import fold_large

# In the order in which they are tried.
_NODE_PASSES: Mapping[str, Pass] = {
    "no_ops": drop_no_ops,
    "casts": drop_casts,
    "sizes": fold_known_sizes,
    "sharing": share_ops,
    "folding": fold_small,
    "reshapes": join_reshapes,
    "shapes": fix_shapes,
    "transposes": join_transposes,
}
PASSES = (*_NODE_PASSES, "constants", "branches")


def simplify(
    root: Graph,
    registry: Registry,
    mode: Mode,
    parameters: Collection[str],
    passes: Collection[str] = PASSES,
) -> list[str]:
    """Simplify a graph whose reads are not ordered yet; return the names to keep.

    What GE would fold wrongly is folded even with no `passes`.
    """
    weights = {root[name] for name in parameters if name in root}
    context = Context(registry, mode, weights, set(weights))
    if passes:
        run_task(_Sweep(root, context, passes).run({}))
    fold_ahead_of_ge(root, context)
    present = set(root.nodes)
    root.folded_parameters = {
        node.name: node.attrs["value"] for node in weights if node not in present
    }
    return [node.name for node in context.named if node in present]


class _Sweep:
    def __init__(self, graph: Graph, context: Context, passes: Collection[str]) -> None:
        self._edit = Edit(graph, context)
        self._names = passes
        self._passes = [each for name, each in _NODE_PASSES.items() if name in passes]

    def run(self, constants: Mapping[Value, Value]) -> Task:
        """`constants` has the enclosing graph's constant for each Data that is one."""
        edit, graph = self._edit, self._edit.graph
        pending = graph.sorted_nodes()[::-1]
        for data in graph.inputs:
            if (array := array_of(constants.get(data.result))) is not None:
                constant = edit.constant(array, data.result.desc.format)
                edit.replace(data.result, self._shared(constant))
        while pending:
            node = pending.pop()
            edit.refresh(node)
            if node.subgraphs:
                pending += reversed((yield from self._enter(node)))
            elif node.type in CONSTANT_TYPES:
                edit.replace(node.result, self._shared(node.result))
            elif node.type not in VARIABLE_TYPES:
                pending += reversed(self._visit(node))
        edit.finish()
        if "folding" in self._names:
            late = Edit(graph, edit.context)
            fold_large(late)
            late.finish()
            self._share_folded(late)

    def _visit(self, node: Node) -> list[Node]:
        """Offer the node to the passes. Returns the nodes that one of them made."""
        edit = self._edit
        infer_again(node)
        if edit.is_fixed(node) or (node.outputs and edit.is_replaced(node.outputs[0])):
            return []
        edit.facts.learn(node)
        count = len(edit.graph.nodes)
        for each in self._passes:
            if (results := each(node, edit)) is not None:
                for old, new in zip(node.outputs, results, strict=True):
                    edit.replace(old, new)
                break
        return edit.graph.nodes[count:]

    def _shared(self, value: Value) -> Value:
        if "constants" not in self._names:
            return value
        return (share_constants(value.node, self._edit) or [value])[0]

    def _share_folded(self, folding: Edit) -> None:
        if not (folding.has_changed and "constants" in self._names):
            return
        self._edit = edit = Edit(folding.graph, folding.context)
        for node in edit.graph.nodes:
            edit.refresh(node)
            if node.type in CONSTANT_TYPES:
                edit.replace(node.result, self._shared(node.result))
        edit.finish()

    def _enter(self, node: Node) -> Task:
        """Simplify a node's subgraphs. Returns the nodes that take its place, if any."""
        edit = self._edit
        may_inline = "branches" in self._names and not edit.is_fixed(node)
        if may_inline and (branch := settled_branch(node, edit)):
            return inline(node, branch, edit)
        if node.type == "While":
            settle_sizes(node)
        constants = {}
        for outer, inner in unchanging_arguments(node):
            narrow(inner, outer.shape)
            edit.facts.pass_on(outer, inner)
            array = array_of(outer)
            if array is not None and array.nbytes <= SMALL:
                constants[inner] = outer
        for graph in node.subgraphs:
            yield _Sweep(graph, edit.context, self._names).run(constants)
        infer_again(node)
        if may_inline and node.type in BRANCHING:
            if branch := settled_branch(node, edit):
                return inline(node, branch, edit)
            drop_unused_arguments(node)
        return []
