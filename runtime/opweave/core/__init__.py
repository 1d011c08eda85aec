"""What generated code builds on. Importing it loads neither NumPy nor protobuf."""

from opweave.core.adapter import Adapter, Condition, Example, From, FromInput, Mode, To
from opweave.core.attrs import Array, ArrayOrScalar
from opweave.core.chips import ChipFacts, Kernels
from opweave.core.descriptors import Shape, TensorDesc
from opweave.core.dtypes import DType, DTypeLike
from opweave.core.graph import Graph, Node, Value
from opweave.core.op import DynamicOutput, Input, InputLike, Op, Output
from opweave.core.pack import Pack
from opweave.core.signature import Attr, Port, Signature, Subgraph

__all__ = [
    "Adapter",
    "Array",
    "ArrayOrScalar",
    "Attr",
    "ChipFacts",
    "Condition",
    "DType",
    "DTypeLike",
    "DynamicOutput",
    "Example",
    "From",
    "FromInput",
    "Graph",
    "Input",
    "InputLike",
    "Kernels",
    "Mode",
    "Node",
    "Op",
    "Output",
    "Pack",
    "Port",
    "Shape",
    "Signature",
    "Subgraph",
    "TensorDesc",
    "To",
    "Value",
]
