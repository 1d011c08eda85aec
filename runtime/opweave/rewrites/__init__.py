"""The built-in rewrites, by topic. Like a pack's, they stand on `opweave.rewriting`."""
