"""Loading packs, and settling which one provides each name."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from opweave.core import Adapter, Attr, Op, Pack, Signature
from opweave.core.pack import PACK_FORMAT
from opweave.core.replacing import restates
from opweave.errors import OpweaveError, RegistryError
from opweave.files.project import read_project
from opweave.moved.ops import WIDENED
from opweave.moved.primitives import ALWAYS_MAPPED

BUILT_IN = "opweave_ops"
ENTRY_POINT_GROUP = "opweave.packs"


def load_packs(named: Iterable[str]) -> list[Pack]:
    """The built-in pack, the installed ones, then those `named`; each once."""
    packs = map(_load_pack, (BUILT_IN, *_installed(), *named))
    return list({pack.package: pack for pack in packs}.values())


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
            elif name not in replaced and _is_restated(name, pack, built_in):
                continue
            elif first is built_in and "added" in _signature(first, name).traits:
                # The pack may have had the name before the catalog did.
                providers[name] = pack
            elif not _is_restated(name, pack, first):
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


def _is_restated(op: str, pack: Pack, other: Pack) -> bool:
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


def load_class(pack: Pack, path: str) -> Any:
    loaded = load_function(f"{pack.package}.{path}")
    if pack.format == 1 and issubclass(loaded, Op):
        _add_padding(loaded.signature)
    elif pack.format == 1 and issubclass(loaded, Adapter):
        for mapping in (loaded, *loaded.cases):
            mapping.casts_results = True
    return loaded


def _add_padding(signature: Signature) -> None:
    """Format 1 has no `undeclared_attrs`: an op's name gave it `padding`."""
    named = ("Conv2D", "Conv3D", "DepthwiseConv2D", "AvgPool3D")
    attrs = signature.attr_by_name
    if signature.type.startswith(named) and "pads" in attrs and "padding" not in attrs:
        attrs["padding"] = Attr("padding", "str", None)
        signature.undeclared_attrs = (attrs["padding"],)


def load_function(path: str) -> Any:
    """The object named "module:name"."""
    module, _, name = path.partition(":")
    try:
        return getattr(import_module(module), name)
    except OpweaveError:
        raise
    except (
        Exception
    ) as error:  # Importing runs a user's code, which can raise anything.
        reason = f"{type(error).__name__}: {error}"
        raise RegistryError(f"cannot load {path}: {reason}") from error


@cache
def specs_folder(package: str) -> Path | None:
    """The specs that a generated package was made from, if they are at hand."""
    out = _folder_of(package)
    for root in out.parents:
        project = project_folders(root)
        if project and project[1] == out:
            return project[0]
    if package != BUILT_IN:
        return None
    generator = _folder_of("opweave_gen")
    in_wheel = generator / "data" / "specs"
    return in_wheel if in_wheel.is_dir() else generator.parents[1] / "specs"


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(next(iter(spec.submodule_search_locations))).resolve()


def project_folders(root: Path) -> tuple[Path, Path] | None:
    """The specs and the generated package of the project in `root`, if it is one."""
    project = read_project(root)
    if project is None or not {"specs", "out"} <= project.paths.keys():
        return None
    return project.paths["specs"], project.paths["out"].resolve()


@cache
def _installed() -> tuple[str, ...]:
    from importlib.metadata import entry_points

    return tuple(
        sorted(entry.module for entry in entry_points(group=ENTRY_POINT_GROUP))
    )


def _load_pack(name: str) -> Pack:
    """`name` is a generated package, or has one called `generated`."""
    for module in (f"{name}.registry", f"{name}.generated.registry"):
        try:
            pack = load_function(f"{module}:PACK")
        except RegistryError as error:
            absent = getattr(error.__cause__, "name", None)
            if absent and (absent == "PACK" or f"{module}.".startswith(f"{absent}.")):
                continue
            raise RegistryError(f"{error}; run `opweave generate` for it") from error
        if not isinstance(pack, Pack):
            continue
        if pack.format > PACK_FORMAT:
            raise RegistryError(
                f"pack {name} has format {pack.format}, and this opweave reads up to "
                f"{PACK_FORMAT}; upgrade opweave or regenerate the pack"
            )
        return pack
    raise RegistryError(
        f"no pack {name}: it must be importable, and written by `opweave generate`"
    )


def _signature(pack: Pack, op: str) -> Signature:
    signature: Signature = load_class(pack, pack.ops[op]).signature
    return signature


def _home(pack: Pack, path: str) -> str:
    return f"{pack.package}.{path.partition(':')[0]}"


def _spec_of(pack: Pack, primitive: str) -> str:
    return f"{pack.package} ({load_class(pack, pack.adapters[primitive]).spec})"
