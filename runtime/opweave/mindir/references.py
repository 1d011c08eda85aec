"""The check that every name in a source model means something where it is used."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from opweave.core.source import Function, SourceModel
from opweave.files.wire.storage import Malformed


def check_references(model: SourceModel) -> None:
    """Refuse repeated names, dangling ones, and a use ahead of its definition."""
    functions = [model.main, *(f for f in model.functions.values() if f != model.main)]
    # The function that each name belongs to; None for those usable anywhere.
    owners: dict[str, Function | None] = {}

    def define(names: Iterable[str], owner: Function | None) -> None:
        for name in names:
            if name in owners:
                raise Malformed(f"the name {name!r} is defined twice")
            owners[name] = owner

    define((*model.constants, *model.weights, *model.functions), None)
    for function in functions:
        define((parameter.name for parameter in function.parameters), function)
        define((node.name for node in function.nodes), function)

    callees: dict[Function, set[Function]] = defaultdict(set)
    borrowers: dict[Function, dict[Function, str]] = defaultdict(dict)
    for function in functions:
        ready = {parameter.name for parameter in function.parameters}
        for user, names in _uses(function):
            for name in names:
                if name not in owners:
                    raise Malformed(f"{user!r} uses {name!r}, which is not defined")
                owner = owners[name]
                if name in model.functions:
                    callees[function].add(model.functions[name])
                elif owner is function and name not in ready:
                    raise Malformed(f"{user!r} uses {name!r} before it is defined")
                elif owner is not None and owner is not function:
                    borrowers[owner][function] = name
            ready.add(user)

    for owner, borrowed in borrowers.items():
        outside = _reachable(model.main, callees, avoiding=owner)
        for function, name in borrowed.items():
            if function in outside:
                raise Malformed(
                    f"graph {function.name!r} uses {name!r} of graph {owner.name!r}, "
                    "which does not enclose it"
                )


def _uses(function: Function) -> Iterable[tuple[str, tuple[str, ...]]]:
    for node in function.nodes:
        called = (node.callee,) if isinstance(node.callee, str) else ()
        yield node.name, called + node.inputs
    yield function.name, function.outputs


def _reachable(
    start: Function, callees: dict[Function, set[Function]], avoiding: Function
) -> set[Function]:
    found: set[Function] = set()
    waiting = [start]
    while waiting:
        function = waiting.pop()
        if function is not avoiding and function not in found:
            found.add(function)
            waiting += callees[function]
    return found
