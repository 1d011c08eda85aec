"""Ops and adapters that have the name of a built-in one."""

from __future__ import annotations

from functools import cached_property

from opweave.core import Signature
from opweave.core.replacing import misfits, restates
from opweave.errors import RegistryError
from opweave.moved.ops import WIDENED
from opweave.moved.primitives import ALWAYS_MAPPED
from opweave_gen.catalog.inheriting import inherit
from opweave_gen.catalog.model import AdapterSpec, OpSpec
from opweave_gen.catalog.records import build_op
from opweave_gen.checks.functions import Functions
from opweave_gen.checks.scope import Scope
from opweave_gen.checks.usage import Use, uses_by_op
from opweave_gen.parsing.diagnostics import Faults, Severity, quote


class Replacements:
    def __init__(self, scope: Scope, is_pack: bool, functions: Functions) -> None:
        self._scope = scope
        self._built_ins = scope.built_ins
        self._is_pack = is_pack
        self._functions = functions

    def whole(self, op: OpSpec) -> OpSpec:
        """`op`, with what the built-in record knows if it replaces that."""
        replaces = op.written.get("replace") and not op.dropped
        if not (replaces and (known := self._built_ins.op(op.name))):
            return op
        data = inherit(op.written, known.written)
        return build_op(op.name, data, op.place, op.dropped)

    def check_op(self, op: OpSpec, faults: Faults) -> OpSpec:
        """The whole op, less an inherited shape rule that does not fit it."""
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
                faults.add(op.place.child("replace").key, message, hint)
            return op
        if not replaces:
            _warn_of_clash(op, known, faults)
            return op
        whole = self.whole(op)
        if "shape" not in op.written and (reason := _why_no_rule(whole.signature)):
            message = (
                f"the built-in rule no longer fits, so shapes are unknown: {reason}"
            )
            faults.add(op.place.key, message, "give it a `shape`", severity="warning")
            data = {**whole.written, "shape": "unknown"}
            whole = build_op(op.name, data, op.place, op.dropped)
        if _may_misfit(known.signature, whole.signature):
            self._check_mappings(whole, known.signature, faults)
        return whole

    def check_adapter(self, adapter: AdapterSpec, faults: Faults) -> None:
        if adapter.dropped or not (adapter.replace or self._is_pack):
            return
        clashes = [
            (name, place, other)
            for name, place in adapter.primitives.items()
            if (other := self._built_ins.primitive(name))
        ]
        if adapter.replace and not clashes:
            message = f"`replace` has no effect: no built-in adapter maps {quote(adapter.name)}"
            hint = "remove it, or check the primitive's name"
            faults.add(adapter.place.child("replace").key, message, hint)
        for name, place, other in () if adapter.replace else clashes:
            message = f"primitive {quote(name)} already has a built-in adapter"
            hint = "add `replace: true` to take its place"
            severity: Severity = "error"
            if name not in ALWAYS_MAPPED:
                severity = "warning"
                hint = "yours is used; say so with `replace: true`, or delete it"
            note = (other, "the built-in one is here")
            faults.add(place, message, hint, note, severity)

    @cached_property
    def _uses(self) -> dict[str, list[Use]]:
        return uses_by_op(self._built_ins.adapters(), self._functions)

    def _check_mappings(self, op: OpSpec, old: Signature, faults: Faults) -> None:
        """Hold the built-in mappings that stay in use to the replacement."""
        uses, mapped = self._uses.get(op.name, ()), self._scope.mapped()
        self._functions.note_all()
        broken: dict[str, dict[str, None]] = {}
        for use in uses:
            left = [name for name in use.adapter.primitives if name not in mapped]
            fed = use.fed(old, self._built_ins.signature(use.adapter.name))
            for reason in misfits(old, op.signature, *fed) if left else ():
                broken.setdefault(reason, {}).update(dict.fromkeys(left))
        for reason, primitives in broken.items():
            names = ", ".join(map(quote, primitives))
            message = f"the built-in mapping of {names} does not fit this {quote(op.name)}: {reason}"
            hint = "keep that part as it was, or map them with `replace: true`"
            faults.add(op.place.key, message, hint)


def _warn_of_clash(op: OpSpec, known: OpSpec, faults: Faults) -> None:
    # Its class can still be imported, so a pack that generated before still does.
    theirs, is_widened = known.signature, op.name in WIDENED
    if "added" not in theirs.traits and not restates(op.signature, theirs, is_widened):
        message = f"op {quote(op.name)} differs from the built-in one, so the pack will not load"
        hint = "add `replace: true` to take its place, or rename it"
        note = (known.place.key, "the built-in one is here")
        faults.add(op.place.key, message, hint, note, "warning")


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
