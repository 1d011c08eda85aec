"""The formulas of the `system` primitives."""

FORMULAS = {
    "Clone": lambda x: x,
    "Detach": lambda x: x,
    "TypeAs": lambda x, other: x.astype(other.dtype),
}
