"""Every op's rule, on inputs of which nothing is known and on seeded nonsense."""

import contextlib
import random

import numpy as np
import pytest

from opweave import DType, TensorDesc
from opweave.errors import GraphError
from shape_rules import inferred, rule_of, ruled_ops

ROUNDS = 20
WORDS = (
    "NCHW",
    "NHWC",
    "NCDHW",
    "SAME",
    "none",
    "BSH",
    "TND",
    "ij,jk->ik",
    "...i->",
    "",
)


def names_of(ports):
    for port in ports:
        members = [f"{port.name}0", f"{port.name}1"]
        yield from (
            (port, name)
            for name in (members if port.kind == "dynamic" else [port.name])
        )


def apply(op_type, describe, attrs):
    signature = rule_of(op_type).signature
    inputs = {name: describe(port) for port, name in names_of(signature.inputs)}
    outputs = [name for _, name in names_of(signature.outputs)]
    found = inferred(op_type, inputs, attrs, outputs)
    assert list(found) == outputs
    for desc in found.values():
        assert all(type(dim) is int and dim >= -1 for dim in desc.shape or ()), (
            desc,
            inputs,
            attrs,
        )


@pytest.mark.parametrize("op_type", ruled_ops())
def test_unknown_ranks_are_never_a_mistake(op_type):
    apply(op_type, lambda _: (TensorDesc(DType.UNDEFINED), None), {})


@pytest.mark.parametrize("op_type", ruled_ops())
def test_nonsense_gives_shapes_or_a_graph_error(op_type):
    rng = random.Random(op_type)

    def numbers(least):
        return [
            rng.randint(least, 4)
            for _ in range(rng.choice((0, 1, 1, 2, 2, 3, 4, 4, 5)))
        ]

    def describe(port):
        if (
            DType.INT32 in port.allowed
            and DType.FLOAT32 not in port.allowed
            and rng.random() < 0.7
        ):
            value = np.array(numbers(-2), np.int32)
            return TensorDesc(DType.INT32, value.shape), value
        shape = tuple(numbers(-1)) if rng.random() < 0.9 else None
        return (
            TensorDesc(DType.FLOAT32, shape, rng.choice(("ND", "NCHW", "NDHWC"))),
            None,
        )

    makers = {
        "int": lambda: rng.randint(-2, 4),
        "bool": lambda: rng.random() < 0.5,
        "str": lambda: rng.choice(WORDS),
        "list[int]": lambda: numbers(-1),
        "list[float]": lambda: [number / 2 for number in numbers(-1)],
    }
    for _ in range(ROUNDS):
        declared = rule_of(op_type).signature.attrs
        attrs = {
            a.name: makers[a.type]()
            for a in declared
            if a.type in makers and (a.required or rng.random() < 0.5)
        }
        with contextlib.suppress(GraphError):
            apply(op_type, describe, attrs)
