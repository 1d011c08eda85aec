"""Finding and loading packs, their classes and their specs."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from opweave.core import Adapter, Attr, Op, Pack, Signature
from opweave.core.pack import PACK_FORMAT
from opweave.errors import OpweaveError, RegistryError
from opweave.files.project import project_writing
from opweave.moved.ops import name_implies_padding

BUILT_IN = "opweave_ops"
ENTRY_POINT_GROUP = "opweave.packs"


def load_packs(named: Iterable[str]) -> list[Pack]:
    """The built-in pack, the installed ones, then those `named`; each once."""
    packs = map(_load_pack, (BUILT_IN, *_installed(), *named))
    return list({pack.package: pack for pack in packs}.values())


def load_class(pack: Pack, path: str) -> Any:
    loaded = load_function(f"{pack.package}.{path}")
    if pack.format == 1 and issubclass(loaded, Op):
        _add_padding(loaded.signature)
    elif pack.format == 1 and issubclass(loaded, Adapter):
        for mapping in (loaded, *loaded.cases):
            mapping.casts_results = True
    return loaded


def _add_padding(signature: Signature) -> None:
    attrs = signature.attr_by_name
    if name_implies_padding(signature.type, attrs):
        attrs["padding"] = Attr("padding", "str", None)
        signature.undeclared_attrs = (attrs["padding"],)


def load_function(path: str) -> Any:
    """The object named "module:name"."""
    module, _, name = path.partition(":")
    try:
        return getattr(import_module(module), name)
    except OpweaveError:
        raise
    except Exception as error:  # A user's code can raise anything.
        reason = f"{type(error).__name__}: {error}"
        raise RegistryError(f"cannot load {path}: {reason}") from error


@cache
def specs_folder(package: str) -> Path | None:
    """The specs that a generated package was made from, if they are at hand."""
    if project := project_writing(_folder_of(package)):
        return project.paths["specs"]
    if package != BUILT_IN:
        return None
    generator = _folder_of("opweave_gen")
    in_wheel = generator / "data" / "specs"
    return in_wheel if in_wheel.is_dir() else generator.parents[1] / "specs"


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(next(iter(spec.submodule_search_locations))).resolve()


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
