from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import Axpy, Muls


def weighted_sum(b: Builder, x: Value, y: Value, *, alpha: float, beta: float) -> Value:
    return Axpy(b.graph, Muls(b.graph, x, value=alpha), y, alpha=beta).y
