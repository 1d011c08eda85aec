"""Lower MindSpore models to Ascend Graph Engine graphs, and run, draw and tune them.

The names here, `opweave.core`, `opweave.rewriting`, `opweave.tuning` and the generated
packages are the public surface. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from opweave import moved as moved
from opweave.errors import OpweaveError, OpweaveWarning

if TYPE_CHECKING:
    from opweave.air import load_air, save_air
    from opweave.api.catalog import describe
    from opweave.api.checks import check
    from opweave.api.conversion import (
        atc_command,
        convert,
        coverage,
        init_graph,
        load_graph,
    )
    from opweave.checking.validation import check_graph
    from opweave.converting.steps import lower
    from opweave.core import DType, Graph, Node, TensorDesc, Value
    from opweave.drawing import draw
    from opweave.execution import Session, register_kernel
    from opweave.execution.precision import estimate_precision
    from opweave.mindir import read_mindir
    from opweave.registry import Registry
    from opweave.verification.models import verify_model
    from opweave.verification.primitives import verify_primitives

# Loaded on first use, so that importing one op family, or starting a command, is quick.
_LAZY = {
    **dict.fromkeys(("DType", "Graph", "Node", "TensorDesc", "Value"), "opweave.core"),
    "Registry": "opweave.registry",
    "Session": "opweave.execution",
    "atc_command": "opweave.api.conversion",
    "check": "opweave.api.checks",
    "check_graph": "opweave.checking.validation",
    "convert": "opweave.api.conversion",
    "coverage": "opweave.api.conversion",
    "describe": "opweave.api.catalog",
    "draw": "opweave.drawing",
    "estimate_precision": "opweave.execution.precision",
    "init_graph": "opweave.api.conversion",
    "load_air": "opweave.air",
    "load_graph": "opweave.api.conversion",
    "lower": "opweave.converting.steps",
    "read_mindir": "opweave.mindir",
    "register_kernel": "opweave.execution",
    "save_air": "opweave.air",
    "verify_model": "opweave.verification.models",
    "verify_primitives": "opweave.verification.primitives",
}

__all__ = [
    "DType",
    "Graph",
    "Node",
    "OpweaveError",
    "OpweaveWarning",
    "Registry",
    "Session",
    "TensorDesc",
    "Value",
    "atc_command",
    "check",
    "check_graph",
    "convert",
    "coverage",
    "describe",
    "draw",
    "estimate_precision",
    "init_graph",
    "load_air",
    "load_graph",
    "lower",
    "read_mindir",
    "register_kernel",
    "save_air",
    "verify_model",
    "verify_primitives",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name == "core":
            return import_module("opweave.core")
        if name not in _LAZY:
            raise AttributeError(f"module 'opweave' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)

    def __dir__():
        return __all__
