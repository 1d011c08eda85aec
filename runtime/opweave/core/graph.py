"""A GE graph in memory. Nothing here knows a file format."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from opweave.core.descriptors import Shape, TensorDesc
from opweave.core.dtypes import DType
from opweave.core.operators import Operators
from opweave.core.signature import Signature
from opweave.errors import GraphError

if TYPE_CHECKING:
    import numpy.typing as npt

    from opweave.core.shapes.engine import Rule

_NodeT = TypeVar("_NodeT", bound="Node")

INPUT_TYPES = ("Data", "RefData")
CONSTANT_TYPES = ("Const", "Constant")
VARIABLE_TYPES = ("Variable", "VariableV2", "RefData")
WEIGHT_TYPES = (*CONSTANT_TYPES, "Variable")
SOURCE_TYPES = frozenset({*INPUT_TYPES, *WEIGHT_TYPES})


def dump_spelling(name: str) -> str:
    """A node's name as GE writes it in the name of a dump file."""
    return name.replace(".", "_").replace("/", "_").replace(" ", "_").replace("\\", "_")


class Origin(NamedTuple):
    """The call in the MindSpore model that a node was made for."""

    primitive: str
    scope: str
    # The call's name in the MindIR file.
    call: str
    # Pairs of an output of the node and the flattened result of the call that it is.
    results: tuple[tuple[int, int], ...] = ()


@cache
def _operators() -> Any:
    # Loaded on first use, since it needs NumPy and the generated classes.
    return import_module("opweave.building.operators")


class Value(Operators):
    """One output of a node: the handle that other nodes take as an input."""

    # Only `describe` sets `_described`.
    __slots__ = ("_described", "desc", "index", "node")

    def __init__(self, node: Node, index: int, desc: TensorDesc) -> None:
        self.node = node
        self.index = index
        self.desc = desc

    def __repr__(self) -> str:
        return f"<{self.node.name}:{self.index} {self.desc}>"

    @property
    def name(self) -> str:
        """Its node's name, with `:1`, `:2`... for the outputs after the first."""
        return f"{self.node.name}:{self.index}" if self.index else self.node.name

    @property
    def dtype(self) -> DType:
        return self.desc.dtype

    @property
    def shape(self) -> Shape:
        return self.desc.shape

    def describe(
        self,
        dtype: DType | npt.DTypeLike,
        shape: Sequence[int] | None,
        format: str = "ND",
    ) -> Value:
        """Set the dtype, shape (-1: unknown dim; None: unknown rank) and layout."""
        try:
            dims = None if shape is None else tuple(map(int, shape))
        except (TypeError, ValueError):
            raise GraphError(
                f"{self.node.label}: {shape!r} is not a shape; give the dtype, then "
                "a list of sizes with -1 for an unknown one"
            ) from None
        if dims and min(dims) < -1:
            raise GraphError(f"{self.node.label}: {list(dims)} is not a shape")
        try:
            self.desc = TensorDesc(DType.of(dtype), dims, format)
        except TypeError:
            raise GraphError(f"{self.node.label}: {dtype!r} is not a dtype") from None
        self._described = True
        return self

    def after(self, *nodes: Node | Value) -> Value:
        """Make the node that gives this value run after `nodes`."""
        self.node.after(*nodes)
        return self

    def _operate(self, op: str, *operands: object) -> Value:
        return self.node._operate(op, *operands)


class Truth(Value):
    """What an operator gives in bool. Python cannot branch on it."""

    __slots__ = ()

    def __bool__(self) -> bool:
        graph = self.node.graph
        # Once the graph has gone on, `if value` only asks whether a port is connected.
        if graph.nodes[-1] is self.node and self not in graph.outputs:
            raise GraphError(
                f"{self.node.label}: its result is known only when the graph runs; "
                "use &, |, ~ and a select or an If in place of Python's own"
            )
        return True


class Node(Operators):
    """One op in a graph. Generated op classes derive from it.

    Ports are positional, with dynamic ones spelled out as `x0`, `x1`...
    """

    # None for a node of which only the ports are known.
    signature: Signature | None = None
    # Nodes that must run first, beyond the producers of the inputs.
    controls: tuple[Node, ...] = ()
    subgraphs: tuple[Graph, ...] = ()
    # Where an entry is None or missing, the port has its producer's descriptor.
    input_descs: tuple[TensorDesc | None, ...] = ()
    # What a file said beyond the other fields, kept so that it can be written back.
    extra: bytes = b""
    # Other tools add attrs of their own, and leave descriptors for GE to fill in.
    from_file = False
    # A constant of a text dump that GE wrote without its weights.
    lacks_weight = False
    # A Variable whose file gives no `value` in the form that GE reads.
    value_is_ignored = False
    # Known for a node that was lowered in this process; a file does not hold it.
    origin: Origin | None = None

    def __init__(
        self,
        graph: Graph,
        type: str,
        name: str | None = None,
        *,
        inputs: Iterable[Value | None] = (),
        input_names: tuple[str, ...] = (),
        outputs: Iterable[TensorDesc] = (),
        output_names: tuple[str, ...] = (),
        attrs: dict[str, Any] | None = None,
    ) -> None:
        self.graph = graph
        self.type = type
        self.inputs = list(inputs)
        self.input_names = input_names
        self.outputs = [Value(self, i, desc) for i, desc in enumerate(outputs)]
        self.output_names = output_names
        self.attrs = {} if attrs is None else attrs
        self.name = graph._add(self, name)

    def __repr__(self) -> str:
        return f"<{self.label}>"

    @property
    def label(self) -> str:
        """How messages refer to this node."""
        return f"{self.name} ({self.type})"

    @property
    def result(self) -> Value:
        """The output of a node that has just one."""
        if len(self.outputs) != 1:
            names = ", ".join(self.output_names) or "none"
            raise GraphError(f"{self.label}: name one of its outputs ({names})")
        return self.outputs[0]

    def input_desc(self, position: int) -> TensorDesc | None:
        """The descriptor of an input port; None if it has neither one nor an edge."""
        if position < len(self.input_descs) and self.input_descs[position]:
            return self.input_descs[position]
        value = self.inputs[position]
        return None if value is None else value.desc

    def describe(
        self: _NodeT,
        dtype: DType | npt.DTypeLike,
        shape: Sequence[int] | None,
        format: str = "ND",
    ) -> _NodeT:
        """Describe the only output; see `Value.describe`."""
        self.result.describe(dtype, shape, format)
        return self

    def after(self: _NodeT, *nodes: Node | Value) -> _NodeT:
        """Add control edges, so that this node runs after `nodes`."""
        sources = self.graph._own_nodes(nodes, self.label)
        self.controls = tuple(dict.fromkeys((*self.controls, *sources)))
        return self

    def predecessors(self) -> list[Node]:
        """The producers of its inputs, then its control inputs."""
        return [v.node for v in self.inputs if v is not None] + list(self.controls)

    def _operate(self, op: str, *operands: object) -> Value:
        result: Value = _operators().operate(self.graph, op, *operands)
        if result.dtype is DType.BOOL:
            result.__class__ = Truth
        return result


def ancestors(roots: Iterable[Node]) -> set[Node]:
    """`roots` and all that they depend on."""
    found = set(roots)
    for node in (pending := list(found)):
        for value in node.inputs:
            if value is not None and value.node not in found:
                found.add(value.node)
                pending.append(value.node)
        for control in node.controls:
            if control not in found:
                found.add(control)
                pending.append(control)
    return found


class Graph:
    """Nodes with unique names, the graph's results, and the effects it must have."""

    # What a file said beyond the other fields, kept so that it can be written back.
    extra: bytes = b""
    # What makes constants and casts for the operators.
    _builder: Any = None
    # Set while lowering, which casts and labels a node's inputs after it is built.
    _infer_early: Callable[[Node, Rule], Sequence[TensorDesc] | None] | None = None
    # Parameters whose updates lowering left out, since nothing can tell the difference.
    idle_parameters: tuple[str, ...] = ()
    # What the open `scope` and `after` blocks give a new node.
    _prefix = ""
    _controls: tuple[Node, ...] = ()
    # After `_limit_to`: the number of nodes to stop at, and how many of them are new.
    _limit: tuple[int, int] | None = None

    def __init__(self, name: str = "graph") -> None:
        self.name = name
        self.nodes: list[Node] = []
        self.outputs: list[Value] = []
        # Nodes that must run although no output needs them, such as weight updates.
        self.targets: list[Node] = []
        self.attrs: dict[str, Any] = {}
        # The values of the parameters that simplifying has folded away, by name.
        self.folded_parameters: dict[str, Any] = {}
        self._by_name: dict[str, Node] = {}
        self._name_counts: dict[str, int] = {}
        self._type_counts: dict[str, int] = {}
        self._input_nodes: list[Node] = []

    def __repr__(self) -> str:
        return f"<Graph {self.name}: {len(self.nodes)} nodes>"

    def __getitem__(self, name: str) -> Node:
        return self._by_name[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    @property
    def inputs(self) -> list[Node]:
        """The Data nodes, in argument order."""
        found = [node for node in self.nodes if node.type in INPUT_TYPES]
        return sorted(found, key=lambda node: node.attrs.get("index", 0))

    def set_outputs(self, *outputs: Value | Node, targets: Iterable[Node] = ()) -> None:
        """Declare the results, and any nodes that must run for their effect."""
        for output in outputs:
            if not isinstance(output, Value | Node):
                raise GraphError(
                    f"{self.name}: each result is a node or one of its outputs, not "
                    f"{type(output).__name__}; unpack a list with *"
                )
        self.outputs = [v if isinstance(v, Value) else v.result for v in outputs]
        self.targets = list(targets)

    @contextmanager
    def scope(self, name: str) -> Iterator[None]:
        """Put `name/` before the name of each node that the block builds."""
        if not isinstance(name, str) or not name:
            raise GraphError(f"{self.name}: a scope needs a name, not {name!r}")
        outer = self._prefix
        self._prefix = f"{outer}{name}/"
        try:
            yield
        finally:
            self._prefix = outer

    @contextmanager
    def after(self, *nodes: Node | Value) -> Iterator[None]:
        """Make what the block builds run after `nodes`, but for inputs and weights."""
        outer = self._controls
        sources = self._own_nodes(nodes, self.name)
        self._controls = tuple(dict.fromkeys((*outer, *sources)))
        try:
            yield
        finally:
            self._controls = outer

    def fresh_name(self, stem: str) -> str:
        """`stem` if no node has it, else the first free of `stem_1`, `stem_2`..."""
        name = stem
        while name in self._by_name:
            count = self._name_counts[stem] = self._name_counts.get(stem, 0) + 1
            name = f"{stem}_{count}"
        return name

    def replace_nodes(self, nodes: Iterable[Node]) -> None:
        """Keep just `nodes`, in this order and under their present names."""
        self.nodes = list(nodes)
        self._by_name = {node.name: node for node in self.nodes}
        self._input_nodes = [n for n in self.nodes if n.type in INPUT_TYPES]
        # The constants that it shares may be gone.
        self._builder = self._infer_early = None

    def walk(self) -> Iterator[Graph]:
        """This graph, then its subgraphs at any depth, parents first."""
        graphs, seen = [self], {self}
        for graph in graphs:
            yield graph
            for node in graph.nodes:
                for subgraph in node.subgraphs:
                    if subgraph not in seen:
                        seen.add(subgraph)
                        graphs.append(subgraph)

    def needed_nodes(self) -> set[Node]:
        """The outputs' nodes and the targets, and all that they depend on."""
        return ancestors([*(value.node for value in self.outputs), *self.targets])

    def sorted_nodes(self) -> list[Node]:
        """The nodes in an order that can run, as near to `nodes` as edges allow."""
        finished: dict[Node, None] = {}
        for root in self.nodes:
            for value in root.inputs:
                if value is not None and value.node not in finished:
                    break
            else:
                if not root.controls or all(map(finished.__contains__, root.controls)):
                    finished[root] = None
                    continue
            path = {root: iter(root.predecessors())}
            while path:
                node = next(reversed(path))
                waiting = next((p for p in path[node] if p not in finished), None)
                if waiting is None:
                    path.popitem()  # `del` would leave gaps for `reversed` to cross
                    finished[node] = None
                elif waiting in path:
                    raise GraphError(f"{self.name}: {waiting.label} is on a cycle")
                else:
                    path[waiting] = iter(waiting.predecessors())
        return list(finished)

    def _building(self) -> Any:
        # Loaded on first use, since it needs NumPy and the generated classes.
        return self._builder or import_module("opweave.building.builder").Builder(self)

    def _limit_to(self, count: int) -> tuple[int, int] | None:
        """Refuse more than `count` new nodes. Returns the `_limit` to put back."""
        outer, self._limit = self._limit, (len(self.nodes) + count, count)
        return outer

    def _add(self, node: Node, name: str | None) -> str:
        if self._limit and len(self.nodes) >= self._limit[0]:
            raise GraphError(
                f"it would take over {self._limit[1]:,} GE nodes, the limit"
            )
        if name is None:
            name = self._default_name(self._prefix + node.type)
        elif not name or (name := self._prefix + name) in self._by_name:
            raise GraphError(f"{self.name}: node name {name!r} is empty or taken")
        if node.type in INPUT_TYPES:
            self._input_nodes.append(node)
        elif self._controls and node.type not in SOURCE_TYPES:
            node.controls = self._controls
        self._by_name[name] = node
        self.nodes.append(node)
        return name

    def _free_index(self) -> int:
        taken = {node.attrs.get("index") for node in self._input_nodes}
        return next(index for index in range(len(taken) + 1) if index not in taken)

    def _own_nodes(self, given: Iterable[Node | Value], place: str) -> list[Node]:
        nodes = [each.node if isinstance(each, Value) else each for each in given]
        for node in nodes:
            if not isinstance(node, Node):
                raise GraphError(
                    f"{place}: `after` takes nodes and their outputs, not "
                    f"{type(node).__name__}; unpack a list with *"
                )
            if node.graph is not self:
                raise GraphError(f"{place}: {node.label} is in another graph")
        return nodes

    def _take_back(self, count: int) -> None:
        """Drop the nodes past the first `count`, made for one that was then refused."""
        dropped = self.nodes[count:]
        del self.nodes[count:]
        for node in dropped:
            del self._by_name[node.name]
        if dropped and self._builder:
            shared = self._builder._constants
            for key in [key for key in shared if shared[key].node in dropped]:
                del shared[key]

    def _default_name(self, type: str) -> str:
        """Never the same twice, so that a node that was taken out can be put back."""
        while True:
            count = self._type_counts.get(type, 0)
            self._type_counts[type] = count + 1
            name = f"{type}_{count}" if count else type
            if name not in self._by_name:
                return name
