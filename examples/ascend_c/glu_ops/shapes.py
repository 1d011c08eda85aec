from opweave.core.shapes import Dims, Mismatch, Shape


def scaled_glu(x: Dims) -> Shape:
    if not x or (x[-1] != -1 and x[-1] % 2):
        raise Mismatch("x needs a last axis of even size")
    return (*x[:-1], -1 if x[-1] == -1 else x[-1] // 2)
