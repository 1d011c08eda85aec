"""Settling which pack provides each op, mapping and kernel."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.core import Pack, Signature
from opweave.core.replacing import restates
from opweave.errors import RegistryError
from opweave.moved.ops import WIDENED
from opweave.moved.primitives import ALWAYS_MAPPED
from opweave.registry.packs import BUILT_IN, load_class


def op_providers(packs: Sequence[Pack]) -> dict[str, Pack]:
    built_in = packs[0]
    providers = dict.fromkeys(built_in.ops, built_in)
    clashes: dict[tuple[str, str], list[str]] = {}
    for pack in packs[1:]:
        replaced = set(pack.replaced_ops)
        for name in pack.ops:
            first = providers.setdefault(name, pack)
            if first is pack or (first is built_in and name in replaced):
                providers[name] = pack
            elif name not in replaced and is_restated(name, pack, built_in):
                continue
            elif first is built_in and "added" in _signature(first, name).traits:
                # The pack may have had the name before the catalog did.
                providers[name] = pack
            elif not is_restated(name, pack, first):
                clashes.setdefault((first.package, pack.package), []).append(name)
    if clashes:
        by_name = {pack.package: pack for pack in packs}
        raise RegistryError(
            "\n".join(
                _declared_twice(names, by_name[first], by_name[second])
                for (first, second), names in clashes.items()
            )
        )
    return providers


def is_restated(op: str, pack: Pack, other: Pack) -> bool:
    if op not in other.ops:
        return False
    widened = other.package == BUILT_IN and op in WIDENED
    return restates(_signature(pack, op), _signature(other, op), widened)


def _declared_twice(names: Sequence[str], first: Pack, second: Pack) -> str:
    name, *others = names
    text = (
        f"op {name} is declared in two ways, by {_home(first, first.ops[name])} "
        f"and by {_home(second, second.ops[name])}"
    )
    if others:
        text += f", as is each of {', '.join(others)}"
    if first.package == BUILT_IN:
        return f"{text}; add `replace: true` to yours, or rename or remove it"
    return f"{text}; rename or remove one"


def adapter_providers(packs: Sequence[Pack]) -> dict[str, Pack]:
    providers = dict.fromkeys(packs[0].adapters, packs[0])
    for pack in packs[1:]:
        clashes = [
            name
            for name in pack.adapters
            if name in providers
            and not (providers[name] is packs[0] and _may_replace(pack, name))
        ]
        if clashes:
            raise _mapped_twice(clashes, providers[clashes[0]], pack)
        providers |= dict.fromkeys(pack.adapters, pack)
    return providers


def _may_replace(pack: Pack, primitive: str) -> bool:
    return primitive in pack.replaces or primitive not in ALWAYS_MAPPED


def _mapped_twice(names: Sequence[str], first: Pack, second: Pack) -> RegistryError:
    name, *others = names
    text = (
        f"primitive {name} is mapped twice, by {_spec_of(first, name)} "
        f"and by {_spec_of(second, name)}"
    )
    if others:
        more = f" and {len(others) - 5:,} more" if len(others) > 5 else ""
        text += f", as is each of {', '.join(others[:5])}{more}"
    if first.package != BUILT_IN:
        return RegistryError(f"{text}; remove one")
    text += "; add `replace: true` to yours"
    if len(names) > len(first.adapters) / 2:
        text += (
            f". To use a copy of the whole catalog, generate it into DIR/{BUILT_IN} "
            "and give that folder to --pack"
        )
    return RegistryError(text)


def kernel_paths(packs: Sequence[Pack]) -> dict[str, str]:
    paths: dict[str, str] = {}
    for pack in packs:
        for op, path in pack.kernels.items():
            if paths.setdefault(op, path) != path:
                raise RegistryError(f"op {op} has two kernels, {paths[op]} and {path}")
    return paths


def _signature(pack: Pack, op: str) -> Signature:
    signature: Signature = load_class(pack, pack.ops[op]).signature
    return signature


def _home(pack: Pack, path: str) -> str:
    return f"{pack.package}.{path.partition(':')[0]}"


def _spec_of(pack: Pack, primitive: str) -> str:
    return f"{pack.package} ({load_class(pack, pack.adapters[primitive]).spec})"
