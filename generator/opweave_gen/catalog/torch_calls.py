"""An example's `torch` call: checked, and with MindSpore's defaults written in."""

from __future__ import annotations

import ast
from typing import Any

from opweave.core import Example
from opweave.core.dtypes import DTYPES
from opweave.core.torch_calls import parse_call, value_names
from opweave.errors import did_you_mean
from opweave_gen.catalog.model import AdapterSpec
from opweave_gen.parsing.diagnostics import Faults, quote
from opweave_gen.parsing.sources import Place


def complete_torch_call(
    example: Example, adapter: AdapterSpec, place: Place, faults: Faults
) -> Example:
    if not isinstance(example.torch, str):
        return example
    try:
        tree = parse_call(example.torch)
    except ValueError as error:
        hint = "write an aten operator's name, or a call such as `elu(input, alpha)`"
        faults.add(place, f"`torch` cannot be read: {error}", hint)
        return example
    given = {*example.named_arguments(adapter.input_names), *DTYPES}
    defaults: dict[str, Any] = {}
    if adapter.signature and not example.call:
        optional = adapter.signature.written.get("optional", ())
        defaults = dict.fromkeys(optional) | dict(adapter.signature.defaults)
    for name in value_names(tree):
        if name.id in given:
            continue
        if name.id in defaults:
            name.id = ast.unparse(ast.Constant(defaults[name.id]))
        else:
            hint = did_you_mean(name.id, {*given, *defaults})
            message = f"`torch` uses {quote(name.id)}, which the example does not give"
            faults.add(place, message + hint)
    return example._replace(torch=ast.unparse(tree))
