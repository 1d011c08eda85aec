"""Applying an op's rule to a node."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from opweave.core.descriptors import TensorDesc
from opweave.core.dtypes import DTYPES, DType
from opweave.core.graph import Node
from opweave.core.inference import (
    LayoutGuessError,
    infer_output,
    leading_inputs,
    output_rules,
)
from opweave.core.shapes.arguments import descriptors, positions
from opweave.core.shapes.contents import is_followed, remember
from opweave.core.shapes.dims import LayoutGuess, Mismatch
from opweave.core.shapes.notation import Call, bind, whole_node
from opweave.core.signature import Signature, output_spans
from opweave.errors import GraphError, did_you_mean

_MOST_REMEMBERED = 2048
_SINGLE_KEYS = {"rule", "like", "dims"}
_SPELLINGS = {key: dtype for dtype in DType for key in (dtype, dtype.value, str(dtype))}


class _Clause(NamedTuple):
    """What the record says of some outputs, given by their declared positions."""

    outputs: tuple[int, ...]
    call: Call
    dtype: tuple[str, ...]
    # The outputs' dtype, by the first input's.
    dtype_after: Mapping[DType, DType]


class _Result(NamedTuple):
    descs: tuple[TensorDesc, ...]
    # The output is worth folding.
    folds: bool
    # Inputs that must share a dtype, and do not.
    unlike: list[str]


class Rule:
    """An op's `shape` record, bound to its signature; ValueError if it does not fit."""

    def __init__(self, signature: Signature, record: str | Mapping[str, Any]) -> None:
        self.signature = signature
        given = _mapping(record)
        folds = given.pop("folds", None)
        self.folds = None if folds is None else bind(signature, _mapping(folds))
        if folds and [port.kind for port in signature.outputs] != ["required"]:
            raise ValueError("`folds` needs an op with exactly one output")
        self._clauses = [self._clause(*each) for each in self._assigned(given)]
        self._results: dict[object, _Result] = {}
        self._find_dependencies()
        stated = {
            at for c in self._clauses if c.dtype or c.dtype_after for at in c.outputs
        }
        # By declared output: whether its dtype is more than the likeliest.
        self.knows_dtype = [
            rule.certain or at in stated or bool(rule.peers and signature.shape)
            for at, rule in enumerate(output_rules(signature))
        ]
        self._outputs_vary = any(
            p.kind == "dynamic" or p.added for p in signature.outputs
        )

    def infer(self, node: Node, check_dtypes: bool = True) -> tuple[TensorDesc, ...]:
        """A descriptor for each of `node.output_names`; GraphError if GE would refuse.

        Call it on each node in the order of building: it also notes what a small
        integer output holds, for the rules of later nodes.
        """
        key = self._key(node) if self.is_remembered else None
        known = self._results.get(key)
        if known is None:
            known = self._compute(node)
            if len(self._results) >= _MOST_REMEMBERED:
                self._results.clear()
            if key is not None:
                self._results[key] = known
        descs, folds, unlike = known
        if unlike and check_dtypes:
            raise _refusal(self.signature, node, "the dtypes must be the same", unlike)
        if folds and self.folds:
            remember(node, descs[0], self.folds(node))
        return descs

    def _key(self, node: Node) -> tuple[object, ...]:
        fed = tuple([None if value is None else value.desc for value in node.inputs])
        # Mostly a port's own descriptor is its producer's, which is as if it had none.
        own = () if node.input_descs == fed else node.input_descs
        parts: list[object] = [node.input_names, fed, own]
        for name in self._attrs:
            parts.append(node.attrs.get(name))
        for read in self._contents:
            parts.append(read(node))
        if self._outputs_vary:
            parts.append(node.output_names)
        return tuple(parts)

    def _assigned(self, given: dict[str, Any]) -> Iterable[tuple[list[str], Any]]:
        # A rule says nothing of an output that came later, unless it names it.
        later = [
            p.name for p in self.signature.outputs if p.added and p.name not in given
        ]
        unknown: list[tuple[list[str], Any]] = [(later, "unknown")] if later else []
        names = [name for name in self.signature.output_names if name not in later]
        if given.keys() & _SINGLE_KEYS:
            return [(names, given), *unknown]
        others = given.pop("others", None)
        for name in given.keys() - set(names):
            hint = did_you_mean(name, [*names, *_SINGLE_KEYS])
            raise ValueError(f"{self.signature.type} has no output {name!r}{hint}")
        left = [name for name in names if name not in given]
        if bool(left) != (others is not None):
            raise ValueError(
                f"output {left[0]} has no rule" if left else "`others` is unused"
            )
        clauses = [([name], record) for name, record in given.items()] + unknown
        return [*clauses, (left, others)] if left else clauses

    def _clause(self, outputs: list[str], record: Any) -> _Clause:
        signature, given = self.signature, _mapping(record)
        dtype = given.pop("dtype", ())
        after = {}
        if isinstance(dtype, Mapping):
            if not DTYPES.keys() >= {*dtype, *dtype.values()} or not signature.inputs:
                raise ValueError(f"dtype: {dtype} must map an input's dtypes to dtypes")
            after, dtype = {DTYPES[a]: DTYPES[b] for a, b in dtype.items()}, ()
        sources = (dtype,) if isinstance(dtype, str) else tuple(dtype)
        known = [*DTYPES, *signature.input_names, *signature.attr_by_name]
        for name in sources:
            if name not in known:
                raise ValueError(
                    f"dtype: {name!r} is no dtype, input or attr{did_you_mean(name, known)}"
                )
        indices = tuple(map(signature.output_names.index, outputs))
        return _Clause(indices, bind(signature, given), sources, after)

    def _find_dependencies(self) -> None:
        """A result is remembered by the inputs' descriptors, these attrs and contents."""
        signature = self.signature
        arguments = [a for clause in self._clauses for a in clause.call.arguments]
        names = {rule.attr for rule in output_rules(signature)}
        names |= {name for clause in self._clauses for name in clause.dtype}
        names |= {name for each in arguments for name in each.attrs}
        attrs = [attr for attr in signature.attr_by_name.values() if attr.name in names]
        self._attrs = [attr.name for attr in attrs]
        self._contents = [each.read for each in arguments if each.reads_contents]
        self.reads_layout = any(each.reads_layout for each in arguments)
        self.is_remembered = all(attr.type != "tensor" for attr in attrs) and all(
            each.read is not whole_node for each in arguments
        )

    def _compute(self, node: Node) -> _Result:
        signature = self.signature
        leading = leading_inputs(signature, node)
        spans = output_spans(signature, node.output_names)
        descs = [TensorDesc(DType.UNDEFINED)] * len(node.output_names)
        for clause in self._clauses:
            places = [(port, at) for port in clause.outputs for at in spans[port]]
            results = self._results_of(clause.call, node, len(places))
            stated = _stated_dtype(signature, node, clause.dtype)
            if clause.dtype_after and leading[0] is not None:
                stated = clause.dtype_after.get(leading[0].dtype)
            for (port, at), result in zip(places, results, strict=True):
                if not isinstance(result, TensorDesc):
                    rule = output_rules(signature)[port]
                    usual = infer_output(rule, leading, node.attrs)
                    result = TensorDesc(stated or usual.dtype, result)
                    if rule.alias is not None and result[:2] == usual[:2]:
                        result = usual
                descs[at] = result
        folds = self.folds is not None and is_followed(descs[0])
        return _Result(tuple(descs), folds, _unlike_ports(signature, node))

    def _results_of(self, call: Call, node: Node, count: int) -> list[Any]:
        try:
            result = call(node)
            result = result if isinstance(result, list) else [result] * count
            if len(result) != count:
                raise Mismatch(f"it gives {len(result)} results, for {count} outputs")
            for each in result:
                shape = each.shape if isinstance(each, TensorDesc) else each
                if shape and min(shape) < -1:
                    raise Mismatch(f"its attrs give {list(shape)}, which is no shape")
        except Mismatch as error:
            ports = [port for each in call.arguments for port in each.ports]
            refusal = _refusal(self.signature, node, str(error), ports)
            if isinstance(error, LayoutGuess):
                refusal = LayoutGuessError(*refusal.args)
            raise refusal from None
        return list(result)


def _mapping(record: object) -> dict[str, Any]:
    if isinstance(record, str):
        return {"rule": record}
    if not isinstance(record, Mapping):
        raise ValueError(f"{record!r} is neither a rule's name nor a mapping")
    return dict(record)


def _stated_dtype(
    signature: Signature, node: Node, sources: tuple[str, ...]
) -> DType | None:
    """The first dtype that is named by a connected input, by an attr or outright."""
    for source in sources:
        if source in signature.input_names:
            for desc in descriptors(signature, node, source):
                return desc.dtype
            continue
        setting = node.attrs.get(source, signature.defaults.get(source, source))
        if isinstance(setting, Hashable) and setting in _SPELLINGS:
            return _SPELLINGS[setting]
    return None


def _unlike_ports(signature: Signature, node: Node) -> list[str]:
    """An input with `like` has that input's dtype; a dynamic one may name itself."""
    for port in signature.inputs:
        if port.like is None:
            continue
        ports = [port.like, port.name]
        found = (desc for name in ports for desc in descriptors(signature, node, name))
        # Without a rank, a value may not have been described yet.
        dtypes = {desc.dtype for desc in found if desc.shape is not None}
        if len(dtypes - {DType.UNDEFINED}) > 1:
            return ports
    return []


def _refusal(
    signature: Signature, node: Node, reason: str, ports: list[str]
) -> GraphError:
    places = sorted({at for port in ports for at in positions(signature, node, port)})
    shown = ", ".join(
        f"{node.input_names[at]} is {node.input_desc(at)}" for at in places
    )
    return GraphError(f"{node.label}: {reason}" + (f": {shown}" if shown else ""))
