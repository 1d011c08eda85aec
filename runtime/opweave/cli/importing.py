"""Making the packs and modules that a command line names importable, uninstalled."""

from __future__ import annotations

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path

from opweave.errors import RegistryError
from opweave.files.project import read_project
from opweave.files.specs import has_banner, read_bytes


def search_working_folder() -> None:
    _search(Path.cwd())


def pack_module(pack: str) -> str:
    """The module to import for `--pack`: a name, a package's folder or its project's."""
    is_name = all(part.isidentifier() for part in pack.split("."))
    place = Path(*pack.split(".")) if is_name else Path(pack)
    folder = _generated_package(place.resolve()) if pack else None
    if folder is None:
        if not is_name:
            raise RegistryError(
                f"no pack in {pack!r}: give a folder that `opweave generate` wrote"
            )
        search_working_folder()
        return pack
    top = folder
    while top.parent.name.isidentifier() and (top.parent / "__init__.py").is_file():
        top = top.parent
    _search(top.parent)
    _prefer(top, pack)
    return ".".join(folder.relative_to(top.parent).parts)


def _generated_package(place: Path) -> Path | None:
    for folder in (place, place / "generated"):
        if _is_generated(folder):
            return folder
    project = read_project(place)
    if project is None or "out" not in project.paths:
        return None
    if not (project.paths["out"] / "registry.py").is_file():
        raise RegistryError(
            f"the pack in {place} has no code yet; run `opweave generate`"
        )
    return project.paths["out"].resolve()


def _is_generated(folder: Path) -> bool:
    index = folder / "registry.py"
    return index.is_file() and has_banner(read_bytes(index))


def _search(folder: Path) -> None:
    # Last, so that a stray `json.py` there cannot hide a library.
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _prefer(package: Path, given: str) -> None:
    """Make `package` the one that its name imports, even if another is installed."""
    name = package.name
    if "." in name:
        raise RegistryError(f"pack {given}: Python cannot import a folder with a dot")
    found = find_spec(name)
    places = found.submodule_search_locations if found else None
    is_found = package in (Path(place).resolve() for place in places or ())
    if is_found and name in sys.modules:
        return
    is_taken = name in sys.modules or (name in sys.stdlib_module_names and not is_found)
    spec = PathFinder.find_spec(name, [str(package.parent)])
    if is_taken or spec is None:
        other = f" ({found.origin})" if found and found.origin else ""
        raise RegistryError(
            f"pack {given}: another module is named {name}{other}; rename the folder"
        )
    module = sys.modules[name] = module_from_spec(spec)
    try:
        if spec.loader:
            spec.loader.exec_module(module)
    except Exception as error:  # It is a user's code, which can raise anything.
        del sys.modules[name]
        reason = f"{type(error).__name__}: {error}"
        raise RegistryError(f"cannot load {package}: {reason}") from error
