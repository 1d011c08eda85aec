"""The rewrites of the topic `reduction`."""
