"""Adding ops, constants and casts to a GE graph, for rewrites and operators."""
