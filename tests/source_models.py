"""Small source models, written out by hand."""

from itertools import count

import numpy as np

from opweave import DType, Session, check_graph, lower
from opweave.core.source import (
    Function,
    Monad,
    OtherType,
    Parameter,
    Primitive,
    SequenceType,
    SourceModel,
    SourceNode,
    TensorType,
    Weight,
)


class Name(str):
    """Refers to a node, as opposed to being a string constant."""


def tensor(*shape, dtype="float32", ref=None):
    return TensorType(DType.of(dtype), shape, ref)


def tuple_of(*types):
    return SequenceType(types)


class Sketch:
    """One function of a model. `function()` starts another one of the same model."""

    def __init__(self, parent=None):
        self.constants = parent.constants if parent else {}
        self.weights = parent.weights if parent else {}
        self.sketches = parent.sketches if parent else []
        self.numbers = parent.numbers if parent else count()
        self.sketches.append(self)
        self.name = self.fresh("f")
        self.parameters, self.nodes, self.outputs = [], [], ()

    def fresh(self, stem):
        return Name(f"{stem}{next(self.numbers)}")

    def function(self):
        return Sketch(self)

    def input(self, type):
        self.parameters.append(Parameter(self.fresh("x"), type))
        return self.parameters[-1].name

    def weight(self, name, value):
        self.weights[f"w:{name}"] = Weight(name, np.asarray(value, np.float32))
        return Name(f"w:{name}")

    def named(self, operand):
        if isinstance(operand, Sketch):
            return operand.name
        if isinstance(operand, Name):
            return operand
        name = self.fresh("c")
        self.constants[name] = operand
        return name

    def call(self, callee, type, *operands):
        callee = callee if isinstance(callee, Primitive) else self.named(callee)
        inputs = tuple(map(self.named, operands))
        name = self.fresh("n")
        self.nodes.append(SourceNode(name, callee, inputs, type, f"Net/{name}"))
        return name

    def op(self, primitive, type, *operands, **attrs):
        return self.call(Primitive(primitive, attrs), type, *operands)

    def effect(self, primitive, type, *operands, **attrs):
        return self.op(primitive, type, *operands, Monad.MEMORY, **attrs)

    def branch(self, condition, if_true, if_false, type, *operands):
        chosen = self.op("Switch", OtherType.FUNCTION, condition, if_true, if_false)
        return self.call(chosen, type, *operands)

    def returns(self, *outputs):
        self.outputs = tuple(map(self.named, outputs))
        return self

    def model(self):
        main, *others = (
            Function(s.name, tuple(s.parameters), tuple(s.nodes), s.outputs)
            for s in self.sketches
        )
        functions = {function.name: function for function in others}
        return SourceModel(main, functions, self.constants, self.weights)

    def lower(self, **options):
        graph = lower(self.model(), **options)
        check_graph(graph)
        return graph

    def run(self, *inputs):
        return Session().run(self.lower(), inputs)


def one_op(primitive, result, *operands, **attrs):
    """A model of one call. Each type among `operands` becomes a graph input."""
    net = Sketch()
    names = [net.input(o) if isinstance(o, TensorType) else o for o in operands]
    return net.returns(net.op(primitive, result, *names, **attrs))


def only(graph, op_type):
    (node,) = (n for g in graph.walk() for n in g.nodes if n.type == op_type)
    return node
