"""`.air` files by GE's field numbers, and small graphs, for the tests beside this."""

from types import SimpleNamespace

from opweave import Graph, save_air
from opweave_ops.array import Data
from opweave_ops.nonlinear_fuc import Relu
from protobuf_wire import decode, numbers


def parse(path):
    """The file's graphs, root first."""
    return [_graph(decode(data)) for data in decode(path.read_bytes())[7]]


def written(graph, folder):
    save_air(graph, folder / "m.air")
    return parse(folder / "m.air")


def start(name="g", dtype="float32", shape=(2,)):
    """A graph and its first input, `x`."""
    graph = Graph(name)
    return graph, Data(graph, name="x").describe(dtype, shape)


def branch(name="branch"):
    graph, x = start(name)
    graph.set_outputs(Relu(graph, x, name="relu"))
    return graph


def attrs(entries):
    """Each attr's encoded value."""
    return {e[1][0].decode(): b"".join(e[2]) for e in map(decode, entries)}


def listed(attr):
    items = decode(decode(attr)[1][0])
    return _texts(items[2]) or numbers(items[3])


def descriptor(data):
    fields = decode(data)
    return SimpleNamespace(
        dtype=sum(fields[2]),
        shape=numbers(decode(b"".join(fields[3]))[1]),
        layout=b"".join(fields[4]).decode(),
        attrs=attrs(fields[5]),
    )


def ports(op, side):
    keys, values = (op.attrs.get(f"_{side}_name_{part}") for part in ("key", "value"))
    return dict(zip(listed(keys), listed(values), strict=True)) if keys else {}


def _texts(values):
    return [value.decode() for value in values]


def _graph(fields):
    ops = [_op(decode(data)) for data in fields[6]]
    return SimpleNamespace(
        name=fields[1][0].decode(),
        inputs=_texts(fields[4]),
        outputs=_texts(fields[5]),
        ops={op.name: op for op in ops},
        end=next((op for op in ops if op.type == "NetOutput"), None),
        attrs=attrs(fields[11]),
    )


def _op(fields):
    return SimpleNamespace(
        name=fields[1][0].decode(),
        type=fields[2][0].decode(),
        edges=_texts(fields[5]),
        attrs=attrs(fields[10]),
        inputs=list(map(descriptor, fields[33])),
        outputs=list(map(descriptor, fields[34])),
        subgraphs=_texts(fields[35]),
        fields=fields,
    )
