"""Reading a primitive's settings, and accounting for every one of them."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from opweave.building.operands import Operand, is_constant, is_tuple, plain
from opweave.building.operands import constant as constant
from opweave.core import Adapter, DType, To
from opweave.core.adapter import ATTR_SYNONYMS, setting_label
from opweave.core.attrs import AttrType
from opweave.core.converters import CONVERTERS, Site
from opweave.core.source import Primitive

# Notes that MindSpore's compiler leaves on primitives; none changes a result.
_BOOKKEEPING = frozenset(
    {
        "T",
        "channel_name",
        "cust_aicpu",
        "dyn_input_sizes",
        "in_strategy",
        "input_is_dynamic_shape",
        "input_names",
        "io_format",
        "is_load",
        "max_length",
        "no_eliminate",
        "out_strategy",
        "output_is_dynamic_shape",
        "output_names",
        "primitive_function",
        "primitive_target",
        "random_cache",
        "recompute",
        "recompute_comm_op",
    }
)


class Call(NamedTuple):
    """A primitive with its operands, less the monads."""

    primitive: Primitive
    operands: tuple[Operand, ...]
    site: Site

    def input(self, position: int) -> Operand:
        """The operand at a position counted from 1; None past the last."""
        return self.operands[position - 1] if position <= len(self.operands) else None

    def attr(self, name: str, extra: Mapping[str, Any]) -> Any:
        """The primitive's attr, else the adapter's extra one, else None."""
        attrs = self.primitive.attrs
        found = attrs.get(name, attrs.get(ATTR_SYNONYMS.get(name, name)))
        return extra.get(name) if found is None else found


def check_required(adapter: type[Adapter], call: Call) -> None:
    """Refuse a setting at a value other than those the adapter accepts."""
    for setting, accepted in adapter.require.items():
        given = (
            call.input(setting) if isinstance(setting, int) else call.attr(setting, {})
        )
        if given is None:
            continue
        if not is_one_of(given, accepted):
            constant = is_constant(given)
            actual = repr(plain(given)) if constant else "computed at run time"
            raise ValueError(
                f"{setting_label(setting, adapter.input_names)} is {actual}, and the mapping "
                f"accepts only {' or '.join(map(repr, accepted))}"
            )


def is_one_of(operand: Operand, values: Collection[Any]) -> bool:
    return is_constant(operand) and any(_matches(plain(operand), v) for v in values)


def _matches(given: Any, wanted: Any) -> bool:
    if is_tuple(given) and is_tuple(wanted):
        return len(given) == len(wanted) and all(map(_matches, given, wanted))
    if is_tuple(given):
        # MindSpore spreads a single size over every dim.
        return bool(given) and all(_matches(item, wanted) for item in given)
    if isinstance(wanted, str):
        return str(given).lower() == wanted.lower()
    if isinstance(given, float) and isinstance(wanted, (int, float)):
        return math.isclose(given, wanted, rel_tol=1e-6)
    return bool(given == wanted)


def check_inputs_used(
    adapter: type[Adapter], call: Call, used: Collection[int]
) -> None:
    for position, operand in enumerate(call.operands, 1):
        known = position in used or position in adapter.require
        if operand is not None and not known and position not in adapter.ignore:
            raise ValueError(
                f"the mapping leaves {setting_label(position, adapter.input_names)} out; "
                "map it, or list it under `require` or `ignore`"
            )


def unused_attrs(
    adapter: type[Adapter], call: Call, used: Collection[str]
) -> list[str]:
    """The primitive's attrs of which the adapter says nothing."""
    if call.primitive.settings_are_inputs:
        return []
    known = {*used, *adapter.require, *adapter.ignore}
    return [
        name
        for name, value in call.primitive.attrs.items()
        if name not in known
        and ATTR_SYNONYMS.get(name) not in known
        and value is not None
        and not is_bookkeeping(name)
    ]


def is_bookkeeping(attr: str) -> bool:
    return attr in _BOOKKEEPING or attr.startswith(("_", "side_effect_"))


def converted(operand: Operand, target: To, site: Site) -> Operand:
    """`operand` after the target's converter and enum table. None means absent."""
    if target.convert:
        converter = CONVERTERS[target.convert]
        if operand is not None or converter.takes_none:
            operand = converter.function(constant(operand), site)
    if target.enum and operand is not None:
        return _look_up(constant(operand), target.enum)
    return operand


def _look_up(value: Any, table: tuple[tuple[Any, Operand], ...]) -> Operand:
    for key, translated in table:
        if _matches(value, key):
            return translated
    for _, translated in table:
        # Older files hold the name where newer ones hold its number.
        if isinstance(value, str) and _matches(value, translated):
            return translated
    keys, meanings = (", ".join(map(repr, side)) for side in zip(*table, strict=True))
    raise ValueError(f"{value!r} is none of {keys}, which stand for {meanings}")


def shaped_as(value: Any, type: AttrType, site: Site) -> Any:
    """The usual conversions to an attr type. `coerce_attr` then checks the outcome."""
    if type == "list[list[int]]":
        return value
    if type.startswith("list["):
        item: Any = type[5:-1]
        items = value if is_tuple(value) else (value,)
        return tuple(shaped_as(each, item, site) for each in items)
    if is_tuple(value) and len(value) == 1 and type != "tensor":
        value = value[0]
    if type == "dtype" and isinstance(value, int):
        return CONVERTERS["dtype"].function(value, site)
    if type == "str" and isinstance(value, DType):
        return str(value)
    if type == "bool" and value in (0, 1):
        return bool(value)
    if type == "float" and isinstance(value, bool):
        return float(value)
    if type == "int" and isinstance(value, (bool, float)) and value % 1 == 0:
        return int(value)
    return value


class naming:
    """Prefix a ValueError raised in the block with what was being converted."""

    def __init__(
        self, setting: int | str, target: str, names: Sequence[str] = ()
    ) -> None:
        self.names = names
        self.setting = setting
        self.target = target

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: object, _traceback: object) -> None:
        if isinstance(error, ValueError):
            source = setting_label(self.setting, self.names)
            raise ValueError(f"{source} (for {self.target}): {error}") from error
