"""Lowering one call of a primitive: its ops, its casts, its writes and its results."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from opweave.building.layouts import first_refusal, label_ports
from opweave.building.operands import Operand, is_tuple, leaves
from opweave.core import Adapter, FromInput, Node, Shape, Value
from opweave.core.chips import Chip
from opweave.core.converters import Site
from opweave.core.limits import MAX_NODES, MAX_NODES_PER_TENSOR
from opweave.core.source import Monad, Primitive, SequenceType, SourceType, TensorType
from opweave.errors import GraphError, LostSettingWarning, OpWarning, OpweaveWarning
from opweave.lowering.agreement import Disagreement, check_fits_target, mapping_text
from opweave.lowering.binding import apply_rewrite, parameters_of
from opweave.lowering.cases import chosen_case
from opweave.lowering.custom import InferHook, apply_custom, custom_adapter
from opweave.lowering.custom_calls import is_custom
from opweave.lowering.custom_mappings import custom_case
from opweave.lowering.empties import empty_results
from opweave.lowering.legalize import legalize
from opweave.lowering.merging import close_branches
from opweave.lowering.operands import Cell, Choice, Term, roots_of
from opweave.lowering.references import View, is_contiguous, is_whole
from opweave.lowering.region import Region
from opweave.lowering.repeats import Pattern, likeness, pattern_of
from opweave.lowering.results import (
    descs_of,
    fitted,
    group_sizes,
    is_vector,
    nested,
    retyped,
)
from opweave.lowering.scalar_axes import with_vectors_for_scalars
from opweave.lowering.settings import Call, check_required, unused_attrs
from opweave.lowering.tables import apply_tables
from opweave.lowering.updates import commit_writes, widened
from opweave.registry import Registry

# The case of the adapter that applies, once it has been chosen.
_Chosen: TypeAlias = list[type[Adapter]]
_Category: TypeAlias = type[OpweaveWarning]


def adapter_for(primitive: Primitive, registry: Registry) -> type[Adapter] | None:
    if is_custom(primitive):
        return custom_adapter(primitive, registry)
    return registry.find_adapter(primitive.name)


class PrimitiveLowering:
    def __init__(
        self,
        registry: Registry,
        mindspore_version: tuple[int, ...],
        infer_hooks: Mapping[str, InferHook],
        chip: Chip | None = None,
    ) -> None:
        self._chip = chip
        self._registry = registry
        self._version = mindspore_version
        self._infer_hooks = infer_hooks
        self._adapters: dict[Primitive, type[Adapter] | None] = {}
        self._accounted: set[tuple[Primitive, type[Adapter]]] = set()
        self._patterns: dict[Hashable, Pattern | None] = {}
        self.warnings: dict[str, type[OpweaveWarning]] = {}

    def lower(
        self,
        region: Region,
        primitive: Primitive,
        operands: Sequence[Term],
        type: SourceType,
    ) -> Term:
        """The call's result, with cells for its tensors. Raises ValueError."""
        count = len(operands)
        operands = [item for item in operands if not isinstance(item, Monad)]
        has_monad = len(operands) < count
        adapter = self._adapter(primitive)
        if adapter and adapter.view and operands and isinstance(operands[0], Cell):
            lower = self._views if adapter.view is True else self._view_or_copy
            return lower(region, primitive, operands[0], operands[1:], type)

        start = len(region.graph.nodes)
        inputs: Sequence[Term] = operands
        computed = type
        if adapter and adapter.writes:
            inputs, computed = widened(region, operands, adapter.writes - 1, type)
        result, wrote = self._emit(region, primitive, inputs, computed, has_monad)
        if adapter and adapter.writes:
            target = operands[adapter.writes - 1]
            if isinstance(target, Cell):
                value = next(leaves(region.values(result)))
                check_fits_target(region.builder.tensor(value), target.desc, adapter)
                region.write(target, region.builder.tensor(value, target.desc.dtype))
                if is_tuple(result):
                    return (target, *(_held(region, item) for item in result[1:]))
                return target
        if has_monad and not wrote and not (adapter and adapter.view):
            if not (adapter and adapter.rewrite):
                self._warn_of_lost_update(primitive, operands)
            for node in _sinks(region.graph.nodes[start:]):
                region.add_effect(node)
        elif primitive.attrs.get("no_eliminate"):
            for node in _sinks(region.graph.nodes[start:]):
                region.keep(node)
        if primitive.attrs.get("side_effect_hidden"):
            region.is_repeatable = False
        return _held(region, result)

    def _warn_of_lost_update(
        self, primitive: Primitive, operands: Sequence[Term]
    ) -> None:
        roots = (root for leaf in leaves(operands) for root in roots_of(leaf))
        if primitive.attrs.get("side_effect_mem") and any(r.is_weight for r in roots):
            self.warnings[
                f"{primitive.name}: it may update a parameter, but its GE op updates no "
                "input; mark the port `written`, or give the adapter `writes`"
            ] = OpweaveWarning

    def _adapter(self, primitive: Primitive) -> type[Adapter] | None:
        if primitive not in self._adapters:
            self._adapters[primitive] = adapter_for(primitive, self._registry)
        return self._adapters[primitive]

    def _emit(
        self,
        region: Region,
        primitive: Primitive,
        operands: Sequence[Term],
        type: SourceType,
        has_monad: bool = False,
    ) -> tuple[Term, bool]:
        """Returns the result, and whether an op updates an operand in place."""
        graph, values = region.graph, tuple(map(region.values, operands))
        adapter = self._adapter(primitive)
        has_tables = adapter and (adapter.cases or _only_tables(adapter))
        alike = likeness(values) if has_tables and not has_monad else None
        key = (region, primitive, type, alike)
        if alike is not None and (pattern := self._patterns.get(key)):
            return pattern.repeat(values), False

        chosen: _Chosen = []
        start = len(graph.nodes)
        tensors = len([*leaves(values), *descs_of(_with_one_item(type, values))])
        outer = graph._limit_to(MAX_NODES + MAX_NODES_PER_TENSOR * tensors)
        try:
            result, wrote = self._add_ops(
                region, primitive, operands, values, type, has_monad, chosen
            )
        except (ValueError, GraphError) as error:
            # A refused node has no shapes, which may be what a later step tripped on.
            is_proof = isinstance(error, (Disagreement, GraphError))
            cause = error if is_proof else first_refusal(graph.nodes[start:])
            if cause is None or adapter is None:
                raise
            raise ValueError(
                f"{cause}; see {mapping_text(adapter, *chosen)}"
            ) from error
        finally:
            graph._limit = outer
        if alike is not None and not wrote and chosen and _only_tables(chosen[0]):
            self._patterns[key] = pattern_of(graph.nodes[start:], values, result)
        return result, wrote

    def _add_ops(
        self,
        region: Region,
        primitive: Primitive,
        operands: Sequence[Term],
        values: tuple[Operand, ...],
        type: SourceType,
        has_monad: bool,
        chosen: _Chosen,
    ) -> tuple[Term, bool]:
        b, nodes = region.builder, region.graph.nodes
        site = Site(_first_shape(values), "NCHW", self._version)
        start = len(nodes)
        stated, type = type, _with_one_item(type, values)
        b.results = descs_of(type)
        b._chip = self._chip
        call = Call(primitive, values, site)
        adapter = self._adapter(primitive)
        result = None if has_monad else empty_results(b, call, type)
        if result is None and adapter and adapter.at_least_1d:
            build = partial(self._build, region, type=type, chosen=chosen)
            result = with_vectors_for_scalars(b, call, adapter.at_least_1d, build)
        elif result is None:
            result = self._build(region, call, type, chosen)
        if type is not stated and isinstance(type, SequenceType):
            type = (
                type._replace(items=type.items * len(result))
                if is_tuple(result)
                else stated
            )
            b.results = descs_of(type)

        def warn(text: str, category: _Category = OpweaveWarning) -> None:
            self.warnings[f"{primitive.name}: {text}"] = category

        built = nodes[start:]
        replaced = legalize(b, built, warn, *chosen)
        hidden = bool(adapter and adapter.undeclared_writes)
        updated = commit_writes(region, built, operands, values, has_monad, hidden)

        def settled(item: Term, item_type: SourceType | None) -> Term:
            if is_tuple(item):
                types = item_type.items if isinstance(item_type, SequenceType) else ()
                padded = [*types, *[None] * len(item)]
                return tuple(map(settled, item, padded))
            item = item.result if isinstance(item, Node) else item
            wants_update = isinstance(item, FromInput)
            if isinstance(item, FromInput):
                item = call.input(item.position)
            if not isinstance(item, Value):
                return item
            # An input that a rewrite hands back is the value from before the update.
            if item not in updated or not (wants_update or _updates(item.node, built)):
                return replaced.get(item, item)
            is_ref = isinstance(item_type, TensorType) and item_type.ref_key
            return updated[item] if is_ref else region.read(updated[item])

        what = f"the result of {primitive.name}"
        final = fitted(b, settled(result, type), type, what)
        for node in nodes[start:]:
            label_ports(node, b._layouts.pop(node, {}))
            if node.signature and "mindspore_kernel" in node.signature.traits:
                warn(
                    f"{node.type} runs only where MindSpore's kernel package is installed",
                    OpWarning,
                )
        return final, bool(updated)

    def _build(
        self, region: Region, call: Call, type: SourceType, chosen: _Chosen
    ) -> Operand:
        b, primitive = region.builder, call.primitive
        adapter = self._adapter(primitive)
        if adapter is None:
            if not is_custom(primitive):
                raise ValueError("it has no adapter")
            outputs = apply_custom(b, call, type, self._infer_hooks, self.warnings)
            return nested(iter(outputs), type)
        if is_custom(primitive):
            adapter, call = custom_case(adapter, call, self._registry, self._chip)
        else:
            adapter = chosen_case(adapter, call, self._chip)
        chosen.append(adapter)
        check_required(adapter, call)
        if (primitive, adapter) not in self._accounted:
            self._accounted.add((primitive, adapter))
            self._warn_of_unused_attrs(adapter, call)
        if adapter.rewrite:
            return apply_rewrite(adapter, b, call)
        return nested(iter(apply_tables(adapter, b, call, group_sizes(type))), type)

    def _warn_of_unused_attrs(self, adapter: type[Adapter], call: Call) -> None:
        primitive, used = call.primitive.name, [*adapter.attrs, *adapter.attr_inputs]
        if function := adapter.rewrite or adapter.prepare:
            used += [parameter.name for parameter in parameters_of(function)]
        for name in unused_attrs(adapter, call, used):
            self.warnings[
                f"{primitive}: attr {name} is not mapped, and has no effect on the "
                f"graph; map it, or list it under `require` or `ignore` in {adapter.spec}"
            ] = LostSettingWarning

    def _view_or_copy(
        self,
        region: Region,
        primitive: Primitive,
        given: Cell,
        settings: Sequence[Term],
        type: SourceType,
    ) -> Term:
        """A view if the elements of input 1 follow one another in memory, else a copy."""
        operands = (given, *settings)
        base, copies = given.loaded_from or given, region.copies
        copy = _held(region, self._emit(region, primitive, operands, type)[0])
        if not copies.needs_reference(copies.site):
            # What was loaded from a parameter outlasts the parameter's update.
            copies.link(copies.site, (copy,) if base.is_weight else (copy, base))
            return copy
        view = self._views(region, primitive, base, settings, type)
        if is_whole(base):
            return view
        choice = Choice(region.hold(is_contiguous(region, base)), (copy, view))
        branches = [region.child("branch") for _ in choice.options]
        return close_branches(region, choice, branches, choice.options)

    def _views(
        self,
        region: Region,
        primitive: Primitive,
        base: Cell,
        settings: Sequence[Term],
        type: SourceType,
    ) -> Term:
        """Cells that lower the primitive anew whenever their base has changed."""
        computed: dict[Value, Term] = {}

        def compute(where: Region, value: Value) -> Term:
            if value not in computed:
                is_own = value.dtype is base.desc.dtype
                computed[value] = self._emit(
                    where,
                    primitive,
                    (value, *settings),
                    type if is_own else retyped(type, value.dtype),
                )[0]
            return computed[value]

        def cell(index: int, first: Value) -> Cell:
            def apply(where: Region, value: Value) -> Value:
                item: Value = list(leaves(compute(where, value)))[index]
                return item

            return Cell(first.desc, region, alias=View(base, apply))

        result = compute(region, region.read(base))
        cells = tuple(cell(i, value) for i, value in enumerate(leaves(result)))
        return cells if is_tuple(result) else cells[0]


def _first_shape(values: Sequence[Operand]) -> Shape:
    for leaf in leaves(values):
        if isinstance(leaf, (Value, np.ndarray, np.generic)):
            return leaf.shape
    return None


def _updates(node: Node, built: Sequence[Node]) -> bool:
    """Whether it is one of the in-place ops among `built`."""
    return bool(node.signature and node.signature.written_inputs) and node in built


def _only_tables(adapter: type[Adapter]) -> bool:
    return not (adapter.rewrite or adapter.prepare)


def _held(region: Region, result: Term) -> Term:
    if isinstance(result, Value):
        return region.hold(result)
    return tuple(_held(region, item) for item in result) if is_tuple(result) else result


def _sinks(nodes: Sequence[Node]) -> list[Node]:
    """The ops among `nodes` that feed no other."""
    feeding = {source for node in nodes for source in node.predecessors()}
    helpers = ("Data", "Const", "Constant", "Identity")
    return [node for node in nodes if node not in feeding and node.type not in helpers]


def _with_one_item(type: SourceType, values: Sequence[Term]) -> SourceType:
    """MindSpore leaves open the length of a tuple of tensors that a loop updates, as it
    does a dict's. Where the tuple that goes in has a length, the result will show its own.
    """
    if isinstance(type, SequenceType) and type.dynamic_length and not is_vector(type):
        return SequenceType(type.items) if values and is_tuple(values[0]) else type
    return type
