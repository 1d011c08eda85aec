"""How Python spells each op. Templates get these views, and only lay them out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opweave.core import Attr, Signature
from opweave.core.attrs import RESULT_DTYPE_ATTRS
from opweave_gen.catalog.model import OpSpec
from opweave_gen.catalog.tables import typed_value
from opweave_gen.spelling import naming
from opweave_gen.spelling.layout import Code, call, prefixed, tuple_of
from opweave_gen.spelling.literals import classes_in, literal, string

_INPUT_TYPES = {"required": "Input", "optional": "Input | None"}
_ITEM_TYPES = {"dtype": "DType", "tensor": "ArrayOrScalar"}


class OutputView(NamedTuple):
    name: str
    handle: str
    number: int


class OpView(NamedTuple):
    spec: OpSpec
    class_name: str
    doc: str
    signature: Code
    outputs: list[OutputView]
    constructor: Code
    super_call: Code
    # The names that the class needs imported.
    uses: set[str]


def op_class_names(ops: Sequence[OpSpec]) -> list[str]:
    return naming.python_names([op.name for op in ops], naming.RESERVED_CLASSES)


def op_view(op: OpSpec, class_name: str) -> OpView:
    signature = op.signature
    attrs = tuple(
        attr._replace(default=typed_value(attr.default, attr.type))
        for attr in signature.attrs
    )
    declared = {
        "inputs": signature.inputs,
        "outputs": signature.outputs,
        "attrs": attrs,
        "subgraphs": signature.subgraphs,
        "elementwise": signature.elementwise,
        "shape": signature.shape,
        "undeclared_attrs": signature.undeclared_attrs,
        "traits": signature.traits,
        "misfolded": signature.misfolded,
        "warning": signature.warning,
    }
    arguments = [prefixed(f"{k}=", literal(v)) for k, v in declared.items() if v]
    names = naming.python_names(signature.output_names, naming.RESERVED_OUTPUTS)
    outputs = [
        OutputView(name, "DynamicOutput" if port.kind == "dynamic" else "Output", i)
        for i, (name, port) in enumerate(zip(names, signature.outputs, strict=True))
    ]
    constructor = _Constructor(signature, attrs)
    return OpView(
        spec=op,
        class_name=class_name,
        doc=(op.doc or "").strip() or f"GE's {op.name} op.",
        signature=call("signature = Signature", [string(op.name), *arguments]),
        outputs=outputs,
        constructor=call("def __init__", constructor.parameters, " -> None:"),
        super_call=call("super().__init__", constructor.arguments),
        uses={"Graph", "Op", "Signature", *constructor.uses}
        | {output.handle for output in outputs}
        | set(classes_in(tuple(declared.values()))),
    )


class _Constructor:
    """The parameters of an op's `__init__`, and the arguments that it passes on."""

    def __init__(self, signature: Signature, attrs: Sequence[Attr]) -> None:
        ports = [port for port in signature.inputs if port.kind != "unconnected"]
        counted = [port for port in signature.outputs if port.kind == "dynamic"]
        wanted = [port.name for port in ports] + [attr.name for attr in attrs]
        wanted += [f"{port.name}_count" for port in counted]
        wanted += [slot.name for slot in signature.subgraphs]
        self._names = iter(naming.python_names(wanted, naming.RESERVED_PARAMETERS))
        self.uses: set[str] = set()
        self.parameters: list[Code] = ["self", "graph: Graph"]

        inputs = self._inputs(signature)
        self.parameters.append("*")
        counts_inputs = signature.counted_input is not None
        groups = [
            inputs,
            [self._attr(attr, counts_inputs and attr.name == "N") for attr in attrs],
            [self._add("int") for _ in counted],
            [
                self._add("Sequence[Graph]" if slot.dynamic else "Graph")
                for slot in signature.subgraphs
            ],
        ]
        self.parameters.append("name: str | None = None")
        while groups and not groups[-1]:
            groups.pop()
        self.arguments: list[Code] = ["graph", "name", *map(tuple_of, groups)]

    def _inputs(self, signature: Signature) -> list[str]:
        kinds = [port.kind for port in signature.inputs]
        needed = [i for i, kind in enumerate(kinds) if kind in ("required", "dynamic")]
        return [
            (
                "None"
                if kind == "unconnected"
                else self._add(
                    _INPUT_TYPES.get(kind, "Sequence[Input]"),
                    "None" if index > max(needed, default=-1) else None,
                )
            )
            for index, kind in enumerate(kinds)
        ]

    def _attr(self, attr: Attr, is_input_count: bool) -> str:
        if is_input_count:
            return self._add("int | None", "None")
        default = None if attr.required else literal(attr.default)
        return self._add(_annotation(attr), default)

    def _add(self, annotation: str, default: Code | None = None) -> str:
        name = next(self._names)
        head = f"{name}: {annotation}"
        self.parameters.append(prefixed(f"{head} = ", default) if default else head)
        self.uses.update(
            used
            for used in ("ArrayOrScalar", "DType", "Input", "Sequence")
            if used in annotation
        )
        return name


def _annotation(attr: Attr) -> str:
    depth = attr.type.count("[")
    item = attr.type.rpartition("[")[2].rstrip("]")
    text = _ITEM_TYPES.get(item, item)
    names_dtype = not depth and attr.name in RESULT_DTYPE_ATTRS
    if item == "int" and (names_dtype or "DType" in classes_in(attr.default)):
        text = "int | DType"
    if item == "tensor" and not attr.required and attr.default is not None:
        # The default is a Python literal, which has to fit the annotation too.
        text += " | Sequence[object] | float"
    text = "Sequence[" * depth + text + "]" * depth
    return f"{text} | None" if attr.default is None else text
