"""An estimate of what computing in float16, as `atc` does by default, costs a graph."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from opweave.core import Array, Graph
from opweave.errors import ExecutionError
from opweave.execution.arithmetic import (
    Computed,
    Float16,
    as_declared,
    is_narrowed,
    rounded,
)
from opweave.execution.binding import Binding
from opweave.execution.measures import relative_errors
from opweave.execution.session import Session
from opweave.files import StrPath, atomic_write

if TYPE_CHECKING:
    import numpy.typing as npt

# Ten steps of float16. Rounding alone costs a node one or two.
_MOST_LOSS = 1e-2
_SHOWN = 10


@dataclass(frozen=True)
class NodeLoss:
    """What float16 does to one node whose inputs are right. `peak` is its largest value."""

    name: str
    op: str
    cause: Literal["overflow", "rounding"]
    error: float
    peak: float


@dataclass(frozen=True)
class PrecisionReport:
    """`nodes` has the overflows in running order, then the others, worst first.

    The errors are those of the graph's outputs; infinite if it does not run at all.
    """

    nodes: tuple[NodeLoss, ...]
    keep_dtype: tuple[str, ...]
    error: float
    error_if_kept: float

    def write_keep_dtype(self, path: StrPath) -> None:
        """Write the file for `atc --keep_dtype`: a node's name on each line."""
        with atomic_write(path) as stream:
            stream.write("".join(f"{name}\n" for name in self.keep_dtype).encode())

    def lines(self) -> Iterator[str]:
        yield f"float16 estimate: the outputs move by {self.error:.1e} of their size"
        shown = self.nodes[: min(len(self.keep_dtype) or 3, _SHOWN)]
        for node in shown:
            verb = (
                "overflows" if node.cause == "overflow" else f"loses {node.error:.1e}"
            )
            yield f"  {node.name} ({node.op}) {verb}; its values reach {node.peak:.3g}"
        if (more := len(self.keep_dtype) - len(shown)) > 0:
            yield f"  and {more} more"
        if self.keep_dtype:
            yield (
                f"keeping {len(self.keep_dtype)} of its nodes in float32 (atc "
                f"--keep_dtype) makes that {self.error_if_kept:.1e}"
            )
        else:
            yield f"no node overflows or loses more than {_MOST_LOSS:.0%}"


def estimate_precision(
    graph: Graph, inputs: Iterable[npt.ArrayLike] = (), session: Session | None = None
) -> PrecisionReport:
    """Find the nodes that overflow or lose most in float16, for these inputs.

    `session` supplies kernels and Variables, and is left as it is.
    """
    session, arrays = session or Session(), list(inputs)
    survey = _Survey()
    exact = session._fork(survey).run(graph, arrays)

    def error_keeping(names: Sequence[str]) -> float:
        try:
            outputs = session._fork(Float16(frozenset(names))).run(graph, arrays)
        except ExecutionError:
            # An overflow can reach an index, a size or a loop's condition.
            return np.inf
        return _error(outputs, exact)

    nodes = sorted(
        survey.losses.values(), key=lambda n: -np.inf if _overflows(n) else -n.error
    )
    kept = tuple(n.name for n in nodes if _overflows(n) or n.error > _MOST_LOSS)
    error = error_keeping(())
    return PrecisionReport(
        tuple(nodes), kept, error, error_keeping(kept) if kept else error
    )


class _Survey:
    """Computes each node both ways and goes on with the exact result, so that one
    overflow is not blamed on all that follows it."""

    def __init__(self) -> None:
        self.losses: dict[str, NodeLoss] = {}

    def __call__(self, binding: Binding, arguments: list[Any]) -> Computed:
        exact = as_declared(binding, arguments)
        if is_narrowed(binding) and (loss := _loss(binding, arguments, exact[0])):
            known = self.losses.get(loss.name, loss)
            self.losses[loss.name] = max(
                known, loss, key=lambda n: (_overflows(n), n.error)
            )
        return exact


def _loss(
    binding: Binding, arguments: list[Any], exact: Sequence[Any]
) -> NodeLoss | None:
    try:
        error = _error(Float16()(binding, arguments)[0], exact)
    except (ValueError, IndexError, ArithmeticError):
        error = np.inf
    if not error:
        return None
    if error > _MOST_LOSS and _error(as_declared(binding, arguments)[0], exact):
        return None  # It is random.
    floats = [a for a in map(np.asarray, (*arguments, *exact)) if a.dtype.kind == "f"]
    peak = max((abs(a[np.isfinite(a)]).max(initial=0) for a in floats), default=0)
    overflows = error > _MOST_LOSS and np.isinf(rounded(np.float32(peak)))
    cause: Literal["overflow", "rounding"] = "overflow" if overflows else "rounding"
    return NodeLoss(binding.node.name, binding.node.type, cause, error, float(peak))


def _overflows(node: NodeLoss) -> bool:
    return node.cause == "overflow"


def _error(narrow: Sequence[Any], exact: Sequence[Any]) -> float:
    pairs = (pair for pair in zip(narrow, exact, strict=True) if pair[1] is not None)
    return max((_tensor_error(*map(np.asarray, pair)) for pair in pairs), default=0.0)


def _tensor_error(narrow: Array, exact: Array) -> float:
    """For integers and truth values, the share of them that change."""
    if narrow.shape != exact.shape:
        return np.inf
    if exact.dtype.kind in "biuSU":
        return float(np.count_nonzero(narrow != exact) / max(exact.size, 1))
    return float(relative_errors(narrow, exact).max(initial=0))
