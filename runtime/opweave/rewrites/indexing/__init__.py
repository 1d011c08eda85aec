"""The rewrites of the topic `indexing`."""
