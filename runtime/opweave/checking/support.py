"""What Huawei's sources suggest of an op. None of it is proof."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from opweave.core import DType, Node, Signature
from opweave.core.chips import Chip, support_text
from opweave.core.graph import CONSTANT_TYPES
from opweave.core.signature import input_spans

_UNLISTED = {
    "kernel": "although Huawei's sources have a kernel for it there",
    "unsure": "and no kernel for it is known there",
    "none": "and there is no other sign of support",
}


class Doubt(NamedTuple):
    kind: str
    text: str
    evidence: str


def op_doubts(
    op: str,
    signature: Signature | None,
    chip: Chip | None,
    chips: Mapping[str, Chip],
    is_own: bool,
) -> Iterator[Doubt]:
    """What holds for every node of a type. `is_own` says that it is no op of CANN's."""
    if signature is None:
        evidence = "no chip lists it either, so atc needs a custom op package"
        if any(each.has(op) for each in chips.values()):
            evidence = _support(op, chips)
        text = "no spec declares it, so only its edges are checked"
        yield Doubt("unknown_op", text, evidence)
        return
    if signature.warning:
        yield Doubt("caveat", signature.warning, "the `warning` in the op's spec")
    if "deprecated" in signature.traits:
        use = f"; Huawei names {signature.replacement}" * bool(signature.replacement)
        yield Doubt("deprecated", f"it is deprecated{use}", "its prototype says so")
    if "experimental" in signature.traits:
        yield Doubt("experimental", "it is experimental", "its prototype says so")
    if "mindspore_kernel" in signature.traits:
        text = "it runs only where MindSpore's kernel package is installed"
        yield Doubt("mindspore_kernel", text, "MindSpore declares it, not CANN")
    elif chip and is_own and chip.has(op):
        # Huawei's lists never have a user's op, so its kernel is all there is to know.
        return
    elif chip and (support := chip.support(op)) != "listed":
        yield Doubt(
            "unsupported" if support == "none" else "unlisted",
            f"it is not listed for {chip.family}, {_UNLISTED[support]}",
            _support(op, chips),
        )


def _support(op: str, chips: Mapping[str, Chip]) -> str:
    return support_text({family: chip.support(op) for family, chip in chips.items()})


def dtype_doubts(node: Node, signature: Signature, chip: Chip) -> Iterator[Doubt]:
    """The first input that no known kernel takes. GE can cast a constant as it compiles."""
    spans = input_spans(signature, node.input_names)
    for port, span in zip(signature.inputs, spans, strict=True):
        taken = chip.dtypes(node.type, port.name)
        for value in node.inputs[span.start : span.stop] if taken else ():
            if not taken or not value or value.node.type in CONSTANT_TYPES:
                continue
            if value.dtype is not DType.UNDEFINED and value.dtype not in taken:
                names = ", ".join(sorted(map(str, taken)))
                yield Doubt(
                    "dtype",
                    f"no known kernel on {chip.family} takes {value.dtype} at input {port.name}",
                    f"those known take {names}; atc may cast, or use a closed kernel",
                )
                return
