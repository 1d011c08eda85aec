"""Turns adapter tables, op definitions and op YAML into specs."""

from opweave_gen.cpp_import.importer import ImportReport, import_cpp

__all__ = ["ImportReport", "import_cpp"]
