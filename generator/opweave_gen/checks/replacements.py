"""Ops that have the name of a built-in one."""

from __future__ import annotations

from opweave.core import Signature
from opweave.core.replacing import misfits, restates
from opweave.errors import RegistryError
from opweave.moved.ops import WIDENED
from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.inheriting import inherit
from opweave_gen.catalog.model import Catalog, OpSpec
from opweave_gen.catalog.records import build_op
from opweave_gen.checks.functions import Functions
from opweave_gen.checks.usage import uses_by_op
from opweave_gen.parsing.diagnostics import Faults, quote


class ReplacementCheck:
    def __init__(
        self, catalog: Catalog, built_ins: BuiltIns, is_pack: bool, faults: Faults
    ) -> None:
        self._mapped = {name for each in catalog.adapters for name in each.primitives}
        self._built_ins = built_ins
        self._is_pack = is_pack
        self._faults = faults
        self._changed: list[tuple[OpSpec, Signature]] = []

    def whole(self, op: OpSpec) -> OpSpec:
        """`op`, with what the built-in record knows if it replaces that."""
        replaces = op.written.get("replace")
        if op.dropped or not (replaces or self._is_pack):
            return op
        known = self._built_ins.op(op.name)
        if known is None:
            if replaces:
                message = (
                    f"`replace` has no effect: no built-in op is named {quote(op.name)}"
                )
                hint = "remove it, or check the op's name"
                self._faults.add(op.place.child("replace").key, message, hint)
            return op
        if not replaces:
            self._warn_of_clash(op, known)
            return op
        data = inherit(op.written, known.written)
        whole = build_op(op.name, data, op.place, op.dropped)
        if "shape" not in op.written and (reason := _why_no_rule(whole.signature)):
            message = (
                f"the built-in rule no longer fits, so shapes are unknown: {reason}"
            )
            hint = "give it a `shape`"
            self._faults.add(op.place.key, message, hint, severity="warning")
            whole = build_op(op.name, data | {"shape": "unknown"}, op.place, op.dropped)
        if _may_misfit(known.signature, whole.signature):
            self._changed.append((whole, known.signature))
        return whole

    def check_mappings(self) -> None:
        """Hold the built-in mappings that stay in use to each replacement."""
        if not self._changed:
            return
        uses = uses_by_op(self._built_ins.adapters(), Functions(()))
        for op, old in self._changed:
            broken: dict[str, dict[str, None]] = {}
            for use in uses.get(op.name, ()):
                left = [p for p in use.adapter.primitives if p not in self._mapped]
                fed = use.fed(old, self._built_ins.signature(use.adapter.name))
                for reason in misfits(old, op.signature, *fed) if left else ():
                    broken.setdefault(reason, {}).update(dict.fromkeys(left))
            for reason, primitives in broken.items():
                names = ", ".join(map(quote, primitives))
                message = f"the built-in mapping of {names} does not fit this {quote(op.name)}: {reason}"
                hint = "keep that part as it was, or map them with `replace: true`"
                self._faults.add(op.place.key, message, hint)

    def _warn_of_clash(self, op: OpSpec, known: OpSpec) -> None:
        # Its class can still be imported, so a pack that generated before still does.
        theirs = known.signature
        if "added" not in theirs.traits and not restates(
            op.signature, theirs, op.name in WIDENED
        ):
            message = f"op {quote(op.name)} differs from the built-in one, so the pack will not load"
            hint = "add `replace: true` to take its place, or rename it"
            note = (known.place.key, "the built-in one is here")
            self._faults.add(op.place.key, message, hint, note, "warning")


def _why_no_rule(signature: Signature) -> str | None:
    try:
        _ = signature.rule
    except RegistryError as error:
        return str(error)
    return None


def _may_misfit(old: Signature, new: Signature) -> bool:
    """Whether a node that sets all it can, or only what it must, would not fit."""
    inputs = [port.name for port in old.inputs if port.kind in ("required", "dynamic")]
    attrs = [attr.name for attr in old.attrs if attr.required]
    fullest = misfits(old, new, old.input_names, old.attr_by_name)
    return any(fullest) or any(misfits(old, new, inputs, attrs))
