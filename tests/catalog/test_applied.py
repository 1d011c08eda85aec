"""The recorded examples again, through each adapter's `apply` and with no model file."""

import pytest

from catalog.applied_examples import expressible
from opweave import Registry
from opweave.errors import ResultTypeError
from opweave.verification.primitives import adapters_of

REGISTRY = Registry()
NOT_EXPRESSIBLE = {
    "CombinedNonMaxSuppression": "its limits are Parameters, and GE needs constants",
    "TensorScatterElements": "its class says `reduction` for the input `reduce`",
    "make_range": "it takes one to three bounds, and `apply` takes all three",
}
ADAPTERS = [
    adapter
    for adapter in adapters_of(REGISTRY)
    if adapter.__module__.startswith("opweave_ops.")
    and adapter.primitive not in NOT_EXPRESSIBLE
    and hasattr(adapter, "apply")
    and any(not example.call for example in adapter.examples)
]
# Unless the caller states MindSpore's type, a result has another dtype or shape.
WITH_GES_TYPES = """
    Abs AdaptiveMaxPool3D ArgMaxWithValue ArgMinWithValue ArgSort CheckValid
    CrossEntropyLoss Cummax CumminExt Dropout2D Dropout3D FloatStatus Generator
    Kthvalue MaxDim MaxPoolWithIndices Median MedianDim MinDim NMSWithMask
    Rank SortExt TopkExt
"""
# In some examples, the arguments do not settle the type that the mapping needs.
NEED_A_TYPE = """
    Atan2Ext AtanExt BincountExt Chunk ChunkView CumsumExt DCT DivMod DivMods
    Dropout FFT FFT2 FFTFreq FFTN FFTWithSize HFFT HFFT2 HFFTN IDCT IFFT IFFT2 IFFTN
    IRFFT IRFFT2 IRFFTN LinSpaceExt MaxPoolWithArgmax Nansum OneHotExt ProdExt
    RFFTFreq Range RangeV2 ScalarBool ScalarLog ScalarPow SplitTensor
    SplitTensorView SumExt TensorToScalar Trace TraceExt TypeAs Unstack
    UnstackExtView XLogYScalarOther
"""


@pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda adapter: adapter.primitive)
def test_apply_gives_the_recorded_results(adapter):
    for number, example in expressible(adapter):
        try:
            assert example.mismatches(REGISTRY, stating_results=False) == [], number
        except ResultTypeError:
            assert adapter.primitive in NEED_A_TYPE.split(), number
        else:
            if not example.is_retyped:
                continue
            assert adapter.primitive in WITH_GES_TYPES.split(), number
        assert example.mismatches(REGISTRY, stating_results=True) == [], number
        assert not example.is_retyped, number


def test_the_examples_are_many():
    assert sum(1 for adapter in ADAPTERS for _ in expressible(adapter)) > 1000
