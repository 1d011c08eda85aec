"""Ops that lowering gives more dtypes than the release's records listed.

A pack that declares one as the release did still loads.
"""

WIDENED = frozenset({"GroupedMatmul", "QuantBatchMatmulV3", "WeightQuantBatchMatmulV2"})
