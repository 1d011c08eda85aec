"""GE's `ge_proto_*.txt` files, which hold the message of a `.air` file as text."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from opweave.air.schema import DESCRIPTOR_DTYPES
from opweave.core import DType
from opweave.files.wire.schema import message_classes
from opweave.files.wire.storage import Malformed

_SPELLINGS = {DType.FLOAT32: "FLOAT", DType.FLOAT64: "DOUBLE", DType.BFLOAT16: "BF16"}
_DTYPES = {
    f"DT_{_SPELLINGS.get(dtype, dtype.name)}": number
    for dtype, number in sorted(DESCRIPTOR_DTYPES.items(), key=lambda entry: entry[1])
}
_LIST_TYPES = (
    "NONE STRING INT FLOAT BOOL BYTES TENSOR_DESC TENSOR GRAPH NAMED_ATTRS DATA_TYPE"
)


@cache
def _model_class() -> Any:
    """Text names its fields and enum values, so here they have GE's own names."""
    messages = {
        "Model": "1 name string, 2 version uint32, 7 graph Graph*, 11 attr Entry*",
        "Graph": """1 name string, 4 input string*, 5 output string*, 6 op Op*,
            11 attr Entry*""",
        "Op": """1 name string, 2 type string, 5 input string*, 10 attr Entry*,
            33 input_desc Descriptor*, 34 output_desc Descriptor*,
            35 subgraph_name string*""",
        "Descriptor": "2 dtype DataType, 3 shape Shape, 4 layout string, 5 attr Entry*",
        "Shape": "1 dim int64*",
        "Tensor": "1 desc Descriptor, 2 data bytes",
        "Entry": "1 key string, 2 value Attr",
        "NamedAttrs": "1 name string, 2 attr Entry*",
        "Attr": """1 list List?, 2 s bytes?, 3 i int64?, 4 f float?, 5 b bool?,
            7 bt bytes?, 10 func NamedAttrs?, 11 td Descriptor?, 12 t Tensor?,
            13 g Graph?, 14 list_list_int IntRows?, 15 dt int64?,
            16 list_list_float FloatRows?, 17 expression bytes?""",
        "List": """2 s bytes*, 3 i int64*, 4 f float*, 5 b bool*, 7 bt bytes*,
            8 td Descriptor*, 9 t Tensor*, 10 g Graph*, 11 na NamedAttrs*,
            12 dt int64*, 20 val_type ListType""",
        "IntRows": "1 list_list_i IntRow*",
        "IntRow": "1 list_i int64*",
        "FloatRows": "1 list_list_f FloatRow*",
        "FloatRow": "1 list_f float*",
    }
    list_types = {f"VT_LIST_{name}": i for i, name in enumerate(_LIST_TYPES.split())}
    enums = {"DataType": _DTYPES, "ListType": list_types}
    return message_classes("opweave.dump", messages, enums)["Model"]


def encode_dump(content: memoryview) -> tuple[bytes, list[str]]:
    """The dump as the bytes of a `.air` file, and the dtypes in it that are unknown."""
    # Slow to load, and only a dump needs it.
    from google.protobuf import text_format

    unknown: dict[str, None] = {}

    def known_dtype(match: re.Match[str]) -> str:
        if match[2] in _DTYPES:
            return match[0]
        unknown[match[2]] = None
        return f"{match[1]}DT_UNDEFINED"

    try:
        text = str(content, "utf-8-sig")
        text = re.sub(r"(?m)^( *dtype: )(DT_\w+)", known_dtype, text)
        model = text_format.Parse(text, _model_class()(), allow_unknown_field=True)
    except (text_format.ParseError, ValueError, RecursionError) as error:
        # The parser quotes the line, which may be a whole weight.
        reason = re.sub(r"^(\d+):\d+ : ('.*': )?", r"line \1: ", str(error))[:200]
        raise Malformed(f"the dump is cut off or damaged: {reason}") from None
    return model.SerializeToString(), list(unknown)
