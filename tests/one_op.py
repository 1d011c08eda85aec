"""Running one GE op on arrays, through a real graph and Session."""

import numpy as np

from opweave import DType, Graph, Node, Registry, Session, TensorDesc
from opweave.core.attrs import coerce_attr

ANYTHING = TensorDesc(DType.UNDEFINED)


def tensor(value):
    """Python floats become float32."""
    array = np.asarray(value)
    is_python = not isinstance(value, (np.ndarray, np.generic))
    return array.astype(np.float32) if is_python and array.dtype.kind == "f" else array


def run_op(op_type, *inputs, formats=None, outputs=None, **attrs):
    """The op's result, or its results; for an in-place op, a dict by port name.

    Inputs are in GE's order, with a list of arrays for a dynamic one. `formats` maps
    ports to layouts, and `outputs` is the number of members of a dynamic output.
    """
    signature = Registry().op(op_type).signature
    graph, formats, values = Graph(), formats or {}, {}
    for port, given in zip(signature.inputs, inputs, strict=False):
        if port.kind == "dynamic":
            values.update({f"{port.name}{i}": each for i, each in enumerate(given)})
        elif given is not None:
            values[port.name] = given

    def desc(port):
        return ANYTHING._replace(format=formats.get(port, "ND"))

    sources = [
        Node(graph, "Variable", name, outputs=[desc(name)], attrs={"value": tensor(v)})
        for name, v in values.items()
    ]
    names = signature.output_names
    if outputs is not None:
        names = tuple(f"{names[0]}{i}" for i in range(outputs))
    node = Node(
        graph,
        op_type,
        inputs=[source.result for source in sources],
        input_names=tuple(values),
        outputs=map(desc, names),
        output_names=names,
        attrs={
            name: coerce_attr(value, signature.attr_by_name[name].type)
            for name, value in attrs.items()
        },
    )
    node.signature = signature
    graph.set_outputs(*(v for v in node.outputs if "reserve" not in names[v.index]))
    session = Session()
    results = session.run(graph)
    if signature.written_inputs:
        return session.variables | dict(zip(names, results, strict=False))
    return results[0] if len(names) == 1 and outputs is None else results


def numeric_gradient(function, x, dy):
    """The gradient of `sum(function(x) * dy)`, by central differences."""
    x = np.asarray(x, float)
    gradient = np.zeros_like(x)
    for index in np.ndindex(x.shape):
        step = np.zeros_like(x)
        step[index] = 1e-5
        gradient[index] = ((function(x + step) - function(x - step)) * dy).sum() / 2e-5
    return gradient
