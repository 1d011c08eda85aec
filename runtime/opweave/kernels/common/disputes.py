"""Forms of an op on which Huawei's sources or chips disagree. docs/huawei.md lists them."""

from __future__ import annotations

import warnings
from weakref import WeakSet

from opweave.core import Node
from opweave.errors import OpweaveWarning

_warned: WeakSet[Node] = WeakSet()


def dispute(node: Node, what: str) -> None:
    """Refuse the form. A stored `.air` file cannot be mended, so its node only warns.

    A node with an origin is one that lowering has just made, and `verify` has read back.
    """
    if not node.from_file or node.origin:
        raise ValueError(what)
    if node not in _warned:
        _warned.add(node)
        message = f"{node.label}: a device may give another result: {what}"
        warnings.warn(message, OpweaveWarning, stacklevel=2)
