"""The GE ops that lowering can emit."""

import ast
from functools import cache

from opweave import Registry
from support import ROOT

# The builder's methods and the makers of operators, which take an op's name first.
TAKE_A_NAME = {"apply", "_op", "_node", "_operate", "_unary", "_binary", "_reflected"}
# The ops that stand in for others on bools.
TABLES = {"_ON_BOOLS"}


def named_in(source):
    """The names that a module imports from the catalog, or hands to the builder."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module=str(module)) if module.startswith("opweave_ops"):
                yield from (alias.name for alias in node.names)
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called), [first, *_]):
                if called in TAKE_A_NAME:
                    yield from constants(first)
            case ast.Assign([ast.Name(target)], table) if target in TABLES:
                yield from constants(table)


def constants(tree):
    return (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))


@cache
def emitted_ops():
    """Those in the tables of an adapter and its cases, and those that the runtime names."""
    registry = Registry()
    adapters = map(registry.adapter, registry.primitive_names)
    records = [record for adapter in adapters for record in (adapter, *adapter.cases)]
    names = {op for record in records for op in (record.op, record.train_op)}
    for path in (ROOT / "runtime").rglob("*.py"):
        names.update(named_in(path.read_bytes()))
    return names & set(registry.op_names)
