"""Applying each op's shape rule to nodes that are made from plain descriptions."""

from opweave import DType, Graph, Node, Registry, TensorDesc
from opweave.core.attrs import coerce_attr

REGISTRY = Registry()


def ruled_ops():
    return [name for name in REGISTRY.op_names if rule_of(name)]


def rule_of(op_type):
    op = REGISTRY.find_op(op_type)
    return op and op.signature.shape and op.signature.rule


def source(graph, desc, value=None):
    """A Data with this descriptor, or a Const that holds `value`."""
    op_type, attrs = ("Data", {}) if value is None else ("Const", {"value": value})
    return Node(graph, op_type, outputs=[desc], output_names=("y",), attrs=attrs).result


def _stored(value, attr):
    """An attr as nodes keep it, from its JSON: a dtype may be a number, and inf text."""
    if attr is None:
        return value
    if attr.type == "dtype" and isinstance(value, int):
        return DType(value)
    return coerce_attr(float(value) if attr.type == "float" else value, attr.type)


def _spelled_out(ports, given):
    """The ports' names, with as many members of a dynamic one as are `given`."""
    names = []
    for port in ports:
        count = sum(name.rstrip("0123456789") == port.name for name in given)
        members = [f"{port.name}{i}" for i in range(count)]
        names += members if port.kind == "dynamic" else [port.name]
    return names


def make_node(signature, inputs, attrs, output_names=None):
    """`inputs` maps the names of connected ports to a descriptor and a value or None."""
    graph, names = Graph(), _spelled_out(signature.inputs, inputs)
    output_names = tuple(output_names or signature.output_names)
    declared = signature.attr_by_name
    return Node(
        graph,
        signature.type,
        inputs=[source(graph, *inputs[n]) if n in inputs else None for n in names],
        input_names=tuple(names),
        outputs=[TensorDesc(DType.UNDEFINED)] * len(output_names),
        output_names=output_names,
        attrs={name: _stored(v, declared.get(name)) for name, v in attrs.items()},
    )


def inferred(op_type, inputs, attrs, output_names=()):
    """Descriptors by output name. `output_names` says how many a dynamic port has."""
    rule = rule_of(op_type)
    if not REGISTRY.op(op_type).signature.outputs:
        return {}
    names = _spelled_out(rule.signature.outputs, output_names)
    node = make_node(rule.signature, inputs, attrs, names)
    return dict(zip(names, rule.infer(node), strict=False))


def blurred(inputs):
    """The same inputs with less known: of each one in turn, then of all."""

    def without_dims(desc, axes):
        shape = desc.shape and tuple(
            -1 if at in axes else dim for at, dim in enumerate(desc.shape)
        )
        return desc._replace(shape=shape), None

    losses = [
        lambda desc: (desc, None),
        lambda desc: without_dims(desc, range(0, 9, 2)),
        lambda desc: without_dims(desc, range(1, 9, 2)),
        lambda desc: without_dims(desc, range(9)),
        lambda desc: (desc._replace(shape=None), None),
    ]
    for lose in losses:
        for name in list(inputs)[:6]:
            yield inputs | {name: lose(inputs[name][0])}
        yield {name: lose(desc) for name, (desc, _) in inputs.items()}
