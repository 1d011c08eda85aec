from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import Add, Muls


def weighted_sum(b: Builder, x: Value, y: Value, *, alpha: float, beta: float) -> Value:
    return Add(b.graph, Muls(b.graph, x, value=alpha), Muls(b.graph, y, value=beta)).y
