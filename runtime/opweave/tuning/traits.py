"""What an op's spec says of its part in a training step."""

from __future__ import annotations

from functools import cache

from opweave.core import Node
from opweave.core.signature import Trait
from opweave.registry import Registry


def has_trait(node: Node, *traits: Trait) -> bool:
    """Whether the op has any of `traits`."""
    own = node.signature.traits if node.signature else _traits_of_type(node.type)
    return any(trait in own for trait in traits)


@cache
def _traits_of_type(op_type: str) -> tuple[Trait, ...]:
    """A node from another CANN's file may not fit the signature of its type."""
    op = Registry().find_op(op_type)
    return op.signature.traits if op else ()
