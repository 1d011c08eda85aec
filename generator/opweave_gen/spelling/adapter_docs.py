"""What an adapter's docstring says: the MindSpore call, and what it becomes."""

from __future__ import annotations

from opweave.core.adapter import ATTR_SYNONYMS
from opweave_gen.catalog.model import AdapterSpec, PrimitiveSpec
from opweave_gen.spelling.layout import filled


def adapter_doc(adapter: AdapterSpec) -> str:
    summary = (adapter.doc or "").strip() or _summary(adapter)
    if adapter.signature is None:
        return summary
    lines = [f"MindSpore: {_mindspore_call(adapter.name, adapter.signature)}"]
    for case in (*adapter.cases, adapter):
        if case.op or case.rewrite:
            tests = " and ".join(t.text(case.input_names) for t in case.conditions)
            label = f"If {tests}" if tests else "Otherwise" if adapter.cases else "GE"
            lines.append(f"{label}: {case.rewrite or _ge_call(case)}")
    return "\n".join([summary, "", *map(filled, lines)])


def _summary(adapter: AdapterSpec) -> str:
    if adapter.cases:
        return f"MindSpore's {adapter.name}, by the first case that fits."
    if adapter.rewrite:
        return f"MindSpore's {adapter.name}, lowered by a rewrite."
    training = f" ({adapter.train_op} for training)" if adapter.train_op else ""
    return f"MindSpore's {adapter.name} as GE's {adapter.op}{training}."


def _mindspore_call(name: str, primitive: PrimitiveSpec) -> str:
    def listed(names: list[str]) -> str:
        defaults = primitive.defaults
        return ", ".join(f"{n}={defaults[n]!r}" if n in defaults else n for n in names)

    inputs = ["..."] if primitive.inputs is None else primitive.inputs
    call = listed([name for name in inputs if name not in primitive.init])
    init = listed([*primitive.init, *primitive.attrs])
    return f"{name}({init})({call})" if init else f"{name}({call})"


def _ge_call(adapter: AdapterSpec) -> str:
    names = dict(enumerate(adapter.input_names, 1))
    declared = adapter.signature.attrs if adapter.signature else ()
    # From the weakest source to the strongest, behind the inputs in their order.
    fed = {to.name: "" for at, to in adapter.inputs.items() if at in names}
    fed |= {k: repr(v) for k, v in adapter.fixed_inputs.items()}
    fed |= {name: repr(value) for name, value in adapter.fixed_attrs.items()}
    for name, to in (*adapter.attr_inputs.items(), *adapter.attrs.items()):
        if name in declared or ATTR_SYNONYMS.get(name) in declared:
            fed[to.name] = name
        elif name in adapter.extra_attrs:
            fed[to.name] = repr(adapter.extra_attrs[name])
    for at, to in (*adapter.inputs.items(), *adapter.input_attrs.items()):
        if at in names:
            fed[to.name] = names[at]
    return f"{adapter.op}({', '.join(f'{port}={text}' for port, text in fed.items())})"
