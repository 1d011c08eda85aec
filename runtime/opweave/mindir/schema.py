"""The part of MindIR's protobuf schema that opweave reads."""

from __future__ import annotations

from enum import IntEnum

from opweave.core import DType
from opweave.files.wire.schema import message_classes

MESSAGES = message_classes(
    "opweave.mindir",
    {
        "Model": """1 ir_version string, 2 producer_name string, 5 model_version string,
            7 graph Graph, 8 functions Graph*, 10 little_endian bool?,
            12 primitives Primitive*""",
        "Graph": """1 node Node*, 2 name string, 3 parameter Tensor*, 5 input ValueInfo*,
            6 output ValueInfo*, 10 map_parameter MapTensor*""",
        "Node": """1 input string*, 2 output string*, 3 name string, 4 op_type string,
            5 attribute Attribute*, 7 domain string""",
        "Primitive": """1 name string, 2 op_type string, 3 attribute Attribute*,
            5 prim_type int32""",
        "ValueInfo": """1 name string, 2 tensor Tensor*, 4 denotation string,
            5 attr_info Attribute""",
        "Attribute": """1 name string, 2 f float, 3 i int64, 4 d double, 5 s bytes,
            6 t Tensor, 8 floats float*, 9 doubles double*, 10 ints int64*,
            11 strings bytes*, 12 tensors Tensor*, 15 ref_attr_name string,
            16 type int32, 17 values Attribute*, 18 seq_info SeqInfo,
            19 functor Functor""",
        "Functor": "2 name string, 3 values Attribute*",
        "SeqInfo": "1 is_dyn_len bool, 2 tuple_elem_item Attribute",
        "Tensor": """1 dims int64*, 2 data_type int32, 7 name string, 9 raw_data bytes?,
            12 external_data ExternalData, 13 ref_key string,
            16 compression_type int32""",
        "ExternalData": "1 location string, 2 offset int64, 3 length int64",
        "MapTensor": "1 name string",
    },
)

PAYLOAD_ROUTE = frozenset(
    {"Model.graph", "Model.functions", "Graph.parameter", "Graph.node"}
    | {"Node.attribute", "Attribute.tensors", "Tensor.raw_data"}
)

PRIMITIVE_FUNCTION = 2

# `Tensor.data_type`. Up to 16 these are also the scalar kinds of `Attribute.type`.
DTYPES = {
    1: DType.FLOAT32,
    2: DType.UINT8,
    3: DType.INT8,
    4: DType.UINT16,
    5: DType.INT16,
    6: DType.INT32,
    7: DType.INT64,
    8: DType.STRING,
    9: DType.BOOL,
    10: DType.FLOAT16,
    11: DType.FLOAT64,
    12: DType.UINT32,
    13: DType.UINT64,
    14: DType.COMPLEX64,
    15: DType.COMPLEX128,
    16: DType.BFLOAT16,
    17: DType.FLOAT64,
    18: DType.INT4,
}


class Kind(IntEnum):
    """`Attribute.type`, beyond the scalars."""

    TENSOR = 17
    GRAPH = 18
    TENSORS = 19
    TUPLE = 20
    LIST = 21
    DICT = 22
    UMONAD = 23
    IOMONAD = 24
    NONE = 25
    PRIMITIVE_CLOSURE = 26
    GRAPH_CLOSURE = 27
    PARTIAL_CLOSURE = 28
    UNION_CLOSURE = 29
    CSR_TENSOR = 30
    COO_TENSOR = 31
    ROW_TENSOR = 32
    CLASS_TYPE = 33
    NAME_SPACE = 34
    SYMBOL = 35
    TYPE_NULL = 36
    MAP_TENSOR = 37
    FUNCTOR = 38
    SCALAR = 39
    SCALAR_GRAPH_HOLDER = 40
