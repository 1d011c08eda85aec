"""What an export states of its own results, which is all there is without an oracle."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

from opweave.core import Array, DType, TensorDesc
from opweave.core.descriptors import shapes_agree
from opweave.core.source import SourceModel, TensorType
from opweave.errors import OpweaveWarning
from opweave.lowering.results import descs_of
from opweave.lowering.stated_sizes import without_false_sizes
from opweave.mindir import read_mindir
from opweave.registry import Registry
from opweave.verification.comparison import Comparison, not_compared, type_of
from opweave.verification.observations import Observation


def model_of(seen: Observation) -> SourceModel:
    with tempfile.TemporaryDirectory(prefix="opweave-") as scratch:
        path = Path(scratch, "example.mindir")
        path.write_bytes(seen.mindir)
        return read_mindir(path)


def stated_outputs(model: SourceModel) -> list[TensorDesc]:
    main = model.main
    types = {
        name: TensorType(DType.of(weight.value.dtype), weight.value.shape)
        for name, weight in model.weights.items()
    }
    stated = types | dict(main.parameters) | {n.name: n.type for n in main.nodes}
    return [
        d for name in main.outputs if name in stated for d in descs_of(stated[name])
    ]


def hold_to_stated(
    outputs: Sequence[Array], seen: Observation, registry: Registry | None = None
) -> list[Comparison]:
    """A row for each output, a mismatch where its dtype or shape is not as stated."""
    with warnings.catch_warnings():
        # Converting has warned of them.
        warnings.simplefilter("ignore", OpweaveWarning)
        model = without_false_sizes(model_of(seen), registry or Registry())
    stated = stated_outputs(model)
    # An export states nothing of a result that is a constant.
    if len(stated) != len(outputs):
        reason = "the export does not state every result"
        return [not_compared(f"output {i}", x, reason) for i, x in enumerate(outputs)]
    rows = []
    for index, (ours, desc) in enumerate(zip(outputs, stated, strict=True)):
        name, theirs = f"output {index}", f"{desc.dtype}{list(desc.shape or ())}"
        if DType.of(ours.dtype) is not desc.dtype or not shapes_agree(
            ours.shape, desc.shape
        ):
            detail = f"got {type_of(ours)}, where MindSpore states {theirs}"
            rows.append(Comparison(name, theirs, "MISMATCH", detail=detail))
    return rows
