"""The generator: YAML specs in, typed Python out."""
