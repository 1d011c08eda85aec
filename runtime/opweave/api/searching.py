"""Finding ops and primitives by the words in their names and docs."""

from __future__ import annotations

import inspect

from opweave.registry import Registry


def search(text: str, registry: Registry) -> tuple[dict[str, str], dict[str, str]]:
    """The ops and the primitives that have every word of `text`, each with its doc.

    Case is ignored, and those whose name alone has the words come first.
    """
    words = text.casefold().split()
    ops = {
        name: summary(inspect.getdoc(registry.op(name))) for name in registry.op_names
    }
    primitives = {
        name: (inspect.getdoc(registry.adapter(name)) or "").partition(
            "\n\nMindSpore: "
        )[0]
        for name in registry.primitive_names
    }
    return _matching(words, ops), _matching(words, primitives)


def summary(docstring: str | None) -> str:
    """An op's own `doc`: its docstring, less the arguments."""
    return (docstring or "").rsplit("\n\nArgs:\n", 1)[0]


def _matching(words: list[str], docs: dict[str, str]) -> dict[str, str]:
    def has_all(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    found = [name for name, doc in docs.items() if has_all(f"{name} {doc}")]
    found.sort(key=lambda name: not has_all(name))
    return {name: " ".join(docs[name].split()) for name in found}
