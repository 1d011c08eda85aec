"""What the `AnyTraits<...>` tags of an `ATTR_DESC` mean in a spec."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

_CONVERTERS = {
    ("GEType",): "dtype",
    ("GEType", "int64_t"): "dtype",
    ("GEDataFormat",): "format",
    ("GEPadMod",): "pad_mode",
    ("GEReduction",): "reduction",
    ("vector<int64_t>", "0"): "single",
    ("vector<int64_t>", "4", "1"): "window",
    ("vector<int64_t>", "5", "1"): "window3d",
    ("vector<vector<int64_t>>", "vector<int64_t>"): "flatten",
    ("bool", "true"): "negate",
    ('"pad"', "vector<int64_t>"): "window",
}

_ENUMS = {
    "ScatterReduceMode": "none add multiply update",
    "AscendQuantRoundMode": "round trunc floor ceil",
    "GECoordinateTransformMode": "asymmetric align_corners half_pixel crop_and_resize",
    "FASInputLayoutMode": "BSH BNSD SBH BSND TND TH NSD SH BNSD_BSND",
    "GERotatedIouMode": "iou iof",
    "FFNActivationMode": (
        "no_activation relu sigmoid relu6 elu leaky_relu abs relu1 softsign softplus "
        "tanh selu hswish hsigmoid thresholdrelu linear hard_tanh sign swish gelu glu "
        "unknown fastgelu silu geglu swiglu reglu"
    ),
}

# The GE attr's own type already asks for what these do.
_PLAIN = re.compile(
    r"(vector<)*(u?int(8|16|32|64)_t|int|size_t|bool|float|double|string|GEType"
    r"|AnyValue|ValueAny|Tensor)>*"
)


def conversion(traits: Sequence[str]) -> dict[str, Any] | None:
    """The keys to put beside a target's `to`; None if no spec can say it."""
    tags = tuple(re.sub(r"^(\d+)[uUlL]+$", r"\1", trait) for trait in traits)
    if tags in _CONVERTERS:
        return {"convert": _CONVERTERS[tags]}
    if len(tags) == 1 and tags[0] in _ENUMS:
        return {"enum": _ENUMS[tags[0]].split()}
    if all(map(_PLAIN.fullmatch, tags)) and tags != ("vector<int64_t>", "string"):
        return {}
    return None
