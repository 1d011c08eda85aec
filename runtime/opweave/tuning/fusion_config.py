"""Saying a plan as MindSpore's `all_reduce_fusion_config`."""

from __future__ import annotations

from itertools import accumulate, groupby

from opweave.tuning.report import Prediction
from opweave.tuning.step import WORLD_GROUP, Step, Transfer


def in_parameter_order(step: Step) -> list[Transfer]:
    """The transfers in the order of their Variables, which is the model's; others last."""
    position = {node: index for index, node in enumerate(step.graph.nodes)}
    last = len(position)
    return sorted(
        step.transfers, key=lambda t: position[t.parameter] if t.parameter else last
    )


def fusion_config(
    step: Step, plan: Prediction, notes: list[str]
) -> tuple[int, ...] | None:
    """The index of the last parameter of each bucket; or None, and a note of why."""
    bucket_of = {name: b.fusion_id for b in plan.buckets for name in b.gradients}
    transfers = in_parameter_order(step)
    runs = [
        len(list(run)) for _, run in groupby(bucket_of[t.node.name] for t in transfers)
    ]
    if any((t.lane.group, t.lane.reduction) != (WORLD_GROUP, "sum") for t in transfers):
        reason = f"it covers only sums over {WORLD_GROUP}"
    elif len({t.parameter for t in transfers} - {None}) != len(transfers):
        reason = "not every AllReduce carries the gradient of one known parameter"
    elif len(runs) != len(plan.buckets):
        reason = "its buckets are runs of parameters, and these are not"
    else:
        lasts = [total - 1 for total in accumulate(runs)]
        # The last bucket needs no index, but MindSpore refuses an empty list.
        return tuple(lasts[:-1] or lasts)
    notes.append(f"all_reduce_fusion_config cannot say this plan: {reason}.")
    return None
