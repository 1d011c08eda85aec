"""Matching a node's ports and attrs to the parameters and result of its kernel."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array, DType, Node, Port, Signature
from opweave.core.signature import input_spans, port_spans
from opweave.errors import OpweaveWarning
from opweave.kernels.registration import Kernel, KernelFunction

_NARROW_FLOATS = (DType.FLOAT16, DType.BFLOAT16)
_NO_DEFAULT = inspect.Parameter.empty


class _Parameters(NamedTuple):
    positional: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    defaults: Mapping[str, Any] = {}
    any_positional: bool = False
    any_keyword: bool = False


@lru_cache(maxsize=4096)
def _parameters_of(function: KernelFunction) -> _Parameters:
    if isinstance(function, np.ufunc):
        return _Parameters(tuple(f"x{i + 1}" for i in range(function.nin)))
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return _Parameters(any_positional=True)
    return _Parameters(
        tuple(p.name for p in found if p.kind <= p.POSITIONAL_OR_KEYWORD),
        tuple(p.name for p in found if p.kind is p.KEYWORD_ONLY),
        {p.name: p.default for p in found if p.default is not _NO_DEFAULT},
        any(p.kind is p.VAR_POSITIONAL for p in found),
        any(p.kind is p.VAR_KEYWORD for p in found),
    )


class Binding:
    """How to call one node's kernel. A mismatch is a ValueError."""

    def __init__(self, node: Node, kernel: Kernel, context: Mapping[str, Any]) -> None:
        """`context` holds what a kernel may ask for by keyword, besides attrs."""
        self.node = node
        self.function = kernel.function
        self.calls_subgraphs = inspect.isgeneratorfunction(kernel.function)
        self._widen = kernel.widen and any(
            value is not None and value.dtype in _NARROW_FLOATS for value in node.inputs
        )
        signature = node.signature
        self._attrs = {**signature.defaults, **node.attrs} if signature else node.attrs
        self._parameters = _parameters_of(kernel.function)
        self._taken: set[str] = set()
        # Per positional parameter: a position or span among the inputs, or a constant.
        self._sources = self._bind_positional()
        self._keywords = self._bind_keywords({**context, "node": node})
        self._in_order = self._sources == list(range(len(node.inputs)))
        # Input position to output position, or None, for each input updated in place.
        self.written: dict[int, int | None] = {}
        if signature is not None:
            self._refuse_dropped_attrs(signature, kernel.harmless)
            self._find_written(signature)

    def call(self, inputs: list[Any]) -> Any:
        if self._widen:
            inputs = [_widened(array) for array in inputs]
        if not self._in_order:
            inputs = [
                source[0] if isinstance(source, tuple) else inputs[source]
                for source in self._sources
            ]
        return self.function(*inputs, **self._keywords)

    def unpack(self, result: Any) -> tuple[Sequence[Any], dict[int, Any]]:
        """A value or None per output, and the new values of inputs by position."""
        if isinstance(result, dict):
            return self._unpack_named(result)
        count = len(self.node.outputs)
        if isinstance(result, (tuple, list)):
            outputs = [
                member
                for entry in result
                for member in (entry if isinstance(entry, list) else [entry])
            ]
        else:
            outputs = [None] * count if result is None else [result]
        if len(outputs) != count:
            raise ValueError(
                f"the kernel gave {len(outputs)} results for {count} outputs"
            )
        return outputs, {
            position: outputs[output]
            for position, output in self.written.items()
            if output is not None and outputs[output] is not None
        }

    def _unpack_named(self, result: dict[str, Any]) -> tuple[list[Any], dict[int, Any]]:
        node = self.node
        named = dict(_spelled_out(result))
        written = {node.input_names[position]: position for position in self.written}
        for name in named:
            if name not in written and name not in node.output_names:
                raise ValueError(
                    f"the kernel gave a value for {name}, which is neither an output "
                    "nor an input that the op's spec marks as written"
                )
        updates = {written[name]: named[name] for name in named if name in written}
        return [named.get(name) for name in node.output_names], updates

    def _declared_inputs(self) -> list[tuple[str, int | slice | tuple[None]]]:
        node = self.node
        if node.signature is None:
            names = node.input_names or [str(i) for i in range(len(node.inputs))]
            return [(name, position) for position, name in enumerate(names)]
        ports = node.signature.inputs
        spans = port_spans(ports, node.input_names)
        if sum(map(len, spans)) != len(node.inputs):
            raise ValueError(f"its inputs are not {', '.join(p.name for p in ports)}")
        return [
            (port.name, self._source(port, span))
            for port, span in zip(ports, spans, strict=True)
        ]

    def _source(self, port: Port, span: range) -> int | slice | tuple[None]:
        if port.kind == "dynamic":
            return slice(span.start, span.stop)
        if span and self.node.inputs[span.start] is not None:
            return span.start
        if port.kind == "required":
            raise ValueError(f"input {port.name} is not connected")
        return (None,)

    def _bind_positional(self) -> list[Any]:
        parameters, declared = self._parameters, self._declared_inputs()
        # With parameters to spare, those named after an attr take it. That lets one
        # function serve an op and its twin that has a constant input as an attr.
        spare = len(parameters.positional) - len(declared)
        input_names = {name for name, _ in declared}
        waiting = iter(declared)
        sources: list[Any] = []
        for name in parameters.positional:
            is_attr = name in self._attrs and name not in input_names
            if spare > 0 and is_attr:
                spare -= 1
                sources.append((self._setting(name),))
            elif (entry := next(waiting, None)) is not None:
                sources.append(entry[1])
            else:
                sources.append((self._setting(name),))
        for name, source in waiting:
            if parameters.any_positional:
                sources.append(source)
            elif not isinstance(source, tuple) and self.node.inputs[source]:
                raise ValueError(f"the kernel does not take input {name}")
        return sources

    def _bind_keywords(self, context: Mapping[str, Any]) -> dict[str, Any]:
        keywords = {
            name: context[name] if name in context else self._setting(name)
            for name in self._parameters.keywords
        }
        if self._parameters.any_keyword:
            signature = self.node.signature
            declared = signature.attr_by_name if signature else self._attrs
            for name in self._attrs.keys() - self._taken:
                # A kernel may be older than an attr, so it must name one that came later.
                is_added = signature and name in declared and declared[name].added
                if name in declared and not name.startswith("_") and not is_added:
                    keywords[name] = self._setting(name)
        return keywords

    def _setting(self, parameter: str) -> Any:
        # `lambda_` stands for the attr `lambda`.
        name = parameter if parameter in self._attrs else parameter.removesuffix("_")
        if name in self._attrs:
            self._taken.add(name)
            return self._attrs[name]
        if parameter in self._parameters.defaults:
            return self._parameters.defaults[parameter]
        signature = self.node.signature
        attr = signature.attr_by_name.get(name) if signature else None
        if attr is None or attr.required:
            raise ValueError(f"the node has no input or attr for the kernel's {name}")
        return None

    def _refuse_dropped_attrs(
        self, signature: Signature, harmless: frozenset[str]
    ) -> None:
        for name, value in self.node.attrs.items():
            if name in self._taken or name in harmless or name.startswith("_"):
                continue
            if name == "N" and signature.counted_input is not None:
                continue
            if name not in signature.attr_by_name:
                message = f"{signature.type} declares no attr {name}; it has no effect"
                warnings.warn(message, OpweaveWarning, stacklevel=2)
            elif not np.array_equal(value, signature.defaults.get(name)):  # type: ignore[arg-type]
                raise ValueError(f"the kernel does not support {name}={value!r}")

    def _find_written(self, signature: Signature) -> None:
        if not signature.written_inputs:
            return
        node = self.node
        spans = input_spans(signature, node.input_names)
        for port, span in zip(signature.inputs, spans, strict=True):
            for position in span if port.name in signature.written_inputs else ():
                name = node.input_names[position]
                if node.inputs[position] is not None:
                    is_output = name in node.output_names
                    output = node.output_names.index(name) if is_output else None
                    self.written[position] = output


def _spelled_out(named: dict[str, Any]) -> list[tuple[str, Any]]:
    """The entries of `named`, with a list for port `x` as `x0`, `x1`..."""
    entries = []
    for name, value in named.items():
        if isinstance(value, list):
            entries += [(f"{name}{i}", member) for i, member in enumerate(value)]
        elif value is not None:
            entries.append((name, value))
    return entries


def _widened(array: Array | None) -> Array | None:
    if array is not None and DType.of(array.dtype) in _NARROW_FLOATS:
        return array.astype(np.float32)
    return array
