"""The rewrites of the topic `shape`."""
