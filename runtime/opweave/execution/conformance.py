"""Holding arrays to their descriptors, which is how a wrong mapping is caught."""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.core import Array, DType, TensorDesc
from opweave.core.descriptors import shape_text, shapes_agree
from opweave.core.dtypes import COMPLEX, FLOATING, INTEGER

_KINDS: dict[DType, object] = {
    dtype: kind for kind in (INTEGER, FLOATING, COMPLEX) for dtype in kind
}


def conform(value: Any, desc: TensorDesc, exact: bool = False) -> Array:
    """A read-only view of `value` that fits `desc`; ValueError if there is none.

    Unless `exact`, another dtype of the same kind is rounded to the declared one.
    """
    array = np.asarray(value)
    dtype, declared = DType.of(array.dtype), desc.dtype
    if declared is DType.UNDEFINED:
        declared = dtype
    convertible = dtype is declared or (
        not exact and _KINDS.get(dtype, dtype) is _KINDS.get(declared, declared)
    )
    if not convertible or not (
        array.shape == desc.shape or shapes_agree(array.shape, desc.shape)
    ):
        found = f"{dtype}{shape_text(array.shape)}"
        raise ValueError(f"is {found}, but the graph declares {desc}")
    if dtype is declared and array.dtype.isnative:
        array = array.view()
    else:
        array = array.astype(declared.numpy)
    array.setflags(write=False)
    return array
