"""Choices that need no If: a test that is known, and a guard around Python's `raise`.

Layers guard their inputs' shapes, so most models with dynamic shapes have some.
The branch that raises has no result to merge with the other's. It becomes an Assert.
"""

from __future__ import annotations

from opweave.core import DType
from opweave.core.shapes.contents import integers_in
from opweave.core.source import Primitive, SourceModel, SourceNode
from opweave.lowering.operands import Choice, Closure, Term
from opweave.lowering.region import Region


def past_guard(choice: Choice, region: Region, model: SourceModel) -> Term | None:
    """If one of two options raises: assert that it is not chosen, and return the other."""
    if len(choice.options) != 2 or choice.layered:
        return None
    if_false, if_true = (_message(option, model) for option in choice.options)
    if (if_false is None) == (if_true is None):
        return None
    b = region.builder
    passes = b.cast(region.read(choice.selector), DType.BOOL)
    if if_true is not None:
        passes = b._op("LogicalNot", {"x": passes})
    inputs = {"input_condition": passes, "input_data": [b.tensor(if_true or if_false)]}
    region.add_effect(b._node("Assert", inputs))
    return choice.options[if_true is None]


def past_known_test(choice: Choice, region: Region) -> Term | None:
    """The option that the sizes choose, as pinned ones do. The other may not fit them.

    Only the root is asked: what a loop knows is a guess until its body is lowered.
    """
    selector = region.peek(choice.selector) if region.is_root else None
    known = None if selector is None else integers_in(selector)
    if not known or known[0] is None or not 0 <= known[0] < len(choice.options):
        return None
    return choice.options[known[0]]


def _message(option: Term, model: SourceModel) -> str | None:
    """The exception that `option` is sure to raise, with ? for what is not yet known."""
    if not isinstance(option, Closure):
        return None
    nodes = option.function.nodes
    raising = next((node for node in nodes if _calls(node, "raise")), None)
    if raising is None:
        return None
    pieces = {node.name: node.inputs for node in nodes if _calls(node, "JoinedStr")}
    pieces |= {node.name: node.inputs[:1] for node in nodes if _calls(node, "Format")}

    def text(name: str) -> str:
        parts = pieces.get(name, (name,))
        return "".join(str(model.constants.get(part, "?")) for part in parts)

    # The last two inputs are the exception's cause and a monad.
    return ": ".join(map(text, raising.inputs[:-2])) or "Exception"


def _calls(node: SourceNode, primitive: str) -> bool:
    return isinstance(node.callee, Primitive) and node.callee.name == primitive
