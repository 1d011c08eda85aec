"""Constants, assignments, control flow, and ops that talk to the host or other ranks."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from opweave.core import Array, DType, Node
from opweave.core.nibbles import stored_size, unpacked
from opweave.kernels.common.operands import bounded, choice, one_int
from opweave.kernels.linalg import mat_mul
from opweave.kernels.registration import SubgraphCalls, kernel, kernel_table, movement

# Copies, constants and assignments

kernel_table(
    {
        # Arrays are never changed in place, so a copy is the array itself.
        "Identity IdentityN TensorMove StopGradient": lambda x: x,
        "NoOp": lambda: None,
        "Summary": lambda _x: None,
    },
    widen=False,
)


@kernel("Const", "Constant")
def constant(*, value: Array | None) -> Array:
    if value is None:
        raise ValueError("it has no value")
    return value


@kernel("FileConstant")
def file_constant(
    *,
    shape: tuple[int, ...],
    dtype: DType,
    file_path: str,
    location: str = "",
    offset: int = 0,
    length: int = 0,
    weights_folder: Path,
    check_input: Callable[[Path], None],
) -> Array:
    name = file_path or location
    if not name:
        raise ValueError("it has neither a file_path nor a location")
    folder = weights_folder.resolve()
    path = (folder / name).resolve()
    if not path.is_relative_to(folder):
        raise ValueError(f"weight file {name!r} is outside the model's folder")
    check_input(path)
    if not path.is_file():
        raise ValueError(f"weight file {name!r} is missing from {folder}")
    count = math.prod(bounded(shape, dtype.numpy.itemsize))
    size = stored_size(dtype, shape)
    if length not in (0, size) or not 0 <= offset <= path.stat().st_size - size:
        raise ValueError(f"weight file {name!r} does not hold {dtype}{list(shape)}")
    if dtype is DType.INT4:
        return unpacked(np.fromfile(path, np.uint8, size, offset=offset), shape)
    return np.fromfile(path, dtype.numpy, count, offset=offset).reshape(shape)


@movement("Assign", harmless=["use_locking"])
def assign(ref: Array | None, value: Array, *, validate_shape: bool) -> Array:
    if ref is None or not validate_shape:
        return value
    if ref.size == value.size == 1:
        return value.reshape(ref.shape)
    if ref.shape != value.shape:
        raise ValueError(f"cannot assign shape {value.shape} to shape {ref.shape}")
    return value


def _fitted(value: Array, ref: Array) -> Array:
    return np.broadcast_to(value.reshape(()) if value.size == 1 else value, ref.shape)


@kernel("AssignAdd", harmless=["use_locking"])
def assign_add(ref: Array, value: Array) -> Array:
    return ref + _fitted(value, ref)


@kernel("AssignSub", harmless=["use_locking"])
def assign_sub(ref: Array, value: Array) -> Array:
    return ref - _fitted(value, ref)


# Ops with subgraphs. They yield each call, so nesting needs no Python recursion.


def _is_true(condition: Array) -> bool:
    # GE's rule: a tensor of rank 1 or more is true unless empty, whatever it holds.
    return bool(condition.item()) if condition.ndim == 0 else condition.size > 0


@movement("If", "StatelessIf", "_If")
def if_(cond: Array, inputs: list[Array], *, node: Node) -> SubgraphCalls:
    then_branch, else_branch = node.subgraphs
    return (yield then_branch if _is_true(cond) else else_branch, inputs)


@movement("Case", "StatelessCase")
def case(branch_index: Array, inputs: list[Array], *, node: Node) -> SubgraphCalls:
    index = one_int(branch_index)
    if not 0 <= index < len(node.subgraphs):
        raise ValueError(f"branch {index} is outside [0, {len(node.subgraphs)})")
    return (yield node.subgraphs[index], inputs)


@movement("While", "StatelessWhile", "_While", harmless=["parallel_iterations"])
def while_(state: list[Array], *, node: Node) -> SubgraphCalls:
    cond, body = node.subgraphs
    while True:
        verdict = yield cond, state
        if len(verdict) != 1:
            raise ValueError(f"cond must have one result, and has {len(verdict)}")
        if not _is_true(verdict[0]):
            return state
        state = yield body, state


@movement(
    "PartitionedCall",
    "StatefulPartitionedCall",
    harmless=["config", "config_proto", "executor_type"],
)
def partitioned_call(args: list[Array], *, node: Node) -> SubgraphCalls:
    (function,) = node.subgraphs
    return (yield function, args)


# Talking to the host


def _text(x: Array) -> str:
    item = x.item() if x.ndim == 0 else x
    return item.decode(errors="replace") if isinstance(item, bytes) else str(item)


@movement(
    "OutfeedEnqueueOpV2",
    harmless=["channel_name", "slice_size", "wait_time", "slice_sync"],
)
def outfeed(_x: list[Array], _tensor_name: Array) -> None:
    """No host process listens on the channel."""


@kernel("CheckNumerics")
def check_numerics(x: Array, *, message: str) -> Array:
    if not np.isfinite(x).all():
        raise ValueError(f"its input holds NaN or infinity. {message}".strip())
    return x


@movement("Print")
def print_(x: list[Array]) -> None:
    # Standard output belongs to the command's results.
    sys.stderr.write(" ".join(map(_text, x)) + "\n")


@movement("Assert")
def assert_(condition: Array, data: list[Array], *, summarize: int) -> None:
    if not condition.all():
        shown = [_text(x.ravel()[:summarize] if x.ndim else x) for x in data]
        raise ValueError(f"assertion failed: {' '.join(shown)}")


# Collectives. A session is a group of one rank.

_GROUPING = ["group", "fusion", "fusion_id"]


@movement("HcomAllReduce", harmless=_GROUPING)
def all_reduce(x: Array, *, reduction: str) -> Array:
    reductions = dict.fromkeys(("sum", "prod", "min", "max"), x)
    return choice("reduction", reduction, reductions)


@movement("HcomAllGather", harmless=_GROUPING)
def all_gather(x: Array, *, rank_size: int) -> Array:
    if rank_size != 1:
        raise ValueError(f"it needs {rank_size} ranks, and a session is one")
    return x


@movement("HcomReduceScatter", harmless=_GROUPING)
def reduce_scatter(x: Array, *, reduction: str, rank_size: int) -> Array:
    return all_reduce(all_gather(x, rank_size=rank_size), reduction=reduction)


@kernel("AllGatherMatmul", harmless=["group", "comm_turn", "is_gather_out"])
def gathered_product(
    x1: Array, x2: Array, bias: Array | None, *, is_trans_b: bool, rank_size: int
) -> tuple[Array, Array]:
    rows = all_gather(x1, rank_size=rank_size)
    return mat_mul(rows, x2, bias, transpose_x1=False, transpose_x2=is_trans_b), rows


@kernel("MatmulReduceScatter", harmless=["group", "comm_turn"])
def scattered_product(
    x1: Array, x2: Array, bias: Array | None, *, is_trans_b: bool, rank_size: int
) -> Array:
    y = mat_mul(x1, x2, bias, transpose_x1=False, transpose_x2=is_trans_b)
    return reduce_scatter(y, reduction="sum", rank_size=rank_size)


@movement("HcomBroadcast", harmless=_GROUPING)
def broadcast(x: list[Array], *, root_rank: int) -> list[Array]:
    if root_rank:
        raise ValueError(f"it needs rank {root_rank}, and a session is rank 0")
    return x


@movement("HcomReduce", harmless=_GROUPING)
def reduce(x: Array, *, root_rank: int, reduction: str) -> Array:
    return all_reduce(broadcast([x], root_rank=root_rank)[0], reduction=reduction)


@movement("HcomAllToAll", harmless=_GROUPING)
def all_to_all(x: Array) -> Array:
    return x


def _own_share(x: Array, counts: Array, starts: Array | None) -> Array:
    start = 0 if starts is None else starts.flat[0]
    share = all_gather(x, rank_size=counts.size)[start : start + counts.flat[0]]
    if len(share) != counts.flat[0]:
        raise ValueError(f"it has too few elements to send {counts.flat[0]}")
    return share


def _received(share: Array, counts: Array, starts: Array | None) -> Array:
    all_gather(share, rank_size=counts.size)
    if counts.flat[0] != len(share) or (starts is not None and starts.any()):
        raise ValueError("a rank that is alone must receive just what it sends")
    return share


@movement("HcomAllToAllV", harmless=_GROUPING)
def all_to_all_v(
    x: Array, sent: Array, sent_from: Array, received: Array, received_at: Array
) -> Array:
    return _received(_own_share(x.ravel(), sent, sent_from), received, received_at)


@movement("HcomAllToAllVC", harmless=[*_GROUPING, "rank"])
def all_to_all_vc(x: Array, counts: Array) -> Array:
    return _own_share(x.ravel(), counts[0], None)


@movement("HcomAllGatherV", harmless=_GROUPING)
def all_gather_v(
    x: Array, sent: Array, counts: Array, starts: Array | None = None
) -> Array:
    return _received(_own_share(x, sent, None), counts, starts)


@movement("HcomReduceScatterV", harmless=_GROUPING)
def reduce_scatter_v(
    x: Array, kept: Array, counts: Array, starts: Array | None = None, *, reduction: str
) -> Array:
    share = _own_share(all_reduce(x, reduction=reduction), counts, starts)
    return _received(share, kept, None)
