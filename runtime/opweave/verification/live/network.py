"""An example as a MindSpore cell.

Graph mode compiles source text, so the cell is written to a file. Only checked
identifiers get into that text: every value of the example is an attribute of the cell.
"""

from __future__ import annotations

import inspect
import keyword
import pkgutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import mindspore as ms
import numpy as np

from opweave.core import Array, DType, Example
from opweave.errors import OpweaveError, did_you_mean
from opweave.registry.packs import load_function
from opweave.verification.live.tensors import mindspore_type, to_tensor
from opweave.verification.values import example_tensor, random_tensor

_SOURCE = """\
from mindspore import Tensor, nn, ops
from mindspore.ops.operations import _sequence_ops as sequence_ops

to_number, to_tuple = sequence_ops.TensorToScalar(), sequence_ops.TensorToTuple()
to_tensor = sequence_ops.TupleToTensor()

def packed(result):
    # A model gives a tuple of numbers as one output or many, as its length is known.
    if isinstance(result, (tuple, list)) and not isinstance(result[0], Tensor):
        return to_tensor(tuple(result), ops.typeof(result[0]))
    return result

class Net(nn.Cell):
    def construct(self, {inputs}):
        {statement}
"""

_BINARY = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
    "matmul": "@",
    "and": "&",
    "or": "|",
    "xor": "^",
    "lshift": "<<",
    "rshift": ">>",
}
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}

# Graph mode knows operators by their syntax, not as methods.
_OPERATORS = {
    **{f"__{name}__": f"{{}} {s} {{}}" for name, s in (_BINARY | _COMPARISONS).items()},
    **{f"__r{name}__": f"{{1}} {s} {{0}}" for name, s in _BINARY.items()},
    "__neg__": "-{}",
    "__invert__": "~{}",
    "__getitem__": "{}[{}]",
}


class Network:
    """`cell`, to be called with `inputs`. The same arguments give the same values."""

    def __init__(self, names: Sequence[str], example: Example, seed: int) -> None:
        self.inputs: list[Array] = []
        # Positions in `inputs` of those to export with unknown sizes.
        self.dynamic: set[int] = set()
        self._has_unknowns = False
        self._rng = np.random.default_rng(seed)
        self._members: dict[str, Any] = {}
        call = self._call(names, example)
        call = f"packed({call})" if self._has_unknowns else call
        inputs = ", ".join(f"x{index}" for index in range(len(self.inputs)))
        statement = f"{call}; return ()" if self._only_logs() else f"return {call}"
        source = _SOURCE.format(inputs=inputs, statement=statement)
        Path("opweave_example.py").write_text(source, "utf-8")
        sys.path.insert(0, str(Path.cwd()))
        self.cell = import_module("opweave_example").Net()
        for name, member in self._members.items():
            setattr(self.cell, name, member)

    def _only_logs(self) -> bool:
        """A summary or a Print has a dummy result, which models never use."""
        return any(
            isinstance(member, ms.ops.Primitive) and member.attrs.get("side_effect_io")
            for member in self._members.values()
        )

    def _call(self, names: Sequence[str], example: Example) -> str:
        args = [self._expression(arg) for arg in example.args]
        args += [
            f"{_identifier(name)}={self._expression(example.kwargs[name])}"
            for name in sorted(example.kwargs)
        ]
        path = (example.call or "").removeprefix("mindspore.")
        if ":" in path:
            target = _import_own(example.call or "")
        else:
            target = _find(path) if path else _find_primitive(names)
        if inspect.isclass(target):
            init = {key: self._value(example.init[key]) for key in sorted(example.init)}
            target = target(**init)
        elif example.init:
            raise OpweaveError(f"`init` is given, but {path} is not a class")
        if path.startswith("Tensor.") and ":" not in path:
            return _method_call(path.removeprefix("Tensor."), target, args)
        if isinstance(target, ms.nn.Cell):
            self._randomize(target)
        return f"{self._member('callee', target)}({', '.join(args)})"

    def _expression(self, spec: Any) -> str:
        if not _holds_tensor(spec):
            return self._member("constant", self._value(spec))
        if not isinstance(spec, Mapping):
            return f"({''.join(f'{self._expression(item)}, ' for item in spec)})"
        if spec.get("parameter"):
            name = f"parameter{len(self._members)}"
            return self._member("parameter", ms.Parameter(self._value(spec), name=name))
        if spec.get("constant"):
            return self._member("constant", self._value(spec))
        index, array = len(self.inputs), example_tensor(spec, self._rng)
        self.inputs.append(array)
        self._has_unknowns |= bool(spec.get("dynamic") or spec.get("python"))
        if spec.get("dynamic"):
            self.dynamic.add(index)
        if not spec.get("python"):
            return f"x{index}"
        if array.ndim > 1:
            raise OpweaveError(f"`python` needs rank 0 or 1, not {array.ndim}")
        return f"{'to_tuple' if array.ndim else 'to_number'}(x{index})"

    def _value(self, spec: Any) -> Any:
        if isinstance(spec, tuple | list):
            return tuple(self._value(item) for item in spec)
        if not isinstance(spec, Mapping):
            return spec
        if "type" in spec:
            return mindspore_type(spec["type"])
        if "list" in spec:
            return list(self._value(spec["list"]))
        return to_tensor(example_tensor(spec, self._rng))

    def _member(self, kind: str, value: Any) -> str:
        name = f"{kind}{len(self._members)}"
        self._members[name] = value
        return f"self.{name}"

    def _randomize(self, cell: Any) -> None:
        """Layers start with zeros and ones, which would hide a swapped weight."""
        for name, parameter in cell.parameters_and_names():
            if parameter.dtype in (ms.float16, ms.bfloat16, ms.float32, ms.float64):
                is_variance = name.endswith(("variance", "running_var"))
                bounds = (0.5, 1.5) if is_variance else (-1, 1)
                dtype = DType.of(str(parameter.dtype).lower())
                values = random_tensor(parameter.shape, dtype, self._rng, bounds)
                parameter.set_data(to_tensor(values))


def _holds_tensor(spec: Any) -> bool:
    if isinstance(spec, tuple | list):
        return any(map(_holds_tensor, spec))
    return isinstance(spec, Mapping) and "type" not in spec and "list" not in spec


def _identifier(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise OpweaveError(f"{name!r} is not a Python name")
    return name


def _method_call(name: str, method: Any, args: list[str]) -> str:
    syntax = _OPERATORS.get(name)
    if not args or (syntax and syntax.count("{") != len(args)):
        raise OpweaveError(f"Tensor.{name} cannot take {len(args)} arguments")
    if syntax:
        return syntax.format(*args)
    member = f"{args[0]}.{_identifier(name)}"
    return f"{member}({', '.join(args[1:])})" if callable(method) else member


def _find(path: str) -> Any:
    found = ms
    for name in path.split("."):
        if not hasattr(found, name) and inspect.ismodule(found):
            try:
                found = import_module(f"{found.__name__}.{name}")
                continue
            except ImportError:
                pass
        if not hasattr(found, name):
            hint = did_you_mean(name, dir(found))
            if found is ms and "." in path:
                own = ":".join(path.rsplit(".", 1))
                hint = f" (for code of your own, write {own}){hint}"
            raise OpweaveError(f"there is no mindspore.{path}{hint}")
        found = getattr(found, name)
    return found


def _import_own(path: str) -> Any:
    """A user's class, function or primitive instance, named "module:name"."""
    module = path.partition(":")[0]
    # Such a function, `builtins:eval` for one, would run the example's text.
    if module.partition(".")[0] in sys.stdlib_module_names:
        raise OpweaveError(f"`call` names {module}, which is Python's own module")
    found = load_function(path)
    if not callable(found):
        raise OpweaveError(f"{path} is no class, function or primitive")
    return found


def _find_primitive(names: Sequence[str]) -> Any:
    for name in names:
        for module in _primitive_modules():
            found = getattr(module, name, None)
            if inspect.isclass(found) and issubclass(found, ms.ops.Primitive):
                return found
    raise OpweaveError(
        f"it has no primitive class {names[0]}; name a function that exports it in "
        '`call`, or your own class as "module:name"'
    )


def _primitive_modules() -> Iterator[Any]:
    yield ms.ops
    yield import_module("mindspore.ops.auto_generate.gen_ops_prim")
    operations = import_module("mindspore.ops.operations")
    for module in pkgutil.walk_packages(operations.__path__, f"{operations.__name__}."):
        try:
            yield import_module(module.name)
        except ImportError:
            continue
