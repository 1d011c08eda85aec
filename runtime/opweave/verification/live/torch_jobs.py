"""The job that asks PyTorch. A spec's text picks operators and values, and is never run."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np
import torch

from opweave.core import Array, DType, Example
from opweave.core.dtypes import DTYPES
from opweave.core.torch_calls import is_operator_name, parse_call
from opweave.errors import OpweaveError, did_you_mean

torch.set_num_threads(1)

_BFLOAT16 = DType.BFLOAT16.numpy
_REDUCTIONS = {"none": 0, "mean": 1, "sum": 2}
_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SUFFIXES = r"(Ext|View|Scalars?|Tensor|V\d)$"


def _operators() -> dict[str, list[str]]:
    """The overloads of each aten operator."""
    found: dict[str, list[str]] = {}
    for full_name in sorted(torch._C._dispatch_get_all_op_names()):
        space, _, rest = full_name.partition("::")
        name, _, overload = rest.partition(".")
        if space == "aten" and is_operator_name(name):
            found.setdefault(name, []).append(overload or "default")
    return found


_OPERATORS = _operators()
_BY_SPELLING = {
    (name.replace("_", "").lower(), name.endswith("_")): name
    for name in _OPERATORS
    if not name.startswith("_")
}
# Functions on tensors, which leaves out those that load, save or compile.
_ON_TENSORS = torch.overrides.get_testing_overrides()


def run_example(
    primitive: str, input_names: Sequence[str], example: Example
) -> Iterator[tuple[str, list[Array | None], Example]]:
    """Yield PyTorch's version, the results, and the example's arrays after the call."""
    example = example.with_values(_to_torch)
    generator = torch.get_rng_state()
    tree = parse_call(example.torch) if isinstance(example.torch, str) else None
    if tree is not None and not isinstance(tree, ast.Name):
        result = _evaluate(tree, example.named_arguments(input_names))
    elif tree is None and example.call:
        result = _function_like(example.call)(*example.args, **example.kwargs)
    else:
        name = tree.id if tree else _operator_like(primitive)
        result = _call(name, example.args, {**example.init, **example.kwargs})
    if not torch.equal(generator, torch.get_rng_state()):
        raise OpweaveError("the call draws random numbers")
    version = torch.__version__.partition("+")[0]
    yield version, list(_flatten(result)), example.with_values(_from_torch)


def _operator_like(primitive: str) -> str:
    """`InplaceClampScalar` is `clamp_`, and `MishGradExt` is `mish_backward`."""
    stem, in_place = primitive.removeprefix("Inplace"), primitive.startswith("Inplace")
    while True:
        spelling = re.sub("grad$", "backward", stem.lower())
        for space in ("", "fft", "special", "linalg"):
            if name := _BY_SPELLING.get((space + spelling, in_place)):
                return name
        stem, shortened = re.subn(_SUFFIXES, "", stem)
        if not shortened:
            raise OpweaveError(f"it has no operator named like {primitive}")


def _function_like(call: str) -> Callable[..., Any]:
    if ":" in call:
        raise OpweaveError(f"say in `torch` what {call} computes")
    root, *path = call.removeprefix("mindspore.").split(".")
    start = {"mint": torch, "Tensor": torch.Tensor}.get(root)
    found: Any = reduce(lambda owner, name: getattr(owner, name, None), path, start)
    # A property such as `Tensor.T` is read by its getter.
    function: Callable[..., Any] = (
        found if callable(found) else getattr(found, "__get__", found)
    )
    is_operator = len(path) == 1 and path[0] in _OPERATORS
    if not callable(function) or not (is_operator or function in _ON_TENSORS):
        raise OpweaveError(f"it has no function named like {call}")
    return function


def _evaluate(node: ast.expr, scope: Mapping[str, Any]) -> Any:
    def value(child: ast.expr) -> Any:
        return _evaluate(child, scope)

    if ast.dump(node) in scope:
        return scope[ast.dump(node)]
    match node:
        case ast.Constant():
            return node.value
        case ast.Name(id=name) if name in scope:
            return scope[name]
        case ast.Name(id=name) if name in DTYPES:
            return getattr(torch, name)
        case ast.Tuple() | ast.List():
            return tuple(map(value, node.elts))
        case ast.UnaryOp():
            return -value(node.operand)
        case ast.BinOp():
            return _ARITHMETIC[type(node.op)](value(node.left), value(node.right))
        case ast.Subscript():
            return value(node.value)[value(node.slice)]
        case ast.Call(func=ast.Name(id="grad"), args=[result, wanted, incoming]):
            leaves = value(wanted)
            # So that `zeros(size)` is one tensor in both places.
            scope = {**scope, ast.dump(wanted): leaves}
            for leaf in leaves if isinstance(leaves, tuple) else (leaves,):
                leaf.requires_grad_()
            return torch.autograd.grad(value(result), leaves, value(incoming))
        case ast.Call(func=ast.Name(id="size"), args=[tensor]):
            return tuple(value(tensor).shape)
        case ast.Call(func=ast.Name(id=name)):
            keywords = {str(k.arg): value(k.value) for k in node.keywords}
            return _call(name, list(map(value, node.args)), keywords)
    raise OpweaveError(f"`{ast.unparse(node)}` has no value")


def _call(name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """Call the first overload that takes the arguments. Keyword-only ones may go in order."""
    if name not in _OPERATORS:
        raise OpweaveError(f"it has no operator {name}{did_you_mean(name, _OPERATORS)}")
    refusals = []
    for overload_name in _OPERATORS[name]:
        overload = getattr(getattr(torch.ops.aten, name), overload_name)
        parameters = overload._schema.arguments
        if len(args) > len(parameters) or any(p.is_out for p in parameters):
            continue
        named = {p.name: arg for p, arg in zip(parameters, args, strict=False)}
        if named.keys() & kwargs.keys():
            continue
        named |= kwargs
        for parameter in parameters:
            given = named.get(parameter.name)
            if str(parameter.type) == "int" and isinstance(given, str):
                named[parameter.name] = _REDUCTIONS.get(given, given)
        try:
            return overload(**named)
        except RuntimeError as error:
            if "Declaration: aten::" not in str(error):
                raise
            refusals.append(str(error).splitlines()[0])
    raise OpweaveError(refusals[0] if refusals else f"{name} takes other arguments")


def _to_torch(value: Any) -> Any:
    if isinstance(value, Mapping):
        return getattr(torch, value["type"]) if "type" in value else value["list"]
    if not isinstance(value, np.ndarray):
        return value
    if value.dtype == _BFLOAT16:
        return torch.tensor(value.astype(np.float32)).bfloat16()
    return torch.tensor(value)


def _from_torch(value: Any) -> Any:
    if not isinstance(value, torch.Tensor):
        return None
    value = value.detach().resolve_conj().resolve_neg()
    if value.dtype == torch.bfloat16:
        return value.float().numpy().astype(_BFLOAT16)
    return np.array(value.numpy(), order="C")


def _flatten(result: Any) -> Iterator[Array | None]:
    if isinstance(result, tuple | list):
        for item in result:
            yield from _flatten(item)
    else:
        yield None if result is None else _from_torch(torch.as_tensor(result))
