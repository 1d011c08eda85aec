"""Rewrites: the primitives that take more than one GE op, by family."""
