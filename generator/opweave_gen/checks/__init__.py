"""The rules that a schema cannot state: those across keys, records and files."""
