"""One op under two signatures: whether they agree, and moving a node between them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from opweave.core.descriptors import TensorDesc
from opweave.core.graph import Node, Value
from opweave.core.signature import Port, Signature, port_spans


def restates(own: Signature, other: Signature, may_be_narrower: bool) -> bool:
    """Whether `own` is `other`, with none, some or all of what a newer CANN added."""
    for ours, theirs in ((own.inputs, other.inputs), (own.outputs, other.outputs)):
        if len(ours) > len(theirs) or not all(p.added for p in theirs[len(ours) :]):
            return False
        for a, b in zip(ours, theirs, strict=False):
            fits = a.accepted <= b.accepted and (
                may_be_narrower or b.allowed <= a.accepted
            )
            if (a.name, a.kind) != (b.name, b.kind) or not fits:
                return False
    attrs = [a[:3] for a in other.attrs if not a.added or a.name in own.attr_by_name]
    return [a[:3] for a in own.attrs] == attrs and own.subgraphs == other.subgraphs


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each old port's new name. GE goes by position, so one in its place is itself."""
    renamed = zip(old, new, strict=False)
    found = {a: b for a, b in renamed if a not in new and b not in old}
    return found | {name: name for name in old if name in new}


def misfits(
    old: Signature, new: Signature, inputs: Collection[str], attrs: Collection[str]
) -> Iterator[str]:
    """Why `new` cannot stand for a node of `old` that has these inputs and attrs."""
    for side, before, after, used in (
        ("input", old.inputs, new.inputs, inputs),
        ("output", old.outputs, new.outputs, old.usual_output_names),
    ):
        names = successors([p.name for p in before], [p.name for p in after])
        kinds = {port.name: port.kind for port in after}
        for port in (port for port in before if port.name in used):
            if port.name not in names:
                yield f"it has no {side} `{port.name}`"
            elif (port.kind == "dynamic") != (kinds[names[port.name]] == "dynamic"):
                yield f"{side} `{port.name}` is {kinds[names[port.name]]}"
        fed = {names.get(name) for name in used}
        for port in after if side == "input" else ():
            if port.kind == "required" and port.name not in fed:
                yield f"nothing feeds the required input `{port.name}`"
    for name in sorted(set(attrs) & old.attr_by_name.keys()):
        if name not in new.attr_by_name:
            yield f"it has no attr `{name}`"
        elif new.attr_by_name[name].type != old.attr_by_name[name].type:
            yield f"attr `{name}` is {new.attr_by_name[name].type}"
    for attr in new.attrs:
        if attr.required and attr.name not in {*attrs, *old.defaults}:
            yield f"nothing feeds the required attr `{attr.name}`"
    if [s.dynamic for s in old.subgraphs] != [s.dynamic for s in new.subgraphs]:
        yield "its subgraphs differ"


def refit(node: Node, new: Signature) -> None:
    """Give a node the signature that replaces its own. Its attrs keep their values."""
    old = node.signature
    if old is None or old is new:
        return
    inputs = _members(old.inputs, new.inputs, node.input_names, node.inputs)
    outputs = _members(old.outputs, new.outputs, node.output_names, node.outputs)
    spans = zip(old.inputs, port_spans(old.inputs, node.input_names), strict=True)
    fed = [p.name for p, span in spans if any(node.inputs[at] for at in span)]
    idle = {
        name
        for name, default in old.defaults.items()
        if node.attrs.get(name) is default or _is_equal(node.attrs.get(name), default)
        if name not in new.attr_by_name
        or new.attr_by_name[name].type != old.attr_by_name[name].type
    }
    if reasons := list(misfits(old, new, fed, node.attrs.keys() - idle)):
        raise ValueError(
            f"a pack replaces {new.type}, and this mapping does not fit that: "
            f"{'; '.join(reasons)}. Give the pack its own, with `replace: true`"
        )
    node.attrs = {k: value for k, value in node.attrs.items() if k not in idle}
    node.signature = new
    node.input_names = tuple(name for name, _ in inputs)
    node.inputs = [value for _, value in inputs]
    # An output that only the replacement has is there for GE, and nothing reads it.
    added = {port.name for port in new.outputs if port.added}
    outputs = [(name, v) for name, v in outputs if v is not None or name not in added]
    node.output_names = tuple(name for name, _ in outputs)
    node.outputs = [
        value or Value(node, 0, _unread(new, name)) for name, value in outputs
    ]
    for index, value in enumerate(node.outputs):
        value.index = index


def _is_equal(value: object, default: object) -> bool:
    return (
        not hasattr(value, "shape")
        and not hasattr(default, "shape")
        and value == default
    )


def _unread(signature: Signature, output: str) -> TensorDesc:
    allowed = signature.outputs[signature.output_names.index(output)].allowed
    return TensorDesc(min(allowed, key=lambda dtype: dtype.value))


def _members(
    old: tuple[Port, ...],
    new: tuple[Port, ...],
    names: tuple[str, ...],
    values: Sequence[Value | None],
) -> list[tuple[str, Value | None]]:
    """The values in the order of the new ports, each with its name there."""
    renamed = successors([port.name for port in old], [port.name for port in new])
    held = {
        renamed.get(port.name): values[span.start : span.stop]
        for port, span in zip(old, port_spans(old, names), strict=True)
    }
    members: list[tuple[str, Value | None]] = []
    for port in new:
        own = held.get(port.name, ())
        if port.kind == "dynamic":
            members += [(f"{port.name}{i}", v) for i, v in enumerate(filter(None, own))]
        else:
            members.append((port.name, own[0] if own else None))
    return members
