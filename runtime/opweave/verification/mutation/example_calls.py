"""An example as a model in memory, which can be put into other forms."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from opweave.building.operands import plain
from opweave.core import Adapter, Array
from opweave.core.adapter import ATTR_SYNONYMS, Setting
from opweave.core.source import Monad, OtherType, Primitive, SourceModel, SourceNode
from opweave.lowering.custom_calls import names_under, type_names
from opweave.verification.observations import Observation, Results
from opweave.verification.stated import model_of

_NONE = "opweave:none"


@dataclass(frozen=True)
class ExampleCall:
    """A model that calls the primitive of `adapter`, and what it should give."""

    adapter: type[Adapter]
    model: SourceModel
    inputs: tuple[Array, ...]
    results: Results
    tolerance: float | None = None
    soc: str | None = None

    @staticmethod
    def of(
        adapter: type[Adapter], seen: Observation, tolerance: float | None
    ) -> ExampleCall | None:
        """None if the example has no numbers to hold a mapping to."""
        results = seen.results
        if results is None:
            return None
        if len(results.undefined) == len(results.outputs) and not results.state:
            return None
        return ExampleCall(adapter, model_of(seen), seen.inputs, results, tolerance)

    def settings(self) -> Iterator[tuple[Setting, Any]]:
        """Each input and attr of the call, with its constant or else the operand's name."""
        for node, primitive in self._calls():
            yield from primitive.attrs.items()
            for position, name in enumerate(self._operands(node), 1):
                yield position, self.model.constants.get(name, name)
            for attr, at in _passed_attrs(node, primitive).items():
                yield attr, self.model.constants.get(node.inputs[at], node.inputs[at])

    def without_attr(self, name: str) -> ExampleCall:
        names = (name, ATTR_SYNONYMS.get(name))
        changed = {}
        for node, primitive in self._calls():
            attrs = {k: v for k, v in primitive.attrs.items() if k not in names}
            inputs = list(node.inputs)
            if (at := _passed_attrs(node, primitive).get(name)) is not None:
                inputs[at] = _NONE
            changed[node.name] = node._replace(
                callee=replace(primitive, attrs=attrs), inputs=tuple(inputs)
            )
        return self._with(changed)

    def in_attr_form(self, attr_at: Mapping[int, str]) -> ExampleCall | None:
        """As an older file has it, with constant inputs as attrs; None if it has none."""
        constants, changed = self.model.constants, {}
        for node, primitive in self._calls():
            operands, attrs = self._operands(node), dict(primitive.attrs)
            monads = node.inputs[len(operands) :]
            for position, name in enumerate(operands, 1):
                if position in attr_at and constants.get(name) is not None:
                    attrs[attr_at[position]] = plain(constants[name])
                    operands[position - 1] = _NONE
            if _NONE not in operands:
                continue
            while operands and operands[-1] == _NONE:
                operands.pop()
            changed[node.name] = node._replace(
                callee=replace(primitive, attrs=attrs), inputs=(*operands, *monads)
            )
        return self._with(changed) if changed else None

    def _calls(self) -> Iterator[tuple[SourceNode, Primitive]]:
        names = (self.adapter.primitive, *self.adapter.aliases)
        for node in self.model.main.nodes:
            callee = node.callee
            if isinstance(callee, Primitive) and {*type_names(callee)} & {*names}:
                yield node, callee

    def _operands(self, node: SourceNode) -> list[str]:
        main = self.model.main
        monads = {p.name for p in main.parameters if p.type is OtherType.MONAD}
        monads |= {n.name for n in main.nodes if n.type is OtherType.MONAD}
        monads |= {k for k, v in self.model.constants.items() if isinstance(v, Monad)}
        return [name for name in node.inputs if name not in monads]

    def _with(self, changed: Mapping[str, SourceNode]) -> ExampleCall:
        model = self.model
        nodes = tuple(changed.get(node.name, node) for node in model.main.nodes)
        constants = {**model.constants, _NONE: None}
        main = replace(model.main, nodes=nodes)
        return replace(self, model=replace(model, main=main, constants=constants))


def _passed_attrs(node: SourceNode, primitive: Primitive) -> dict[str, int]:
    """The attrs that a custom op is given as arguments, each with its index."""
    names = names_under(primitive, "input_names")[: len(node.inputs)]
    attrs = names_under(primitive, "attr_names")
    return {name: at for at, name in enumerate(names) if name in attrs}
