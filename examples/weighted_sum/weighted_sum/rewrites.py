from opweave.rewriting import Builder, Value


def weighted_sum(_: Builder, x: Value, y: Value, *, alpha: float, beta: float) -> Value:
    return alpha * x + beta * y
