"""How Python spells each op. Templates get these views, and only lay them out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from opweave.core import Attr, Port, Signature
from opweave.core.attrs import RESULT_DTYPE_ATTRS
from opweave.core.graph import INPUT_TYPES
from opweave_gen.catalog.model import OpSpec
from opweave_gen.catalog.tables import typed_value
from opweave_gen.spelling import naming, op_docs
from opweave_gen.spelling.layout import Brackets, Code, call, prefixed, tuple_of
from opweave_gen.spelling.literals import classes_in, literal, string

_INPUT_TYPES = {"required": "InputLike", "optional": "InputLike | None"}
_IMPORTED = re.compile(
    r"\b(?:ArrayOrScalar|DType|DTypeLike|InputLike|Literal|Sequence)\b(?![\"'])"
)
# The annotation, note and default of parameters that no record declares.
_SUBGRAPH = ("Graph", "a subgraph")
_SUBGRAPHS = ("Sequence[Graph]", "a list of subgraphs")
_ADDED_OUTPUTS = ("bool", "whether it has the outputs of a newer CANN", "False")
_DESCRIBED = {
    "dtype": ("DTypeLike | None", 'a name such as "float16", or a dtype', "None"),
    "shape": (
        "Sequence[int] | None",
        "-1 is an unknown dim, and None an unknown rank",
        "None",
    ),
    "format": ("str", 'a layout such as "NCHW"; default "ND"', '"ND"'),
}
_RECORDS = {
    **dict.fromkeys(("inputs", "outputs"), "Port"),
    **dict.fromkeys(("attrs", "undeclared_attrs"), "Attr"),
    "subgraphs": "Subgraph",
}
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


def op_view(op: OpSpec, class_name: str) -> OpView:
    signature = op.signature
    attrs = tuple(
        (
            a
            if (default := typed_value(a.default, a.type)) is a.default
            else a._replace(default=default)
        )
        for a in signature.attrs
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
        "replacement": signature.replacement,
    }
    arguments = [literal(v, f"{k}=") for k, v in declared.items() if v]
    names = naming.python_names(signature.output_names, naming.RESERVED_OUTPUTS)
    outputs = [
        OutputView(name, "DynamicOutput" if port.kind == "dynamic" else "Output", i)
        for i, (name, port) in enumerate(zip(names, signature.outputs, strict=True))
    ]
    constructor = _Constructor(signature, attrs)
    return OpView(
        spec=op,
        class_name=class_name,
        doc=op_docs.op_doc(op, constructor.notes, names),
        signature=call("signature = Signature", [string(op.name), *arguments]),
        outputs=outputs,
        constructor=call("def __init__", constructor.parameters, " -> None:"),
        super_call=call("super().__init__", constructor.arguments),
        uses={"Graph", "Op", "Signature", *constructor.uses}
        | {output.handle for output in outputs}
        | {name for key, name in _RECORDS.items() if declared[key]}
        | classes_in(tuple(attr.default for attr in attrs)),
    )


class _Constructor:
    """The parameters of an op's `__init__`, and the arguments that it passes on."""

    def __init__(self, signature: Signature, attrs: Sequence[Attr]) -> None:
        ports = [port for port in signature.inputs if port.kind != "unconnected"]
        counted = [port for port in signature.outputs if port.kind == "dynamic"]
        self._is_graph_input = signature.type in INPUT_TYPES
        described = _DESCRIBED if self._is_graph_input else {}
        wanted = [port.name for port in ports] + list(described)
        wanted += [attr.name for attr in attrs]
        wanted += [f"{port.name}_count" for port in counted]
        wanted += [slot.name for slot in signature.subgraphs]
        added = [port.added for port in ports] + [False] * len(described)
        added += [attr.added for attr in attrs]
        added += [False] * (len(wanted) - len(added))
        has_added_output = any(port.added for port in signature.outputs)
        if has_added_output:
            wanted, added = [*wanted, "added_outputs"], [*added, True]
        # What came later cannot take the name of a parameter that calls already use.
        order = sorted(range(len(wanted)), key=added.__getitem__)
        names = naming.python_names(
            [wanted[at] for at in order], naming.RESERVED_PARAMETERS
        )
        self._names = (name for _, name in sorted(zip(order, names, strict=True)))
        self.uses: set[str] = set()
        self.parameters: list[Code] = ["self", "graph: Graph"]
        # Each parameter, with what the docstring says of it.
        self.notes: dict[str, str] = {}

        inputs = self._inputs(signature)
        description = [self._add(*entry) for entry in described.values()]
        self.parameters.append("*")
        groups = [
            inputs,
            [self._attr(attr, signature) for attr in attrs],
            [self._count(port) for port in counted],
            [
                self._add(*(_SUBGRAPHS if slot.dynamic else _SUBGRAPH))
                for slot in signature.subgraphs
            ],
        ]
        switch = has_added_output and self._add(*_ADDED_OUTPUTS)
        self.parameters.append("name: str | None = None")
        while groups and not groups[-1]:
            groups.pop()
        self.arguments: list[Code] = ["graph", "name", *map(tuple_of, groups)]
        if description:
            self.arguments.append(tuple_of(description, "described="))
        if switch:
            self.arguments.append(f"added_outputs={switch}")

    def _inputs(self, signature: Signature) -> list[str]:
        kinds = [port.kind for port in signature.inputs]
        needed = [i for i, kind in enumerate(kinds) if kind in ("required", "dynamic")]
        return [
            (
                "None"
                if port.kind == "unconnected"
                else self._add(
                    _INPUT_TYPES.get(port.kind, "Sequence[InputLike]"),
                    op_docs.input_note(port),
                    "None" if index > max(needed, default=-1) else None,
                )
            )
            for index, port in enumerate(signature.inputs)
        ]

    def _attr(self, attr: Attr, signature: Signature) -> str:
        if attr.name == "N" and signature.counted_input is not None:
            members = signature.input_names[signature.counted_input]
            return self._add(
                "int | None", f"int; default: the length of {members}", "None"
            )
        if attr.name == "index" and self._is_graph_input:
            return self._add(
                "int | None", "int; default: the lowest that is free", "None"
            )
        default = (
            None if attr.required else literal(None if attr.added else attr.default)
        )
        return self._add(_annotation(attr), op_docs.attr_note(attr), default)

    def _count(self, port: Port) -> str:
        note = op_docs.count_note(port)
        if port.counted_by is None:
            return self._add("int", note)
        return self._add("int | None", note, "None")

    def _add(self, annotation: Code, note: str, default: Code | None = None) -> str:
        name = next(self._names)
        self.notes[name] = note
        if isinstance(annotation, Brackets):
            head, choices, tail, _ = annotation.shape
            tail += f" = {default}" if default else ""
            self.parameters.append(Brackets(f"{name}: {head}", choices, tail, "call"))
            self.uses.add("Literal")
        else:
            head = f"{name}: {annotation}"
            self.parameters.append(prefixed(f"{head} = ", default) if default else head)
            self.uses.update(_imported(annotation))
        return name


@lru_cache(maxsize=256)
def _imported(annotation: str) -> list[str]:
    return _IMPORTED.findall(annotation)


def _annotation(attr: Attr) -> Code:
    may_be_unset = attr.default is None or attr.added
    if attr.one_of:
        choices = Brackets("Literal[", list(map(string, attr.one_of)), "]")
        # Black breaks a union elsewhere, so it is left to do that itself.
        return f"{choices} | None" if may_be_unset else choices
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
    return f"{text} | None" if may_be_unset else text
