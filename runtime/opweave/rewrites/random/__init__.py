"""The rewrites of the topic `random`."""
