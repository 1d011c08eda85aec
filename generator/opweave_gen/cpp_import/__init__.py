"""Turns C++ adapter tables and op prototypes into specs."""

from opweave_gen.cpp_import.importer import ImportReport, import_cpp

__all__ = ["ImportReport", "import_cpp"]
