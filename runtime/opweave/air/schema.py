"""The part of GE's protobuf schema that opweave gives a meaning to.

Protobuf keeps all other fields as unknown ones, and so they are written back.
"""

from __future__ import annotations

from opweave.core import DType
from opweave.files.wire.schema import message_classes

# On the wire a map is a list of entries, and a list keeps the order that it is given.
MESSAGES = message_classes(
    "opweave.air",
    {
        "Model": "7 graph Graph*",
        "Graph": """1 name string, 4 input string*, 5 output string*, 6 op Op*,
            11 attr Entry*""",
        "Op": """1 name string, 2 type string, 5 input string*, 10 attr Entry*,
            33 input_desc Descriptor*, 34 output_desc Descriptor*,
            35 subgraph_name string*""",
        "Descriptor": "2 dtype int32, 3 shape Shape, 4 layout string, 5 attr Entry*",
        "Shape": "1 dim int64*",
        "Tensor": "1 desc Descriptor, 2 data bytes",
        "Entry": "1 key string, 2 value Attr",
        "Attr": """1 list List?, 2 s bytes?, 3 i int64?, 4 f float?, 5 b bool?,
            7 bt bytes?, 10 func bytes?, 11 td bytes?, 12 t Tensor?, 13 g bytes?,
            14 list_list_int Rows?, 15 dt int64?, 16 list_list_float bytes?""",
        "List": """2 s bytes*, 3 i int64*, 4 f float*, 5 b bool*, 9 t Tensor*,
            12 dt int64*, 20 val_type int32""",
        "Rows": "1 row Row*",
        "Row": "1 i int64*",
    },
)
Model, GraphDef, OpDef = MESSAGES["Model"], MESSAGES["Graph"], MESSAGES["Op"]

PAYLOAD_ROUTE = frozenset(
    {"Model.graph", "Graph.op", "Op.attr", "Entry.value", "Attr.t", "Tensor.data"}
    | {"Op.output_desc", "Descriptor.attr"}
)

# Each scalar attr type's field, in `Attr` and in `List`, and its `List.val_type`.
ATTR_FIELDS = {
    "str": ("s", 1),
    "int": ("i", 2),
    "float": ("f", 3),
    "bool": ("b", 4),
    "tensor": ("t", 7),
    "dtype": ("dt", 10),
}

# GE ignores a Variable's attr `value`, and reads this attr of its output descriptor.
INIT_VALUE = "_init_value"
PARENT_INDEX = "_parent_node_index"
# Their declared input is never fed, and has the descriptor of their output.
SOURCE_TYPES = ("Data", "RefData", "Variable")

# Attrs number dtypes as `DType` does. Descriptors have a numbering of their own.
_RENUMBERED = {
    DType.UNDEFINED: 0,
    DType.FLOAT32: 1,
    DType.FLOAT16: 2,
    DType.INT8: 3,
    DType.INT16: 5,
    DType.UINT16: 6,
    DType.INT32: 7,
    DType.INT64: 8,
    DType.UINT32: 9,
    DType.BOOL: 11,
    DType.FLOAT64: 12,
}
DESCRIPTOR_DTYPES = {
    dtype: _RENUMBERED.get(dtype, dtype.value - (dtype.value > DType.UNDEFINED.value))
    for dtype in DType
}

NO_FORMAT = "FORMAT_RESERVED"
FORMATS = {
    "NCHW": 0,
    "NHWC": 1,
    "ND": 2,
    "NC1HWC0": 3,
    "FRACTAL_Z": 4,
    "NC1HWC0_C04": 12,
    "FRACTAL_Z_C04": 13,
    "CHWN": 14,
    "HWCN": 16,
    "C1HWNCoC0": 25,
    "NDHWC": 27,
    "FRACTAL_NZ": 29,
    "NCDHW": 30,
    "DHWCN": 31,
    "NDC1HWC0": 32,
    "FRACTAL_Z_3D": 33,
    "CN": 34,
    "NC": 35,
    "DHWNC": 36,
    "FRACTAL_ZN_LSTM": 38,
    NO_FORMAT: 40,
    "ND_RNN_BIAS": 43,
    "FRACTAL_ZN_RNN": 44,
    "NCL": 47,
}
