"""The GE ops that lowering can emit."""

import ast
from functools import cache

from opweave import Registry
from support import ROOT


@cache
def emitted_ops():
    """Those in an adapter's tables, and those whose class the runtime imports."""
    registry = Registry()
    adapters = map(registry.adapter, registry.primitive_names)
    names = {op for adapter in adapters for op in (adapter.op, adapter.train_op)}
    for path in (ROOT / "runtime").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith(
                "opweave_ops"
            ):
                names.update(alias.name for alias in node.names)
    return names & set(registry.op_names)
