"""Turns YAML specs into typed op classes, adapter classes and a registry."""

from opweave_gen.diagnostics import SpecError
from opweave_gen.locating import locate
from opweave_gen.pipeline import generate
from opweave_gen.report import Report
from opweave_gen.watching import watch

__all__ = ["Report", "SpecError", "generate", "locate", "watch"]
